package keypanel

import (
	"errors"
	"image"

	"fyne.io/fyne/v2"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk/reading"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/tool"
	"pathcrawl/app/internal/ui/keyeditor"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/mapview"
	"pathcrawl/app/internal/ui/menus"
)

// Panel declares the actions that open a key. The tab itself belongs to Play.
func (t *Tab) Panel() kit.Panel {
	return kit.Panel{Offers: t.offers, Reset: t.Reset, Actions: kit.InSection(menus.RecordAll,
		kit.Action{Name: menus.WriteKey, Key: fyne.KeyApostrophe, Run: t.writeKey},
		kit.Action{Name: menus.WritePartysKey, Run: t.writePartysKey},
	)}
}

// writeKey opens the key of what is selected, or else of what is under the pointer.
func (t *Tab) writeKey() {
	d := t.shell.Desk()
	if ids := d.Selection.IDs(); len(ids) == 1 {
		keyeditor.Open(t.shell, campaign.FeaturePlace(d.Campaign().Open, ids[0]))
	} else {
		keyeditor.Open(t.shell, PlaceUnder(t.shell, t.view, t.view.PointOfInterest()))
	}
}

func (t *Tab) writePartysKey() {
	d := t.shell.Desk()
	if spot, placed := reading.PartySpot(d.Day.Now()); placed {
		keyeditor.Open(t.shell, keys.PlaceAt(d.Campaign(), spot))
	} else {
		d.Refuse(errors.New("the party is not on the map yet: right-click a place instead"))
	}
}

// offers has the key of the feature that was clicked, and of the hex too, since an area would otherwise cover every one.
func (t *Tab) offers(target kit.Target) (all []kit.Action) {
	c := t.shell.Desk().Campaign()
	var places []campaign.Place
	if target.Feature.ID != 0 {
		places = append(places, campaign.FeaturePlace(c.Open, target.Feature.ID))
	}
	if !target.Feature.IsPlace() {
		cell := keys.CellAt(c, campaign.Spot{Map: c.Open, At: target.At})
		if slip, ok := SlipUnder(t.shell, t.view, target.At); ok {
			cell = slip.Place
		}
		places = append(places, cell)
	}
	for _, place := range places {
		whose := "its key"
		if e, _ := keys.For(c, true).Entry(place); place.Feature == 0 || place.Feature != target.Feature.ID {
			whose = "the key of " + kit.KeepStart(phrase.OneLine(e.Title), 24)
		}
		blank := keys.Of(c, place).IsBlank()
		if t.shell.Mode().Top() == kit.PlayPanel && !blank {
			all = append(all, kit.Action{Name: "Read " + whose, Run: func() { t.shell.Desk().Reading.Open(keys.ToPlace(place)) }})
		}
		all = append(all, kit.Action{Name: kit.IfElse(blank, "Write ", "Edit ") + whose + "…", Run: func() { keyeditor.Open(t.shell, place) }})
	}
	return all
}

// SlipUnder is the key whose slip the GM's map shows at a point.
func SlipUnder(shell kit.Shell, view *mapview.View, at orb.Point) (keys.Entry, bool) {
	c, zoom, scene := shell.Desk().Campaign(), view.Camera().Zoom(), view.Scene()
	if len(scene.Markers) == 0 || shell.Mode().Has(kit.PlayersPanel) {
		return keys.Entry{}, false
	}
	x, y := zoom.ToPixel(at)
	if i, ok := scene.MarkerAt(zoom, image.Pt(int(x), int(y))); ok {
		for _, e := range keys.For(c, true).Marked(c.Open) {
			if e.Mark == scene.Markers[i].Mark && e.At == scene.Markers[i].At {
				return e, true
			}
		}
	}
	return keys.Entry{}, false
}

// PlaceUnder is the place of the slip, the site or the floor that the map shows at a point, or else of the cell.
func PlaceUnder(shell kit.Shell, view *mapview.View, at orb.Point) campaign.Place {
	if slip, ok := SlipUnder(shell, view, at); ok {
		return slip.Place
	}
	c := shell.Desk().Campaign()
	if f := shell.Tools().FeatureAt(tool.Pointer{At: at, Pixel: view.Camera().Pixel()}); f.IsPlace() {
		return campaign.FeaturePlace(c.Open, f.ID)
	}
	return keys.PlaceAt(c, campaign.Spot{Map: c.Open, At: at})
}
