package ui

import (
	"fyne.io/fyne/v2"

	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
	"pathcrawl/render"
)

const (
	showReach    = "Three days' reach"
	keepShortcut = "Keep the shortcut as a trail"
	proposePaths = "Propose trails and sight lines"
)

func (w *window) proposeAction() action {
	return action{name: proposePaths, key: fyne.KeyP, modifier: shift, apart: true, run: func() {
		w.setPlaying(false)
		w.desk().Trails.Propose()
	}}
}

func (w *window) countryActions() []action {
	toggle := func() {
		// Asking for it in Draw, where it is hidden, shows it.
		if d := w.desk(); w.playing || !d.Advice.ShowsReach() {
			d.Advice.ToggleReach()
		}
		w.playing = w.playing || w.desk().Advice.ShowsReach()
	}
	return inMenu("Play",
		action{name: showReach, key: fyne.KeyD, modifier: shift, run: toggle, ticked: func() bool { return w.playing && w.desk().Advice.ShowsReach() }, apart: true},
		action{name: keepShortcut, key: fyne.KeyK, modifier: shift, run: func() { w.desk().Trails.KeepShortcut() }},
	)
}

func (b *optionsBar) addCountry() {
	reach := b.w.button(showReach)
	inCountry := func(tools *tool.Toolbox) bool {
		return tools.Shows(tool.ReachButton) && tools.Desk.Campaign().Sheet().Setting == atlas.RegionMap
	}
	b.add(reach, inCountry, func(tools *tool.Toolbox) { setButton(reach, "Reach", lit(tools.Desk.Advice.ShowsReach())) })
}

// contours is the party's reach, which is shown in Play alone.
func (w *window) contours() []render.Contour {
	if !w.playing {
		return nil
	}
	var all []render.Contour
	for i, lines := range w.desk().Advice.Reach() {
		for _, line := range lines {
			all = append(all, render.Contour{Line: line, Label: phrase.Counted(float64(i+1), 0, "day", "days")})
		}
	}
	return all
}
