package mapview

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/geo/atlas"
)

// longestScale is the most that the bar measures on the screen.
const longestScale = 150

// A scaleBar shows a round distance at the view's zoom. The map's own lies in a corner of its frame, which is mostly out of view.
type scaleBar struct {
	widget.BaseWidget
	length float32
	words  *canvas.Text
	// rules are the bar, and the ticks at its start, its middle and its end.
	rules [4]*canvas.Rectangle
}

func newScaleBar() *scaleBar {
	b := &scaleBar{words: canvas.NewText("", nil)}
	for i := range b.rules {
		b.rules[i] = &canvas.Rectangle{}
	}
	b.ExtendBaseWidget(b)
	return b
}

// roundDistance is the greatest of 1, 2 and 5 times a power of ten that is no more than a distance.
func roundDistance(most float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(most))))
	for _, lead := range []float64{5, 2} {
		if lead*power <= most {
			return lead * power
		}
	}
	return power
}

// set is given the size of a pixel on the map.
func (b *scaleBar) set(pixel float64, unit atlas.Unit) {
	distance := roundDistance(longestScale * pixel)
	// The precision of a float32 drops the stray digits of a small power of ten.
	words := strconv.FormatFloat(distance, 'f', -1, 32) + " " + string(unit)
	if length := float32(distance / pixel); length != b.length || words != b.words.Text {
		b.length, b.words.Text = length, words
		b.Refresh()
	}
}

// MinSize is part of fyne.Widget. It never changes, so that a zoom does not lay the window out again.
func (b *scaleBar) MinSize() fyne.Size { return fyne.NewSize(longestScale+6*theme.TextSize(), 0) }

// CreateRenderer is part of fyne.Widget.
func (b *scaleBar) CreateRenderer() fyne.WidgetRenderer {
	return NewRenderer(b.draw, b.rules[0], b.rules[1], b.rules[2], b.rules[3], b.words)
}

func (b *scaleBar) draw() {
	const left, gap, stroke = 8, 7, 1.5
	ink, foot := theme.Color(theme.ColorNameForeground), b.Size().Height/2+5
	place := func(rule *canvas.Rectangle, along, width, height float32) {
		rule.FillColor = ink
		rule.Move(fyne.NewPos(left+along*b.length-stroke/2, foot-height))
		rule.Resize(fyne.NewSize(width, height))
		rule.Refresh()
	}
	place(b.rules[0], 0, b.length, stroke)
	place(b.rules[1], 0, stroke, 9)
	place(b.rules[2], 0.5, stroke, 5)
	place(b.rules[3], 1, stroke, 9)
	b.words.Color, b.words.TextSize = ink, theme.TextSize()
	b.words.Resize(b.words.MinSize())
	b.words.Move(fyne.NewPos(left+b.length+gap, (b.Size().Height-b.words.Size().Height)/2))
	b.words.Refresh()
}
