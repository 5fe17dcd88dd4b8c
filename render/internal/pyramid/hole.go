package pyramid

import (
	"image"
	"iter"
	"sync"

	"github.com/paulmach/orb"
)

// A hole is a connected piece of ground that is revealed and masked. It is found from the
// states of the texels alone, so it owes nothing to the part of a mask that is not revealed.
type hole struct {
	// cells bounds it, in the infill's cells of rank 0.
	cells image.Rectangle

	once sync.Once
	// quilt is how it is filled, and looked is the part of the map that the fill depends on.
	quilt  quilt
	looked orb.Bound
}

// holes finds the holes of a picture as they are asked for.
type holes struct {
	placed
	screen *Redaction
	// level is the one whose texels the cells are made of.
	level int

	mu sync.Mutex
	// masked holds the cells with a masked texel, for the blocks that have been judged.
	masked, judged map[image.Point]bool
	owners         map[image.Point]*hole
}

func newHoles(p placed, s *Redaction, level int) *holes {
	return &holes{placed: p, screen: s, level: level, masked: map[image.Point]bool{}, judged: map[image.Point]bool{}, owners: map[image.Point]*hole{}}
}

// at is the hole that lies in a cell or in one next to it, or nil.
func (h *holes) at(c image.Point) *hole {
	h.mu.Lock()
	defer h.mu.Unlock()
	near := h.maskedNear(c, 1)
	if len(near) == 0 {
		return nil
	}
	if h.owners[near[0]] == nil {
		h.flood(near[0])
	}
	return h.owners[near[0]]
}

// flood makes one hole of the masked cells that can be reached from one. It steps over
// a gap of a cell, so that no cell lies next to two holes.
func (h *holes) flood(start image.Point) {
	found := &hole{}
	h.owners[start] = found
	for queue := []image.Point{start}; len(queue) > 0; queue = queue[1:] {
		found.cells = found.cells.Union(square(queue[0], 0))
		for _, c := range h.maskedNear(queue[0], 2) {
			if h.owners[c] == nil {
				h.owners[c] = found
				queue = append(queue, c)
			}
		}
	}
}

func (h *holes) maskedNear(c image.Point, reach int) (cells []image.Point) {
	for near := range pointsOf(square(c, reach)) {
		if near.X < 0 || near.Y < 0 {
			continue
		}
		if block := near.Div(blockSide); !h.judged[block] {
			h.classify(block)
		}
		if h.masked[near] {
			cells = append(cells, near)
		}
	}
	return cells
}

func (h *holes) classify(block image.Point) {
	h.judged[block] = true
	r := scaled(square(block, 0), blockSide<<cellBits).Intersect(h.levels[h.level].bounds())
	if r.Empty() {
		return
	}
	for i, s := range h.states(h.screen, r, h.level) {
		if s == masked {
			h.masked[image.Pt(r.Min.X+i%r.Dx(), r.Min.Y+i/r.Dx()).Div(1<<cellBits)] = true
		}
	}
}

// square holds a point, and all within some reach of it.
func square(p image.Point, reach int) image.Rectangle {
	return image.Rect(p.X-reach, p.Y-reach, p.X+reach+1, p.Y+reach+1)
}

func scaled(r image.Rectangle, by int) image.Rectangle {
	return image.Rectangle{Min: r.Min.Mul(by), Max: r.Max.Mul(by)}
}

// pointsOf yields a rectangle's points, row by row.
func pointsOf(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}
