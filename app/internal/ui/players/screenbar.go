package players

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"pathcrawl/app/internal/present"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/app/internal/ui/players/tv"
)

// The names of the screen's actions that have a button too.
const (
	openScreen  = "Players' screen"
	showPlayers = "Show players"
	liveUpdates = "Live updates"
)

func (s *Screens) actions() []kit.Action {
	const more = menus.OnPlayersScreen
	flag := func(name string, value *bool) kit.Action {
		a := kit.Toggle(name, value)
		a.Submenu = more
		return a
	}
	look := func(a tv.Aim) kit.Action {
		return kit.Action{
			Submenu: more, Name: string(a), Public: true,
			Run: func() { s.framing.Aim = a }, Ticked: func() bool { return s.framing.Aim == a },
		}
	}
	return kit.InSection(menus.ViewPlayers,
		kit.Action{Name: openScreen, Key: fyne.KeyF8, Run: s.toggleTV, Ticked: func() bool { return s.tv != nil }, Public: true},
		kit.Action{Name: showPlayers, Key: fyne.KeyF9, Run: s.showPlayers, Public: true},
		flag(liveUpdates, &s.presenter.Live),
		kit.Action{Submenu: more, Name: "Flash the pointer", Key: fyne.KeyQ, Run: func() { s.Flash(s.view.PointOfInterest()) }, Public: true},
		kit.Action{Submenu: more, Name: "Full screen", Key: fyne.KeyF11, Run: s.toggleFullScreen, Public: true},
		look(tv.AimParty), look(tv.AimWhole), look(tv.AimGM),
		flag("Upside down", &s.framing.UpsideDown),
		flag("Hexes for the players", &s.presenter.Hexes),
		kit.Action{
			Submenu: more, Name: "Write a PNG at each showing…", Public: true,
			Run: s.togglePNG, Ticked: func() bool { return s.png.Path() != "" },
		},
	)
}

// The screenBar floats at the foot of the map, in play or while the players are watching.
type screenBar struct {
	shell            kit.Shell
	object, row      *fyne.Container
	open, show, live *kit.Button
}

func newScreenBar(shell kit.Shell) *screenBar {
	b := &screenBar{shell: shell, open: kit.ActionButton(shell, openScreen), show: kit.ActionButton(shell, showPlayers), live: kit.ActionButton(shell, liveUpdates)}
	b.open.Icon, b.show.Icon = theme.ComputerIcon(), theme.VisibilityIcon()
	b.row = container.NewHBox(layout.NewSpacer(), b.open, b.show, b.live, layout.NewSpacer())
	b.object = container.New(layout.NewCustomPaddedLayout(0, 8, 0, 0), container.NewBorder(nil, b.row, nil, nil))
	return b
}

// AddToBar puts more buttons at the end of the bar at the foot of the map.
func (s *Screens) AddToBar(buttons ...fyne.CanvasObject) {
	row := s.bar.row
	row.Objects = slices.Insert(row.Objects, len(row.Objects)-1, buttons...)
}

func (b *screenBar) sync(p *present.Presenter, tvOpen bool) {
	mode, text, waiting := b.shell.Mode(), "All is shown", p.Waiting()
	if waiting {
		text = showPlayers + "  (" + b.shell.Action(showPlayers).KeyText() + ")"
	}
	kit.SetVisible(b.open, !tvOpen && mode.Has(kit.PlayPanel))
	kit.SetVisible(b.show, p.Watched() && (!p.Live || waiting) || mode.Has(kit.PlayersPanel) && p.Uncovers())
	kit.SetVisible(b.live, p.Watched())
	kit.SetButton(b.show, text, kit.HighIf(waiting))
	kit.SetEnabled(b.show, waiting)
	kit.SetButton(b.live, liveUpdates, kit.HighIf(p.Live))
	kit.Relayout(b.row)
}
