package label

import (
	"math"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
)

// leash is the most units of type that a moved name stands off from a site or a
// lake. It keeps the name with its feature however far the view closes in.
const leash = 10

// wanted is where the GM has put a feature's name, if anywhere.
func (l *Layout) wanted(f atlas.Feature) (at plane.Point, moved bool) {
	place, moved := f.NamePlace()
	return l.stage.Zoom.ToPixel(place), moved
}

// strayed is the cost of a place that is not quite the GM's. It stops growing, for
// in a closer view every place on the leash is far from that.
func strayed(at, wanted plane.Point, unit float64) float64 {
	return min(at.Sub(wanted).Len()/unit/5, 3)
}

// pin makes a claim take its room before all that were not moved, at the GM's own
// choices or as near them as sites and other moved names allow. Failing that, it
// takes one of its usual places.
func (l *Layout) pin(c *claim, own func(*stage.Survey) []choice) {
	const lastResort, ways = 100, 12
	usual := c.choices
	c.rank, c.shyness = rank{movedName, float64(c.rank.class), c.rank.lot}, shyness{}
	c.choices = func(s *stage.Survey) (choices []choice) {
		for _, choice := range own(s) {
			choice = l.indoors(c, choice)
			choices = append(choices, choice)
			for _, far := range []float64{4, 9, 15, 23, 34} {
				for way := range ways {
					nudged := choice.moved(plane.Polar(far*s.Type, float64(way)*2*math.Pi/ways))
					nudged.cost += far
					choices = append(choices, nudged)
				}
			}
		}
		for _, choice := range usual(s) {
			choice.cost += lastResort
			choices = append(choices, choice)
		}
		return choices
	}
}

// indoors shifts a choice, if need be, to lie inside the room.
func (l *Layout) indoors(c *claim, choice choice) choice {
	name := c.named(choice)
	if name == nil || l.room.Covers(name.box) {
		return choice
	}
	under, over := l.room.Pad(-1).Min.Sub(name.box.Min), l.room.Pad(-1).Max.Sub(name.box.Max)
	by := plane.XY(max(0, under.X)+min(0, over.X), max(0, under.Y)+min(0, over.Y))
	choice.cost += by.Len() / l.stage.Type / 2
	return choice.moved(by)
}

func (c choice) moved(by plane.Point) choice {
	return choice{c.cost, c.at.Add(by), func() []letter.Lettering {
		lines := c.set()
		for _, line := range lines {
			for i := range line {
				line[i].Centre = line[i].Centre.Add(by)
			}
		}
		return lines
	}}
}
