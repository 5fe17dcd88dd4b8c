package render

import (
	"image"
	"iter"
	"math"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/render/internal/paint"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
	"pathcrawl/render/internal/theme"
	"pathcrawl/render/themes"
)

// The size of a kind's picture on an ordinary screen, in pixels. They are also the units of the tiny map that it shows.
const (
	KindPictureWidth  = 96
	KindPictureHeight = 62
)

// kindPictureCell is how large a hex would look in a kind's picture.
const kindPictureCell = 40

// A Look is the theme and the climate in which kinds are drawn. The zero Look is the usual one.
type Look struct {
	Theme   *themes.Theme
	Climate atlas.Climate
}

// KindPictures draws, one after another, a picture of each of some kinds as the GM's map shows it: a patch of
// a ground or a floor, a realm, a stretch of a barrier, a site's symbol, or a label. Density is 1 on an ordinary screen, and 2 on a dense one.
func KindPictures(table *atlas.KindTable, kinds []atlas.Kind, look Look, density float64) iter.Seq2[atlas.Kind, *image.RGBA] {
	return func(yield func(atlas.Kind, *image.RGBA) bool) {
		var cache paint.Cache
		bounds := image.Rect(0, 0, int(KindPictureWidth*density), int(KindPictureHeight*density))
		for _, kind := range kinds {
			if !yield(kind, cache.Painter(kindStage(table, kind, look, density)).Paint(bounds).Image) {
				return
			}
		}
	}
}

// kindStage is a map with one feature of a kind.
func kindStage(table *atlas.KindTable, kind atlas.Kind, look Look, density float64) *stage.Stage {
	frame := orb.Bound{Max: orb.Point{KindPictureWidth, KindPictureHeight}}
	sheet := atlas.NewSheet("", atlas.Miles, frame, kindPictureCell).WithShape(hex.None)
	sheet.Climate = look.Climate
	example := atlas.Feature{ID: 1, Kind: kind}
	style, enlarged := look.Theme.In(look.Climate).GM, 1.0
	switch {
	case table.Class(kind) == atlas.SiteClass:
		example.Tier = atlas.Major
		example.Point, enlarged = fitSite(example, style.Site(table, kind), frame)
		sheet.Grid.Size *= enlarged
	case kind == atlas.Label:
		example.Name, example.Point = "Words", frame.Center()
	case kind.IsBarrier():
		example.Line, enlarged = geo.NewLine(orb.Point{-34, 18}, orb.Point{34, 35}, orb.Point{62, 31}, orb.Point{130, 46}), 1.25
		sheet.Grid.Size *= enlarged
	case kind.HasShore() || kind == atlas.Realm:
		example.Area = ovalIn(frame.Pad(-11))
	case kind.IsFloor():
		sheet.Setting, sheet.Grid.Size = atlas.DungeonMap, kindPictureCell/2
		example.Area = geo.NewArea(frame.Pad(-13).ToPolygon())
	default:
		example.Area = geo.NewArea(frame.Pad(kindPictureCell).ToPolygon())
	}
	scene := stage.Scene{Style: style, Atlas: atlas.New(sheet).WithKinds(table).Put(example), Bare: true}
	if table.InWater(kind) {
		scene.Atlas = scene.Atlas.Put(atlas.Feature{ID: 2, Kind: atlas.Lake, Area: example.Area})
	}
	return stage.New(scene, plane.Zoom{Origin: frame.LeftTop(), Scale: density, Ink: density * enlarged})
}

// fitSite says where a site stands, and how much it is enlarged, for its symbol to fill the middle of a frame.
func fitSite(site atlas.Feature, look theme.Site, frame orb.Bound) (at orb.Point, enlarged float64) {
	// Flags and smoke pass the symbol's box. Enlargements go by steps, since each needs a paper of its own.
	const margin, step, most = 16, 0.25, 1.75
	box := stage.SiteBox(site, look, stage.SiteSize(site.Tier, kindPictureCell))
	fits := min((KindPictureWidth-margin)/box.Size().X, (KindPictureHeight-margin)/box.Size().Y)
	enlarged = min(most, max(step, step*math.Floor(fits/step)))
	return orb.Point{frame.Center()[0], frame.Center()[1] + enlarged*box.Middle().Y - margin/8}, enlarged
}

func ovalIn(b orb.Bound) *geo.Area {
	const corners = 32
	ring := make(orb.Ring, corners+1)
	for i := range ring {
		sin, cos := math.Sincos(2 * math.Pi * float64(i%corners) / corners)
		ring[i] = orb.Point{b.Center()[0] + cos*(b.Right()-b.Left())/2, b.Center()[1] + sin*(b.Top()-b.Bottom())/2}
	}
	return geo.NewArea(orb.Polygon{ring})
}
