package tool

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/desk/selection"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

// Select selects features, and drags them, their names or their handles.
const Select Name = "Select"

func selectSpec() Spec {
	return Spec{
		Name: Select, Key: "V",
		icon:       `<path d="M6 3v16l4.2-4 2.8 6 2.6-1.2-2.8-5.8H18.5z" fill="#fbf6ec" stroke="#85745f"/>`,
		hint:       "Click something to select it, or drag a box round several.",
		Traits:     Selects | DragsPennant | ChoosesGroup,
		Controls:   SelectionBar | ReverseButton,
		newGesture: func() gesture { return &selectGesture{} },
	}
}

// A selectGesture is a click, a box drawn round features, or a drag of what was pressed on.
type selectGesture struct {
	drag stroke
	at   orb.Point
	// under is what was pressed on.
	under atlas.Feature
	// carried holds the features that a drag moves. With none, a drag draws a box.
	carried []atlas.Feature
	// target is the way that a carried site has snapped to.
	target snap
	// grip is set if a handle was pressed on.
	grip *grip
	// turn is set if the handle of a label or an ornament was, and turned is that feature as it would now be.
	turn   *turnGrip
	turned atlas.Feature
	// step, if not zero, is the size of the squares by which a floor moves.
	step float64
	// name is set if a name was pressed on, and trialMap is the map with that name where it has been dragged to.
	name     *heldName
	trialMap *atlas.Atlas
}

func (s *selectGesture) busy() bool { return s.drag.points != nil }

func (s *selectGesture) press(tb *Toolbox, p Pointer) {
	*s = selectGesture{at: p.At}
	s.drag.add(p)
	s.grip, s.turn = gripAt(tb, p), turnGripAt(tb, p)
	if s.turn != nil {
		s.under = s.turn.feature
		return
	}
	if s.grip != nil {
		// A drag takes the handle, but a click means the site that the handle lies on.
		s.under, _ = tb.finder().hit(p)
		if !s.under.IsSite() {
			s.under = s.grip.feature
		}
		return
	}
	under, onName := tb.finder().nameAt(p)
	if !onName {
		under, _ = tb.finder().hit(p)
	}
	s.under = under
	switch {
	case under.ID == 0 || p.Shift:
	case onName && under.Kind != atlas.Label:
		tb.Desk.Selection.Select(under.ID)
		s.name = &heldName{under, p.On.Middle}
	case tb.Desk.Selection.Has(under.ID):
		s.carried = tb.Desk.Selection.Features()
	case under.Area == nil:
		// An area moves only once it is selected, or every box would drag the land.
		tb.Desk.Selection.Select(under.ID)
		s.carried = tb.Desk.Selection.Features()
	}
}

func (s *selectGesture) move(tb *Toolbox, p Pointer, down bool) {
	if !down {
		return
	}
	s.drag.add(p)
	s.at, s.target, s.step = p.At, snap{}, 0
	if grid := tb.Desk.Campaign().Sheet().Grid; grid.Shape == hex.Squares && !p.Free && slices.ContainsFunc(s.carried, isFloorPlan) {
		s.step = grid.Size
	}
	switch {
	case s.grip != nil:
		s.target = s.grip.snap(tb, p)
	case s.turn != nil:
		s.turned = s.turn.pulled(p)
		s.trialMap = tb.Desk.Campaign().Atlas().Put(s.turned)
	case s.name != nil:
		s.trialMap = tb.Desk.Campaign().Atlas().Put(s.name.dragged(s.offset()))
	case len(s.carried) != 1:
	case s.carried[0].Kind == atlas.Label || s.carried[0].Kind == atlas.Ornament:
		by := s.offset()
		s.trialMap = tb.Desk.Campaign().Atlas().Put(s.carried[0].Moved(by[0], by[1]))
	case s.carried[0].IsSite():
		// A site's own paths will follow it, so it snaps only to the others.
		site, by := s.carried[0], s.offset()
		own := mapedit.IDsOf(mapedit.PathsOf(tb.Desk.Campaign(), site))
		p.At = orb.Point{site.Point[0] + by[0], site.Point[1] + by[1]}
		s.target = tb.finder().snap(p, func(f atlas.Feature) bool { return isWay(f) && !slices.Contains(own, f.ID) })
	}
}

func (s *selectGesture) offset() orb.Point {
	if s.target.snapped() && s.grip == nil {
		return orb.Point{s.target.at[0] - s.carried[0].Point[0], s.target.at[1] - s.carried[0].Point[1]}
	}
	by := orb.Point{s.at[0] - s.drag.points[0][0], s.at[1] - s.drag.points[0][1]}
	if s.step > 0 {
		by = orb.Point{s.step * math.Round(by[0]/s.step), s.step * math.Round(by[1]/s.step)}
	}
	return geo.Round(by)
}

func isFloorPlan(f atlas.Feature) bool { return f.Layer() == atlas.Plans }

func (s *selectGesture) box() orb.Bound { return s.drag.points[0].Bound().Extend(s.at) }

