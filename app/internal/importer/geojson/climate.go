package geojson

import (
	"math"

	"pathcrawl/geo/atlas"
)

// coldLatitude is how far from the equator the middle of a real map must be for its climate to be plain.
const coldLatitude = 60

// climateOf is the climate that the files' header gives, or that their place on the Earth makes plain.
func climateOf(layers []*layer, globe atlas.Globe, r *report) (climate atlas.Climate, plain bool) {
	if i := firstDescribed(layers); i >= 0 && (layers[i].ownExport || layers[i].header.Climate != "") {
		return atlas.ClimateCalled(string(layers[i].header.Climate)), true
	}
	if globe.Set && math.Abs(globe.Lat) >= coldLatitude {
		r.remarks = append(r.remarks, "Its climate is cold, since it lies so near a pole.")
		return atlas.Cold, true
	}
	return atlas.Temperate, false
}
