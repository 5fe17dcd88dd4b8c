package tv

import (
	"image"
	"math"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/ui/mapview"
	"pathcrawl/geo/atlas"
)

// An Aim is what the players' screen looks at.
type Aim string

// The aims, as the menu names them.
const (
	AimParty Aim = "Follow the party"
	AimWhole Aim = "Fit the whole map"
	AimGM    Aim = "Take my view"
)

// A Framing is how the GM has set the players' screen up.
type Framing struct {
	Aim        Aim
	UpsideDown bool
	// Part is what the GM has in view. It is zero unless that is the aim.
	Part orb.Bound
}

// camera returns the camera for a screen of some size. It keeps the points to follow in view,
// and returns the last camera while they are well inside that, so that the map seldom moves.
func (f Framing) camera(last mapview.Camera, sheet atlas.Sheet, follow []orb.Point, size image.Point, density float64) mapview.Camera {
	// A television is read from across the room, so lines and letters grow with its height.
	const usualHeight = 760
	hexesInView, margin := 10.0, 1.5
	if sheet.Setting != atlas.RegionMap {
		// A room is several squares across.
		hexesInView, margin = 20, 4
	}
	c := mapview.Camera{Density: max(density, min(2*density, math.Round(4*float64(size.Y)/usualHeight)/4)), Rect: image.Rectangle{Max: size}}
	if f.UpsideDown {
		c.Turn = 2
	}
	c.Fit(sheet.Frame)
	levels := func(b orb.Bound) float64 {
		return 2 * math.Log2(min(float64(size.X)/(b.Max[0]-b.Min[0]), float64(size.Y)/(b.Max[1]-b.Min[1]))/c.FitScale)
	}
	switch {
	case f.Aim == AimGM && f.Part.Max[0] > f.Part.Min[0]:
		c.Level = max(0, int(math.Floor(levels(f.Part)+0.25)))
		c.Centre(f.Part.Center())
	case f.Aim == AimParty && len(follow) > 0:
		hold := orb.MultiPoint(follow).Bound().Pad(margin * sheet.Grid.Size)
		usual := math.Round(levels(hold.Center().Bound().Pad(hexesInView / 2 * sheet.Grid.Size)))
		c.Level = max(0, int(min(usual, levels(hold))))
		if seen := last.Bound(); last.Zoom() == c.Zoom() && last.Rect.Size() == size && seen.Union(hold) == seen {
			return last
		}
		c.Centre(hold.Center())
	}
	c.KeepWithin(sheet.Frame)
	return c
}

// newSites returns the places of the sites that one atlas has and the last lacked, such as a rumour from far away.
func newSites(last, next *atlas.Atlas) (places []orb.Point) {
	if last == nil || next == nil {
		return nil
	}
	for c := range next.Since(last) {
		if c.New.IsSite() {
			places = append(places, c.New.Point)
		}
	}
	return places
}
