// Package tile caches the drawn squares of a map, works out which of them an edit has made stale, and has workers draw
// those that are wanted. It knows nothing of how a square is drawn.
package tile

import (
	"cmp"
	"image"
	"iter"
	"maps"
	"math"
	"slices"

	"pathcrawl/render/internal/paint"
	"pathcrawl/render/internal/plane"
)

// A Placed is a picture and where it goes.
type Placed struct {
	Image *image.RGBA
	At    image.Rectangle
}

// Squares yields the squares of a zoom that touch a view, row by row.
func Squares(z plane.Zoom, view image.Rectangle) iter.Seq[image.Rectangle] {
	side := paint.TileSide(z)
	return func(yield func(image.Rectangle) bool) {
		if view.Empty() {
			return
		}
		// The side is a power of two, so masking rounds down on both sides of zero.
		for y := view.Min.Y &^ (side - 1); y < view.Max.Y; y += side {
			for x := view.Min.X &^ (side - 1); x < view.Max.X; x += side {
				if !yield(image.Rect(x, y, x+side, y+side)) {
					return
				}
			}
		}
	}
}

type key struct {
	zoom   plane.Zoom
	square image.Rectangle
	// sketch marks a square that has only the ground.
	sketch bool
}

type entry struct {
	paint.Picture
	// version is the latest scene of which the picture is known to be true.
	version *version
	// used is the count of Shows when it was last shown.
	used int
}

// A cache holds the pictures of one style. No picture ever passes between caches.
type cache struct {
	entries map[key]*entry
	bytes   int
	shows   int

	version *version
	damages damages
	zoom    plane.Zoom
	painter *paint.Painter
	// view is the last shown, and lookedFrom and lookedAt are the last that was looked ahead from.
	view, lookedFrom image.Rectangle
	lookedAt         plane.Zoom

	// queue holds the wanted squares that no worker has taken, the most wanted last.
	// Ahead is the same, for those that may soon be wanted.
	queue, ahead []job
	wanted       map[key]bool
	drawing      map[key]bool
}

func (c *cache) store(k key, e *entry) {
	// This bounds the cache, but for the pictures on show. A dense screen needs more of them.
	mostBytes := int(min(max(c.zoom.Ink, 1), 3) * (64 << 20))
	if old := c.entries[k]; old != nil {
		c.bytes -= len(old.Image.Pix)
	}
	e.used = c.shows
	c.entries[k] = e
	c.bytes += len(e.Image.Pix)
	if c.bytes <= mostBytes {
		return
	}
	for _, oldest := range slices.SortedFunc(maps.Keys(c.entries), func(a, b key) int {
		return cmp.Compare(c.entries[a].used, c.entries[b].used)
	}) {
		if c.bytes <= mostBytes*7/8 || c.entries[oldest].used == c.shows {
			return
		}
		c.bytes -= len(c.entries[oldest].Image.Pix)
		delete(c.entries, oldest)
	}
}

// standIns returns pictures from other zooms that lie over some holes, with the
// nearest zoom in front. It stops adding to a hole once one zoom has filled it.
func (c *cache) standIns(holes []image.Rectangle) []Placed {
	const mostStretch, mostShrink = 16, 4.1
	type standIn struct {
		Placed
		entry       *entry
		zoom        plane.Zoom
		strangeness float64
	}
	var all []standIn
	for k, e := range c.entries {
		stretch := c.zoom.Scale / k.zoom.Scale
		if k.zoom == c.zoom && !k.sketch || k.zoom.Turn != c.zoom.Turn || stretch > mostStretch || stretch < 1/mostShrink {
			continue
		}
		if e.version.Atlas.Sheet() != c.version.Atlas.Sheet() || !mayStandIn(e.version.Scene, c.version.Scene) {
			// It may be of another map altogether.
			continue
		}
		at := c.zoom.ToBox(k.zoom.FromBox(plane.BoxOf(k.square))).Rounded()
		if slices.ContainsFunc(holes, at.Overlaps) {
			strangeness := math.Abs(math.Log(stretch) + 0.01)
			if k.sketch {
				strangeness += mostStretch
			}
			all = append(all, standIn{Placed{e.Image, at}, e, k.zoom, strangeness})
		}
	}
	slices.SortFunc(all, func(a, b standIn) int {
		return cmp.Or(cmp.Compare(a.strangeness, b.strangeness), cmp.Compare(a.At.Min.Y, b.At.Min.Y), cmp.Compare(a.At.Min.X, b.At.Min.X))
	})
	var placed []Placed
	filled := make([]int, len(holes))
	for i, s := range all {
		useful := false
		for h, hole := range holes {
			whole := hole.Dx() * hole.Dy()
			if filled[h] < whole && i > 0 && s.zoom != all[i-1].zoom {
				filled[h] = 0
			}
			if part := s.At.Intersect(hole); filled[h] < whole && !part.Empty() {
				filled[h] += part.Dx() * part.Dy()
				useful = true
			}
		}
		if useful {
			s.entry.used = c.shows
			placed = append(placed, s.Placed)
		}
	}
	slices.Reverse(placed)
	return placed
}
