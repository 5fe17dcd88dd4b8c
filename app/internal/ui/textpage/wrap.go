package textpage

import (
	"cmp"
	"math"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

func (r Run) textStyle() fyne.TextStyle {
	return fyne.TextStyle{Bold: r.Bold, Italic: r.Italic, Monospace: r.Code}
}

func measure(text string, in Run, size float32) fyne.Size {
	return fyne.MeasureText(text, size, in.textStyle())
}

// A word is what a line may not be broken within. It may change style on the way, as a link with a comma after it does.
type word struct {
	pieces []piece
	// endsLine is set if a newline follows it.
	endsLine bool
}

// A piece is some of the text of the run with an index.
type piece struct {
	run  int
	text string
}

// wordsOf splits runs after each space, and leaves the space with the word before it.
func wordsOf(runs []Run) []word {
	words := []word{{}}
	for i, run := range runs {
		for rest := run.Text; rest != ""; {
			end := strings.IndexAny(rest, " \n") + 1
			text := rest
			if end > 0 {
				text = rest[:end]
			}
			rest = rest[len(text):]
			last := &words[len(words)-1]
			text, last.endsLine = strings.CutSuffix(text, "\n")
			last.pieces = append(last.pieces, piece{i, text})
			if end > 0 {
				words = append(words, word{})
			}
		}
	}
	return words
}

// wrap sets some runs in lines, from the setter's y down.
func (s *setter) wrap(runs []Run, size, left, right float32) {
	if len(runs) == 0 {
		return
	}
	widthOf := func(p piece, text string) float32 { return measure(text, runs[p.run], size).Width }
	var line []piece
	var used float32
	add := func(p piece) {
		used += widthOf(p, p.text)
		if last := len(line) - 1; last >= 0 && line[last].run == p.run {
			line[last].text += p.text
		} else {
			line = append(line, p)
		}
	}
	endLine := func() {
		s.line(runs, line, size, left)
		line, used = nil, 0
	}
	for _, w := range wordsOf(runs) {
		var needed float32
		for _, p := range w.pieces {
			needed += widthOf(p, strings.TrimRight(p.text, " "))
		}
		if used > 0 && used+needed > right-left {
			endLine()
		}
		for _, p := range w.pieces {
			// A word that is longer than a line, as in a script with no spaces, breaks between letters.
			for needed > right-left && p.text != "" {
				_, length := utf8.DecodeRuneInString(p.text)
				if used > 0 && used+widthOf(p, p.text[:length]) > right-left {
					endLine()
				}
				add(piece{p.run, p.text[:length]})
				p.text = p.text[length:]
			}
			add(p)
		}
		if w.endsLine {
			endLine()
		}
	}
	if len(line) > 0 {
		endLine()
	}
}

func (s *setter) line(runs []Run, pieces []piece, size, x float32) {
	height := float32(math.Ceil(float64(measure("M", Run{}, size).Height)))
	for _, p := range pieces {
		run, colour := runs[p.run], theme.ColorNameForeground
		if run.Do != nil {
			colour = theme.ColorNameHyperlink
		}
		text := &canvas.Text{Text: p.text, TextSize: size, TextStyle: run.textStyle(), Color: theme.Color(cmp.Or(run.Colour, colour))}
		width := measure(p.text, run, size).Width
		if run.Do == nil {
			s.place(text, x, s.y, width, height)
		} else {
			s.place(newLink(text, run.Do), x, s.y, width, height)
			s.place(canvas.NewRectangle(text.Color), x, s.y+height-2, measure(strings.TrimRight(p.text, " "), run, size).Width, 0.5)
		}
		x += width
	}
	s.y += height
}

// A link is a piece of text that takes a click.
type link struct {
	widget.BaseWidget
	text *canvas.Text
	do   func()
}

func newLink(text *canvas.Text, do func()) *link {
	l := &link{text: text, do: do}
	l.ExtendBaseWidget(l)
	return l
}

func (l *link) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(l.text) }
func (l *link) Tapped(*fyne.PointEvent)             { l.do() }
func (l *link) Cursor() desktop.Cursor              { return desktop.PointerCursor }
