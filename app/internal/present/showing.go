package present

import (
	"iter"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/contribute"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
	"pathcrawl/render/backdrop"
)

// A Showing is what the players have been shown of a campaign. It lives outside
// undo, since they cannot unsee. The zero value has shown them nothing.
type Showing struct {
	view    views.View
	tracing *tracing.Tracing
	open    campaign.MapID
	// followed is the campaign that waiting and fresh were worked out for.
	followed *campaign.Campaign
	waiting  bool
	// uncovers is set if what waits would show more of a picture.
	uncovers bool
	fresh    []atlas.Feature
	// sightings are those of the campaign that was shown.
	sightings campaign.Sightings

	// shown is the campaign that was shown. If whole is set it is kept up as the view is, on every map and in its words too.
	shown *campaign.Campaign
	whole bool
	// keptUp is the campaign that KeepUp last showed.
	keptUp *campaign.Campaign
}

// Show shows the players all that they know.
func (s *Showing) Show(c *campaign.Campaign) {
	if c != s.followed || s.waiting {
		known := c.ForPlayers()
		*s = Showing{view: s.viewOf(known), tracing: known.BelievedTracing(), open: known.Open, followed: c, sightings: c.Forces.Sightings, whole: s.whole}
	}
	s.shown = c
}

// keepWhole starts or stops keeping the whole of what has been shown.
func (s *Showing) keepWhole(whole bool) (err error) {
	if whole && !s.whole && s.shown != nil && s.shown != s.followed {
		// Only the view has been kept up so far. If this fails, there is nothing that is safe to hand on.
		s.shown, err = takeBack(contribute.Mirror(s.shown, s.followed), s.shown, s.followed, s.open)
	}
	s.whole = whole
	return err
}

// viewOf is the players' view. A party may have set out only to come to a private pause, so its days to go wait for that to end.
func (s *Showing) viewOf(c *campaign.Campaign) views.View {
	v := views.Players(c)
	if c.PartyInPlay().Pause != nil && s.view.Atlas != nil {
		v.Ahead = s.view.Ahead
	}
	return v
}

// KeepUp is Show, unless that would uncover any of a bought map. Only the GM can tell
// what is printed there, so it waits for Show, and all else with it.
func (s *Showing) KeepUp(c *campaign.Campaign) error {
	known := c.ForPlayers()
	elsewhere := s.whole && len(boughtMaps(c, known.Open)) > 0
	if elsewhere && c == s.keptUp && c == s.followed {
		return nil
	}
	if known.Backdrop().PlayedOn() || elsewhere {
		if err := s.Follow(c); err != nil || s.uncovers {
			return err
		}
	}
	shown := s.shown
	s.Show(c)
	if elsewhere {
		s.shown, s.keptUp = withPicturesAsShown(c, shown, s.open), c
	}
	return nil
}

// Follow takes note of a change or an undo. The theme, the day and its open dice show at once, and what is
// concealed, masked, brushed out or made secret goes at once. All else waits for Show.
func (s *Showing) Follow(c *campaign.Campaign) error {
	before := s.followed
	if c == before {
		return nil
	}
	known := c.ForPlayers()
	now := s.viewOf(known)
	s.followed, s.waiting, s.fresh, s.keptUp = c, true, nil, nil
	s.uncovers = showsPicture(now, now.Atlas.All())
	if s.tracing == nil {
		return nil
	}
	follow := s.followView
	if s.whole && s.shown != nil {
		follow = s.followWhole
	}
	if err := follow(before, c); err != nil {
		return err
	}
	s.view.Day, s.view.Sky, s.view.Dice, s.view.Mornings = now.Day, now.Sky, now.Dice, now.Mornings
	if now.Ahead == "" {
		s.view.Ahead = ""
	}
	if known.Open != s.open {
		return nil
	}
	s.view.Theme = now.Theme
	if !s.whole {
		s.view.Markers = slices.DeleteFunc(slices.Clone(s.view.Markers), func(m keys.Marker) bool { return !slices.Contains(now.Markers, m) })
	}
	features, marks := slices.Collect(now.Atlas.Since(s.view.Atlas)), slices.Collect(now.Marks.Since(s.view.Marks))
	s.fresh = slices.Concat(additions(features), additions(marks))
	s.waiting = len(features)+len(marks) > 0 || !slices.Equal(now.Parties, s.view.Parties) || !slices.Equal(now.Groups, s.view.Groups) ||
		now.Atlas.Sheet() != s.view.Atlas.Sheet() || !slices.Equal(now.Markers, s.view.Markers)
	if s.view.Backdrop.Picture == now.Backdrop.Picture {
		lifted := slices.DeleteFunc(campaign.PartsOf(s.view.Backdrop.Masks), func(mask *geo.Area) bool {
			return slices.ContainsFunc(campaign.PartsOf(now.Backdrop.Masks), mask.Equal)
		})
		for _, mask := range lifted {
			s.fresh = append(s.fresh, atlas.Feature{Kind: atlas.Picture, Area: mask})
		}
		s.uncovers = s.uncovers && showsPicture(now, slices.Values(s.fresh))
	}
	restyled := s.whole && !slices.EqualFunc(now.Atlas.Kinds().Own(), s.view.Atlas.Kinds().Own(), atlas.OwnKind.Equal)
	s.waiting = s.waiting || s.uncovers || restyled
	for _, at := range now.Parties {
		if !slices.Contains(s.view.Parties, at) {
			s.fresh = append(s.fresh, atlas.Feature{Kind: atlas.NightCamp, Point: at})
		}
	}
	if !s.waiting {
		s.view, s.tracing, s.sightings = now, known.BelievedTracing(), c.Forces.Sightings
		if !s.whole {
			s.shown = c
		}
	}
	return nil
}

