package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/tool"
)

// The names of the screen's actions that have a button too.
const (
	openScreen  = "Players' screen"
	showPlayers = "Show players"
	liveUpdates = "Live updates"
)

// A side is whose map the GM's window shows.
type side string

const (
	gmSide      side = "GM"
	tracedSide  side = "Tracing over GM"
	playersSide side = "Players"
)

func (w *window) shownSide() side {
	switch {
	case w.players:
		return playersSide
	case w.traced:
		return tracedSide
	default:
		return gmSide
	}
}

func (w *window) setSide(s side) {
	if w.setPlayers(s == playersSide); !w.players {
		w.traced = s == tracedSide
	}
}

func (w *window) screenActions() []action {
	const more = "On the players' screen"
	flag := func(name string, key fyne.KeyName, of func(*presenter) *bool) action {
		return action{
			submenu: more, name: name, key: key, modifier: shift, open: true,
			run: func() { *of(w.presenter) = !*of(w.presenter) }, ticked: func() bool { return *of(w.presenter) },
		}
	}
	look := func(a aim, key fyne.KeyName) action {
		return action{
			submenu: more, name: string(a), key: key, modifier: shift, open: true,
			run: func() { w.presenter.framing.aim = a }, ticked: func() bool { return w.presenter.framing.aim == a },
		}
	}
	return inMenu("View",
		action{name: string(tracedSide), key: fyne.KeyF4, modifier: shift, run: func() { w.traced = !w.traced }, ticked: func() bool { return w.traced }, apart: true},
		action{name: openScreen, key: fyne.KeyF8, run: w.toggleScreen, ticked: func() bool { return w.presenter.screen != nil }, open: true},
		action{name: showPlayers, key: fyne.KeyF9, run: w.showPlayers, open: true},
		flag(liveUpdates, fyne.KeyF9, func(p *presenter) *bool { return &p.live }),
		action{submenu: more, name: "Flash the pointer", key: fyne.KeyQ, run: func() { w.flashed(w.view.focus()) }, open: true},
		action{submenu: more, name: "Full screen", key: fyne.KeyF11, run: w.withScreen((*playersScreen).toggleFullScreen), open: true},
		look(aimParty, fyne.KeyF5), look(aimWhole, fyne.KeyF6), look(aimGM, fyne.KeyF7),
		flag("Upside down", fyne.KeyF8, func(p *presenter) *bool { return &p.framing.upsideDown }),
		flag("Hexes for the players", fyne.KeyF11, func(p *presenter) *bool { return &p.framing.hexes }),
		action{
			submenu: more, name: "Write a PNG at each showing…", key: fyne.KeyF12, modifier: shift, open: true,
			run: w.togglePicture, ticked: func() bool { return w.presenter.picture != "" },
		},
	)
}

// The screenBar floats at the foot of the map, in play or while the players are watching.
type screenBar struct {
	object, row      *fyne.Container
	open, show, live *widget.Button
}

func newScreenBar(w *window) *screenBar {
	b := &screenBar{open: w.button(openScreen), show: w.button(showPlayers), live: w.button(liveUpdates)}
	b.open.Icon, b.show.Icon = theme.ComputerIcon(), theme.VisibilityIcon()
	b.row = container.NewHBox(layout.NewSpacer(), b.open, b.show, b.live, layout.NewSpacer())
	b.object = container.New(layout.NewCustomPaddedLayout(0, 8, 0, 0), container.NewBorder(nil, b.row, nil, nil))
	return b
}

func (b *screenBar) sync(w *window) {
	p := w.presenter
	text, waiting := "All is shown", p.showing.Waiting()
	if waiting {
		text = showPlayers + "  (" + w.action(showPlayers).keys() + ")"
	}
	setVisible(b.open, p.screen == nil && w.playing)
	setVisible(b.show, p.on() && (!p.live || waiting) || w.players && p.showing.Uncovers())
	setVisible(b.live, p.on())
	setButton(b.show, text, lit(waiting))
	setEnabled(b.show, waiting)
	setButton(b.live, liveUpdates, lit(p.live))
	relayout(b.row)
}

func (b *optionsBar) addRevealing() {
	addSwitcher(b, showing(tool.RevealBar), []bool{false, true}, either("Brush in", "Brush out"), func(o *tool.Options) *bool { return &o.BrushOut })
	b.addSlider("Size", showing(tool.RevealBar), tool.LeastBrush, tool.LargestBrush, func(o *tool.Options) *float64 { return &o.BrushSize })
	b.add(b.w.button(falseRumour), showing(tool.RevealBar), func(*tool.Toolbox) {})
}
