package tool

import (
	"errors"

	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// Rumour places a site that is not there, and asks for its name. The players are
// told once it has one, as they would be of a true site.
const Rumour Name = "Rumour"

func rumourSpec() Spec {
	return Spec{
		Name: Rumour, Unlisted: true,
		Controls:   SiteKindChoice,
		newGesture: func() gesture { return rumourGesture{} },
	}
}

type rumourGesture struct{ noGesture }

func (rumourGesture) release(tb *Toolbox, p Pointer) {
	site := atlas.Feature{Kind: tb.Options.Site, Tier: tb.siteRow().Tier, Point: geo.Round(p.At), False: true, Known: atlas.KnownNo}
	switch {
	case !tb.Desk.Campaign().Sheet().Frame.Contains(site.Point):
		tb.Desk.Refuse(errors.New("that is outside the map's frame, where the players would not see it"))
	case tb.Desk.Layers.NamesLocked():
		tb.Desk.Refuse(edit.ErrNamesLocked)
	default:
		if ids := tb.Desk.Selection.Add("tell a false rumour", site); ids != nil {
			tb.Pick(Select)
			tb.Desk.Names.AskNew(ids[0])
		}
	}
}

func (rumourGesture) hint(tb *Toolbox) string {
	return "Click roughly where the " + string(tb.Options.Site) + " is falsely said to be, then type its name."
}
