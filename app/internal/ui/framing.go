package ui

import (
	"image"
	"math"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
)

// An aim is what the players' screen looks at.
type aim string

const (
	aimParty aim = "Follow the party"
	aimWhole aim = "Fit the whole map"
	aimGM    aim = "Take my view"
)

// A framing is how the GM has set the players' screen up.
type framing struct {
	aim               aim
	upsideDown, hexes bool
	// part is what the GM has in view. It is zero unless that is the aim.
	part orb.Bound
}

// camera frames a sheet in some pixels. It follows some points, and keeps the last
// camera's place while they are well inside it, so that the map seldom moves.
func (f framing) camera(last camera, sheet atlas.Sheet, follow []orb.Point, size image.Point, density float64) camera {
	// A television is read from across the room, so its ink grows with its height.
	const usualHeight = 760
	hexesInView, margin := 10.0, 1.5
	if sheet.Setting != atlas.RegionMap {
		// A room is several squares across.
		hexesInView, margin = 20, 4
	}
	c := camera{ink: max(density, min(2*density, math.Round(4*float64(size.Y)/usualHeight)/4)), view: image.Rectangle{Max: size}}
	if f.upsideDown {
		c.turn = 2
	}
	c.fit(sheet.Frame)
	levels := func(b orb.Bound) float64 {
		return 2 * math.Log2(min(float64(size.X)/(b.Max[0]-b.Min[0]), float64(size.Y)/(b.Max[1]-b.Min[1]))/c.fitted)
	}
	switch {
	case f.aim == aimGM && f.part.Max[0] > f.part.Min[0]:
		c.level = max(0, int(math.Floor(levels(f.part)+0.25)))
		c.centre(f.part.Center())
	case f.aim == aimParty && len(follow) > 0:
		hold := orb.MultiPoint(follow).Bound().Pad(margin * sheet.Grid.Size)
		usual := math.Round(levels(hold.Center().Bound().Pad(hexesInView / 2 * sheet.Grid.Size)))
		c.level = max(0, int(min(usual, levels(hold))))
		if seen := last.bound(); last.zoom() == c.zoom() && last.view.Size() == size && seen.Union(hold) == seen {
			return last
		}
		c.centre(hold.Center())
	}
	c.keepWithin(sheet.Frame)
	return c
}

// newSites is where one picture has sites that the last lacked, such as a rumour from far away.
func newSites(last, next *atlas.Atlas) (places []orb.Point) {
	if last == nil || next == nil {
		return nil
	}
	for c := range next.Since(last) {
		if c.New.Kind.IsSite() {
			places = append(places, c.New.Point)
		}
	}
	return places
}

// keepWithin slides the view into the frame, or centres the frame where that is the smaller.
func (c *camera) keepWithin(frame orb.Bound) {
	x0, y0 := c.pixelOf(frame.Min)
	x1, y1 := c.pixelOf(frame.Max)
	slide := func(a, b float64, room int) int {
		low, high := min(a, b), max(a, b)-float64(room)
		if high < low {
			return int(math.Round((low + high) / 2))
		}
		return int(math.Round(min(max(0, low), high)))
	}
	c.view = c.view.Add(image.Pt(slide(x0, x1, c.view.Dx()), slide(y0, y1, c.view.Dy())))
}