// followView takes off the view what has been taken back between two campaigns.
func (s *Showing) followView(before, now *campaign.Campaign) error {
	if before.HasMap(s.open) && now.HasMap(s.open) {
		t, err := s.tracing.TakeBack(before.Map(s.open).Tracing, now.Map(s.open).Tracing)
		if err != nil {
			return err
		}
		s.tracing, s.view.Atlas, s.view.Backdrop = t, t.Players(), masked(s.view.Backdrop, views.Layer(now.Map(s.open).Backdrop, false))
	}
	s.takeOffSightings(now.Forces.Sightings)
	return nil
}

// followWhole is followView for the whole of what has been shown, which also gains what the players have written.
// The view is then drawn from that, so that their screen and their pockets agree.
func (s *Showing) followWhole(before, now *campaign.Campaign) error {
	shown, err := takeBack(contribute.Mirror(s.shown, now), before, now, s.open)
	if err != nil {
		return err
	}
	s.shown = shown
	if s.shown.Map(s.open).Unknown {
		// The map on show has been deleted, and stays on the screen until another is shown.
		return nil
	}
	ahead := s.view.Ahead
	s.view, s.tracing, s.sightings = views.PlayersPicture(s.shown), s.shown.BelievedTracing(), s.shown.Forces.Sightings
	s.view.Ahead = ahead
	return nil
}

// takeOffSightings takes away the marks of the forces that have been concealed. One that has been revealed again keeps its old mark meanwhile.
func (s *Showing) takeOffSightings(now campaign.Sightings) {
	for _, shown := range s.sightings.All() {
		_, revealed := now.Of(shown.Force)
		if _, drawn := s.view.Marks.Get(shown.Mark().ID); drawn && !revealed {
			s.view.Marks = s.view.Marks.Delete(shown.Mark().ID)
		}
	}
}

// showsPicture reports whether a view has a picture that shows through any of some features.
func showsPicture(v views.View, features iter.Seq[atlas.Feature]) bool {
	if v.Backdrop.Picture != nil {
		for f := range features {
			if f.Kind == atlas.Picture || f.Kind == atlas.Room || f.Kind == atlas.Corridor {
				return true
			}
		}
	}
	return false
}

// masked is a picture on show, with the masks that it has since been given. If it has been moved or replaced, it is gone.
func masked(shown, now backdrop.Layer) backdrop.Layer {
	if shown.Picture != now.Picture || shown.Bound != now.Bound {
		return backdrop.Layer{}
	}
	shown.Masks = withMasks(shown.Masks, now.Masks)
	return shown
}

// withMasks adds to some masks those of others that they lack.
func withMasks(masks, others *geo.Area) *geo.Area {
	had := campaign.PartsOf(masks)
	if added := slices.DeleteFunc(campaign.PartsOf(others), func(mask *geo.Area) bool { return slices.ContainsFunc(had, mask.Equal) }); len(added) > 0 {
		return geo.Overlay(append(had, added...)...)
	}
	return masks
}

// View is what is on show. It has no atlas until the first Show.
func (s *Showing) View() views.View { return s.view }

// Waiting reports whether Show would change the players' picture.
func (s *Showing) Waiting() bool { return s.waiting }

// Uncovers reports whether Show would uncover any of a bought map.
func (s *Showing) Uncovers() bool { return s.uncovers }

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
