package azgaar

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A stop is a point that a route passes through, in a cell.
type stop struct {
	cell int
	at   orb.Point
}

// A junctionKey identifies where routes meet: a cell, with land routes and sea routes kept apart.
type junctionKey struct {
	cell int
	boat bool
}

func (r *route) byBoat() bool { return r.Group == "searoutes" }

func (w *world) paths() []atlas.Feature {
	routes := items(w.Pack.Routes)
	// Every route through a cell passes the same point, so that they meet there.
	places, users := map[junctionKey]orb.Point{}, map[junctionKey][]*route{}
	for _, r := range routes {
		for _, p := range r.Points {
			m, at := junctionKey{int(p[2]), r.byBoat()}, orb.Point{p[0], p[1]}
			if centre := w.Pack.Cells[m.cell].P; users[m] == nil || geo.Distance(at, centre) < geo.Distance(places[m], centre) {
				places[m] = at
			}
			if !slices.Contains(users[m], r) {
				users[m] = append(users[m], r)
			}
		}
	}
	// Where boats share a river with a road or trail, the generator draws only
	// one of them, so the other must end on the river for a walker to go on.
	landings := map[int]bool{}
	for _, r := range routes {
		for i, p := range r.Points {
			if cell := int(p[2]); (i == 0 || i == len(r.Points)-1) && len(users[junctionKey{cell, !r.byBoat()}]) > 0 {
				landings[cell] = true
			}
		}
	}
	var features []atlas.Feature
	for _, r := range routes {
		var stops []stop
		for _, p := range r.Points {
			s, m := stop{int(p[2]), orb.Point{p[0], p[1]}}, junctionKey{int(p[2]), r.byBoat()}
			// A boat's other points in a river's cell follow bends that are not the ones drawn here.
			if len(users[m]) > 1 || m.boat && w.courses[m.cell] != nil {
				s.at = places[m]
			}
			stops = append(stops, w.snapped(s, r.byBoat() || landings[s.cell]))
		}
		stops = slices.CompactFunc(stops, func(a, b stop) bool { return a.at == b.at })
		if len(stops) < 2 {
			w.omitted[tooSmall]++
			continue
		}
		f := atlas.Feature{Kind: atlas.Path, Tier: atlas.Local, Name: r.Name.line(), GMNotes: w.legend("route", r.I), Boat: r.byBoat()}
		if r.Group == "roads" {
			f.Tier = atlas.Major
		}
		if f.Boat {
			f.Line = w.drawSeaRoute(stops)
		} else {
			f.Line = w.curveThrough(w.keepingTo(true, w.swayed(pointsOf(stops))))
		}
		features = append(features, f)
	}
	return features
}

func pointsOf(stops []stop) []orb.Point {
	points := make([]orb.Point, len(stops))
	for i, s := range stops {
		points[i] = s.at
	}
	return points
}

// snapped moves a stop to its cell's settlement, to its river if asked, or else clear of the shore.
func (w *world) snapped(s stop, onRiver bool) stop {
	home := w.Pack.Cells[s.cell]
	if town := w.burgIn[s.cell]; town != nil {
		return stop{s.cell, town.point()}
	}
	for _, c := range w.courses[s.cell] {
		if onRiver && home.dry() && c.line != nil {
			along, _ := c.line.Nearest(w.anchor(c, slices.Index(c.Cells, s.cell)))
			return stop{s.cell, c.line.At(along)}
		}
	}
	return stop{s.cell, w.onSide(home.dry(), s.at)}
}

// drawSeaRoute draws a boat's way: smooth curves over open water, and inland every bend of the river.
func (w *world) drawSeaRoute(stops []stop) *geo.Line {
	var parts []*geo.Line
	open := []orb.Point{stops[0].at}
	for i, to := range stops[1:] {
		from := stops[i]
		if reach := w.riverBetween(from, to); reach != nil {
			parts = append(parts, w.curveThrough(w.keepingTo(false, slices.Compact(append(open, reach.Start())))), reach)
			open = []orb.Point{reach.End()}
		}
		if geo.Distance(open[len(open)-1], to.at) > w.span/1e4 {
			open = append(open, to.at)
		}
	}
	return geo.Chain(append(parts, w.curveThrough(w.keepingTo(false, open)))...)
}

// riverBetween is the reach of a river that joins two stops, of which one may be off its mouth. It may be nil.
func (w *world) riverBetween(from, to stop) *geo.Line {
	if !w.Pack.Cells[from.cell].dry() && !w.Pack.Cells[to.cell].dry() {
		return nil
	}
	for _, c := range w.courses[from.cell] {
		if c.line == nil || !slices.Contains(w.courses[to.cell], c) {
			continue
		}
		position := func(s stop) float64 {
			if !w.Pack.Cells[s.cell].dry() && s.cell == c.Cells[len(c.Cells)-1] {
				return c.line.Length()
			}
			along, _ := c.line.Nearest(s.at)
			return along
		}
		return c.line.Slice(position(from), position(to))
	}
	return nil
}
