package realms

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/generate/survey"
	"pathcrawl/geo/atlas"
)

// spread shares out the ground by cost from the capitals, leaves wild what is hardest to reach from any town,
// and then shares out the water and the scraps by nearness.
func (t *territory) spread(capitals []orb.Point, dice *rand.Rand) {
	var towns []orb.Point
	for _, site := range t.atlas.SitesWithin(t.atlas.Sheet().Frame) {
		if t.worth(site) > 0 {
			towns = append(towns, site.Point)
		}
	}
	costs, land := t.costs(towns), t.land(unclaimed)
	rulers, tamed := t.claim(capitals, costs, land), t.claim(towns, costs, land*(0.64+0.14*dice.Float64()))
	for i, owner := range t.owners {
		switch {
		case t.ground.Cells[i].Wet() || owner == foreign:
			t.owners[i] = unclaimed
		case tamed[i] > 0 && rulers[i] > 0:
			t.owners[i] = rulers[i]
		default:
			t.owners[i] = wild
		}
	}
	notSea := func(cell *survey.Cell) bool { return cell.Kind != atlas.Sea }
	t.giveToNearest(notSea)
	t.giveUpStrips()
	t.giveUpScraps(towns)
	t.giveToNearest(notSea)
	// The sea comes last, so that a border reaches the coast and runs on out.
	t.giveToNearest(func(*survey.Cell) bool { return true })
	for _, i := range t.barred {
		t.owners[i] = wild
	}
}

// costs is how hard each point is to rule, for each hex that is crossed.
func (t *territory) costs(towns []orb.Point) []float64 {
	step := t.ground.PlotWidth()
	// Ground is cheap near a town, so that borders run between towns and not through them.
	seats := t.marked(towns)
	toTown := t.ground.Distances(func(i int) bool { return seats[i] })
	costs := make([]float64, len(t.owners))
	for i := range costs {
		cell := &t.ground.Cells[i]
		remoteness := min(float64(toTown[i]), 8) / 3.5
		costs[i] = costOver(cell) * (1 + 0.5*t.swell(i)) * (0.3 + remoteness*remoteness)
		// A river or a barrier is one point wide, however fine the lattice.
		if cell.Barrier {
			costs[i] += 12 / step
		} else if cell.Flow > 0 {
			costs[i] += min(9, 2+1.5*math.Sqrt(float64(cell.Flow))) * min(1, remoteness) / step
		}
	}
	return costs
}

// marked is true for the point of the lattice at each of some sites.
func (t *territory) marked(sites []orb.Point) []bool {
	marks := make([]bool, len(t.owners))
	for _, p := range sites {
		marks[t.ground.Ashore(p)] = true
	}
	return marks
}

func costOver(cell *survey.Cell) float64 {
	switch {
	case cell.Wet():
		return 4
	case cell.Base == atlas.Mountains || cell.Kind == atlas.Glacier:
		return 4 + 6*float64(min(2, cell.IntoRange))
	case slices.Contains([]atlas.Kind{atlas.Swamp, atlas.Desert, atlas.Tundra, atlas.Jungle}, cell.Base):
		return 2
	case cell.Base != atlas.Plains:
		return 1.4
	}
	return 1
}

// claim grows a claim from each seat, the cheapest ground first, until they have so much land between them.
// It returns the owners that the points would have, with the seats numbered from 1.
func (t *territory) claim(seats []orb.Point, costs []float64, land float64) []int {
	type bid struct {
		point, owner int
		cost         float64
	}
	// Bids wait in buckets, each narrower than the cheapest step, so those in one bucket can be taken in any order.
	width, each := 0.14*t.ground.Step/t.ground.Hex, t.ground.PlotSize()
	buckets := [][]bid{nil}
	for i, seat := range seats {
		// A seat has the ground round it, on both banks of its river.
		for point := range t.ground.Around(t.ground.Ashore(seat)) {
			buckets[0] = append(buckets[0], bid{point, i + 1, 0})
		}
	}
	owners := slices.Clone(t.owners)
	cheapest := slices.Repeat([]float64{math.Inf(1)}, len(t.owners))
	for k := 0; k < len(buckets) && land > 0; k++ {
		for _, b := range buckets[k] {
			if owners[b.point] != unclaimed {
				continue
			}
			owners[b.point] = b.owner
			if !t.ground.Cells[b.point].Wet() {
				land -= each
			}
			for next, hexes := range t.ground.Around(b.point) {
				if cost := b.cost + hexes*costs[next]; owners[next] == unclaimed && cost < cheapest[next] {
					cheapest[next] = cost
					into := int(cost / width)
					for len(buckets) <= into {
						buckets = append(buckets, nil)
					}
					buckets[into] = append(buckets[into], bid{next, b.owner, cost})
				}
			}
		}
	}
	return owners
}

// giveUpStrips gives up the strips and corners of land that lie nowhere far from a border.
func (t *territory) giveUpStrips() {
	const hexes = 1.1
	differ := func(i, other int) bool {
		return other < len(t.owners) && t.owners[i] != t.owners[other] && t.owners[other] != unclaimed
	}
	toBorder := t.ground.Distances(func(i int) bool {
		return t.owners[i] != unclaimed && (differ(i, i+t.ground.Cols) || (i+1)%t.ground.Cols > 0 && differ(i, i+1))
	})
	toHeart := t.ground.Distances(func(i int) bool { return t.owners[i] != unclaimed && toBorder[i] > hexes })
	for i := range t.owners {
		if float64(toHeart[i]) > hexes+t.ground.PlotWidth() {
			t.owners[i] = unclaimed
		}
	}
}

// giveUpScraps gives up each small piece of an owner's land that has no town, unless it is the whole of an island.
func (t *territory) giveUpScraps(towns []orb.Point) {
	// A continent would be full of small holes.
	scrap := max(16, float64(len(t.owners))*t.ground.PlotSize()/200)
	seats, seen := t.marked(towns), make([]bool, len(t.owners))
	var piece []int
	for start, owner := range t.owners {
		if seen[start] || owner == unclaimed {
			continue
		}
		piece, seen[start] = append(piece[:0], start), true
		var hasTown, hasNeighbour bool
		for k := 0; k < len(piece); k++ {
			hasTown = hasTown || seats[piece[k]]
			for next := range t.ground.Around(piece[k]) {
				switch {
				case t.owners[next] != owner:
					hasNeighbour = hasNeighbour || t.owners[next] != unclaimed
				case !seen[next]:
					piece, seen[next] = append(piece, next), true
				}
			}
		}
		if hasNeighbour && !hasTown && float64(len(piece))*t.ground.PlotSize() < scrap {
			for _, i := range piece {
				t.owners[i] = unclaimed
			}
		}
	}
}

// giveToNearest gives to its nearest owner all unclaimed ground that can be come to over the cells that pass a test.
func (t *territory) giveToNearest(passes func(*survey.Cell) bool) {
	var queue []int
	for i, owner := range t.owners {
		if owner != unclaimed {
			queue = append(queue, i)
		}
	}
	for k := 0; k < len(queue); k++ {
		for next := range t.ground.Around(queue[k]) {
			if t.owners[next] == unclaimed && passes(&t.ground.Cells[next]) {
				t.owners[next], queue = t.owners[queue[k]], append(queue, next)
			}
		}
	}
}
