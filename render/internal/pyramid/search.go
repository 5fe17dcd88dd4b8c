package pyramid

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// These are in texels of the level that is searched.
const (
	// widestHole is the most across of a hole. A wider one is searched on a smaller level.
	widestHole = 144
	// farthest is the most that a donor lies from its hole, each way.
	farthest = 192
	// rimWidth is that of the open ground round a hole which a donor should match.
	rimWidth = 10
)

// A donorSearch is the open ground near a hole, in which it looks for the patches that are most like the hole's rim.
// It holds no colour of a texel that is not open.
type donorSearch struct {
	window
	picture *Pyramid
	level   int
	states  []state
	// box bounds the hole. Inside and rim are samples of it, and of the open ground round it.
	box         image.Rectangle
	inside, rim []image.Point
	rimColours  histogram
}

func newDonorSearch(p *Pyramid, level int, r image.Rectangle, states []state, box image.Rectangle) *donorSearch {
	const insideSamples, rimSamples = 300, 600
	s := &donorSearch{window: window{Rectangle: r, texels: p.levels[level].read(r)}, picture: p, level: level, states: states, box: box}
	for i, state := range states {
		if state != open {
			s.texels[i] = 0
		}
	}
	near := window{Rectangle: box.Inset(-rimWidth).Intersect(r)}
	var nearStates []state
	for at := range pointsOf(near.Rectangle) {
		nearStates = append(nearStates, states[s.index(at.X, at.Y)])
	}
	for i, away := range distances(nearStates, near.Dx(), masked, rimWidth) {
		switch at := image.Pt(near.Min.X+i%near.Dx(), near.Min.Y+i/near.Dx()); {
		case nearStates[i] == masked && at.In(box):
			s.inside = append(s.inside, at)
		case nearStates[i] == open && away < straight*rimWidth:
			s.rim = append(s.rim, at)
		}
	}
	s.inside, s.rim = thinned(s.inside, insideSamples), thinned(s.rim, rimSamples)
	for _, at := range s.rim {
		s.rimColours.add(s.texels[s.index(at.X, at.Y)])
	}
	return s
}

// thinned is at most so many of some points. They are taken at no even step, which could fall in with a grid.
func thinned(points []image.Point, most int) []image.Point {
	if len(points) <= most {
		return points
	}
	few := make([]image.Point, most)
	for i := range few {
		_, jitter := math.Modf(float64(i) * math.Phi)
		few[i] = points[int((float64(i)+jitter)*float64(len(points))/float64(most))]
	}
	return few
}

// colourAt is a texel's colour, if it is open.
func (s *donorSearch) colourAt(at image.Point) (texel, bool) {
	if !at.In(s.Rectangle) {
		return 0, false
	}
	i := s.index(at.X, at.Y)
	return s.texels[i], s.states[i] == open
}

// A candidate is a shift from the hole to a possible donor.
type candidate struct {
	shift image.Point
	// repeat, from 0 to 1, is how well the picture's lines fall on themselves when they are shifted so.
	repeat float64
	// mismatch is how far its rim differs from the hole's, texel by texel, and strangeness how far its
	// inside is from being the same kind of ground. Doubt multiplies them to give its cost.
	mismatch, strangeness, doubt float64
}

func (c candidate) cost() float64 { return (c.mismatch + c.strangeness + 1) * c.doubt }

func byCost(a, b candidate) int { return cmp.Compare(a.cost(), b.cost()) }

// candidates lists the shifts that would fill the hole better than plain colour does, the best first.
func (s *donorSearch) candidates(lines *lines) []candidate {
	const step = 16
	all := lines.repeats()
	for at := range pointsOf(square(image.Point{}, farthest/step)) {
		all = append(all, candidate{shift: at.Mul(step)})
	}
	// Two patches of one texture differ by √2 times its spread. What differs by more is other ground.
	worst := 1.6*s.spread() + 4
	var good []candidate
	for _, c := range all {
		if c, ok := s.judged(c); ok && max(c.mismatch, c.strangeness) <= worst {
			good = append(good, c)
		}
	}
	slices.SortStableFunc(good, byCost)
	return good
}

