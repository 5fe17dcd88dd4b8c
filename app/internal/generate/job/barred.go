package job

import (
	"math"
	"slices"
	"sync"

	"github.com/paulmach/orb"
	"github.com/tidwall/rtree"

	"pathcrawl/geo"
)

// A patch is some ground: an area, or else all within reach of a line.
type patch struct {
	area  *geo.Area
	line  *geo.Line
	reach float64
	// trodden says that a party has been on the line, and so has seen the mountains round it.
	trodden bool
}

// clearance widens each reach. A round end is cut as chords, which must still lie beyond the reach.
const clearance = 1.03

func (p patch) bound() orb.Bound {
	if p.area != nil {
		return p.area.Bound()
	}
	return p.line.Bound().Pad(p.reach * clearance)
}

func (p patch) holds(at orb.Point) bool {
	if p.area != nil {
		return p.area.Covers(at)
	}
	_, off := p.line.Nearest(at)
	return off <= p.reach*clearance
}

func (p patch) meets(line *geo.Line) bool {
	if p.area != nil {
		return len(line.Inside(p.area)) > 0
	}
	return len(line.Near(p.line, p.reach*clearance)) > 0
}

// barredGround is patches where nothing may be added. Nil is none.
type barredGround struct {
	patches []patch
	index   rtree.RTreeG[int]
	// shapes has each patch as an area, made when it is first needed.
	shapes []func() (*geo.Area, error)
}

func newBarredGround(patches []patch) *barredGround {
	if len(patches) == 0 {
		return nil
	}
	type identity struct {
		bound  orb.Bound
		extent float64
	}
	b, listed := &barredGround{}, map[identity]int{}
	for _, p := range patches {
		id := identity{bound: p.bound()}
		if p.area != nil {
			id.extent = -p.area.Size()
		} else {
			id.extent = p.line.Length()
		}
		if i, twice := listed[id]; twice && p.area.Equal(b.patches[i].area) && p.line.Equal(b.patches[i].line) {
			b.patches[i].trodden = b.patches[i].trodden || p.trodden
			continue
		}
		listed[id] = len(b.patches)
		b.index.Insert(id.bound.Min, id.bound.Max, len(b.patches))
		b.patches, b.shapes = append(b.patches, p), append(b.shapes, sync.OnceValues(p.shape))
	}
	return b
}

func (p patch) shape() (*geo.Area, error) {
	if p.area == nil {
		return p.line.Widen(p.reach * clearance)
	}
	polygons, err := p.area.Dissolve()
	return geo.NewArea(polygons...), err
}

// some reports whether a test holds for any patch near a box.
func (b *barredGround) some(near orb.Bound, test func(patch) bool) (found bool) {
	if b != nil {
		b.index.Search(near.Min, near.Max, func(_, _ [2]float64, i int) bool {
			found = test(b.patches[i])
			return !found
		})
	}
	return found
}

// takeFrom is an area less the barred ground, or nil.
func (b *barredGround) takeFrom(a *geo.Area) (*geo.Area, error) {
	if b == nil || a == nil {
		return a, nil
	}
	var near []int
	b.index.Search(a.Bound().Min, a.Bound().Max, func(_, _ [2]float64, i int) bool {
		near = append(near, i)
		return true
	})
	slices.Sort(near)
	var touching []*geo.Area
	for _, i := range near {
		shape, err := b.shapes[i]()
		if err != nil {
			return nil, err
		}
		if shape != nil && a.Touches(shape) {
			touching = append(touching, shape)
		}
	}
	if len(touching) == 0 {
		return a, nil
	}
	joined, err := geo.Overlay(touching...).Dissolve()
	if err != nil {
		return nil, err
	}
	return a.Difference(geo.NewArea(joined...))
}

// toTrodden is the distance from a point to the nearest place where a party has been, or infinity if that is beyond a limit.
func (b *barredGround) toTrodden(at orb.Point, limit float64) float64 {
	least := math.Inf(1)
	b.some(at.Bound().Pad(limit), func(p patch) bool {
		if p.trodden {
			if _, off := p.line.Nearest(at); off <= limit {
				least = min(least, off)
			}
		}
		return false
	})
	return least
}
