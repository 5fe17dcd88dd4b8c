package tile

import (
	"image"

	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
)

// sketchShrink is how many times smaller a sketch is drawn than it is shown.
const sketchShrink = 8

// LookAhead asks for what a pan from the last view shown would need: the squares round
// it, and sketches of the ground far beyond, which stand in until squares are drawn.
func (s *Store) LookAhead() {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.latest
	if c == nil || c.version.GridOnly {
		return
	}
	// What an edit has outdated waits until the view moves, or each edit would draw twice as much.
	moving := c.view != c.lookedFrom && c.zoom == c.lookedAt
	c.lookedFrom, c.lookedAt = c.view, c.zoom
	frame := c.version.Atlas.Sheet().Frame
	wants := func(j job, outdated func(*entry) bool) bool {
		e := c.entries[j.key]
		if e != nil {
			e.used = max(e.used, c.shows-1)
		}
		return !c.drawing[j.key] && !c.wanted[j.key] && (e == nil || moving && outdated(e))
	}

	var ring, sketches []job
	const ringWidth = 200
	for square := range Squares(c.zoom, c.view.Inset(-int(ringWidth*c.zoom.Ink))) {
		j := job{key: key{zoom: c.zoom, square: square}, version: c.version, painter: c.painter}
		if wants(j, func(e *entry) bool { return c.check(e) != current }) {
			ring = append(ring, j)
		}
	}
	small := c.zoom
	small.Scale /= sketchShrink
	reach := c.view.Inset(-max(c.view.Dx(), c.view.Dy()))
	if whole := c.zoom.ToBox(frame).Rounded(); !whole.In(c.view) {
		painter := s.kit.Painter(stage.New(c.version.Scene, small))
		for square := range Squares(small, shrunk(reach)) {
			j := job{key: key{small, square, true}, version: c.version, painter: painter}
			if wants(j, func(e *entry) bool { return e.version.Atlas != c.version.Atlas }) {
				sketches = append(sketches, j)
			}
		}
	}
	nearestLast(ring, c.view)
	nearestLast(sketches, shrunk(c.view))
	if c.ahead = ring; moving {
		c.queue = append(c.queue, sketches...)
	} else {
		c.ahead = append(c.ahead, sketches...)
	}
	s.work.Broadcast()
}

func shrunk(r image.Rectangle) image.Rectangle {
	b := plane.BoxOf(r)
	return plane.Box{Min: b.Min.Mul(1.0 / sketchShrink), Max: b.Max.Mul(1.0 / sketchShrink)}.Pixels()
}
