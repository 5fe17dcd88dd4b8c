package furniture

import (
	"image"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
)

// A SwatchPainter paints the whole frame of a stage. The legend's swatches are tiny
// maps, so they cannot disagree with the map itself.
type SwatchPainter func(*stage.Stage) *image.RGBA

// A swatch's measures, in units. It is drawn smaller than the map, with hexes that look swatchHex across.
const (
	swatchWidth, swatchHeight = 34, 20
	swatchInk, swatchHex      = 0.7, 40
	swatchSquare              = 24
	swatchAcross, swatchDown  = swatchWidth / swatchInk, swatchHeight / swatchInk
)

// swatchStage is a map of one feature, in the setting that draws it as the map does.
func swatchStage(s *stage.Stage, example atlas.Feature, unit float64) *stage.Stage {
	// A unit of an example is a pixel at the swatch's ink, and so many feet.
	const feet = 2
	frame, cell, setting := orb.Bound{Max: orb.Point{feet * swatchAcross, feet * swatchDown}}, float64(feet*swatchHex), s.Sheet.Setting
	switch {
	case example.Kind == atlas.Door || example.Kind == atlas.Stairs:
		cell, setting = feet*swatchSquare, atlas.DungeonMap
	case s.OnPicture() || example.IsSite():
		setting = atlas.RegionMap
	}
	shrink := 1.0
	if example.IsSite() && s.Atlas.Kinds().Row(example.Kind).Crossing == "" {
		example.Point, shrink = fitted(s, example)
		cell *= shrink
	}
	sheet := atlas.NewSheet("", atlas.Feet, frame, cell).WithShape(hex.None)
	sheet.Setting, sheet.Climate = setting, s.Sheet.Climate
	empty, around := atlas.New(sheet).WithKinds(s.Atlas.Kinds()), geo.NewArea(frame.Pad(cell).ToPolygon())
	example = example.Map(func(p orb.Point) orb.Point { return orb.Point{feet * p[0], feet * p[1]} })
	example.ID = 1
	scene := stage.Scene{Style: s.Style, Atlas: empty.Put(example), Hidden: atlas.Names, Bare: true}
	switch {
	case example.Kind == atlas.Track || example.Kind == atlas.NightCamp:
		scene.Atlas, scene.Marks = empty, scene.Atlas
	case example.Kind == keyedNote:
		scene.Atlas, scene.Markers = empty, []stage.Marker{{At: example.Point, Mark: example.Name, GMOnly: example.Secret}}
	case empty.Kinds().Row(example.Kind).Crossing != "":
		scene.Atlas = scene.Atlas.Put(crossedRiver(example.Point, cell)...)
	case example.Boat || example.Ferry || empty.Kinds().InWater(example.Kind):
		scene.Atlas = scene.Atlas.Put(atlas.Feature{ID: 2, Kind: atlas.Lake, Area: around})
	case example.Kind == atlas.Door:
		wall := geo.NewLine(orb.Point{0, frame.Center()[1]}, orb.Point{frame.Max[0], frame.Center()[1]})
		scene.Atlas = scene.Atlas.Put(atlas.Feature{ID: 3, Kind: atlas.Wall, Line: wall})
	}
	if scene.Underground() && (example.Line != nil && example.Kind != atlas.Track || example.Kind == keyedNote) {
		scene.Atlas = scene.Atlas.Put(atlas.Feature{ID: 4, Kind: atlas.Room, Area: around})
	}
	return stage.New(scene, plane.Zoom{Origin: frame.LeftTop(), Scale: swatchInk * unit / feet, Ink: swatchInk * unit * shrink})
}

// fitted is where a site stands on its swatch, and how much it must shrink for its drawing to fit.
func fitted(s *stage.Stage, site atlas.Feature) (at orb.Point, shrink float64) {
	// slack is how far a room may pass the top, since the drawing does not fill it.
	const slack, margin = 4, 2
	room, size := s.SiteRoom(site.Kind), stage.SiteSize(site.Tier, swatchHex)
	if site.Point[1]-room.Min.Y*size <= swatchDown+slack {
		return site.Point, 1
	}
	shrink = min(1, (swatchDown-margin)/(room.Size().Y*size), (swatchAcross-margin)/(room.Size().X*size))
	middle := room.Middle().Mul(size * shrink)
	return orb.Point{swatchAcross/2 - middle.X, swatchDown/2 + middle.Y}, shrink
}

// crossedRiver is a broad river and a road that meet at a point.
func crossedRiver(at orb.Point, cell float64) []atlas.Feature {
	return []atlas.Feature{
		{ID: 5, Kind: atlas.River, Tier: atlas.Major, Line: geo.NewLine(orb.Point{at[0], at[1] + 20*cell}, orb.Point{at[0], at[1] - cell})},
		{ID: 6, Kind: atlas.Path, Tier: atlas.Major, Line: geo.NewLine(orb.Point{at[0] - cell, at[1]}, orb.Point{at[0] + cell, at[1]})},
	}
}
