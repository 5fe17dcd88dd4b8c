package tv

import (
	"fmt"
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/views"
)

// A roster is the table beside the map with each character's roll and choices. Its letters are as large as its rows have room for.
type roster struct {
	object   *fyne.Container
	mornings []views.Morning
}

func newRoster() *roster { return &roster{object: container.NewWithoutLayout()} }

// width is how much of a window the roster takes: none if it is empty.
func (r *roster) width(window fyne.Size) float32 {
	if len(r.mornings) == 0 {
		return 0
	}
	return float32(int(min(0.42*window.Width, 0.75*window.Height)))
}

// The right edges of the columns, as shares of the roster's width.
const namesEnd, rollsEnd, vitalityEnd = 0.62, 0.76, 0.96

// draw fills a box with the table.
func (r *roster) draw(at fyne.Position, size fyne.Size) {
	r.object.Objects = nil
	r.object.Move(at)
	r.object.Resize(size)
	if len(r.mornings) > 0 {
		r.fill(0, 0, size.Width, size.Height, paper)
		head := size.Height / 16
		r.heading(head)
		height := min((size.Height-head)/float32(len(r.mornings)), size.Height/5.5)
		for i, m := range r.mornings {
			r.row(m, head+float32(i)*height, height)
		}
		r.fill(0, 0, 2, size.Height, faded)
	}
	r.object.Refresh()
}

func (r *roster) heading(height float32) {
	width, title := r.object.Size().Width, "The morning's roll"
	for _, m := range r.mornings {
		if m.Tactic != "" {
			title = fmt.Sprint("Difficulty ", m.Against)
		}
	}
	r.fill(0, 0, width, height, ink)
	large, small := pen{0.55 * height, true, paper}, pen{0.42 * height, false, paper}
	r.write(large, title, (1-vitalityEnd)*width, height/2)
	r.write(small, "roll", rollsEnd*width-small.width("roll"), height/2)
	r.write(small, "vitality", vitalityEnd*width-small.width("vitality"), height/2)
}

// row has a character's name, tactic and figures on one line, and the choices under them.
func (r *roster) row(m views.Morning, top, height float32) {
	width := r.object.Size().Width
	left, size := (1-vitalityEnd)*width, min(0.36*height, width/15)
	line := top + 0.8*size
	r.fill(left, top+height-1, vitalityEnd*width-left, 1, ruling)

	bold, aside := pen{size, true, ink}, pen{0.66 * size, false, faded}
	name := bold.shortened(phrase.OneLine(m.Name), namesEnd*width-left)
	r.write(bold, name, left, line)
	if m.Tactic == "" {
		r.write(pen{size, false, faded}, "–", rollsEnd*width-bold.width("–"), line)
		return
	}
	// A name may leave no room for the tactic, which then leads the choices.
	words := m.Choices
	if x := left + bold.width(name) + size/3; x+aside.width(m.Tactic) <= (rollsEnd-0.1)*width {
		r.write(aside, m.Tactic, x, line+0.12*size)
	} else {
		words = joined(m.Tactic, words)
	}
	roll, total, vitality := pen{size, false, ink}, fmt.Sprint(m.Total), fmt.Sprint(m.Vitality)
	if m.Total < m.Against {
		roll.colour = russet
	}
	r.write(roll, total, rollsEnd*width-roll.width(total), line)
	r.write(bold, vitality, vitalityEnd*width-bold.width(vitality), line)

	if m.Left > 0 && m.Choices != "" {
		words = joined(words, fmt.Sprint(m.Left, " left"))
	}
	under := top + 1.4*size
	r.paragraph(words, m.Troubles, fyne.NewPos(left, under), fyne.NewSize(vitalityEnd*width-left, top+height-under-0.1*size), 0.74*size)
}

// paragraph writes the choices, and then the troubles in red, at the largest size up to a limit at which they fit a box.
func (r *roster) paragraph(choices, troubles string, at fyne.Position, box fyne.Size, size float32) {
	const leading, smallest = 1.2, 6
	words, plain := strings.Fields(joined(choices, troubles)), len(strings.Fields(choices))
	places := make([]fyne.Position, len(words))
	for ; ; size *= 0.94 {
		p, next, fits := pen{size: size}, fyne.Position{}, true
		for i, word := range words {
			width := p.width(word)
			if next.X > 0 && next.X+width > box.Width {
				next = fyne.NewPos(0, next.Y+leading*size)
			}
			places[i], fits = next, fits && width <= box.Width
			next.X += width + 0.28*size
		}
		if fits && next.Y+leading*size <= box.Height || size < smallest {
			break
		}
	}
	for i, word := range words {
		p := pen{size, false, ink}
		if i >= plain {
			p.colour = russet
		}
		r.write(p, word, at.X+places[i].X, at.Y+places[i].Y+leading*size/2)
	}
}

func joined(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + " · " + b
}

func (r *roster) fill(x, y, width, height float32, colour color.Color) {
	box := canvas.NewRectangle(colour)
	box.Move(fyne.NewPos(x, y))
	box.Resize(fyne.NewSize(width, height))
	r.object.Objects = append(r.object.Objects, box)
}

// write puts some words with their left end at x, and their middle at a height.
func (r *roster) write(p pen, words string, x, middle float32) {
	text := canvas.NewText(words, p.colour)
	text.TextSize, text.TextStyle.Bold = p.size, p.bold
	text.Resize(text.MinSize())
	text.Move(fyne.NewPos(x, middle-text.Size().Height/2))
	r.object.Objects = append(r.object.Objects, text)
}

type pen struct {
	size   float32
	bold   bool
	colour color.Color
}

func (p pen) width(words string) float32 {
	return fyne.MeasureText(words, p.size, fyne.TextStyle{Bold: p.bold}).Width
}

// shortened cuts some words to fit a width.
func (p pen) shortened(words string, width float32) string {
	for letters := []rune(words); len(letters) > 1 && p.width(words) > width; {
		letters = letters[:len(letters)*9/10]
		words = string(letters) + "…"
	}
	return words
}
