package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
)

// A layer is one that can be hidden and locked. The hexes are the one with no features.
type layer struct {
	name     string
	features atlas.Layers
	key      fyne.KeyName
}

func layers() []layer {
	var all []layer
	for _, step := range tool.Steps() {
		if step.Layer != 0 {
			all = append(all, layer{step.Name, step.Layer, digit(len(all) + 1)})
		}
	}
	return append(all, layer{"Names", atlas.Names, fyne.Key8}, layer{"Hexes", 0, fyne.Key9},
		layer{"Rooms", atlas.Plans, fyne.Key0}, layer{"Pen", atlas.Penwork, fyne.KeyBackslash})
}

func (l layer) shown(w *window) bool {
	return l.features == 0 && w.hexes || l.features != 0 && !w.desk().Layers.Hidden.Has(l.features)
}

func (l layer) locked(w *window) bool {
	return l.features == 0 && w.desk().Layers.GridLocked || w.desk().Layers.Locked.Has(l.features)
}

func (l layer) toggleShown(w *window) {
	if w.desk().Layers.Hidden ^= l.features; l.features == 0 {
		w.hexes = !w.hexes
	}
}

func (l layer) toggleLocked(w *window) {
	if w.desk().Layers.Locked ^= l.features; l.features == 0 {
		w.desk().Layers.GridLocked = !w.desk().Layers.GridLocked
	}
}

// A word is a small word that can be clicked, lit when it has news to give.
type word struct {
	widget.BaseWidget
	text   *canvas.Text
	lit    bool
	tapped func()
}

func newWord(text string, tapped func()) *word {
	w := &word{text: canvas.NewText(text, nil), tapped: tapped}
	w.ExtendBaseWidget(w)
	w.Refresh()
	return w
}

// CreateRenderer is part of fyne.Widget.
func (w *word) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(w.text) }

// Refresh is part of fyne.Widget.
func (w *word) Refresh() {
	if w.text.Color, w.text.TextStyle.Bold = theme.Color(theme.ColorNameForeground), w.lit; w.lit {
		w.text.Color = theme.Color(theme.ColorNamePrimary)
	}
	w.BaseWidget.Refresh()
}

// Tapped is part of fyne.Tappable.
func (w *word) Tapped(*fyne.PointEvent) { w.tapped() }

func (w *word) set(text string, lit bool) {
	if w.text.Text != text || w.lit != lit {
		w.text.Text, w.lit = text, lit
		w.Refresh()
	}
}

// The layersPage has a line for each layer, with a word to hide it and one to lock it.
type layersPage struct {
	object     *fyne.Container
	hide, lock []*word
}

func newLayersPage(w *window) *layersPage {
	p := &layersPage{}
	lines := container.New(layout.NewCustomPaddedVBoxLayout(1))
	for _, l := range layers() {
		toggle := w.then(func() { l.toggleShown(w) })
		hide, lock := newWord("", toggle), newWord("", w.then(func() { l.toggleLocked(w) }))
		p.hide, p.lock = append(p.hide, hide), append(p.lock, lock)
		lines.Add(container.NewBorder(nil, nil, nil, container.NewHBox(atLeast(70, 0, hide), atLeast(70, 0, lock)), newWord(l.name, toggle)))
	}
	p.object = container.NewStack(container.NewVScroll(container.New(layout.NewCustomPaddedLayout(2, 0, 6, 0), lines)))
	return p
}

func (p *layersPage) sync(w *window) {
	for i, l := range layers() {
		p.hide[i].set(either("Hidden", "Hide")(l.shown(w)), !l.shown(w))
		p.lock[i].set(either("Lock", "Locked")(l.locked(w)), l.locked(w))
	}
}
