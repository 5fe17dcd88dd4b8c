package land

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/field"
)

const (
	// deepestSpring is how far within mountains a river may rise.
	deepestSpring = 0.35
	// capture is how near a river comes to other water before it turns to join it.
	capture = 0.33
)

// draw adds a river along some points of the lattice, and reports whether it could. It starts at a spring,
// at a lake's shore, beyond the frame, or at the end of the river above, if there is one.
func (w *watershed) draw(stream []int, flow field.Field, above *atlas.Feature) bool {
	p := w.plot
	a := p.job.Atlas()
	river := atlas.Feature{Kind: atlas.River}
	var source atlas.Feature
	if above != nil {
		source = *above
	} else if w.ground.lakes.Above(stream[0]) {
		source = nearestWater(a, p.toMap(p.Point(stream[0])), p.league, func(f atlas.Feature) bool { return f.Kind == atlas.Lake }).Feature
	}
	for _, winding := range []float64{1, 0.3} {
		river.Line = w.fit(w.meander(stream, flow, winding), source)
		if river.Line == nil || source.ID == 0 && river.Line.Length() < w.shortest*p.league || len(faultsOf(a, river)) > 0 {
			continue
		}
		river.Tier = source.Tier
		if above == nil {
			// The flow is taken well above the mouth, where it is still the river's own.
			river.Tier = tierOf(flow.Values[stream[min(int(0.6*river.Line.Length()/p.league/step), len(stream)-1)]])
		}
		if p.add(w.ground, river) {
			return true
		}
	}
	return false
}

// tierOf makes a great river known from the start.
func tierOf(flow float32) atlas.Tier {
	if flow < 0.7*greatFlow {
		return atlas.NoTier
	}
	return atlas.Major
}

// meander smooths the lattice's steps out of a stream, and swings it from side to side: most where it is great and the land is flat.
func (w *watershed) meander(stream []int, flow field.Field, winding float64) orb.LineString {
	p := w.plot
	points := make([]orb.Point, len(stream))
	for k, i := range stream {
		points[k] = p.Point(i)
	}
	for range 10 {
		last := points[0]
		for k := 1; k < len(points)-1; k++ {
			last, points[k] = points[k], geo.Between(points[k], geo.Between(last, points[k+1], 0.5), 0.6)
		}
	}
	valley := geo.NewLine(points...)
	mood, phase := field.NewNoise(p.dice, 3, 1, 0.6), p.roll(0, 7)
	wander := field.NewNoise(p.dice, 2, 0.4, 0.45)
	var course orb.LineString
	for gone := 0.0; gone < valley.Length(); gone += step / 3 {
		at, before, after := valley.At(gone), valley.At(max(gone-0.3, 0)), valley.At(min(gone+0.3, valley.Length()))
		size := float64(ramp(flow.Values[stream[int(gone/valley.Length()*float64(len(stream)-1))]], 0, 2*greatFlow))
		flat := float64(ramp(w.crags.At(at), -0.5, -3))
		phase += 2 * math.Pi * step / 3 / ((1.3 + 0.9*size) * math.Exp(0.8*mood.At(orb.Point{gone, 9})))
		swing := (0.13+0.3*size)*(0.35+0.65*flat)*ramp(mood.At(orb.Point{gone, 0}), -0.55, 0.45)*math.Tanh(1.3*math.Sin(phase)) + 0.24*wander.At(orb.Point{gone, 0})
		swing *= winding * ramp(min(gone, valley.Length()-gone), 0, 0.8)
		course = append(course, ahead(at, math.Atan2(after[1]-before[1], after[0]-before[0])+math.Pi/2, swing))
	}
	return append(course, valley.End())
}

