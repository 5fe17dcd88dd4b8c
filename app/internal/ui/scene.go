package ui

import (
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/tool"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/mapview"
	"pathcrawl/render/backdrop"
)

// sync redraws the map and the status bar. It is the part of the window's Sync that a moving pointer needs.
func (p *mapPane) sync() {
	d, display := p.shell.Desk(), p.shell.Display()
	c, past := d.Campaign(), p.record.Past()
	var content mapview.Content
	switch mode := p.shell.Mode(); {
	case mode.Has(kit.PlayersPanel):
		content.Scene = export.PlayersScene(p.screens.GMWindowView(), display.Hexes)
	case past != nil:
		content.Scene = export.Scene(past, export.Player, display.Hexes)
	case !mode.UsesTools():
		content.Scene = export.Scene(c, export.GM, display.Hexes || p.record.NeedsHexes())
		content.Scene.Distances, content.Scene.Hidden = display.PathLengths, d.Layers.Hidden
	default:
		content = p.underTools()
	}
	if !p.shell.Mode().Has(kit.PlayersPanel) && past == nil {
		content.Overlay.Theme, content.Overlay.Forces = content.Scene.Theme, p.forceMarks.of(d.Day.Now())
		content.Overlay.Parties = content.Scene.Party
	}
	if past == nil {
		content.Overlay.Route = append(content.Overlay.Route, p.phones.ProposedLegs()...)
	}
	content.Scene.Furniture = content.Scene.Furniture && display.Furniture
	if shownSide(p.shell) == tracedSide && past == nil {
		p.layTracing(&content)
	}
	// A bought map's hexes have numbers of their own, which ours would contradict until the GM has matched them.
	content.Scene.HideNumbers = c.Backdrop().PlayedOn() && !c.Sheet().Grid.Numbers.Chosen
	content.Tracing.HideNumbers = content.Scene.HideNumbers
	p.travel.AddParty(&content, past != nil)
	p.view.SetContent(content)
	p.status.sync(p.sidePanel())
}

// underTools is the GM's map with all that the tools draw over it.
func (p *mapPane) underTools() mapview.Content {
	d, display := p.shell.Desk(), p.shell.Display()
	c, preview := d.Campaign(), p.shell.Tools().Preview()

	scene := export.Scene(c, export.GM, display.Hexes)
	scene.Distances, scene.Hidden, scene.Flow = display.PathLengths, d.Layers.Hidden, p.shell.Tools().Has(tool.ShowsFlow)
	// Rooms are drawn against the grid.
	scene.Hexes = display.Hexes || p.shell.Tools().Has(tool.ShowsSquares) && !c.Backdrop().PlayedOn()
	if display.PictureHidden && scene.Backdrop.Use == backdrop.Faint {
		scene.Backdrop = backdrop.Layer{}
	}

	overlay := overlayOf(p.shell.Tools(), preview.Ghosts, display.Hexes)
	overlay.Waiting, overlay.Contours = p.screens.Unshown(), p.travel.Reach()
	if display.FoundHex != nil {
		overlay.Lit = display.FoundHex
	}
	return mapview.Content{Scene: scene, Preview: preview, Overlay: overlay, Handles: p.shell.Tools().Handles}
}

// layTracing lays the players' tracing over the GM's map.
func (p *mapPane) layTracing(content *mapview.Content) {
	d, lower, upper := p.shell.Desk(), &content.Scene, &content.Tracing
	*upper = export.Scene(d.Campaign().AsIfKnown(), export.Player, p.shell.Display().Hexes)
	lower.Atlas, upper.Atlas = p.underlay.atlases(d.Campaign().Tracing())
	upper.Furniture, upper.Hidden = lower.Furniture, d.Layers.Hidden
	if lower.Atlas.Sheet().Frame != upper.Atlas.Sheet().Frame {
		// Each frame would have a title of its own, one half over the other.
		lower.Furniture = false
	}
}
