package ways

import (
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/simplify"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A pen turns a course over the lattice into the curve that a hand would draw.
type pen struct {
	*network
	atlas *atlas.Atlas
	tier  atlas.Tier
	seed  uint64
}

// curve draws a course, straying from it by a freedom from 0 to 1. With none it is the course itself.
func (p pen) curve(c course, freedom float64) *geo.Line {
	if freedom == 0 {
		return geo.NewLine(c.points...)
	}
	near := course{points: relax(c.points, c.pinned, int(1+3*freedom)), pinned: c.pinned}
	wishes := p.wishes(c)
	room := p.roomAlong(c)
	for i, at := range near.points {
		if stray := geo.Distance(at, wishes[i]); stray > 0 {
			// The curve eases up to the limit of its room, where a sharp limit would leave a corner.
			most := freedom * room[i] * p.Hex
			near.points[i] = geo.Between(at, wishes[i], most/math.Hypot(most, stray))
		}
	}
	fine := near.halved()
	if !c.ferry {
		p.squareCrossings(fine)
	}
	fine = fine.halved()
	points := simplify.DouglasPeucker(p.Step / 50).LineString(relax(fine.points, fine.pinned, 4))
	for i := 1; i < len(points)-1; i++ {
		points[i] = geo.Round(points[i])
	}
	return geo.NewLine(points...)
}

// wishes is where each point of a course would lie with nothing in the way: a road swings, a trail wanders, and a ferry bows.
func (p pen) wishes(c course) []orb.Point {
	passes, bend, amount := 12, 2.7, 0.55
	switch {
	case c.ferry:
		return p.bow(relax(c.points, c.pinned, 150))
	case p.tier == atlas.Local:
		passes, bend, amount = 8, 1.9, 0.7
	case p.tier == atlas.Spotted:
		passes, bend, amount = 60, 3, 0.15
	}
	points := relax(c.points, c.pinned, passes)
	smooth := geo.NewLine(points...)
	winding := smooth.Meander(max(bend*p.Hex, 6*p.Step), amount, p.seed)
	wishes, along := slices.Clone(points), 0.0
	for i := 1; i < len(points)-1; i++ {
		along += geo.Distance(points[i-1], points[i])
		wishes[i] = winding.At(along / smooth.Length() * winding.Length())
	}
	return wishes
}

// bow bends a ferry's course to the side that has more open water.
func (p pen) bow(points []orb.Point) []orb.Point {
	const depth = 0.14
	last := len(points) - 1
	aside := orb.Point{depth * (points[0][1] - points[last][1]), depth * (points[last][0] - points[0][0])}
	bent := func(i int, sense float64) orb.Point {
		share := sense * math.Sin(math.Pi*float64(i)/float64(last))
		return orb.Point{points[i][0] + share*aside[0], points[i][1] + share*aside[1]}
	}
	sense := 1.0
	if p.At(bent(last/2, -1)).ToLand > p.At(bent(last/2, 1)).ToLand {
		sense = -1
	}
	bowed := slices.Clone(points)
	for i := 1; i < last; i++ {
		bowed[i] = bent(i, sense)
	}
	return bowed
}

// roomAlong is how far each point of a course may stray. It changes only gradually.
func (p pen) roomAlong(c course) []float64 {
	const share, gain = 0.7, 0.4
	room := make([]float64, len(c.points))
	for i := 1; i < len(room)-1; i++ {
		at := p.Index(c.points[i])
		cell := &p.Cells[at]
		switch {
		case c.pinned[i]:
		case c.ferry:
			room[i] = share * float64(cell.ToLand)
		default:
			room[i] = share * float64(min(cell.ToWater(), p.nodes[at].toBuilt))
		}
		room[i] = min(room[i], room[i-1]+gain*p.PlotWidth())
	}
	for i := len(room) - 2; i > 0; i-- {
		room[i] = min(room[i], room[i+1]+gain*p.PlotWidth())
	}
	return room
}

// squareCrossings turns a course to meet each river at right angles, as far as its ends and sites let it.
func (p pen) squareCrossings(c course) {
	line := geo.NewLine(c.points...)
	positions := make([]float64, len(c.points))
	for i := 1; i < len(positions); i++ {
		positions[i] = positions[i-1] + geo.Distance(c.points[i-1], c.points[i])
	}
	for _, river := range p.atlas.Within(line.Bound(), atlas.River) {
		for _, x := range line.Crossings(river.Line) {
			reach := min(0.8*p.Hex, x.Along, line.Length()-x.Along)
			for i, along := range positions {
				if c.pinned[i] {
					reach = min(reach, math.Abs(along-x.Along))
				}
			}
			foot, over := line.At(x.Along), overRiver(line, river.Line, x, p.Hex/8)
			for i, along := range positions {
				if past := along - x.Along; math.Abs(past) < reach && reach > p.Hex/4 {
					square := orb.Point{foot[0] + over[0]*past, foot[1] + over[1]*past}
					c.points[i] = geo.Between(c.points[i], square, (1+math.Cos(math.Pi*past/reach))/2)
				}
			}
		}
	}
}

// overRiver is the unit step straight over a river, in the sense that a line crosses it.
func overRiver(line, river *geo.Line, x geo.Crossing, span float64) orb.Point {
	up, down := river.At(x.AlongOther-span), river.At(x.AlongOther+span)
	from, to := line.At(x.Along-span), line.At(x.Along+span)
	over, length := orb.Point{up[1] - down[1], down[0] - up[0]}, max(geo.Distance(up, down), geo.Epsilon)
	if over[0]*(to[0]-from[0])+over[1]*(to[1]-from[1]) < 0 {
		length = -length
	}
	return orb.Point{over[0] / length, over[1] / length}
}

// halved is the course with a point in the middle of each step.
func (c course) halved() course {
	fine := course{points: c.points[:1:1], pinned: c.pinned[:1:1]}
	for i := 1; i < len(c.points); i++ {
		fine.points = append(fine.points, geo.Between(c.points[i-1], c.points[i], 0.5), c.points[i])
		fine.pinned = append(fine.pinned, false, c.pinned[i])
	}
	return fine
}

// relax moves each point toward its neighbours, some number of times. The ends and the pinned points stay.
func relax(points []orb.Point, pinned []bool, passes int) []orb.Point {
	points = slices.Clone(points)
	for range passes {
		before := points[0]
		for i := 1; i < len(points)-1; i++ {
			here := points[i]
			if !pinned[i] {
				points[i] = geo.Between(here, geo.Between(before, points[i+1], 0.5), 0.5)
			}
			before = here
		}
	}
	return points
}
