package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/geo/hex"
)

// A side is whose map the GM's window shows.
type side string

const (
	gmSide      side = "GM"
	tracedSide  side = "Tracing over GM"
	playersSide side = "Players"
)

const (
	wholeMap    = "Whole map"
	showHexes   = "Hexes"
	showPlay    = "Play panel"
	showPlayers = "Players' view"
)

// The switches are the buttons at the right of the top bar: the hexes, the side panel, and whose map is shown.
type switches struct {
	shell  kit.Shell
	pane   *mapPane
	hexes  *kit.Button
	panels *kit.Switcher[kit.PanelName]
	sides  *kit.Switcher[side]
}

func (s *switches) build(panels []kit.PanelName) fyne.CanvasObject {
	s.hexes = kit.ActionButton(s.shell, showHexes)
	s.panels = kit.NewSwitcher(panels, func(name kit.PanelName) string { return string(name) }, kit.Handler(s.shell, s.turnTo))
	s.sides = kit.NewSwitcher([]side{gmSide, tracedSide, playersSide}, func(s side) string { return string(s) }, kit.Handler(s.shell, s.setSide))
	s.panels.Explain(s.shell, s.panelTip)
	s.sides.Explain(s.shell, s.sideTip)
	return container.NewHBox(s.hexes, widget.NewSeparator(), s.panels.Container, widget.NewSeparator(), s.sides.Container)
}

func (s *switches) panelTip(name kit.PanelName) kit.Tip {
	switch name {
	case kit.DrawPanel:
		return kit.Tip{Title: string(name), Key: s.shell.Action(showPlay).KeyText(), Text: "Draw the map, and name and describe what is on it."}
	case kit.PlayPanel:
		return kit.ActionTip(s.shell, showPlay)()
	default:
		return kit.ActionTip(s.shell, menus.RecordPanel)()
	}
}

func (s *switches) sideTip(of side) kit.Tip {
	switch of {
	case playersSide:
		return kit.ActionTip(s.shell, showPlayers)()
	case tracedSide:
		return kit.ActionTip(s.shell, string(tracedSide))()
	default:
		return kit.Tip{Title: "The GM's view", Text: "Your own map, with all its secrets."}
	}
}

func (s *switches) actions() []kit.Action {
	mode, display, view := s.shell.Mode(), s.shell.Display(), s.pane.view
	inPlay := func() bool { return mode.GMPanel() == kit.PlayPanel }
	forPlayers := func() bool { return mode.Has(kit.PlayersPanel) }
	tracing := kit.Toggle(string(tracedSide), &display.Tracing)
	tracing.Public, tracing.StartsGroup = false, true
	hexes := kit.Toggle(showHexes, &display.Hexes)
	hexes.Key = fyne.KeyX
	return slices.Concat(kit.InSection(menus.ViewMap,
		kit.Action{Name: "Zoom in", Key: fyne.KeyEqual, Run: func() { view.ZoomMiddle(1) }, Public: true},
		kit.Action{Name: "Zoom out", Key: fyne.KeyMinus, Run: func() { view.ZoomMiddle(-1) }, Public: true},
		kit.Action{Name: wholeMap, Key: fyne.Key0, Run: view.Fit, Public: true},
		kit.Action{Name: "Turn right", Run: func() { view.TurnBy(1) }, Public: true},
		kit.Action{Name: "Turn left", Run: func() { view.TurnBy(-1) }, Public: true},
		kit.Action{Name: showPlay, Key: fyne.KeyF3, Run: func() { kit.SetPlaying(s.shell, !inPlay()) }, Ticked: inPlay, StartsGroup: true},
		kit.Action{Name: showPlayers, Key: fyne.KeyF4, Run: func() { s.showPlayersView(!forPlayers()) }, Ticked: forPlayers, Public: true},
		hexes,
		kit.Toggle("Path lengths", &display.PathLengths),
		kit.Toggle("Title, scale and compass", &display.Furniture),
	), kit.InSection(menus.ViewPlayers, tracing))
}

// offers gives the players' view, in which little else may be done, an entry for a right click.
func (s *switches) offers(kit.Target) []kit.Action {
	if !s.shell.Mode().Has(kit.PlayersPanel) {
		return nil
	}
	return []kit.Action{s.shell.Action(wholeMap)}
}

func (s *switches) turnTo(name kit.PanelName) {
	if name == kit.DrawPanel || name == kit.PlayPanel {
		kit.SetPlaying(s.shell, name == kit.PlayPanel)
	} else {
		s.shell.Mode().Open(name)
	}
}

func (s *switches) setSide(to side) {
	s.showPlayersView(to == playersSide)
	if to != playersSide {
		s.shell.Display().Tracing = to == tracedSide
	}
}

func (s *switches) showPlayersView(on bool) {
	s.pane.status.clearPlace()
	if !on {
		// The desk is left alone, so that the GM still gets the news of a day travelled in the players' view.
		s.shell.Mode().Close(kit.PlayersPanel)
		return
	}
	d := s.shell.Desk()
	s.shell.Tools().Pick(s.shell.Tools().Tool())
	// The beacon may be pointing at a secret.
	s.pane.view.StopFlashing()
	s.shell.TurnTo(d.Campaign().ForPlayers().Open)
	s.shell.Mode().Open(kit.PlayersPanel)
}

func shownSide(shell kit.Shell) side {
	switch {
	case shell.Mode().Has(kit.PlayersPanel):
		return playersSide
	case shell.Display().Tracing:
		return tracedSide
	default:
		return gmSide
	}
}

func (s *switches) sync() {
	mode := s.shell.Mode()
	s.panels.Set(mode.GMPanel())
	for _, button := range s.panels.Buttons {
		kit.SetEnabled(button, !mode.Has(kit.PlayersPanel))
	}
	s.sides.Set(shownSide(s.shell))
	shape := s.shell.Desk().Campaign().Sheet().Grid.Shape
	_, cells := shape.Words()
	kit.SetButton(s.hexes, phrase.Sentence(cells), kit.HighIf(s.shell.Display().Hexes))
	kit.SetVisible(s.hexes, shape != hex.None)
}
