package mapview

import (
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/tool"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

// JumpTo centres a point, close enough to read, and selects the feature there, or else highlights its hex.
func (v *View) JumpTo(shell kit.Shell, at orb.Point, id atlas.ID) {
	d := shell.Desk()
	sheet := d.Campaign().Sheet()
	shell.Tools().Pick(tool.Select)
	d.Selection.Select(id)
	if f, ok := d.Campaign().Atlas().Get(id); ok {
		d.Layers.Hidden &^= f.Layer()
	} else {
		shell.Display().Hexes, shell.Display().FoundHex = true, []hex.Cell{sheet.Grid.At(at)}
	}
	v.LookAt(at)
}

// ShowSpot turns to a spot's map, and flashes the spot there.
func (v *View) ShowSpot(shell kit.Shell, s campaign.Spot) {
	shell.TurnTo(s.Map)
	shell.Sync()
	v.BringIntoView(s.At)
	v.Flash(s.At)
}
