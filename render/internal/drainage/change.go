package drainage

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// Changed returns the stretches of river whose flow differs between two versions of an atlas. Edited holds the bounds,
// before and after, of each river and lake that differs. Rivers that have come or gone are left out.
func Changed(old, now *atlas.Atlas, edited []orb.Bound) (stretches []*geo.Line) {
	before, after := New(old), New(now)
	affected := before.below(edited)
	for id := range after.below(edited) {
		affected[id] = true
	}
	for id := range affected {
		was, _ := old.Get(id)
		is, _ := now.Get(id)
		if was.Kind != atlas.River || is.Kind != atlas.River {
			continue
		}
		if from := before.Flow(was).firstDifference(after.Flow(is)); from < is.Line.Length() {
			stretches = append(stretches, is.Line.Slice(from, is.Line.Length()))
		}
	}
	return stretches
}

// below finds the rivers and lakes that are near some bounds, and all that lie downstream of those.
func (n *Network) below(bounds []orb.Bound) map[atlas.ID]bool {
	var todo []atlas.Feature
	for _, b := range bounds {
		todo = append(todo, n.near(b)...)
	}
	found := map[atlas.ID]bool{}
	for len(todo) > 0 {
		f := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if found[f.ID] {
			continue
		}
		found[f.ID] = true
		for _, outlet := range n.outletsOf(f) {
			next, _ := n.atlas.Get(outlet.into)
			todo = append(todo, next)
		}
	}
	return found
}
