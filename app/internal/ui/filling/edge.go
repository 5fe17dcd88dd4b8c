package filling

import (
	"errors"

	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/generate"
	"pathcrawl/app/internal/tool"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
)

// EdgePanel declares the button that shows above the map in Play, while the party is at its edge.
func EdgePanel(shell kit.Shell) kit.Panel {
	button := kit.ActionButton(shell, menus.NewCountry)
	button.Icon, button.Importance = kit.DieIcon(), widget.HighImportance
	button.Hide()
	var asked *campaign.Campaign
	var atEdge bool
	return kit.Panel{Place: kit.AboveMap, Object: button, Sync: func() {
		wanted := shell.Mode().Top() == kit.PlayPanel && !shell.Tools().Has(tool.Fills)
		if c := shell.Desk().Campaign(); wanted && c != asked {
			asked = c
			_, atEdge = generate.Beyond(c)
		}
		kit.SetVisible(button, wanted && atEdge)
	}}
}

func fillBeyond(shell kit.Shell) {
	beyond, ok := generate.Beyond(shell.Desk().Campaign())
	if !ok {
		shell.Desk().Refuse(errors.New("the party is not at the edge of this map: choose Fill in, and draw round the ground that you want beyond it"))
		return
	}
	begin(shell).Fill(beyond)
	shell.Tools().SetFillPart(beyond)
}
