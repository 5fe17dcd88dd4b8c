package tool

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo/atlas"
)

// titleOf names some features in an undo step or a notice.
func titleOf(features []atlas.Feature) string {
	if len(features) == 1 {
		return features[0].Title()
	}
	return fmt.Sprintf("%d features", len(features))
}

// selected returns the selection, and gives notice if there is none.
func (d *Desk) selected(verb string) []atlas.Feature {
	d.Settle()
	features := d.Selection()
	if len(features) == 0 {
		d.Refuse(errors.New("select something to " + verb + " first: click it with the Select tool"))
	}
	return features
}

// onSelection makes one step of a change to the selected features, and tells of it.
func (d *Desk) onSelection(verb, done string, change func(*campaign.Campaign, ...atlas.ID) (*campaign.Campaign, error)) {
	features := d.selected(verb)
	if len(features) == 0 {
		return
	}
	title := titleOf(features)
	if d.Do(verb+" "+title, func(c *campaign.Campaign) (*campaign.Campaign, error) { return change(c, mapedit.IDsOf(features)...) }) {
		d.Tell(done + " " + title)
	} else if !d.notice.Problem {
		d.Tell("Nothing changes for " + title)
	}
}

// Delete deletes the selection.
func (d *Desk) Delete() {
	if d.cancelGesture(); d.name == Zone {
		d.deleteZone()
		return
	}
	d.onSelection("delete", "Deleted", (*campaign.Campaign).Delete)
}

// Reveal shows the selection to the players.
func (d *Desk) Reveal() { d.onSelection("reveal", "Revealed", disclose.Reveal) }

// Conceal takes the selection off the players' map.
func (d *Desk) Conceal() { d.onSelection("conceal", "Concealed", disclose.Conceal) }

// GiveDirections marks the selected sites as rumoured, with or without the ways to them.
func (d *Desk) GiveDirections(ways bool) {
	d.onSelection("give directions to", "Gave directions to", func(c *campaign.Campaign, ids ...atlas.ID) (*campaign.Campaign, error) {
		return disclose.GiveDirections(&d.planner, c, ways, ids...)
	})
}

// Join makes one path or river of those selected.
func (d *Desk) Join() {
	d.onSelection("join", "Joined", mapedit.Join)
	d.SelectOnly(mapedit.IDsOf(d.Selection())...)
}

// Reverse turns the selected rivers to flow the other way.
func (d *Desk) Reverse() { d.onSelection("reverse", "Reversed", mapedit.Reverse) }

// SelectAll selects everything that can be changed.
func (d *Desk) SelectAll() {
	d.Settle()
	d.SelectOnly(mapedit.IDsOf(slices.DeleteFunc(slices.Collect(d.Campaign().Atlas().All()), d.frozen))...)
}

// AskName asks for the name of the selected feature.
func (d *Desk) AskName() {
	if _, ok := d.PickedZone(); ok {
		d.zoning.asking = true
	} else if features := d.selected("rename"); len(features) > 0 {
		d.askName(features[0].ID)
	}
}

var errNamesLocked = errors.New("the names are locked: unlock them under Layers")

func (d *Desk) askName(id atlas.ID) {
	if d.Locked.Has(atlas.Names) {
		d.Refuse(errNamesLocked)
	} else {
		d.naming = id
	}
}

func namingKey(id atlas.ID) string { return fmt.Sprint("name ", id) }

// Rename names a feature. For one just placed, it is part of the step that placed it.
func (d *Desk) Rename(id atlas.ID, name string) {
	d.Settle()
	f, ok := d.Campaign().Atlas().Get(id)
	if !ok {
		return
	}
	if f.Name = strings.TrimSpace(name); f.Name == "" && f.Kind == atlas.Label {
		d.dropLabel(id)
		return
	}
	if f.Kind == atlas.Building && f.Name != "" && f.Number == 0 {
		f.Number = mapedit.NextNumber(d.Campaign())
	}
	d.Type("rename "+f.Word(), namingKey(id), d.namingChange(f))
	d.typing = ""
}

// Set changes one field of every selected feature. If the field is being typed
// in, a run of changes to it is one step.
func (d *Desk) Set(field string, typed bool, set func(*atlas.Feature)) {
	d.Settle()
	features := d.Selection()
	for i := range features {
		set(&features[i])
	}
	name := "change the " + field
	change := func(c *campaign.Campaign) (*campaign.Campaign, error) { return c.Change(features...) }
	if typed {
		d.Type(name, field, change)
	} else {
		before := d.Campaign().Tracing()
		d.Do(name, change)
		told := slices.DeleteFunc(slices.Clone(features), func(f atlas.Feature) bool {
			return before.Whole(f.ID) || !d.Campaign().Tracing().Whole(f.ID)
		})
		if len(told) > 0 {
			d.Tell("That puts " + titleOf(told) + " on the players' map. Undo takes it back")
		}
		d.warnOfSignpost(features)
	}
}

// warnOfSignpost gives notice if a path that the players know leads to a secret site.
func (d *Desk) warnOfSignpost(features []atlas.Feature) {
	c := d.Campaign()
	for _, f := range features {
		if paths := mapedit.Signposts(c, f); len(paths) > 0 {
			d.Refuse(fmt.Errorf("%s is secret, but the players know the %s that ends there: make that secret too", f.Title(), paths[0].Word()))
		}
	}
}

// Standing tells the GM what the players know of a feature.
func (d *Desk) Standing(f atlas.Feature) string {
	shown := d.Campaign().Tracing().Shown(f.ID)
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