// judged is a candidate with all that goes into its cost. It is false if too little of it is open.
func (s *donorSearch) judged(c candidate) (candidate, bool) {
	const leastCovered, leastCompared = 0.1, 0.15
	var colours histogram
	for _, at := range s.inside {
		if there, ok := s.colourAt(at.Add(c.shift)); ok {
			colours.add(there)
		}
	}
	covered := float64(colours.total) / float64(len(s.inside))
	if covered < leastCovered {
		return c, false
	}
	c.strangeness = colours.gap(&s.rimColours)
	var compared, sum float64
	for _, at := range s.rim {
		if there, ok := s.colourAt(at.Add(c.shift)); ok {
			sum += squaredGap(s.texels[s.index(at.X, at.Y)], there)
			compared++
		}
	}
	c.mismatch = math.Sqrt(sum / max(compared, 1))
	compared /= float64(len(s.rim))
	// On busy ground the rim hardly shows whether a grid is in step, so the repeat counts for most.
	far := math.Hypot(float64(c.shift.X), float64(c.shift.Y)) / farthest
	c.doubt = (1 + 3*(1-c.repeat)*(1-c.repeat)) * (2 - covered) * (1.5 - compared/2) * (1 + far/10)
	return c, compared >= leastCompared
}

// squaredGap is the mean square of the difference between two colours' channels.
func squaredGap(a, b texel) float64 {
	ar, ag, ab := a.parts()
	br, bg, bb := b.parts()
	red, green, blue := int(ar)-int(br), int(ag)-int(bg), int(ab)-int(bb)
	return float64(red*red+green*green+blue*blue) / 3
}

// spread is how far the rim's colours lie from their middle one.
func (s *donorSearch) spread() float64 {
	var colours []texel
	for _, at := range s.rim {
		colours = append(colours, s.texels[s.index(at.X, at.Y)])
	}
	middle, sum := middleOf(colours), 0.0
	for _, c := range colours {
		sum += squaredGap(c, middle)
	}
	return math.Sqrt(sum / float64(len(colours)))
}

// middleOf is the median of some colours, channel by channel.
func middleOf(colours []texel) (middle texel) {
	if len(colours) == 0 {
		return 0
	}
	values := make([]texel, len(colours))
	for channel := range 3 {
		for i, c := range colours {
			values[i] = c & (255 << (channel * lane))
		}
		slices.Sort(values)
		middle |= values[len(values)/2]
	}
	return middle
}

// tints measures by how much the rim differs from a donor's, in each quarter. Lines and symbols are left out of it.
func (s *donorSearch) tints(shift image.Point) (tints [4]colour) {
	const most = 14
	var counts [4]float32
	middle := s.box.Min.Add(s.box.Max).Div(2)
	for _, at := range s.rim {
		here := s.texels[s.index(at.X, at.Y)]
		there, ok := s.colourAt(at.Add(shift))
		if !ok || squaredGap(here, there) > most*most {
			continue
		}
		quarter := min(at.X/max(middle.X, 1), 1) + 2*min(at.Y/max(middle.Y, 1), 1)
		a, b := colourOf(here), colourOf(there)
		counts[quarter]++
		tints[quarter] = tints[quarter].toward(colour{a[0] - b[0], a[1] - b[1], a[2] - b[2]}, 1/counts[quarter])
	}
	return tints
}

// sharpen turns a shift among the search's texels into one among the picture's own pixels. At each level on the way down
// it takes the one that best lays lines on lines. It reads only what lies under open texels.
func (s *donorSearch) sharpen(shift image.Point, lines *lines) image.Point {
	const samples = 300
	if s.level == 0 {
		return shift
	}
	points := thinned(slices.DeleteFunc(slices.Clone(lines.points), func(at image.Point) bool {
		return !lines.has(at.Add(shift))
	}), samples)
	for n := s.level - 1; n >= 0; n-- {
		level := s.picture.levels[n]
		var gaps [9]float64
		shift = shift.Mul(2)
		for i, at := range points {
			darkest := 256
			for part := range pointsOf(scaled(square(at, 0), 2)) {
				here := level.at(part)
				for j := range gaps {
					gaps[j] += squaredGap(here, level.at(part.Add(shift).Add(neighbour(j))))
				}
				if here.lightness() < darkest {
					darkest, points[i] = here.lightness(), part
				}
			}
		}
		shift = shift.Add(neighbour(slices.Index(gaps[:], slices.Min(gaps[:]))))
	}
	return shift
}

// neighbour lists no step, and then the eight steps to a texel's neighbours.
func neighbour(i int) image.Point { return image.Pt((i+1)%3-1, (i/3+1)%3-1) }
