package sites

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/generate/job"
	"pathcrawl/geo/atlas"
)

const (
	// rangeGap is the least hexes between two sites on mountains, and drawnGap the least on those that the GM drew.
	rangeGap, drawnGap = 3.5, 7
	// drawnFoot is the hexes round the GM's mountains that are left bare.
	drawnFoot = 1.25
)

// ranges keeps sites sparse on mountains, where each one, with its name and its way, hides some peaks.
type ranges struct {
	// drawn has the bounds of the GM's own ranges, with their feet.
	drawn []orb.Bound
	// toSite is the distance to the nearest site on a range.
	toSite nearness
}

func newRanges(j *job.Job) ranges {
	a, r := j.Atlas(), ranges{toSite: newNearness(j.Survey(), drawnGap)}
	for _, f := range a.Within(a.Sheet().Frame) {
		if f.Area != nil && !j.Made(f.ID) && a.Kinds().IsLike(f.Kind, atlas.Mountains) {
			r.drawn = append(r.drawn, f.Bound().Pad(drawnFoot*j.Survey().Hex))
		}
	}
	return r
}

func (r ranges) count(site orb.Point) {
	if r.toSite.ground.At(site).Base == atlas.Mountains {
		r.toSite.mark(site)
	}
}

// haveRoom reports whether a plot is clear of the ranges, or else far from any site on them.
func (r ranges) haveRoom(p plot) bool {
	if p.ToRange < drawnFoot && slices.ContainsFunc(r.drawn, func(b orb.Bound) bool { return b.Contains(p.point()) }) {
		return p.Base == atlas.Mountains && r.toSite.hexes[p.index] >= drawnGap
	}
	return p.Base != atlas.Mountains || r.toSite.hexes[p.index] >= rangeGap
}
