package contour

import (
	"cmp"
	"maps"
	"slices"

	"github.com/paulmach/orb"
)

// A Mosaic is tiles that meet side to side, each of which belongs to an owner.
type Mosaic struct {
	Corners []orb.Point
	Tiles   []Tile
}

// A Tile has the indexes of its corners, in order, either way round.
type Tile struct {
	Corners []int
	Owner   int
}

// Unowned is the owner of a tile that is to go to whoever is the fewest tiles away.
const Unowned = -1

// A side leads from one corner to another, with its tile on the left.
type side struct{ from, to int }

func (s side) reversed() side { return side{s.to, s.from} }

func compareSides(a, b side) int { return cmp.Or(a.from-b.from, a.to-b.to) }

func (m Mosaic) sidesOf(t Tile) (sides []side) {
	ring := make(orb.Ring, len(t.Corners))
	for i, corner := range t.Corners {
		ring[i] = m.Corners[corner]
	}
	clockwise := len(ring) > 0 && append(ring, ring[0]).Orientation() == orb.CW
	for i, corner := range t.Corners {
		s := side{corner, t.Corners[(i+1)%len(t.Corners)]}
		if clockwise {
			s = s.reversed()
		}
		sides = append(sides, s)
	}
	return sides
}

// borders gives the owner on the left of each side that has another owner, or no tile, on its right.
func (m Mosaic) borders() map[side]int {
	tileOn, owners := map[side]int{}, make([]int, len(m.Tiles))
	var queue []int
	for i, t := range m.Tiles {
		for _, s := range m.sidesOf(t) {
			tileOn[s] = i
		}
		owners[i] = t.Owner
		if t.Owner != Unowned {
			queue = append(queue, i)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, s := range m.sidesOf(m.Tiles[queue[0]]) {
			if beyond, ok := tileOn[s.reversed()]; ok && owners[beyond] == Unowned {
				owners[beyond], queue = owners[queue[0]], append(queue, beyond)
			}
		}
	}
	borders := map[side]int{}
	for s, tile := range tileOn {
		if beyond, ok := tileOn[s.reversed()]; !ok || owners[beyond] != owners[tile] {
			borders[s] = owners[tile]
		}
	}
	return borders
}

// Outlines returns the rings round each owner's tiles, as Nest takes them. Each stretch of border between two junctions
// is put through smooth, which must keep its ends. The owners on its two sides get the very same points.
func (m Mosaic) Outlines(smooth func(orb.LineString) orb.LineString) map[int][]orb.Ring {
	borders := m.borders()
	sides := slices.SortedFunc(maps.Keys(borders), compareSides)
	leaving, meeting := map[int][]side{}, map[int]int{}
	for _, s := range sides {
		leaving[s.from] = append(leaving[s.from], s)
		if _, shared := borders[s.reversed()]; !shared || s.from < s.to {
			meeting[s.from]++
			meeting[s.to]++
		}
	}
	rings := map[int][]orb.Ring{}
	for _, s := range sides {
		owner, unwalked := borders[s]
		var corners []int
		for unwalked {
			corners = append(corners, s.from)
			delete(borders, s)
			next := slices.IndexFunc(leaving[s.to], func(on side) bool {
				other, ok := borders[on]
				return ok && other == owner
			})
			unwalked = next >= 0 && s.to != corners[0]
			if unwalked {
				s = leaving[s.to][next]
			}
		}
		if len(corners) > 2 {
			rings[owner] = append(rings[owner], m.smoothRing(corners, func(corner int) bool { return meeting[corner] > 2 }, smooth))
		}
	}
	return rings
}

func (m Mosaic) smoothRing(corners []int, isJunction func(int) bool, smooth func(orb.LineString) orb.LineString) (ring orb.Ring) {
	start := slices.IndexFunc(corners, isJunction)
	if start < 0 {
		start = slices.Index(corners, slices.Min(corners))
	}
	corners = slices.Concat(corners[start:], corners[:start+1])
	from := 0
	for to := 1; to < len(corners); to++ {
		if to < len(corners)-1 && !isJunction(corners[to]) {
			continue
		}
		// A stretch is smoothed in the same direction for both its owners, or rounding would part them.
		backward := compareSides(side{corners[from], corners[from+1]}, side{corners[to], corners[to-1]}) > 0
		var stretch orb.LineString
		for _, corner := range corners[from : to+1] {
			stretch = append(stretch, m.Corners[corner])
		}
		if backward {
			stretch.Reverse()
		}
		stretch = smooth(stretch)
		if backward {
			stretch.Reverse()
		}
		ring, from = append(ring, stretch[:len(stretch)-1]...), to
	}
	return append(ring, ring[0])
}
