package windowtest

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/ui/kit" //nolint:depguard // only to know its button and its die
)

// A layout says where things are in a window, in pixels. While a dialog or a menu is open, it has only that one's words and controls.
type layout struct {
	Words []label
	// Controls are all the things that take a click.
	Controls []label
	// Dice are those that roll a name.
	Dice []label
	// Picture is the largest picture among the words.
	Picture image.Rectangle
	Map     image.Rectangle
	// Origin is the place of the map's (0, 0), and East and North those of the points one baseline from it.
	Origin, East, North fyne.Position
}

const baseline = 100

// A label is some text on show, or a control with the first text on it.
type label struct {
	Text string
	Box  image.Rectangle
	// Rank settles which of two controls with the same words is meant.
	Rank rank
}

type rank int

const (
	plainText rank = iota
	otherControl
	buttonOrTickBox
)

func rankOf(control fyne.CanvasObject) rank {
	switch control.(type) {
	case *widget.Button, *kit.Button, *widget.Check:
		return buttonOrTickBox
	}
	return otherControl
}

func (l label) String() string { return fmt.Sprintf("%q%v", l.Text, l.middle()) }

func (l label) middle() image.Point { return l.Box.Min.Add(l.Box.Max).Div(2) }

// is reports whether the label reads as a name. A * in a name stands for any text.
func (l label) is(name string) bool {
	if start, end, open := strings.Cut(name, "*"); open {
		return strings.HasPrefix(l.Text, start) && strings.HasSuffix(l.Text, end)
	}
	return l.Text == name
}

// A mapWidget is the GM's map.
type mapWidget interface {
	PositionOf(orb.Point) fyne.Position
}

// A placed object has its position on the canvas, and the part of it that no scrolling hides.
type placed struct {
	object fyne.CanvasObject
	at     fyne.Position
	shown  image.Rectangle
	parent *placed
}

// words are those of a text, or the name of the icon on a button that has none.
func (p *placed) words() label {
	object := p.object
	if explained, ok := object.(*kit.Button); ok {
		object = &explained.Button
	}
	switch o := object.(type) {
	case *canvas.Text:
		spare := max(0, o.Size().Width-o.MinSize().Width)
		left := p.at.X + spare*map[fyne.TextAlign]float32{fyne.TextAlignCenter: 0.5, fyne.TextAlignTrailing: 1}[o.Alignment]
		inked := image.Rect(int(left), p.shown.Min.Y, int(left+o.MinSize().Width), p.shown.Max.Y)
		return label{Text: strings.TrimSpace(o.Text), Box: p.shown.Intersect(inked)}
	case *widget.Button:
		if o.Text == "" && o.Icon != nil {
			return label{Text: o.Icon.Name(), Box: p.shown}
		}
	}
	return label{}
}

func pixelOf(p fyne.Position) image.Point {
	return image.Pt(int(math.Round(float64(p.X))), int(math.Round(float64(p.Y))))
}

func childrenOf(object fyne.CanvasObject) []fyne.CanvasObject {
	switch o := object.(type) {
	case *fyne.Container:
		return o.Objects
	case fyne.Widget:
		return test.WidgetRenderer(o).Objects()
	}
	return nil
}

// visibleObjects lists a tree's objects in the order in which they are drawn.
func visibleObjects(root fyne.CanvasObject) (all []*placed) {
	var walk func(fyne.CanvasObject, *placed, image.Rectangle)
	walk = func(object fyne.CanvasObject, parent *placed, clip image.Rectangle) {
		if object == nil || !object.Visible() {
			return
		}
		p := &placed{object: object, at: object.Position(), parent: parent}
		if parent != nil {
			p.at = p.at.Add(parent.at)
		}
		p.shown = clip.Intersect(image.Rectangle{pixelOf(p.at), pixelOf(p.at.Add(object.Size()))})
		if _, scrolls := object.(fyne.Scrollable); scrolls {
			clip = p.shown
		}
		all = append(all, p)
		for _, child := range childrenOf(object) {
			walk(child, p, clip)
		}
	}
	walk(root, nil, image.Rect(0, 0, math.MaxInt16, math.MaxInt16))
	return all
}

// inFront is what takes a canvas's clicks.
func inFront(c fyne.Canvas) fyne.CanvasObject {
	if top := c.Overlays().Top(); top != nil {
		return top
	}
	return c.Content()
}

// layoutOf must be called on Fyne's thread.
func layoutOf(c fyne.Canvas) (l layout) {
	for _, p := range visibleObjects(c.Content()) {
		if m, ok := p.object.(mapWidget); ok {
			at := func(x, y float64) fyne.Position { return p.at.Add(m.PositionOf(orb.Point{x, y})) }
			l.Map, l.Origin, l.East, l.North = p.shown, at(0, 0), at(baseline, 0), at(0, baseline)
		}
	}
	for _, p := range visibleObjects(inFront(c)) {
		if p.shown.Empty() {
			continue
		}
		// The root of a dialog or a menu takes the clicks that miss its controls.
		if _, tappable := p.object.(fyne.Tappable); tappable && p.parent != nil {
			l.Controls = append(l.Controls, label{Box: p.shown, Rank: rankOf(p.object)})
		}
		if _, die := p.object.(*kit.Die); die {
			l.Dice = append(l.Dice, label{Box: p.shown})
		}
		if _, picture := p.object.(*canvas.Image); picture && p.shown.Dx() > l.Picture.Dx() {
			l.Picture = p.shown
		}
		if words := p.words(); words.Text != "" && !words.Box.Empty() {
			l.Words = append(l.Words, words)
		}
	}
	// Words belong to the control that a click on them would reach.
	for i, words := range l.Words {
		for j, control := range slices.Backward(l.Controls) {
			if words.middle().In(control.Box) {
				l.Words[i].Rank, l.Controls[j].Text = control.Rank, cmp.Or(control.Text, words.Text)
				break
			}
		}
	}
	return l
}

// at is the pixel of a point of the map.
func (l layout) at(x, y float64) image.Point {
	east, north := l.East.Subtract(l.Origin), l.North.Subtract(l.Origin)
	across, up := float32(x/baseline), float32(y/baseline)
	return pixelOf(l.Origin.AddXY(across*east.X+up*north.X, across*east.Y+up*north.Y))
}

func (l layout) shows(name string) bool {
	return slices.ContainsFunc(l.Words, func(w label) bool { return w.is(name) })
}

// named lists the controls' words that read as a name, of the highest rank that has any.
func (l layout) named(name string) (found []label) {
	for wanted := buttonOrTickBox; wanted > plainText && len(found) == 0; wanted-- {
		found = slices.DeleteFunc(slices.Clone(l.Words), func(w label) bool { return w.Rank != wanted || !w.is(name) })
	}
	return found
}

// The sides on which to look for a control.
const (
	toTheLeft  = -1
	toTheRight = 1
)

// beside lists, for each place where some words are shown, the nearest control of a name on one side of them.
func (l layout) beside(words string, side int, name string) (found []label) {
	for _, w := range l.Words {
		from := w.middle()
		distance := func(c label) int { return side * (c.middle().X - from.X) }
		inLine := slices.DeleteFunc(slices.Clone(l.Controls), func(c label) bool {
			return !c.is(name) || from.In(c.Box) || from.Y < c.Box.Min.Y || from.Y >= c.Box.Max.Y || distance(c) < 0
		})
		if w.is(words) && len(inLine) > 0 {
			found = append(found, slices.MinFunc(inLine, func(a, b label) int { return distance(a) - distance(b) }))
		}
	}
	return found
}
