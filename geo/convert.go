package geo

import (
	"github.com/paulmach/orb"
	"github.com/peterstace/simplefeatures/geom"
)

func toLineString(points []orb.Point) geom.LineString {
	flat := make([]float64, 0, 2*len(points))
	for _, p := range points {
		flat = append(flat, p[0], p[1])
	}
	return geom.NewLineString(geom.NewSequence(flat, geom.DimXY))
}

func toGeom(polygon orb.Polygon) geom.Geometry {
	var rings []geom.LineString
	for _, ring := range polygon {
		if len(ring) > 0 {
			rings = append(rings, toLineString(closed(ring)))
		}
	}
	return geom.NewPolygon(rings).AsGeometry()
}

// fromGeom keeps the polygons of g, and drops its stray lines and points.
func fromGeom(g geom.Geometry) orb.MultiPolygon {
	var all orb.MultiPolygon
	for _, part := range g.Dump() {
		p, ok := part.AsPolygon()
		if !ok || p.IsEmpty() {
			continue
		}
		var polygon orb.Polygon
		for _, points := range p.Coordinates() {
			ring := make(orb.Ring, points.Length())
			for i := range ring {
				xy := points.GetXY(i)
				ring[i] = orb.Point{xy.X, xy.Y}
			}
			polygon = append(polygon, ring)
		}
		all = append(all, polygon)
	}
	return all
}