// fit puts a course on the map, from its source to the first other water that it comes near. It is nil if there is none.
func (w *watershed) fit(course orb.LineString, source atlas.Feature) *geo.Line {
	p := w.plot
	a := p.job.Atlas()
	var mouth water
	for k, at := range course {
		reach := capture
		if k == len(course)-1 && p.box.Contains(at) {
			// The river that it joins has swung away from the middle of its valley.
			reach = 3 * capture
		}
		mouth = nearestWater(a, p.toMap(at), reach*p.league, func(f atlas.Feature) bool {
			return f.ID != source.ID && (source.ID == 0 || float64(k)*step/3 > capture || f.Kind != atlas.River)
		})
		if mouth.ID != 0 {
			course = course[:k+1]
			break
		}
	}
	if first := course[0]; source.ID == 0 && inset(first, p.box) < 1.5*step {
		course = slices.Insert(course, 0, p.beyondFrame(first))
	}
	if last := course[len(course)-1]; mouth.ID == 0 && inset(last, p.box) < step {
		course = append(course, p.beyondFrame(last))
	}
	points := p.lineOnMap(course, 0.04*step)
	if source.Kind == atlas.River {
		points[0] = source.Line.End()
	}
	if mouth.ID != 0 {
		points = append(points, mouth.entry(points[len(points)-1], capture*p.league, a.Sheet().Ranges.Join))
	}
	if len(points) < 2 {
		return nil
	}
	line := geo.NewLine(points...)
	if source.Kind == atlas.Lake {
		line = leaving(line, source.Area)
	}
	return line
}

// beyondFrame is a point just over the side that is nearest.
func (p *plot) beyondFrame(at orb.Point) orb.Point {
	out := at
	for quarter := range 4 {
		if next := ahead(at, float64(quarter)*math.Pi/2, 0.5); inset(next, p.box) < inset(out, p.box) {
			out = next
		}
	}
	return out
}

// leaving is the part of a line after it last leaves a lake, or else the line led back to the shore.
func leaving(line *geo.Line, lake *geo.Area) *geo.Line {
	if wet := line.Inside(lake); len(wet) > 0 {
		line = line.Slice(wet[len(wet)-1].To, line.Length())
	} else {
		line = geo.NewLine(slices.Insert(line.Points(), 0, lake.NearestEdge(line.Start()))...)
	}
	if line == nil || line.Length() == 0 {
		return nil
	}
	return line.Map(geo.Round)
}

// A water is a place on a river, or on the shore of a lake or the sea.
type water struct {
	atlas.Feature
	line  *geo.Line
	along float64
}

// nearestWater is the nearest within reach of a point, among the wanted features. Its ID is zero if there is none.
func nearestWater(a *atlas.Atlas, at orb.Point, reach float64, wanted func(atlas.Feature) bool) (nearest water) {
	box := at.Bound().Pad(reach)
	for _, f := range a.Within(box, atlas.River, atlas.Lake, atlas.Land) {
		if !wanted(f) {
			continue
		}
		lines := []*geo.Line{f.Line}
		if f.Area != nil {
			lines = f.Area.Rings()
		}
		for _, line := range lines {
			for range line.Segments(box) {
				if along, off := line.Nearest(at); off <= reach && (f.Kind != atlas.Land || isCoast(a, f, line.At(along))) {
					nearest, reach = water{f, line, along}, off
				}
				break
			}
		}
	}
	return nearest
}

// isCoast reports whether a point on the outline of some land has the sea beside it, and not more land.
func isCoast(a *atlas.Atlas, land atlas.Feature, at orb.Point) bool {
	return !slices.ContainsFunc(a.Within(at.Bound(), atlas.Land), func(f atlas.Feature) bool { return f.ID != land.ID && f.Area.Contains(at) })
}

// entry is where a river that has come to a point ends: a little downstream on another river, or just over a shore.
func (w water) entry(from orb.Point, slant, join float64) orb.Point {
	at := w.line.At(w.along)
	if w.Kind != atlas.River {
		return geo.Round(geo.Between(from, at, 1+0.5*join/max(geo.Distance(from, at), geo.Epsilon)))
	}
	at = w.line.At(min(w.along+0.6*slant, w.line.Length()))
	approach := geo.NewLine(from, at)
	if crossings := approach.Crossings(w.line); len(crossings) > 0 {
		at = approach.At(crossings[0].Along)
	}
	return geo.Round(at)
}
