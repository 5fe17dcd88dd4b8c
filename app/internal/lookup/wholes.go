package lookup

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// A whole is one thing on the map: a feature, or the joined pieces of a line or an area.
type whole []atlas.Feature

// wholes sorts features that share a name into the things that they make up.
func wholes(a *atlas.Atlas, features []atlas.Feature) (all []whole) {
	for rest := slices.Clone(features); len(rest) > 0; {
		thing := whole{rest[0]}
		rest = rest[1:]
		for i := 0; i < len(thing); i++ {
			var apart []atlas.Feature
			for _, f := range rest {
				if arePieces(a, thing[i], f) {
					thing = append(thing, f)
				} else {
					apart = append(apart, f)
				}
			}
			rest = apart
		}
		all = append(all, thing)
	}
	return all
}

// arePieces reports whether two features touch, or are lines that a lake lies between.
func arePieces(a *atlas.Atlas, f, other atlas.Feature) bool {
	join := a.Sheet().Ranges.Join
	switch {
	case f.Kind != other.Kind || f.IsPlace():
		return false
	case f.Area != nil && other.Area != nil:
		return f.Area.Touches(other.Area)
	case f.Line == nil || other.Line == nil:
		return false
	case len(f.Line.Near(other.Line, join)) > 0:
		return true
	}
	endsIn := func(lake, piece atlas.Feature) bool {
		return min(campaign.DistanceTo(lake, piece.Line.Start()), campaign.DistanceTo(lake, piece.Line.End())) <= join
	}
	return slices.ContainsFunc(a.Within(f.Bound().Pad(join)), func(lake atlas.Feature) bool {
		return lake.Kind == atlas.Lake && endsIn(lake, f) && endsIn(lake, other)
	})
}

// point is somewhere on the thing.
func (w whole) point() orb.Point {
	if w[0].Area != nil {
		return w[0].Area.Heart()
	}
	return w[0].Middle()
}

func (w whole) gapTo(p orb.Point) float64 {
	least := math.Inf(1)
	for _, f := range w {
		least = min(least, campaign.DistanceTo(f, p))
	}
	return least
}

// wholeAt chooses the thing that is nearest to a typed point, and no more than a hex from it.
func wholeAt(a *atlas.Atlas, things []whole, point string) (whole, error) {
	place, err := route.Locate(a, point)
	if err != nil {
		return nil, err
	}
	nearest := slices.MinFunc(things, func(x, y whole) int { return cmp.Compare(x.gapTo(place.Point), y.gapTo(place.Point)) })
	if nearest.gapTo(place.Point) > a.Sheet().Grid.Size {
		return nil, fmt.Errorf("%s is not at %s: the nearest is at %s", nearest[0].Title(), point, route.Coordinates(nearest.point()))
	}
	return nearest, nil
}
