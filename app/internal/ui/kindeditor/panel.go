// Package kindeditor is the dialogs in which the GM makes, changes and carries over terrains and sites of their own,
// and picks the symbol for an ornament.
package kindeditor

import (
	"fmt"

	"pathcrawl/app/internal/symbolfile"
	"pathcrawl/app/internal/tool"
	"pathcrawl/app/internal/ui/gallery"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/app/internal/ui/symbolpicker"
	"pathcrawl/geo/atlas"
)

// An editor opens the dialogs for one window.
type editor struct {
	shell   kit.Shell
	kinds   *gallery.Gallery
	symbols *symbolpicker.Picker
}

// Panel declares the actions, and lets the gallery make a kind on the spot.
func Panel(shell kit.Shell, kinds *gallery.Gallery, symbols *symbolpicker.Picker) kit.Panel {
	e := &editor{shell, kinds, symbols}
	kinds.MakeOwn = func(start atlas.OwnKind, made func(atlas.Kind)) { e.askKind(start, "", made) }
	return kit.Panel{
		Actions: kit.InSection(menus.MapOwnThings,
			kit.Action{Name: menus.OwnKinds, Run: e.askList},
			kit.Action{Name: menus.ChooseOrnament, Run: e.askOrnament}),
		Offers: e.offers,
	}
}

func (e *editor) offers(target kit.Target) []kit.Action {
	kind, isOwn := e.kinds.Table().OwnKind(target.Feature.Kind)
	if !isOwn {
		return nil
	}
	return []kit.Action{{Name: fmt.Sprintf("Change every %s…", kind.Name), Run: func() { e.askKind(kind, kind.Name, func(atlas.Kind) {}) }}}
}

func (e *editor) askOrnament() {
	e.symbols.Ask(symbolpicker.Question{Title: "The symbol to stamp", Side: symbolfile.ForOrnament, Picked: func(symbols []*atlas.Symbol) {
		e.shell.Tools().Options.Symbol = symbols[0]
		kit.PickTool(e.shell, tool.Ornament)
	}})
}

// takeUp makes a kind the next to be drawn.
func (e *editor) takeUp(kind atlas.Kind) {
	if tools := e.shell.Tools(); e.kinds.Table().IsSite(kind) {
		kit.PickTool(e.shell, tool.Site)
		tools.ChooseSite(kind)
	} else {
		kit.PickTool(e.shell, tool.Terrain)
		tools.Options.Terrain = kind
	}
}
