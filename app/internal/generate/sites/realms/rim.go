package realms

import (
	"math"
	"math/rand/v2"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// rimOf is a sheet's frame with a wandering margin of less than a hex. A realm that runs off the map ends there,
// so that its border is not straight if the frame should grow.
func rimOf(sheet atlas.Sheet, dice *rand.Rand) *geo.Area {
	// These are in hexes.
	const least, most, step = 0.1, 0.95, 0.3
	hex, corners := sheet.Grid.Size, sheet.Frame.ToRing()
	var rim orb.Ring
	var slow, quick float64
	for i, from := range corners[:4] {
		to := corners[i+1]
		length := geo.Distance(from, to)
		outward := orb.Point{(to[1] - from[1]) / length, (from[0] - to[0]) / length}
		steps := math.Ceil(length / (step * hex))
		for k := range int(steps) + 1 {
			slow, quick = slow+0.7*dice.Float64(), quick+2.2*dice.Float64()
			out := hex * (least + (most-least)*(0.5+0.39*math.Sin(slow)+0.11*math.Sin(quick)))
			at := geo.Between(from, to, float64(k)/steps)
			rim = append(rim, geo.Round(orb.Point{at[0] + out*outward[0], at[1] + out*outward[1]}))
		}
		// One more point rounds the corner.
		rim = append(rim, geo.Round(orb.Point{to[0] + step*hex*(outward[0]-outward[1]), to[1] + step*hex*(outward[1]+outward[0])}))
	}
	return geo.NewArea(orb.Polygon{rim})
}
