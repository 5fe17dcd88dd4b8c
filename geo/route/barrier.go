package route

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route/internal/lattice"
)

// A barrier is a cliff, a canyon or a great wall, as the network sees it.
type barrier struct {
	atlas.Feature
	// lines are the line as drawn, and then the seals that close the gaps at its ends.
	lines []*geo.Line
	// openings are worked out when a route first touches the barrier, and skirt when a search across country first comes near.
	openings []opening
	skirt    *geo.Line
}

// An opening is where a barrier can be passed, if two paths are usable: one from each side. They are usually the same path.
type opening struct {
	place *geo.Line
	paths [2]atlas.ID
}

// onBarrier is how near a point must be to a barrier to lie on it, and so on neither side. It allows for rounded coordinates.
func (n *Network) onBarrier() float64 { return min(1e-3, n.atlas.Sheet().Ranges.Join/20) }

// isBrief reports whether a stretch of a line that is on a barrier only meets it, and does not run along it.
func (n *Network) isBrief(touch geo.Span) bool {
	return touch.Length() <= 2*n.atlas.Sheet().Ranges.Join
}

// hasBarriers reports whether the map has any barrier that counts. In a dungeon only walls do.
func (n *Network) hasBarriers() bool {
	return n.atlas.HasBarrier() && n.atlas.Sheet().Setting != atlas.DungeonMap
}

// barriersNear returns the barriers whose lines may touch b, in the order of their ids.
func (n *Network) barriersNear(b orb.Bound) []*barrier {
	if !n.hasBarriers() {
		return nil
	}
	var found []*barrier
	for _, f := range n.atlas.Within(b.Pad(2*n.atlas.Sheet().Ranges.Join), atlas.Cliff, atlas.Canyon, atlas.GreatWall) {
		found = append(found, n.barrierOf(f))
	}
	return found
}

func (n *Network) barrierOf(f atlas.Feature) *barrier {
	b := n.barriers[f.ID]
	if b == nil {
		b = &barrier{Feature: f, lines: append([]*geo.Line{f.Line}, sealsOf(n.atlas, f)...)}
		n.barriers[f.ID] = b
	}
	return b
}

// sealsOf returns a line from each end of a barrier to every barrier, shore and side of the frame that is within the join distance.
func sealsOf(a *atlas.Atlas, f atlas.Feature) (seals []*geo.Line) {
	join, length := a.Sheet().Ranges.Join, f.Line.Length()
	for _, end := range [2]float64{0, length} {
		at := f.Line.At(end)
		neighbours := []*geo.Line{geo.NewLine(a.Sheet().Frame.ToRing()...)}
		if own := 3 * join; length > own {
			// A ring wall comes back to itself.
			from := max(0, own-end)
			neighbours = append(neighbours, f.Line.Slice(from, from+length-own))
		}
		for _, other := range a.Within(at.Bound().Pad(join)) {
			if other.Kind.HasShore() {
				neighbours = append(neighbours, other.Area.Edge()...)
			} else if other.Kind.IsBarrier() && other.ID != f.ID {
				neighbours = append(neighbours, other.Line)
			}
		}
		for _, line := range neighbours {
			if along, gap := line.Nearest(at); gap > sliver && gap <= join+geo.Epsilon {
				seals = append(seals, geo.NewLine(at, line.At(along)))
			}
		}
	}
	return seals
}

// An arm is a path that leaves a barrier on one side.
type arm struct {
	path atlas.ID
	at   orb.Point
	left bool
}

// openingsOf finds where a path crosses a barrier or runs along it, and where two paths from opposite sides meet on it.
// A path that only ends at it, or touches it and turns back, opens nothing.
func (n *Network) openingsOf(b *barrier) []opening {
	if b.openings != nil {
		return b.openings
	}
	b.openings = []opening{}
	join := n.atlas.Sheet().Ranges.Join
	var arms []arm
	for _, line := range b.lines {
		for _, path := range n.atlas.Within(line.Bound().Pad(n.onBarrier()), atlas.Path) {
			for _, touch := range path.Line.Near(line, n.onBarrier()) {
				if !n.isBrief(touch) {
					b.openings = append(b.openings, opening{path.Line.Slice(touch.From, touch.To), [2]atlas.ID{path.ID, path.ID}})
					continue
				}
				for _, along := range [2]float64{touch.From, touch.To} {
					if along > sliver && along < path.Line.Length()-sliver {
						arms = append(arms, arm{path.ID, path.Line.At(touch.Middle()), line.LeftOf(path.Line.At(along))})
					}
				}
			}
		}
		for _, from := range arms {
			for _, to := range arms {
				if from.left && !to.left && geo.Distance(from.at, to.at) <= join {
					b.openings = append(b.openings, opening{geo.NewLine(from.at, to.at), [2]atlas.ID{from.path, to.path}})
				}
			}
		}
		arms = nil
	}
	return b.openings
}

// Passages returns the places at which paths cross a barrier, whether or not they are closed or secret.
func (n *Network) Passages(a *atlas.Atlas, f atlas.Feature) (places []*geo.Line) {
	n.update(a)
	for _, o := range n.openingsOf(n.barrierOf(f)) {
		places = append(places, o.place)
	}
	return places
}

// meetsBarrier reports whether a way touches any barrier, and so may be the only way over it.
func (n *Network) meetsBarrier(w *way) bool {
	if w.atBarrier == nil {
		w.atBarrier = new(false)
		for _, b := range n.barriersNear(w.line.Bound()) {
			for _, line := range b.lines {
				*w.atBarrier = *w.atBarrier || len(w.line.Near(line, n.onBarrier())) > 0
			}
		}
	}
	return *w.atBarrier
}

// fencesNear gives a lattice the barriers that may touch a box.
func (n *Network) fencesNear(box orb.Bound) (fences []lattice.Fence) {
	for _, b := range n.barriersNear(box) {
		if b.skirt == nil {
			b.skirt = skirtOf(b.Line, n.atlas.Sheet().Ranges.Join/4)
		}
		fences = append(fences, lattice.Fence{Lines: b.lines, Margin: 1.1 * n.onBarrier(), Skirt: lattice.Rail{ID: b.ID, Ring: 1, Line: b.skirt}})
	}
	return fences
}

// skirtOf is a ring that goes up one side of a line and down the other, about a gap away from it.
func skirtOf(line *geo.Line, gap float64) *geo.Line {
	out := geo.Chain(line).Points()
	back := geo.Chain(line).Reverse().Points()
	tour := slices.Concat(out, back[1:len(back)-1])
	var ring []orb.Point
	for i, at := range tour {
		in, on := toward(tour[(i+len(tour)-1)%len(tour)], at), toward(at, tour[(i+1)%len(tour)])
		leftIn, leftOn := orb.Point{-in[1], in[0]}, orb.Point{-on[1], on[0]}
		sharp, outside := in[0]*on[0]+in[1]*on[1] < math.Sqrt2/2, leftIn[0]*on[0]+leftIn[1]*on[1] < sliver
		if sharp && outside {
			ring = append(ring, ahead(ahead(at, leftIn, gap), in, gap), ahead(ahead(at, leftOn, gap), on, -gap))
		} else {
			ring = append(ring, ahead(at, toward(orb.Point{}, ahead(leftIn, leftOn, 1)), gap))
		}
	}
	return geo.NewLine(append(ring, ring[0])...)
}
