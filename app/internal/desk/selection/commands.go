package selection

import (
	"fmt"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo/atlas"
)

// apply makes a change to the selected features as one step, and gives notice of it.
func (s *Selection) apply(verb, done string, change func(*campaign.Campaign, ...atlas.ID) (*campaign.Campaign, error)) {
	features := s.Require(verb)
	if len(features) == 0 {
		return
	}
	title := Title(features)
	if s.editor.Do(verb+" "+title, func(c *campaign.Campaign) (*campaign.Campaign, error) { return change(c, mapedit.IDsOf(features)...) }) {
		s.editor.Tell(done + " " + title)
	} else if !s.editor.Notice().Problem {
		s.editor.Tell("Nothing changes for " + title)
	}
}

// Delete deletes the selection.
func (s *Selection) Delete() { s.apply("delete", "Deleted", (*campaign.Campaign).Delete) }

// Reveal shows the selection to the players.
func (s *Selection) Reveal() { s.apply("reveal", "Revealed", disclose.Reveal) }

// Conceal takes the selection off the players' map.
func (s *Selection) Conceal() { s.apply("conceal", "Concealed", disclose.Conceal) }

// GiveDirections marks the selected sites on the players' map, with the ways to them.
func (s *Selection) GiveDirections() {
	s.apply("give directions to", "Gave directions to", func(c *campaign.Campaign, ids ...atlas.ID) (*campaign.Campaign, error) {
		return disclose.GiveDirections(s.planner, c, ids...)
	})
}

// Rumour gives the players a rough place for each of the selected sites.
func (s *Selection) Rumour() { s.apply("tell a rumour of", "Told a rumour of", disclose.Rumour) }

// Join makes one path, river or barrier of those selected.
func (s *Selection) Join() {
	s.apply("join", "Joined", mapedit.Join)
	s.Select(mapedit.IDsOf(s.Features())...)
}

// Reverse turns the selected rivers to flow the other way.
func (s *Selection) Reverse() { s.apply("reverse", "Reversed", mapedit.Reverse) }

// TurnCliffs makes the selected cliffs face the other way.
func (s *Selection) TurnCliffs() { s.apply("turn", "Turned", mapedit.TurnCliffs) }

// ResetNames undoes any dragging of the selection's names, so that they are placed automatically again.
func (s *Selection) ResetNames() {
	if s.editor.Layers.NamesLocked() {
		s.editor.Refuse(edit.ErrNamesLocked)
		return
	}
	s.apply("put back the name of", "Put back the name of", func(c *campaign.Campaign, ids ...atlas.ID) (*campaign.Campaign, error) {
		features := c.Features(ids)
		for i := range features {
			features[i].NameShift = orb.Point{}
		}
		return c.Change(features...)
	})
}

// SetField changes one field of every selected feature. If the field is being typed
// in, a run of changes to it is one step.
func (s *Selection) SetField(field string, typed bool, set func(*atlas.Feature)) {
	s.editor.Settle()
	features := s.Features()
	name := "change the " + field
	change := func(c *campaign.Campaign) (*campaign.Campaign, error) {
		for i := range features {
			features[i], _ = c.Atlas().Get(features[i].ID)
			set(&features[i])
		}
		return mapedit.ChangeWithCrossings(c, features...)
	}
	if typed {
		s.editor.Type(name, field, change)
		return
	}
	before := s.editor.Campaign().Tracing()
	s.editor.Do(name, change)
	told := slices.DeleteFunc(slices.Clone(features), func(f atlas.Feature) bool {
		return before.Whole(f.ID) || !s.editor.Campaign().Tracing().Whole(f.ID)
	})
	if len(told) > 0 {
		s.editor.Tell("That puts " + Title(told) + " on the players' map. Undo takes it back")
	}
	s.warnOfSignpost(features)
}

// warnOfSignpost gives notice if a path that the players know leads to a secret site.
func (s *Selection) warnOfSignpost(features []atlas.Feature) {
	c := s.editor.Campaign()
	for _, f := range features {
		if paths := mapedit.Signposts(c, f); len(paths) > 0 {
			s.editor.Refuse(fmt.Errorf("%s is secret, but the players know the %s that ends there: make that secret too", f.Title(), paths[0].Word()))
		}
	}
}

// Standing says in words what the players know of a feature.
func Standing(c *campaign.Campaign, f atlas.Feature) string {
	shown := c.Tracing().Shown(f.ID)
	if f.False && len(shown) > 0 {
		return "The players have this false rumour"
	}
	if len(shown) == 0 {
		if f.Secret {
			return "Secret from the players"
		}
		return "Unknown to the players"
	}
	first := shown[0]
	switch {
	case first.Roughly > 0 && f.Secret:
		return "Secret, but rumoured to be near here"
	case first.Roughly > 0:
		return "Rumoured to be near here"
	case first.Standing == atlas.Rumoured:
		return "The players have directions"
	case first.Standing == atlas.Seen:
		return fmt.Sprintf("Seen from afar, as %q", first.Name)
	case first.Standing == atlas.Visited:
		return "Visited by the party"
	case first.Number != 0 && first.Number != f.Number:
		return "On the players' map, as " + first.Key()
	case first.CutStart || first.CutEnd || first.Area != nil && first.Area.Partial():
		return "Partly on the players' map"
	default:
		return "On the players' map"
	}
}
