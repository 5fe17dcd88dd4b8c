package symbol

import (
	"image"
	"math"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/artwork"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/theme"
)

// A Figure picks one sprite of a picture that a terrain scatters. The sprite's (0,0) is the middle of all that is not clear.
type Figure struct {
	Picture *atlas.Symbol
	// Scale is the units to one pixel of the picture.
	Scale float64
	// Colour is the terrain's.
	Colour ink.Colour
	Sketch bool
}

// Figure returns a sprite of a terrain's picture, which must not be damaged.
func (c *Cache) Figure(f Figure) *image.RGBA { return c.figures.get(f, c.drawFigure) }

func (c *Cache) drawFigure(f Figure) *image.RGBA {
	style, scale := c.style, f.Scale*c.unit
	picture := c.pictures.Picture(f.Picture, scale)
	pale := f.Colour.Mix(style.Paper, 0.24)
	look := finish{Tint: artwork.Tint{Dark: style.Ink.Mix(f.Colour, 0.08), Light: pale}}
	switch {
	case style.Medium.TwoTone:
		look = finish{Tint: Tint(style, picture.Palette, theme.Paint{}), rim: style.Paper, rimmed: picture.Palette == artwork.Silhouette}
	case f.Sketch:
		look.Tint = artwork.Tint{Dark: style.Ink.Mix(pale, 0.3), Light: style.Paper}
	case picture.Palette == artwork.Colourful:
		look.Keep = 1
	case picture.Palette == artwork.Silhouette:
		// It must stand out from a wash of its own colour, and from the next of its kind.
		look.Dark, look.rim, look.rimmed = f.Colour.Mix(style.Ink, 0.42), f.Colour.Mix(style.Paper, 0.5), true
	}
	return look.sprite(picture, artwork.Placement{Middle: picture.Size.Mul(0.5).Sub(picture.Used.Middle()).Mul(scale), Scale: scale}, c.unit)
}

// Tint is how a style recolours the picture of a site or an ornament. With no colour, its greys take the style's ink and paper.
func Tint(style *theme.Style, palette artwork.Palette, paint theme.Paint) artwork.Tint {
	tint := artwork.Tint{Dark: style.Ink, Light: style.Buildings.Wall}
	switch {
	case style.Medium.TwoTone:
	case !paint.Dyes && palette == artwork.Colourful:
		tint.Keep = 1
	case !paint.Dyes:
	case palette == artwork.Silhouette:
		tint.Dark = paint.Colour
	case palette == artwork.Colourful:
		// Its colours are darker than white, so the tint is lightened to make up.
		tint.Dark, tint.Light, tint.Keep = style.Ink.Mix(paint.Colour, 0.2), paint.Colour.Mix(ink.White, 0.3), 0.15
	default:
		tint.Dark, tint.Light = style.Ink.Mix(ink.Black, 0.4), paint.Colour
	}
	return tint
}

// A finish is how a picture is coloured, and the thin rim that it may have round it.
type finish struct {
	artwork.Tint
	rim    ink.Colour
	rimmed bool
}

// sprite draws a picture round (0,0), with so many pixels to a unit.
func (f finish) sprite(picture *artwork.Picture, at artwork.Placement, unit float64) *image.RGBA {
	reach := max(1, int(math.Round(0.65*unit)))
	corner := at.Corners(picture.Size)[0]
	r := plane.Box{Min: picture.Used.Min.Mul(at.Scale), Max: picture.Used.Max.Mul(at.Scale)}.Moved(corner).Pad(float64(reach + 1)).Pixels()
	sprite := image.NewRGBA(r)
	if f.rimmed {
		shadow := image.NewRGBA(r)
		picture.Draw(shadow, at, artwork.Tint{Dark: f.rim, Light: f.rim})
		for _, step := range arc(0.5, 0.5, float64(reach), float64(reach), 0, 1).every(5) {
			ink.Stamp(sprite, shadow, step.Pixel(), 0.6)
		}
	}
	picture.Draw(sprite, at, f.Tint)
	return sprite
}

// pictureFoot is how many units below its point a site's picture stands, as the drawings do.
const pictureFoot = 5.6

// pictureScale is the units to one pixel of a site's picture: it covers about as much as a drawing, unless it is very long or tall.
func pictureScale(picture *atlas.Symbol) float64 {
	const side, widest, tallest = 20, 30, 25
	size := plane.PointOf(picture.Size())
	return min(side/math.Sqrt(size.X*size.Y), widest/size.X, tallest/size.Y)
}

// pictureRoom is the box, in units, of a site's picture. It is never too small to click, or to ring.
func pictureRoom(picture *atlas.Symbol) plane.Box {
	const leastHalf, leastHeight = 6, 4
	size := plane.PointOf(picture.Size()).Mul(pictureScale(picture))
	half := max(size.X/2, leastHalf)
	return plane.Box{Min: plane.XY(-half, -max(size.Y-pictureFoot, leastHeight)), Max: plane.XY(half, 6)}
}

// drawPicture draws a site's picture with a pen that has the site's colours. It reports false, and draws nothing, if the picture is damaged.
func (c *Cache) drawPicture(p *pen, place Place) bool {
	scale := pictureScale(place.Picture) * place.Size
	picture := c.pictures.Picture(place.Picture, scale)
	if picture == nil {
		return false
	}
	look := finish{Tint: Tint(c.style, picture.Palette, place.Paint), rim: c.style.Paper, rimmed: picture.Palette == artwork.Silhouette}
	switch {
	case place.False, !place.Secret && (place.Standing == atlas.Rumoured || place.Standing == atlas.Seen):
		// Like a drawing, it is only an outline until it has been visited.
		look.Tint = artwork.Tint{Dark: p.Ink, Light: p.Paper}
		if picture.Palette != artwork.Greys {
			look.Dark, look.rim, look.rimmed = p.Ink.Mix(p.Paper, 0.72), p.Ink, true
		}
	case place.Secret && !p.Marks.PatternedSecrets:
		look.Tint = artwork.Tint{Dark: p.Ink, Light: p.Secret.Mix(p.Buildings.Wall, 0.72)}
	}
	middle := plane.XY(0, pictureFoot*place.Size-scale*picture.Size.Y/2)
	ink.Stamp(p.image, look.sprite(picture, artwork.Placement{Middle: middle, Scale: scale}, place.Size), p.corner.Mul(-1), 1)
	return true
}
