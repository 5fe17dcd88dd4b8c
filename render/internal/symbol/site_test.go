package symbol

import (
	"image"
	"testing"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/theme"
)

func siteSprite(style *theme.Style, kind atlas.Kind, place Place) *image.RGBA {
	place.Symbol = style.Site(atlas.BuiltInKinds(), kind).Symbol
	return NewCache(style, 1, nil).Site(place)
}

// unlikeness is the share of the dark pixels of two drawings that only one of them has.
func unlikeness(a, b *image.RGBA) float64 {
	dark := func(img *image.RGBA, x, y int) bool { c := img.RGBAAt(x, y); return int(c.A)-int(c.G) > 127 }
	var one, either float64
	both := a.Rect.Union(b.Rect)
	for y := both.Min.Y; y < both.Max.Y; y++ {
		for x := both.Min.X; x < both.Max.X; x++ {
			if dark(a, x, y) != dark(b, x, y) {
				one++
			}
			if dark(a, x, y) || dark(b, x, y) {
				either++
			}
		}
	}
	return one / max(1, either)
}

func TestNoTwoKindsOfSiteHaveTheSameSymbol(t *testing.T) {
	kinds := atlas.BuiltInKinds().Sites()
	var styles []*theme.Style
	for _, name := range theme.Names() {
		own, _ := theme.Named(name)
		styles = append(styles, own.GM, own.Players, own.Print)
	}
	for _, style := range styles {
		for _, place := range []Place{{Size: 2}, {Size: 0.75, Simplified: true}} {
			sprites := make([]*image.RGBA, len(kinds))
			for i, kind := range kinds {
				sprites[i] = siteSprite(style, kind, place)
				for k := range i {
					if share := unlikeness(sprites[i], sprites[k]); share < 0.25 {
						t.Errorf("%s, at size %v, %s and %s differ in only %.0f%% of their ink", style.Architecture, place.Size, kind, kinds[k], 100*share)
					}
				}
			}
		}
	}
}

// A name is set just outside the room, and would run into what passes it.
func TestASitesDrawingKeepsToItsRoom(t *testing.T) {
	const size, flagsAndSmoke = 4, 4
	style := theme.BuiltIn().Players
	for _, kind := range atlas.BuiltInKinds().Sites() {
		room := SiteRoom(style.Site(atlas.BuiltInKinds(), kind).Symbol).Pad(1.5)
		room.Min.Y -= flagsAndSmoke
		limit := plane.Box{Min: room.Min.Mul(size), Max: room.Max.Mul(size)}.Pixels()
		for _, built := range atlas.Architectures() {
			if got := siteSprite(style, kind, Place{Size: size, Standing: atlas.Seen, Architecture: built}).Rect; !got.In(limit) {
				t.Errorf("a %s %s covers %v, and has room for %v", built, kind, got, limit)
			}
		}
	}
}
