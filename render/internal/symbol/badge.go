package symbol

import (
	"image"
	"slices"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/theme"
)

// badgeEar is the side of a badge's folded corner, in units.
const badgeEar = 4.6

// BadgeRoom is the box, in units, that a badge takes round its middle, with room for a mark of up to four characters.
func BadgeRoom(mark string) plane.Box {
	const margin, digit, letter, least, most, height = 8.5, 5.5, 7.5, 14, 38.5, 16
	width := float64(margin)
	for _, r := range mark {
		if '0' <= r && r <= '9' {
			width += digit
		} else {
			width += letter
		}
	}
	half := plane.XY(min(max(width, least), most), height).Mul(0.5)
	return plane.Box{Min: half.Mul(-1), Max: half}
}

// BadgeInks returns the colours of a badge's paper and of its writing.
func BadgeInks(style *theme.Style, secret bool) (paper, writing ink.Colour) {
	if secret {
		return style.Marks.SecretNotePaper, style.Marks.SecretNoteInk
	}
	return style.Marks.NotePaper, style.Marks.NoteInk
}

// Badge draws a blank, dog-eared badge of paper that fills a room.
func Badge(style *theme.Style, unit float64, room plane.Box, secret bool) *image.RGBA {
	p := newPen(style, unit, room.Pad(3))
	left, top, right, bottom := room.Min.X+0.5, room.Min.Y+0.5, room.Max.X-0.5, room.Max.Y-0.5
	outline := polyline(left, top, right-badgeEar, top, right, top+badgeEar, right, bottom, left, bottom)
	edge, ear := slices.Concat(outline, outline[:2]), path{outline[1], plane.XY(right-badgeEar, top+badgeEar), outline[2]}
	paper, writing := BadgeInks(style, secret)
	p.line(edge, p.Paper, 3, 0.75)
	p.fill(outline.moved(1.3, 1.5), p.Ink, 0.34)
	p.fill(outline, paper, 1)
	p.fill(ear, writing.Mix(paper, 0.4), 1)
	p.line(ear, writing, 0.7, 1)
	p.line(edge, style.InkFor(secret, writing), 1, 1)
	return p.sprite()
}
