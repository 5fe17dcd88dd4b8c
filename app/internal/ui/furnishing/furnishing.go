// Package furnishing puts a map's title, legend, scale and compass on, takes them off, and sends them back to the corners.
// It knows nothing of how they are drawn or dragged.
package furnishing

import (
	"errors"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/mapview"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/geo/atlas"
)

const submenu = "Furniture"

type furnisher struct {
	shell kit.Shell
	view  *mapview.View
}

// Panel declares the actions on the furniture, and tells each desk where the window shows it.
func Panel(shell kit.Shell, view *mapview.View) kit.Panel {
	f := furnisher{shell, view}
	view.DragFurnitureWhen(func() bool { return shell.Tools().DragsFurniture() })
	var actions []kit.Action
	for _, piece := range atlas.Furnishings() {
		isOn := func() bool { return f.furniture().Has(piece) }
		actions = append(actions, kit.Action{Submenu: submenu, Name: "Show the " + piece.String(), Ticked: isOn, Run: func() { f.show(piece, !isOn()) }})
	}
	actions = append(actions, kit.Action{Submenu: submenu, Name: "Put the furniture in the corners", StartsGroup: true, Run: func() {
		shell.Desk().Furniture.Release(atlas.Furnishings()...)
	}})
	return kit.Panel{
		Actions: kit.InSection(menus.ViewLayers, actions...),
		Offers:  f.offers,
		Reset:   func() { shell.Desk().Furniture.Arranged = f.arranged },
	}
}

func (f furnisher) furniture() atlas.Furniture { return f.shell.Desk().Campaign().Sheet().Furniture }

func (f furnisher) show(piece atlas.Furnishing, on bool) {
	d := f.shell.Desk()
	if d.Campaign().Backdrop().PlayedOn() {
		d.Refuse(errors.New("a bought map that is played on has no title, legend, scale or compass of ours"))
		return
	}
	d.Furniture.Show(piece, on)
	switch {
	case !on:
		d.Tell(phrase.Sentence("the " + piece.String() + " is off this map and its exports. View > " + submenu + " puts it back"))
	case piece == atlas.Legend && d.Campaign().Atlas().Len() == 0:
		d.Tell("The legend will show once there is something for it to explain")
	}
	f.shell.Display().Furniture = f.shell.Display().Furniture || on
}

// offers lists the entries of a right click on a piece.
func (f furnisher) offers(target kit.Target) []kit.Action {
	if target.Furniture == nil {
		return nil
	}
	piece := target.Furniture.Name
	offers := []kit.Action{{Name: "Take off the " + piece.String(), Run: func() { f.show(piece, false) }}}
	if f.furniture()[piece].By == atlas.Dragged {
		offers = append(offers, kit.Action{Name: "Put it back in a corner", Run: func() { f.shell.Desk().Furniture.Release(piece) }})
	}
	return offers
}

// arranged finds the places that the furniture has in the view. If none of it is in sight, they are those of the whole map.
func (f furnisher) arranged(c *campaign.Campaign) atlas.Furniture {
	scene, camera := export.Scene(c, export.GM, false), f.view.Camera()
	if camera.Rect.Empty() {
		return c.Sheet().Furniture
	}
	if f.view.ShowsFurniture() {
		scene.Hidden = f.shell.Desk().Layers.Hidden
	} else {
		camera.Fit(c.Sheet().Frame)
	}
	return scene.Arranged(camera.Zoom())
}
