package kit

import "pathcrawl/app/internal/tool"

// PickTool takes up a tool, and shows what it works with.
func PickTool(shell Shell, name tool.Name) {
	shell.Mode().Uncover()
	shell.Tools().Pick(name)
	SuitTool(shell)
}

// SuitTool opens the panel, and turns on the parts of the map, that the tool in hand works with.
func SuitTool(shell Shell) {
	tools, display := shell.Tools(), shell.Display()
	if tools.Has(tool.OpensPlay) {
		shell.Mode().Open(PlayPanel)
	}
	display.Tracing = display.Tracing || tools.Has(tool.OpensTracing)
	display.Hexes = display.Hexes || tools.TurnsOnHexes()
}

// SetPlaying turns to Play or to Draw, and picks a tool that suits it.
func SetPlaying(shell Shell, on bool) {
	d := shell.Desk()
	shell.Mode().Show(IfElse(on, PlayPanel, DrawPanel))
	_, placed := d.Campaign().Party()
	switch {
	case on && placed:
		shell.Tools().Pick(tool.Route)
	case on && len(d.Campaign().Parties) > 0:
		// A click must not bring the party from another map by accident.
		shell.Tools().Pick(tool.Measure)
	case on:
		shell.Tools().Pick(tool.Party)
	case shell.Tools().Has(tool.OpensPlay | tool.Fills):
		shell.Tools().Pick(tool.Select)
	}
}
