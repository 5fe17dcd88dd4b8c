package ui

import (
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/tool"
	"pathcrawl/render"
	"pathcrawl/render/backdrop"
)

// syncMap is the part of sync that a moving pointer needs.
func (w *window) syncMap() {
	d, v := w.desk(), w.view
	past := w.record.time.past
	// Only the tools draw over the map.
	v.stroke.want, v.overlay.want, v.overlay.handles = tool.Preview{}, render.Overlay{}, nil
	switch {
	case w.players:
		v.scene = w.presenter.ownScene(d.Campaign(), w.hexes)
	case past != nil:
		v.scene = export.Scene(past, export.Player, w.hexes)
	case w.recording:
		v.scene = export.Scene(d.Campaign(), export.GM, w.hexes || w.record.tab == notesTab)
		v.scene.Distances, v.scene.Hidden = w.distances, d.Layers.Hidden
	default:
		v.scene, v.stroke.want = export.Scene(d.Campaign(), export.GM, w.hexes), w.tools().Preview()
		v.overlay.want, v.overlay.handles = overlayOf(w.tools(), v.stroke.want.Ghosts, w.hexes), w.tools().Handles
		v.scene.Distances, v.scene.Hidden, v.scene.Flow = w.distances, d.Layers.Hidden, w.tools().Has(tool.ShowsFlow)
		// Rooms are drawn against the grid.
		v.scene.Hexes = w.hexes || w.tools().Has(tool.ShowsSquares) && !d.Campaign().Backdrop().PlayedOn()
		if w.pictureHidden && v.scene.Backdrop.Use == backdrop.Faint {
			v.scene.Backdrop = backdrop.Layer{}
		}
		v.overlay.want.Waiting = w.presenter.fresh(d.Campaign())
		v.overlay.want.Contours = w.contours()
		if w.foundHex != nil {
			v.overlay.want.Lit = w.foundHex
		}
	}
	v.scene.Furniture, v.laid = v.scene.Furniture && w.furniture, render.Scene{}
	if w.shownSide() == tracedSide && past == nil {
		v.laid = export.Scene(d.Campaign().AsIfKnown(), export.Player, w.hexes)
		v.scene.Atlas, v.laid.Atlas = w.underlay.sheets(d.Campaign().Tracing())
		v.laid.Furniture, v.laid.Hidden = v.scene.Furniture, d.Layers.Hidden
		if v.scene.Atlas.Sheet().Frame != v.laid.Atlas.Sheet().Frame {
			// Each frame would have a title of its own, one half over the other.
			v.scene.Furniture = false
		}
	}
	// A bought map's hexes have numbers of their own, which ours would contradict until the GM has matched them.
	v.scene.HideNumbers = d.Campaign().Backdrop().PlayedOn() && !d.Campaign().Sheet().Grid.Numbers.Chosen
	v.laid.HideNumbers = v.scene.HideNumbers
	w.showParty()
	v.draw()
	w.status.sync(w)
}
