package sites

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/generate/survey"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/contour"
)

// sowFarmland lays fields by each new city, and by some new towns, where the ground has no terrain.
func sowFarmland(c *country, founded []atlas.Feature) {
	// On a continent they would be specks, and not worth another survey.
	const mostRegions = 8
	if c.regions() > mostRegions {
		return
	}
	for _, site := range founded {
		if site.ID == 0 {
			continue // its layer is locked
		}
		hexes := 1.8
		if site.Kind != atlas.City {
			hexes = 1.2
			if site.Kind != atlas.Town || c.dice.Float64() > 0.6/math.Sqrt(c.regions()) {
				continue
			}
		}
		if c.climate == atlas.Dry && c.ground.At(site.Point).ToRiver > 1 {
			continue
		}
		fields := fieldsBy(c, site.Point, hexes)
		if fields == nil || slices.ContainsFunc(c.job.Atlas().Within(fields.Bound(), atlas.Plains, atlas.Farmland), func(f atlas.Feature) bool { return f.Area.Touches(fields) }) {
			continue
		}
		c.job.Add(atlas.Feature{Kind: atlas.Farmland, Area: fields})
	}
}

func isUntilled(cell *survey.Cell) bool { return cell.Kind == atlas.Plains && !cell.Barrier }

func (c *country) mayTill(p orb.Point) bool {
	return isUntilled(c.ground.At(p)) && c.job.Scope.Holds(p)
}

// fieldsBy is a rounded patch of the open ground by a town, about so many hexes in radius, or nil if there is too little.
func fieldsBy(c *country, town orb.Point, hexes float64) *geo.Area {
	toward := func(from orb.Point, angle, hexes float64) orb.Point {
		return orb.Point{from[0] + math.Cos(angle)*hexes*c.ground.Hex, from[1] + math.Sin(angle)*hexes*c.ground.Hex}
	}
	const rays = 14
	middle, best, first := town, 0.0, 2*math.Pi*c.dice.Float64()
	for ray := range rays {
		p := c.plot(c.ground.Index(toward(town, first+2*math.Pi*float64(ray)/rays, hexes/2)))
		if open := p.shareRound(hexes*0.7, isUntilled); isUntilled(p.Cell) && open > best {
			middle, best = p.point(), open
		}
	}
	if best < 0.6 {
		return nil
	}
	var ring orb.Ring
	for ray := range rays {
		angle, length := first+2*math.Pi*float64(ray)/rays, 0.2
		most := hexes * (0.75 + 0.25*math.Sin(4*math.Pi*float64(ray)/rays) + 0.45*c.dice.Float64())
		for length < most && c.mayTill(toward(middle, angle, length+0.2)) {
			length += 0.1
		}
		ring = append(ring, toward(middle, angle, length))
	}
	fields := geo.NewArea(orb.Polygon{contour.CutCorners(contour.CutCorners(ring))}).Map(geo.Round)
	if side := hexes * c.ground.Hex; fields.Size() < side*side || geo.Distance(town, fields.NearestEdge(town)) > 0.5*c.ground.Hex && !fields.Covers(town) {
		return nil
	}
	return fields
}
