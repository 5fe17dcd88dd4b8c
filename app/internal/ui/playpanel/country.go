package playpanel

import (
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/render"
)

const (
	keepShortcut = "Keep the shortcut as a trail"
)

func countryActions(shell kit.Shell) []kit.Action {
	toggle := func() {
		// Asking for it in Draw, where it is hidden, shows it.
		if d := shell.Desk(); shell.Mode().Has(kit.PlayPanel) || !d.Advice.ShowsReach() {
			d.Advice.ToggleReach()
		}
		if shell.Desk().Advice.ShowsReach() {
			shell.Mode().Open(kit.PlayPanel)
		}
	}
	return kit.InSection(menus.PlayCountry,
		kit.Action{Name: menus.ShowReach, Run: toggle, Ticked: func() bool { return shell.Mode().Has(kit.PlayPanel) && shell.Desk().Advice.ShowsReach() }, StartsGroup: true},
		kit.Action{Name: keepShortcut, Run: func() { shell.Desk().Trails.KeepShortcut() }},
	)
}

// Reach is the party's reach, which is shown in Play alone.
func (tr *Play) Reach() []render.Contour {
	if !tr.shell.Mode().Has(kit.PlayPanel) {
		return nil
	}
	var all []render.Contour
	for i, lines := range tr.shell.Desk().Advice.Reach() {
		for _, line := range lines {
			all = append(all, render.Contour{Line: line, Label: phrase.Counted(float64(i+1), 0, "day", "days")})
		}
	}
	return all
}
