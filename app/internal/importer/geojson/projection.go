package geojson

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
)

const (
	earthMetres = 6_371_008.8
	radian      = math.Pi / 180
	// trueWithin is how far from its centre, in metres, the projection stretches
	// no distance by more than 1%.
	trueWithin = 0.243 * earthMetres
)

func isDegrees(p orb.Point, farthestEast float64) bool {
	// Data cut at the 180th meridian or a pole often passes it by a rounding error.
	const slack = 1e-6
	return math.Abs(p[0]) <= farthestEast+slack && math.Abs(p[1]) <= 90+slack
}

// project gives a place's metres east and north of a centre, by the azimuthal
// equidistant projection, which serves alike at any latitude and has no seam
// but the point opposite the centre.
func project(centre atlas.Globe, degrees orb.Point) orb.Point {
	sin0, cos0 := math.Sincos(centre.Lat * radian)
	sinLat, cosLat := math.Sincos(degrees[1] * radian)
	sinLon, cosLon := math.Sincos((degrees[0] - centre.Lon) * radian)
	east, north := cosLat*sinLon, cos0*sinLat-sin0*cosLat*cosLon
	aside := math.Hypot(east, north)
	metres := earthMetres * math.Atan2(aside, sin0*sinLat+cos0*cosLat*cosLon)
	if aside == 0 {
		return orb.Point{0, metres}
	}
	return orb.Point{metres * east / aside, metres * north / aside}
}

// unproject undoes project.
func unproject(centre atlas.Globe, metres orb.Point) orb.Point {
	sin0, cos0 := math.Sincos(centre.Lat * radian)
	sinArc, cosArc := math.Sincos(math.Hypot(metres[0], metres[1]) / earthMetres)
	sinBearing, cosBearing := math.Sincos(math.Atan2(metres[0], metres[1]))
	up := sin0*cosArc + cos0*sinArc*cosBearing
	east, out := sinArc*sinBearing, cos0*cosArc-sin0*sinArc*cosBearing
	return orb.Point{centre.Lon + math.Atan2(east, out)/radian, math.Atan2(up, math.Hypot(east, out)) / radian}
}

// centreOf is the middle of the narrowest box of degrees that holds one or more
// places, which may lie across the 180th meridian. For places all round a pole, it is the pole.
func centreOf(places []orb.Point) atlas.Globe {
	const polar = 45
	west, east := narrowest(places)
	b := orb.MultiPoint(places).Bound()
	if east-west >= 180 && (b.Min[1] > polar || b.Max[1] < -polar) {
		return atlas.Globe{Set: true, Lat: math.Copysign(90, b.Min[1])}
	}
	round := func(degrees float64) float64 { return math.Round(degrees*1e6)/1e6 + 0 }
	return atlas.Globe{Set: true, Lon: round(math.Remainder((west+east)/2, 360)), Lat: round(b.Center()[1])}
}

// narrowest is the least range of longitudes that holds one or more places. Its east is past 180 if it crosses that meridian.
func narrowest(places []orb.Point) (west, east float64) {
	lons := make([]float64, len(places))
	for i, p := range places {
		lons[i] = math.Remainder(p[0], 360)
	}
	slices.Sort(lons)
	west, east = lons[0], lons[len(lons)-1]
	for i := 1; i < len(lons); i++ {
		if lons[i-1]+360-lons[i] < east-west {
			west, east = lons[i], lons[i-1]+360
		}
	}
	return west, east
}
