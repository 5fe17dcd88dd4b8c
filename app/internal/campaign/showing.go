package campaign

import (
	"slices"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
)

// A Showing is what the players have been shown of a campaign. It lives outside
// undo, since they cannot unsee. The zero value has shown them nothing.
type Showing struct {
	view    View
	tracing *tracing.Tracing
	open    int
	// followed is the campaign that waiting and fresh were worked out for.
	followed *Campaign
	waiting  bool
	fresh    []atlas.Feature
}

// Show shows the players all that they know.
func (s *Showing) Show(c *Campaign) {
	if c != s.followed || s.waiting {
		*s = Showing{view: c.PlayersView(), tracing: c.Tracing(), open: c.Open, followed: c}
	}
}

// Follow takes note of a change or an undo. The day and its open dice show at once, and what is
// concealed, brushed out or made secret goes at once. All else waits for Show.
func (s *Showing) Follow(c *Campaign) error {
	before := s.followed
	if c == before {
		return nil
	}
	if s.followed, s.waiting, s.fresh = c, true, nil; s.tracing == nil || c.Open != s.open {
		return nil
	}
	if before.Open == c.Open {
		t, err := s.tracing.TakeBack(before.Tracing(), c.Tracing())
		if err != nil {
			return err
		}
		s.tracing, s.view.Atlas = t, t.Players()
	}
	now := c.PlayersView()
	if s.view.Day, s.view.Dice = now.Day, now.Dice; now.Ahead == "" {
		s.view.Ahead = ""
	}
	features, marks := slices.Collect(now.Atlas.Since(s.view.Atlas)), slices.Collect(now.Marks.Since(s.view.Marks))
	s.fresh = slices.Concat(additions(features), additions(marks))
	s.waiting = len(features)+len(marks) > 0 || !slices.Equal(now.Parties, s.view.Parties) || !slices.Equal(now.Groups, s.view.Groups) ||
		now.Atlas.Sheet() != s.view.Atlas.Sheet()
	for _, at := range now.Parties {
		if !slices.Contains(s.view.Parties, at) {
			s.fresh = append(s.fresh, atlas.Feature{Kind: atlas.Camp, Point: at})
		}
	}
	if !s.waiting {
		s.view, s.tracing = now, c.Tracing()
	}
	return nil
}

// View is what is on show. It has no atlas until the first Show.
func (s *Showing) View() View { return s.view }

// Waiting reports whether Show would change the players' picture.
func (s *Showing) Waiting() bool { return s.waiting }

// Fresh returns the parts of the players' map that Show would add or change.
func (s *Showing) Fresh() []atlas.Feature { return s.fresh }

// additions returns what is new in some changes. A feature that grows gets a new
// id, so its old shape is looked for among all that went.
func additions(changes []atlas.Change) (added []atlas.Feature) {
	gone := map[atlas.Kind][]atlas.Feature{}
	for _, c := range changes {
		if c.Old.ID != 0 {
			gone[c.Old.Kind] = append(gone[c.Old.Kind], c.Old)
		}
	}
	for _, c := range changes {
		reworded := func(old atlas.Feature) bool { return old.Line.Equal(c.New.Line) && old.Area.Equal(c.New.Area) }
		switch f, old := c.New, gone[c.New.Kind]; {
		case f.ID == 0:
		case len(old) == 0 || slices.ContainsFunc(old, reworded):
			added = append(added, f)
		case f.Line != nil:
			added = append(added, newRuns(f, old)...)
		default:
			added = append(added, newParts(f, old)...)
		}
	}
	return added
}

func newRuns(f atlas.Feature, old []atlas.Feature) (runs []atlas.Feature) {
	// rounding is more than the players' copy of a line strays from it.
	const rounding = 1e-3
	var had []geo.Span
	for _, o := range old {
		had = append(had, f.Line.Near(o.Line, rounding)...)
	}
	for _, span := range geo.SubtractSpans([]geo.Span{{To: f.Line.Length()}}, had) {
		if span.Length() > rounding {
			runs = append(runs, atlas.Feature{Kind: f.Kind, Line: f.Line.Slice(span.From, span.To)})
		}
	}
	return runs
}

func newParts(f atlas.Feature, old []atlas.Feature) (parts []atlas.Feature) {
	var had []*geo.Area
	for _, o := range old {
		had = append(had, o.Area.Parts()...)
	}
	for _, part := range f.Area.Parts() {
		if !slices.ContainsFunc(had, part.Equal) {
			parts = append(parts, atlas.Feature{Kind: f.Kind, Area: part})
		}
	}
	return parts
}