func (s *selectGesture) release(tb *Toolbox, p Pointer) {
	switch {
	case !s.drag.dragged:
		s.click(tb, p)
	case s.grip != nil:
		if geo.Distance(s.grip.line.At(s.grip.along), s.target.at) >= p.Pixel {
			reshape(tb, s.grip.feature, s.grip.ring, s.grip.pulled(s.target.at), p)
		}
	case s.turn != nil:
		s.turn.drop(tb, p)
	case s.name != nil:
		s.name.drop(tb, s.offset())
	case len(s.carried) > 0:
		s.drop(tb, p)
	default:
		var ids []atlas.ID
		if p.Shift {
			ids = slices.Clone(tb.Desk.Selection.IDs())
		}
		box := s.box()
		for _, f := range tb.Desk.Campaign().Atlas().Within(box) {
			if encloses(box, f) && !tb.Desk.Layers.Frozen(f) && !slices.Contains(ids, f.ID) {
				ids = append(ids, f.ID)
			}
		}
		tb.Desk.Selection.Select(ids...)
	}
	*s = selectGesture{}
}

func encloses(box orb.Bound, f atlas.Feature) bool {
	b := f.Bound()
	if f.Kind == atlas.Ornament {
		b = f.PictureOutline().Bound()
	}
	return box.Contains(b.Min) && box.Contains(b.Max)
}

// fixedWays says which ways must not follow a drag: the locked ones, or all with snapping off.
func fixedWays(layers edit.Layers, p Pointer) mapedit.Spared {
	return func(f atlas.Feature) bool { return p.Free || layers.Locked.Has(f.Layer()) }
}

// drop moves what was carried. With snapping off, a site leaves its paths behind.
func (s *selectGesture) drop(tb *Toolbox, p Pointer) {
	d, by := tb.Desk, s.offset()
	before := d.Campaign()
	d.Do("move "+selection.Title(s.carried), func(c *campaign.Campaign) (*campaign.Campaign, error) {
		return mapedit.Move(c, mapedit.IDsOf(s.carried), by[0], by[1], fixedWays(d.Layers, p))
	})
	for _, site := range s.carried {
		if !site.IsSite() || p.Free || d.Notice().Problem {
			continue
		}
		now, _ := d.Campaign().Atlas().Get(site.ID)
		switch paths := mapedit.PathsOf(before, site); {
		case len(mapedit.PathsOf(d.Campaign(), now)) >= len(paths):
		case slices.ContainsFunc(paths, d.Layers.Frozen):
			d.Tell("Paths on a locked layer stay where they are")
		default:
			d.Tell("A path stays where it is: the players know it, and must not see it follow a hidden site")
		}
	}
	d.Route.FollowGoal(before)
}

func (s *selectGesture) click(tb *Toolbox, p Pointer) {
	switch d, id := tb.Desk, s.under.ID; {
	case id == 0 && p.Shift:
	case id == 0:
		d.Selection.Clear()
	case p.Shift:
		d.Selection.Toggle(id)
	default:
		d.Selection.Select(id)
		if p.Double {
			d.Names.Ask(id)
		}
	}
}

func (s *selectGesture) preview() Preview {
	var p Preview
	if !s.drag.dragged {
		return p
	}
	p.Snaps = s.target.marks()
	if s.grip != nil {
		p.Ghosts = []atlas.Feature{{Kind: atlas.Path, Line: s.grip.pulled(s.target.at)}}
		return p
	}
	p.Atlas = s.trialMap
	if s.turn != nil {
		p.Ghosts = []atlas.Feature{s.turned}
		return p
	}
	if len(s.carried) == 0 && s.name == nil {
		p.Stroke = s.box().ToRing()
	}
	by := s.offset()
	for _, f := range s.carried {
		p.Ghosts = append(p.Ghosts, f.Moved(by[0], by[1]))
	}
	return p
}

func (s *selectGesture) hint(tb *Toolbox) string {
	switch selected := tb.Desk.Selection.Features(); {
	case len(selected) == 0:
		return ""
	case len(selected) == 1 && selected[0].Kind == atlas.Label:
		return "Drag it, or drag the handle above it to turn and resize it. Double-click changes its words."
	case len(selected) == 1 && selected[0].Kind == atlas.Ornament:
		return "Drag it, or drag a corner to turn and resize it."
	default:
		return "Drag it, its name or one of its points. Double-click renames it, and Shift-click adds more."
	}
}

// A heldName is a name that has been pressed on.
type heldName struct {
	feature atlas.Feature
	middle  orb.Point
}

// dragged is the feature with its name moved by an offset.
func (h *heldName) dragged(by orb.Point) atlas.Feature {
	return h.feature.WithNameAt(orb.Point{h.middle[0] + by[0], h.middle[1] + by[1]})
}

func (h *heldName) drop(tb *Toolbox, by orb.Point) {
	if by != (orb.Point{}) {
		tb.Desk.Do("move name", func(c *campaign.Campaign) (*campaign.Campaign, error) { return c.Change(h.dragged(by)) })
	}
}
