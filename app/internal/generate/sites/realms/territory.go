package realms

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/generate/job"
	"pathcrawl/app/internal/generate/survey"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// The owners of a point, besides the new realms, which are numbered from 1.
const (
	// wild is land that no realm is to have.
	wild = -iota
	// unclaimed is ground that is yet to be shared out.
	unclaimed
	// foreign is in a realm that the map has already.
	foreign
)

// mostPoints is the size of lattice above which a coarser one serves, since the realms are so large.
const mostPoints = 60_000

// A territory is who owns each point of the lattice.
type territory struct {
	atlas  *atlas.Atlas
	ground *survey.Survey
	owners []int
	// barred lists the points outside the scope, and those along its edge, which stay wild.
	barred []int
	// across and down are slow waves, by column and by row.
	across, down []float64
}

func newTerritory(j *job.Job, dice *rand.Rand) *territory {
	t := &territory{atlas: j.Atlas(), ground: j.Survey()}
	if len(t.ground.Cells) > mostPoints {
		t.ground = t.ground.Coarser()
	}
	t.across, t.down = t.wave(t.ground.Cols, dice), t.wave(t.ground.Rows, dice)
	t.owners = slices.Repeat([]int{unclaimed}, len(t.ground.Cells))
	for _, f := range t.atlas.Within(j.Scope.Bound(), atlas.Realm) {
		if !f.Secret {
			for i := range t.ground.Inside(f.Area) {
				t.owners[i] = foreign
			}
		}
	}
	// A realm stops short of the scope's edge by an uneven margin, so that no border shows the shape of a lasso.
	for i, hexes := range t.ground.Distances(func(i int) bool { return !j.Scope.Holds(t.ground.Point(i)) }) {
		if float64(hexes) < 1.4+t.swell(i) {
			t.owners[i], t.barred = wild, append(t.barred, i)
		}
	}
	return t
}

func (t *territory) wave(points int, dice *rand.Rand) []float64 {
	wave, phase := make([]float64, points), 2*math.Pi*dice.Float64()
	for i := range wave {
		phase += 1.8 * dice.Float64() * t.ground.Step / t.ground.Hex
		wave[i] = math.Sin(phase)
	}
	return wave
}

// swell is a smooth field from -1 to 1, which bends the borders that cross open country.
func (t *territory) swell(i int) float64 {
	return (t.across[i%t.ground.Cols] + t.down[i/t.ground.Cols]) / 2
}

// land is how much an owner has, in squares a hex wide.
func (t *territory) land(owner int) (land float64) {
	each := t.ground.PlotSize()
	for i, o := range t.owners {
		if o == owner && !t.ground.Cells[i].Wet() {
			land += each
		}
	}
	return land
}

// capitals chooses up to so many of the major sites on unclaimed ground: the greatest, and those far from one another.
func (t *territory) capitals(count int) (capitals []orb.Point) {
	type seat struct {
		at          orb.Point
		worth, room float64
	}
	var seats []seat
	for _, f := range t.atlas.SitesWithin(t.atlas.Sheet().Frame) {
		if worth := t.worth(f); worth > 0 && t.owners[t.ground.Index(f.Point)] == unclaimed {
			seats = append(seats, seat{f.Point, worth, 1000 * t.ground.Hex})
		}
	}
	for len(capitals) < count && len(seats) > 0 {
		best := slices.MaxFunc(seats, func(a, b seat) int { return cmp.Compare(a.worth*a.room, b.worth*b.room) })
		capitals = append(capitals, best.at)
		for i := range seats {
			seats[i].room = min(seats[i].room, geo.Distance(seats[i].at, best.at))
		}
		seats = slices.DeleteFunc(seats, func(s seat) bool { return s.room < 6*t.ground.Hex })
	}
	return capitals
}

// worth is how fit a site is to be a capital, or zero. One on a small island is less so.
func (t *territory) worth(site atlas.Feature) float64 {
	kinds := t.atlas.Kinds()
	if site.Tier != atlas.Major || site.Secret || site.False || !kinds.IsLike(site.Kind, atlas.City, atlas.Town, atlas.Stronghold) {
		return 0
	}
	worth := min(1, t.ground.Bodies[t.ground.Cells[t.ground.Ashore(site.Point)].Body].Size/leastLand)
	if kinds.IsLike(site.Kind, atlas.City) {
		return 2.2 * worth
	}
	return worth
}
