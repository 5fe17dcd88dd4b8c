// Package label decides where each name goes. A name takes the best of its own
// choices that no greater name has taken, so the answer is the same whichever
// part of the map is asked for first. It never moves a symbol, and draws nothing.
package label

import (
	"cmp"
	"image"
	"iter"
	"math"
	"slices"
	"sync"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
)

// A Name is some words in their place.
type Name struct {
	Words string
	Lines []letter.Lettering
	Pen   letter.Pen
	// Boxes is the room that the letters take.
	Boxes []plane.Box
	box   plane.Box
}

// A Layout places the names of one stage as they are asked for, and remembers
// them. Any number of goroutines may use it.
type Layout struct {
	stage     *stage.Stage
	shaper    *letter.Shaper
	room      plane.Box
	keepClear []plane.Box

	mu     sync.Mutex
	blocks map[image.Point]*block
	claims map[claimKey]*claim
}

// New makes a layout whose names stay inside room and off some boxes.
func New(s *stage.Stage, shaper *letter.Shaper, room plane.Box, keepClear []plane.Box) *Layout {
	return &Layout{
		stage: s, shaper: shaper, room: room.Pad(-2 * s.Type), keepClear: keepClear,
		blocks: map[image.Point]*block{}, claims: map[claimKey]*claim{},
	}
}

// A claim is a name that wants a place.
type claim struct {
	claimKey
	rank  rank
	words string
	pen   letter.Pen
	// extent holds every choice.
	extent plane.Box
	// choices lists the places that the name could take, the cheapest first.
	choices func(*stage.Survey) []choice
	// shyness is the cost of each sample of a line that the name would cover.
	shyness float64

	settled bool
	name    *Name
	// seen is the part of the plane in which an edit could move the name.
	seen plane.Box
}

type claimKey struct {
	id atlas.ID
	// part tells a long line's repeated names, and its distance, apart.
	part int
}

const distancePart = -1

// A choice is one way to set a name. Set may find that it will not do, and return nil.
type choice struct {
	cost float64
	set  func() []letter.Lettering
}

type rank struct {
	class class
	order float64
	lot   plane.Chance
}

type class uint8

const (
	majorSite class = iota
	freeLabel
	localSite
	spottedSite
	distance
	lakeName
	riverName
	terrainName
	pathName
	landName
)

func compareClaims(a, b *claim) int {
	return cmp.Or(cmp.Compare(a.rank.class, b.rank.class), cmp.Compare(a.rank.order, b.rank.order),
		cmp.Compare(a.rank.lot, b.rank.lot), cmp.Compare(a.part, b.part), cmp.Compare(a.words, b.words), cmp.Compare(a.id, b.id))
}

// Within returns the names that mark a box, the least first, and the part of
// the plane in which an edit could change them.
func (l *Layout) Within(b plane.Box) (names []*Name, seen plane.Box) {
	l.mu.Lock()
	defer l.mu.Unlock()
	seen = b
	// Halos and accents reach a little beyond a name's boxes.
	near := b.Pad(20 * l.stage.Type)
	var claims []*claim
	for block := range l.blocksOver(near) {
		seen = seen.Union(block.seen)
		for _, c := range block.claims {
			if c.extent.Overlaps(near) {
				claims = append(claims, c)
			}
		}
	}
	slices.SortFunc(claims, compareClaims)
	for _, c := range slices.Compact(claims) {
		l.settle(c)
		seen = seen.Union(c.seen)
		if c.name != nil && c.name.box.Overlaps(near) {
			names = append(names, c.name)
		}
	}
	slices.Reverse(names)
	return names, seen
}

func (l *Layout) settle(c *claim) {
	if c.settled {
		return
	}
	survey := l.stage.Survey(c.extent)
	choices := c.choices(survey)
	c.settled, c.seen = true, survey.Seen
	slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(a.cost, b.cost) })
	best := math.Inf(1)
	for _, choice := range choices {
		if choice.cost >= best {
			break
		}
		name := c.named(choice.set())
		if name == nil || !l.room.Covers(name.box) || !c.extent.Covers(name.box) {
			continue
		}
		if cost := choice.cost + l.clutter(c, name); cost < best && !l.taken(c, name) {
			c.name, best = name, cost
		}
	}
}

func (c *claim) named(lines []letter.Lettering) *Name {
	name := &Name{Words: c.words, Lines: lines, Pen: c.pen}
	for _, line := range lines {
		// Each box takes in the next letter, so that nothing is set between spaced ones.
		for i := range line {
			name.Boxes = append(name.Boxes, line[i].Box().Union(line[min(i+1, len(line)-1)].Box()))
		}
	}
	if len(name.Boxes) == 0 {
		return nil
	}
	name.box = name.Boxes[0]
	for _, b := range name.Boxes {
		name.box = name.box.Union(b)
	}
	return name
}

func (n *Name) overlaps(b plane.Box) bool {
	return n.box.Overlaps(b) && slices.ContainsFunc(n.Boxes, b.Overlaps)
}

// clutter is the cost of what a name would cover. It has no end if that is a site or furniture.
func (l *Layout) clutter(c *claim, name *Name) (cost float64) {
	const tokenCost = 12
	if slices.ContainsFunc(l.keepClear, name.overlaps) {
		return math.Inf(1)
	}
	for block := range l.blocksOver(name.box) {
		c.seen = c.seen.Union(block.seen)
		if slices.ContainsFunc(block.sites, name.overlaps) {
			return math.Inf(1)
		}
		for _, token := range block.tokens {
			if name.overlaps(token) {
				cost += tokenCost
			}
		}
		for _, sample := range block.samples {
			if name.overlaps(plane.Around(sample.at).Pad(l.stage.Type)) {
				cost += c.shyness * sample.weight
			}
		}
	}
	return cost
}

// taken reports whether a greater name is in the way, or says the same thing near by.
func (l *Layout) taken(c *claim, name *Name) bool {
	gap, echo := 1.5*l.stage.Type, 0.0
	if c.rank.class > distance {
		echo = 170 * l.stage.Type
	}
	for block := range l.blocksOver(name.box.Pad(gap + echo)) {
		c.seen = c.seen.Union(block.seen)
		for _, rival := range block.claims {
			twin := echo > 0 && rival.rank.class == c.rank.class && rival.words == c.words
			near := name.box.Pad(gap)
			if twin {
				near = near.Pad(echo)
			}
			if !rival.extent.Overlaps(near) || compareClaims(rival, c) >= 0 {
				continue
			}
			l.settle(rival)
			c.seen = c.seen.Union(rival.seen)
			if rival.name != nil && rival.name.box.Overlaps(near) &&
				(twin || slices.ContainsFunc(name.Boxes, func(b plane.Box) bool { return rival.name.overlaps(b.Pad(gap)) })) {
				return true
			}
		}
	}
	return false
}

func (l *Layout) blocksOver(b plane.Box) iter.Seq[*block] {
	side := blockSide * l.stage.Zoom.Ink
	cells := plane.Box{Min: b.Min.Mul(1 / side), Max: b.Max.Mul(1 / side)}.Pixels()
	return func(yield func(*block) bool) {
		for row := cells.Min.Y; row < cells.Max.Y; row++ {
			for col := cells.Min.X; col < cells.Max.X; col++ {
				cell := image.Pt(col, row)
				if l.blocks[cell] == nil {
					l.blocks[cell] = l.newBlock(plane.Box{Min: plane.Of(cell).Mul(side), Max: plane.Of(cell.Add(image.Pt(1, 1))).Mul(side)})
				}
				if !yield(l.blocks[cell]) {
					return
				}
			}
		}
	}
}
