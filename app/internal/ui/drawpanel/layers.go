package drawpanel

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/tool"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/geo/atlas"
)

// A layer is a part of the map that can be hidden and locked. The grid is the layer with no features.
type layer struct {
	name     string
	features atlas.Layers
}

func layers() []layer {
	var all []layer
	for _, step := range tool.Steps() {
		if step.Layer != 0 {
			all = append(all, layer{step.Name, step.Layer})
		}
	}
	return append(all, layer{"Names", atlas.Names}, layer{"Hexes", 0},
		layer{"Realms", atlas.Realms}, layer{"Ornaments", atlas.Ornaments}, layer{"Rooms", atlas.Plans}, layer{"Pen", atlas.Penwork})
}

func (l layer) shown(shell kit.Shell) bool {
	return l.features == 0 && shell.Display().Hexes || l.features != 0 && !shell.Desk().Layers.Hidden.Has(l.features)
}

func (l layer) locked(shell kit.Shell) bool {
	return l.features == 0 && shell.Desk().Layers.GridLocked || shell.Desk().Layers.Locked.Has(l.features)
}

func (l layer) toggleShown(shell kit.Shell) {
	shell.Desk().Layers.Hidden ^= l.features
	if l.features == 0 {
		shell.Display().Hexes = !shell.Display().Hexes
	}
}

func (l layer) toggleLocked(shell kit.Shell) {
	shell.Desk().Layers.Locked ^= l.features
	if l.features == 0 {
		shell.Desk().Layers.GridLocked = !shell.Desk().Layers.GridLocked
	}
}

// A link is a small word that can be clicked. It is highlighted while its layer is hidden or locked.
type link struct {
	widget.BaseWidget
	text   *canvas.Text
	lit    bool
	tapped func()
}

func newLink(text string, tapped func()) *link {
	t := &link{text: canvas.NewText(text, nil), tapped: tapped}
	t.ExtendBaseWidget(t)
	t.Refresh()
	return t
}

// CreateRenderer is part of fyne.Widget.
func (t *link) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(t.text) }

// Refresh is part of fyne.Widget.
func (t *link) Refresh() {
	t.text.Color, t.text.TextStyle.Bold = theme.Color(theme.ColorNameForeground), t.lit
	if t.lit {
		t.text.Color = theme.Color(theme.ColorNamePrimary)
	}
	t.BaseWidget.Refresh()
}

// Tapped is part of fyne.Tappable.
func (t *link) Tapped(*fyne.PointEvent) { t.tapped() }

func (t *link) set(text string, lit bool) {
	if t.text.Text != text || t.lit != lit {
		t.text.Text, t.lit = text, lit
		t.Refresh()
	}
}

// The layersPage has a line for each layer, with a word to hide it and one to lock it.
type layersPage struct {
	object     *fyne.Container
	hide, lock []*link
}

func newLayersPage(shell kit.Shell) *layersPage {
	p := &layersPage{}
	lines := container.New(layout.NewCustomPaddedVBoxLayout(1))
	for _, l := range layers() {
		toggle := shell.Callback(func() { l.toggleShown(shell) })
		hide, lock := newLink("", toggle), newLink("", shell.Callback(func() { l.toggleLocked(shell) }))
		p.hide, p.lock = append(p.hide, hide), append(p.lock, lock)
		lines.Add(container.NewBorder(nil, nil, nil, container.NewHBox(kit.AtLeast(70, 0, hide), kit.AtLeast(70, 0, lock)), newLink(l.name, toggle)))
	}
	p.object = container.NewStack(container.NewVScroll(container.New(layout.NewCustomPaddedLayout(2, 0, 6, 0), lines)))
	return p
}

func (p *layersPage) sync(shell kit.Shell) {
	for i, l := range layers() {
		p.hide[i].set(kit.IfElse(l.shown(shell), "Hide", "Hidden"), !l.shown(shell))
		p.lock[i].set(kit.IfElse(l.locked(shell), "Locked", "Lock"), l.locked(shell))
	}
}

func layerActions(shell kit.Shell) []kit.Action {
	var show, lock []kit.Action
	for _, l := range layers() {
		show = append(show, kit.Action{
			Submenu: "Show layers", Name: "Show " + strings.ToLower(l.name),
			Run: func() { l.toggleShown(shell) }, Ticked: func() bool { return l.shown(shell) },
		})
		lock = append(lock, kit.Action{
			Submenu: "Lock layers", Name: "Lock " + strings.ToLower(l.name),
			Run: func() { l.toggleLocked(shell) }, Ticked: func() bool { return l.locked(shell) },
		})
	}
	return kit.InSection(menus.ViewLayers, append(show, lock...)...)
}
