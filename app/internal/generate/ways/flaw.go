package ways

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/generate/job"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// A flaw is what is worst about a line that might be drawn, and where.
type flaw struct {
	gravity gravity
	at      orb.Point
}

type gravity int

// A line that is ugly can be played on. One that is unsound is never drawn.
const (
	none gravity = iota
	ugly
	unsound
)

// clearance is the least distance, in hexes, at which a path may pass a site. The map check asks a little less.
const clearance = 0.33

// An inspection tries a line against the map itself, and not against the lattice.
type inspection struct {
	atlas     *atlas.Atlas
	line      *geo.Line
	path      atlas.Feature
	hex, join float64
	worst     flaw
}

func flawOf(j *job.Job, path atlas.Feature) flaw {
	a, line := j.Atlas(), path.Line
	in := inspection{atlas: a, line: line, path: path, hex: a.Sheet().Grid.Size, join: a.Sheet().Ranges.Join}
	for _, p := range line.Points() {
		if !a.Sheet().Frame.Contains(p) || !j.Scope.Holds(p) {
			return flaw{unsound, p}
		}
	}
	if !j.Scope.HoldsLine(line) {
		return flaw{unsound, path.Middle()}
	}
	for _, f := range a.Within(line.Bound().Pad(clearance * in.hex)) {
		switch {
		case f.IsSite():
			in.passSite(f)
		case f.Kind.IsBarrier():
			in.passBarrier(f)
		case f.Kind.HasShore():
			in.passShore(f)
		case f.Kind == atlas.River && !path.Ferry, f.Kind == atlas.Path && !f.Boat:
			in.passWay(f)
		}
	}
	return in.worst
}

func (in *inspection) note(g gravity, along float64) {
	if g > in.worst.gravity {
		in.worst = flaw{g, in.line.At(along)}
	}
}

// fromEnds is how many hexes a position is from the nearer end of the line.
func (in *inspection) fromEnds(along float64) float64 {
	return min(along, in.line.Length()-along) / in.hex
}

func (in *inspection) passSite(site atlas.Feature) {
	along, miss := in.line.Nearest(site.Point)
	switch {
	case miss > clearance*in.hex || in.fromEnds(along) < geo.Epsilon:
	case !isStop(site):
		in.note(ugly, along)
	case miss > in.join:
		in.note(unsound, along)
	}
}

func (in *inspection) passBarrier(barrier atlas.Feature) {
	for _, near := range in.line.Near(barrier.Line, 2*in.join) {
		stretch := in.line.Slice(near.From, near.To)
		if !slices.ContainsFunc(in.atlas.SitesWithin(stretch.Bound().Pad(clearance*in.hex)), func(f atlas.Feature) bool {
			return isPassage(in.atlas, f) && distanceTo(stretch, f.Point) <= clearance*in.hex
		}) {
			in.note(unsound, near.Middle())
		}
	}
}

// passShore looks for a path that gets its feet wet, and a ferry that runs aground.
func (in *inspection) passShore(f atlas.Feature) {
	const slipway = 1.5
	for _, ring := range f.Area.Rings() {
		if !ring.Bound().Intersects(in.line.Bound()) {
			continue
		}
		crossings := in.line.Crossings(ring)
		for _, x := range crossings {
			switch {
			case in.path.Ferry:
				if in.fromEnds(x.Along) > slipway {
					in.note(ugly, x.Along)
				}
			case in.fromEnds(x.Along) < geo.Epsilon:
			default:
				in.note(in.wetting(crossings), x.Along)
				return
			}
		}
	}
}

// wetting is how grave it is that a path crosses a shore at some places. A road or a trail may bridge a creek, though it is better not.
func (in *inspection) wetting(crossings []geo.Crossing) gravity {
	const widestCreek = 0.5
	wet := crossings[len(crossings)-1].Along - crossings[0].Along
	if in.path.Tier == atlas.Spotted || wet > widestCreek*in.hex || len(route.Unbridged(in.atlas, in.line)) > 0 {
		return unsound
	}
	return ugly
}

// passWay looks for a line that runs beside a river or a path, crosses a path, or crosses a river and comes straight back.
func (in *inspection) passWay(f atlas.Feature) {
	const beside, longest = 0.14, 0.6
	for _, near := range in.line.Near(f.Line, beside*in.hex) {
		if near.Length() > longest*in.hex {
			in.note(ugly, near.Middle())
		}
	}
	crossings := in.line.Crossings(f.Line)
	for k, x := range crossings {
		if k > 0 && x.Along-crossings[k-1].Along < 1.2*in.hex && x.Along-crossings[k-1].Along > in.join {
			in.note(ugly, (x.Along+crossings[k-1].Along)/2)
		}
		if f.Kind == atlas.Path && in.fromEnds(x.Along)*in.hex > in.join {
			in.note(ugly, x.Along)
		}
	}
}
