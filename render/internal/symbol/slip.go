package symbol

import (
	"image"
	"slices"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/theme"
)

// slipEar is the side of a slip's folded corner, in units.
const slipEar = 4.6

// SlipRoom is the box, in units, that a slip takes round its middle, with room for a mark of up to four characters.
func SlipRoom(mark string) plane.Box {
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

// SlipInks returns the colours of a slip's paper and of its writing.
func SlipInks(style *theme.Style, secret bool) (paper, writing ink.Colour) {
	if secret {
		return style.Marks.SecretNotePaper, style.Marks.SecretNoteInk
	}
	return style.Marks.NotePaper, style.Marks.NoteInk
}

// Slip draws a blank, dog-eared slip of paper that fills a room.
func Slip(style *theme.Style, unit float64, room plane.Box, secret bool) *image.RGBA {
	p := newPen(style, unit, room.Pad(3))
	left, top, right, bottom := room.Min.X+0.5, room.Min.Y+0.5, room.Max.X-0.5, room.Max.Y-0.5
	sheet := through(left, top, right-slipEar, top, right, top+slipEar, right, bottom, left, bottom)
	edge, ear := slices.Concat(sheet, sheet[:2]), path{sheet[1], plane.XY(right-slipEar, top+slipEar), sheet[2]}
	paper, writing := SlipInks(style, secret)
	p.line(edge, p.Paper, 3, 0.75)
	p.fill(sheet.moved(1.3, 1.5), p.Ink, 0.34)
	p.fill(sheet, paper, 1)
	p.fill(ear, writing.Mix(paper, 0.4), 1)
	p.line(ear, writing, 0.7, 1)
	p.line(edge, style.InkFor(secret, writing), 1, 1)
	return p.sprite()
}
