package manualview

import (
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// A flow lays out words and links in lines. Fyne's RichText will not do: where a change of style
// falls at the end of a line, it gives each letter of the next word a line of its own.
type flow struct {
	// height is that of the lines at the last layout.
	height float32
}

// MinSize is part of fyne.Layout.
func (f *flow) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, f.height) }

// Layout is part of fyne.Layout. A line breaks only after a piece that ends in a space, so a stop stays with its link.
func (f *flow) Layout(pieces []fyne.CanvasObject, size fyne.Size) {
	margin, line := theme.InnerPadding(), whole(fyne.MeasureText("M", theme.TextSize(), fyne.TextStyle{}).Height)
	at := fyne.NewPos(margin, margin)
	for len(pieces) > 0 {
		word, width := nextWord(pieces)
		if at.X > margin && at.X+width > size.Width-margin {
			at = fyne.NewPos(margin, at.Y+line)
		}
		for _, piece := range word {
			least := piece.MinSize()
			piece.Resize(least)
			piece.Move(at.AddXY(-paddingOf(piece), (line-least.Height)/2))
			at.X += widthOf(piece)
		}
		pieces = pieces[len(word):]
	}
	f.height = at.Y + line + margin
}

// nextWord is the pieces up to the first place where a line may break.
func nextWord(pieces []fyne.CanvasObject) (word []fyne.CanvasObject, width float32) {
	for i, piece := range pieces {
		width += widthOf(piece)
		if text, ok := piece.(*canvas.Text); ok && strings.HasSuffix(text.Text, " ") {
			return pieces[:i+1], width
		}
	}
	return pieces, width
}

// whole rounds a length up, since words that start between pixels are unevenly spaced.
func whole(length float32) float32 { return float32(math.Ceil(float64(length))) }

func widthOf(piece fyne.CanvasObject) float32 {
	return whole(piece.MinSize().Width - 2*paddingOf(piece))
}

// paddingOf is the empty room at each side of a piece, which a link has and plain text has not.
func paddingOf(piece fyne.CanvasObject) float32 {
	if _, ok := piece.(*canvas.Text); ok {
		return 0
	}
	return theme.InnerPadding()
}
