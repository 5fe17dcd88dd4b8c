package azgaar

import (
	"cmp"
	"errors"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/colour"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/contour"
)

func (s *state) title() string { return cmp.Or(s.FullName, s.Name).line() }

// states makes a realm of each state, cut to the coast. One whose cells the file does not give is only a name at its centre.
func (w *world) states() ([]atlas.Feature, error) {
	outlines := w.mosaic().Outlines(w.smoothBorder)
	if err := w.checkBorders(outlines); err != nil {
		return nil, err
	}
	var features []atlas.Feature
	for i, slot := range w.Pack.States {
		// State 0 is the land that no state holds.
		s := slot.item
		if i == 0 || s == nil {
			continue
		}
		area, err := w.onLand(outlines[i])
		if err != nil {
			return nil, err
		}
		f := atlas.Feature{Kind: atlas.Realm, Tier: atlas.Major, Name: s.title(), Area: area}
		if area == nil {
			f.Kind, f.Point = atlas.Label, *cmp.Or(s.Pole, &w.Pack.Cells[s.Center].P)
		} else if f.Colour, err = colour.Parse(s.Color.line()); err != nil {
			w.omitted[notAColour]++
		}
		if area != nil || f.Name != "" {
			features = append(features, f)
		}
	}
	return features, nil
}

// mosaic gives each land cell to its state. The drawn coast strays over the water's cells, so each
// of those is cut into wedges, which go to the states that they face.
func (w *world) mosaic() (m contour.Mosaic) {
	for _, v := range w.Pack.Vertices {
		m.Corners = append(m.Corners, w.clearOfFrame(v.P))
	}
	for _, c := range w.Pack.Cells {
		if c.dry() {
			m.Tiles = append(m.Tiles, contour.Tile{Corners: c.V, Owner: max(c.State, 0)})
			continue
		}
		centre := len(m.Corners)
		m.Corners = append(m.Corners, c.P)
		for i, v := range c.V {
			m.Tiles = append(m.Tiles, contour.Tile{Corners: []int{centre, v, c.V[(i+1)%len(c.V)]}, Owner: contour.Unowned})
		}
	}
	return m
}

// smoothBorder rounds off the corners of the cells. It keeps the border's ends.
func (w *world) smoothBorder(border orb.LineString) orb.LineString {
	for range 2 {
		cut := contour.CutCorners(orb.Ring(border))
		if border[0] != border[len(border)-1] {
			cut = cut[:len(cut)-2] // those of the side that would close it
		}
		border = slices.Concat(border[:1], orb.LineString(cut), border[len(border)-1:])
	}
	return simplified(border, w.span/150)
}

// checkBorders refuses borders so long that only scrambled cells could give them, and which would take hours to untangle.
func (w *world) checkBorders(outlines map[int][]orb.Ring) error {
	const spansToACell, framesRound = 12, 20
	left := spansToACell*w.span*float64(len(w.Pack.Cells)) + framesRound*(w.frame.Max[0]+w.frame.Max[1])
	for _, rings := range outlines {
		for _, ring := range rings {
			left -= geo.NewLine(ring...).Length()
		}
	}
	if left < 0 {
		return errors.New("the borders of its states are far longer than its cells allow")
	}
	return nil
}

// onLand is the land within some rings, or nil.
func (w *world) onLand(rings []orb.Ring) (*geo.Area, error) {
	outline, err := geo.Repair(contour.Nest(rings, 0)...)
	if err != nil || outline == nil || len(w.shores.land) == 0 {
		return nil, err
	}
	land := geo.Overlay(w.shores.land...)
	var parts orb.MultiPolygon
	for _, part := range outline.Parts() {
		dry, err := part.Intersection(land)
		if err != nil {
			return nil, err
		}
		if dry != nil {
			parts = append(parts, dry.Polygons()...)
		}
	}
	return geo.NewArea(parts...), nil
}
