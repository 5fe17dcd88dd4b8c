package azgaar

import (
	"cmp"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/contour"
)

// An outline is an island or a lake, with its shore drawn.
type outline struct {
	*body
	area *geo.Area
}

func (w *world) landAndLakes() ([]atlas.Feature, error) {
	var islands, lakes []outline
	for _, b := range items(w.Pack.Features) {
		if b.Type == "ocean" {
			continue
		}
		switch area, err := w.drawShore(b); {
		case err != nil:
			return nil, err
		case area == nil:
			w.omitted[tooSmall]++
		case b.Type == "lake":
			lakes = append(lakes, outline{b, area})
		default:
			islands = append(islands, outline{b, area})
		}
	}
	var features []atlas.Feature
	for _, island := range islands {
		// An island in a lake is a hole in it, for the land runs on underneath.
		inLake := slices.IndexFunc(lakes, func(lake outline) bool {
			return lake.area.Size() > island.area.Size() && lake.area.Covers(island.area.Rings()[0].Start())
		})
		if inLake < 0 {
			w.shores.land = append(w.shores.land, island.area)
			features = append(features, atlas.Feature{Kind: atlas.Land, Name: island.Name.line(), Area: island.area})
			continue
		}
		holed, err := lakes[inLake].area.Difference(island.area)
		if err != nil {
			return nil, err
		}
		lakes[inLake].area = cmp.Or(holed, lakes[inLake].area)
	}
	for _, lake := range lakes {
		w.shores.lakes = append(w.shores.lakes, lake.area)
		features = append(features, atlas.Feature{Kind: atlas.Lake, Tier: w.tierBySize(lake.area, 2), Name: lake.Name.line(), Area: lake.area})
	}
	for _, f := range features {
		w.shores.rings = append(w.shores.rings, f.Area.Rings()...)
	}
	return features, nil
}

// tierBySize makes an area major if it is at least as large as a number of cells.
func (w *world) tierBySize(area *geo.Area, cells float64) atlas.Tier {
	if area.Size() >= cells*w.span*w.span {
		return atlas.Major
	}
	return atlas.NoTier
}

// drawShore rounds off the corners of the cells, and gives the curve coves and headlands.
func (w *world) drawShore(b *body) (*geo.Area, error) {
	var ring orb.Ring
	for _, v := range b.Vertices {
		ring = append(ring, w.clearOfFrame(w.Pack.Vertices[v].P))
	}
	ring = slices.Compact(ring)
	if len(ring) < 3 {
		return nil, nil
	}
	area, err := geo.Repair(orb.Polygon{contour.CutCorners(contour.CutCorners(contour.CutCorners(ring)))})
	if err != nil || area == nil {
		return nil, err
	}
	burgs := slices.DeleteFunc(items(w.Pack.Burgs), func(town *burg) bool {
		// A settlement across a strait must not bend this shore.
		home := w.Pack.Cells[town.Cell]
		return !home.dry() || !area.Bound().Pad(w.span).Contains(town.point()) || area.Covers(home.P) == (b.Type == "lake")
	})
	if area, err = area.Roughen(1.1*w.span, 0.5, 1); err != nil || area == nil {
		return nil, err
	}
	var polygons []orb.Polygon
	for _, part := range area.Parts() {
		shore := geo.NewLine(simplified(part.Rings()[0].Points(), w.span/150)...)
		// Making room for one settlement can crowd its neighbour.
		for range 2 {
			shore = w.respectSettlements(shore, burgs, b.Type == "lake")
		}
		polygons = append(polygons, orb.Polygon{orb.Ring(simplified(shore.Points(), w.span/300))})
	}
	return geo.Repair(polygons...)
}

// clearOfFrame moves a corner on the map's edge well past it, so that no rounding brings the sea in there.
func (w *world) clearOfFrame(p orb.Point) orb.Point {
	for axis := range p {
		if p[axis] <= 0 {
			p[axis] -= w.span
		} else if p[axis] >= w.frame.Max[axis] {
			p[axis] += w.span
		}
	}
	return p
}

// respectSettlements bends a shore to leave each settlement on dry land, and each port by the water.
func (w *world) respectSettlements(shore *geo.Line, burgs []*burg, lake bool) *geo.Line {
	quay, reach, bend := w.span/25, w.span/3, w.span/2
	inside := geo.NewArea(orb.Polygon{orb.Ring(shore.Points())})
	if inside == nil {
		return shore
	}
	for _, b := range burgs {
		p := b.point()
		along, d := shore.Nearest(p)
		if d > reach || d < geo.Epsilon {
			continue
		}
		toward := quay / d
		if inside.Covers(p) == lake {
			toward = -toward
		} else if d > 0.9*quay && (!bool(b.Port) || d < 1.1*quay) {
			continue
		}
		to, half := geo.Between(p, shore.At(along), toward), shore.Length()/2
		shore = shore.StartingAt(math.Mod(along+half, 2*half))
		shore = shore.Pull(half, geo.Span{From: half - min(bend, half/2), To: half + min(bend, half/2)}, to)
		inside = cmp.Or(geo.NewArea(orb.Polygon{orb.Ring(shore.Points())}), inside)
	}
	return shore
}
