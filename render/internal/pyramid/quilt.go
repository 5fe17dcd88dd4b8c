package pyramid

import (
	"image"
	"math"
	"slices"
)

// A quilt says how a hole is filled. It is cut into squares, each copied from one donor, so that
// a name or a lake that lies on part of the best donor does not come along.
type quilt struct {
	donors []donor
	// box bounds the hole, and side is that of a square. Both are in the picture's own pixels.
	box  image.Rectangle
	side int
	// choices holds each square's donor, by its column and row.
	choices map[image.Point]int
}

// A donor is open ground that a hole is filled from.
type donor struct {
	// shift leads from the hole to it, in the picture's own pixels.
	shift image.Point
	// tints are added to its colours, so that they meet those round the hole: one for each
	// corner of the hole, row by row.
	tints [4]colour
}

// squareSide is that of a quilt's square, in texels of the level that is searched.
const squareSide = 16

// quilt chooses the donors of a search's hole.
func (s *donorSearch) quilt() quilt {
	const mostDonors = 12
	q := quilt{box: scaled(s.box, 1<<s.level), side: squareSide << s.level, choices: map[image.Point]int{}}
	if len(s.inside) == 0 || len(s.rim) == 0 {
		return q
	}
	lines := s.findLines()
	candidates := s.candidates(lines)
	finalists := pickFinalists(candidates)
	// The best two are always kept, for the texels that a square's own donor lacks.
	taken := []int{0, 1}[:min(finalists, 2)]
	for at := range pointsOf(image.Rectangle{Max: s.box.Size().Add(image.Pt(squareSide-1, squareSide-1)).Div(squareSide)}) {
		best, ok := s.bestFor(scaled(square(at, 0), squareSide).Add(s.box.Min), candidates, finalists)
		if ok && !slices.Contains(taken, best) && len(taken) < mostDonors {
			taken = append(taken, best)
		}
		if i := slices.Index(taken, best); ok && i >= 0 {
			q.choices[at] = i
		}
	}
	for _, i := range taken {
		q.donors = append(q.donors, donor{s.sharpen(candidates[i].shift, lines), s.tints(candidates[i].shift)})
	}
	return q
}

// pickFinalists counts the candidates that are nearly as good as the first, and moves them to the front. If some
// match the rim far better than the rest, as those along a wall that runs into the hole do, only they count.
func pickFinalists(candidates []candidate) (count int) {
	const most = 24
	closest := math.Inf(1)
	for count < min(len(candidates), most) && candidates[count].cost() <= 3*candidates[0].cost() {
		closest = min(closest, candidates[count].mismatch)
		count++
	}
	var near, far []candidate
	for _, c := range candidates[:count] {
		if c.mismatch <= 2*closest+12 {
			near = append(near, c)
		} else {
			far = append(far, c)
		}
	}
	copy(candidates, slices.Concat(near, far))
	return len(near)
}

// bestFor picks the candidate for one square: the finalist that is most like the usual one there, and like any open
// ground in the square. If no finalist has open ground for it, any candidate will do.
func (s *donorSearch) bestFor(r image.Rectangle, candidates []candidate, finalists int) (best int, ok bool) {
	// Every change of donor is a seam, so the first has a head start.
	const margin, headStart = 3, 1.3
	var points []image.Point
	var wanted []texel
	holed := false
	for at := range pointsOf(r.Inset(-margin).Intersect(s.Rectangle)) {
		if state := s.states[s.index(at.X, at.Y)]; (at.X+2*at.Y)%5 == 0 && state != unrevealed {
			points, wanted = append(points, at), append(wanted, s.usualAt(at, candidates[:finalists]))
			holed = holed || state == masked
		}
	}
	least := math.Inf(1)
	for i := 0; holed && i < len(candidates) && (i < finalists || !ok); i++ {
		var sum, covered float64
		var has, wants mix
		for n, at := range points {
			if there, open := s.colourAt(at.Add(candidates[i].shift)); open {
				sum += squaredGap(there, wanted[n])
				covered++
				has.add(colourOf(there), 1)
				wants.add(colourOf(wanted[n]), 1)
			}
		}
		if covered < float64(len(points))/2 {
			continue
		}
		// Busy ground differs from any other texel by texel, so its mean colour is weighed as well.
		unlike := math.Sqrt(sum/covered) + 2*math.Sqrt(squaredGap(has.texel(), wants.texel())) + 3
		cost := unlike * math.Sqrt(candidates[i].cost()*candidates[i].doubt) * math.Pow(float64(len(points))/covered, 2)
		if i == 0 {
			cost /= headStart
		}
		if cost < least {
			least, best, ok = cost, i, true
		}
	}
	return best, ok
}

// usualAt is an open texel's own colour, or else the median of those that some candidates would give it.
func (s *donorSearch) usualAt(at image.Point, candidates []candidate) texel {
	if own, open := s.colourAt(at); open {
		return own
	}
	var colours []texel
	for _, c := range candidates {
		if there, open := s.colourAt(at.Add(c.shift)); open {
			colours = append(colours, there)
		}
	}
	return middleOf(colours)
}

// weight is a donor's share of the fill at one of the picture's own pixels. Squares blend into each other
// at their sides, and each donor has a trace of weight everywhere, for where those before it have no open ground.
func (q quilt) weight(donor int, at image.Point) float64 {
	const sharpness = 3
	weight := math.Ldexp(1, -12-8*donor)
	x, y := float64(at.X-q.box.Min.X)/float64(q.side)-0.5, float64(at.Y-q.box.Min.Y)/float64(q.side)-0.5
	left, top := math.Floor(x), math.Floor(y)
	across, down := min(max((x-left-0.5)*sharpness+0.5, 0), 1), min(max((y-top-0.5)*sharpness+0.5, 0), 1)
	for i, share := range [4]float64{(1 - across) * (1 - down), across * (1 - down), (1 - across) * down, across * down} {
		if share == 0 {
			continue
		}
		if choice, ok := q.choices[image.Pt(max(int(left)+i%2, 0), max(int(top)+i/2, 0))]; ok && choice == donor {
			weight += share
		}
	}
	return weight
}

// tint is what is added to a donor's colour at one of the picture's own pixels.
func (q quilt) tint(d donor, at image.Point) colour {
	across := float32(min(max(at.X-q.box.Min.X, 0), q.box.Dx())) / float32(q.box.Dx())
	down := float32(min(max(at.Y-q.box.Min.Y, 0), q.box.Dy())) / float32(q.box.Dy())
	return d.tints[0].toward(d.tints[1], across).toward(d.tints[2].toward(d.tints[3], across), down)
}
