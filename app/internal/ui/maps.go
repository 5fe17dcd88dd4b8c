package ui

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/play"
	"pathcrawl/geo/atlas"
)

const (
	addMap    = "Add a town or a dungeon…"
	deleteMap = "Delete this map"
	goIn      = "Go in"
	goOut     = "Go out"
	openInner = "Open its map"
)

func (w *window) mapsActions() []action {
	turn := func(by int) func() {
		return func() {
			c := w.desk().Campaign()
			ids := c.MapIDs()
			w.document.look(ids[(slices.Index(ids, c.Open)+by+len(ids))%len(ids)])
		}
	}
	return inMenu("Map",
		action{name: addMap, key: fyne.KeyC, modifier: shift, run: w.askAddMap, apart: true},
		action{name: "Next map", key: fyne.KeyPageDown, run: turn(1)},
		action{name: "Previous map", key: fyne.KeyPageUp, run: turn(-1)},
		action{name: openInner, key: fyne.KeyB, modifier: ctrl, run: w.openInner},
		action{name: deleteMap, key: fyne.KeyX, modifier: ctrlShift, run: w.deleteMap},
	)
}

func (w *window) entranceActions() []action {
	return inMenu("Play",
		action{name: goIn, key: fyne.KeyI, modifier: shift, run: w.goIn, apart: true},
		action{name: goOut, key: fyne.KeyH, modifier: shift, run: w.goOut},
	)
}

func (w *window) openInner() {
	d := w.desk()
	for _, f := range d.Selection.Features() {
		if inner, leads := d.Campaign().Beyond(f); leads {
			w.document.look(inner)
			return
		}
	}
	d.Refuse(errors.New("select a place that leads to another map first"))
}

func (w *window) deleteMap() {
	d := w.desk()
	if name := d.Campaign().Sheet().Name; d.Do("delete "+name, (*campaign.Campaign).DeleteMap) {
		d.Tell("Deleted the map " + name + ". Undo brings it back")
	}
}

// waysIn are the places that the party can go in by. The way out is not among them.
func waysIn(c *campaign.Campaign) []atlas.Feature {
	entrances := play.Entrances(c)
	if out, ok := c.Outside(); ok {
		return slices.DeleteFunc(entrances, func(f atlas.Feature) bool { beyond, _ := c.Beyond(f); return beyond == out.Map })
	}
	return entrances
}

func (w *window) goIn() {
	d := w.desk()
	for _, f := range slices.Concat(d.Selection.Features(), waysIn(d.Campaign())) {
		if _, leads := d.Campaign().Beyond(f); leads {
			d.Maps.GoIn(f)
			w.playing = true
			return
		}
	}
	d.Refuse(errors.New("the party is at no place that leads to another map: select one, or add a town or a dungeon"))
}

func (w *window) goOut() {
	w.desk().Maps.GoOut()
	w.playing = true
}

// The mapsBar floats at the head of the map. It names the open map, and takes the party in and out.
type mapsBar struct {
	object, row             *fyne.Container
	in, out, party, chooser *widget.Button
	// shown is the campaign that the buttons are for.
	shown *campaign.Campaign
}

func newMapsBar(w *window) *mapsBar {
	b := &mapsBar{in: w.button(goIn), out: w.button(goOut)}
	b.party = widget.NewButton("Turn to the party", w.then(func() { w.document.look(w.desk().Campaign().PartyMap()) }))
	b.chooser = &widget.Button{Icon: theme.MenuDropDownIcon(), IconPlacement: widget.ButtonIconTrailingText, OnTapped: func() { b.showMenu(w) }}
	b.in.Icon, b.out.Icon = theme.LoginIcon(), theme.LogoutIcon()
	b.row = container.NewHBox(layout.NewSpacer(), b.in, b.out, b.party, b.chooser)
	b.object = container.New(layout.NewCustomPaddedLayout(6, 0, 0, 8), container.NewBorder(b.row, nil, nil, nil))
	return b
}

func (b *mapsBar) showMenu(w *window) {
	c := w.desk().Campaign()
	var items []*fyne.MenuItem
	for i := range c.Maps() {
		name := c.MapName(i)
		if len(c.Parties) > 0 && i == c.PartyMap() {
			name += "  (the party is here)"
		} else if c.Map(i).Unknown {
			name += "  (unknown to the players)"
		}
		items = append(items, &fyne.MenuItem{Label: name, Checked: i == c.Open, Action: w.then(func() { w.document.look(i) })})
	}
	items = append(items, fyne.NewMenuItemSeparator())
	for _, name := range []string{addMap, addPicture, mapSettings, deleteMap} {
		items = append(items, fyne.NewMenuItem(name, w.doer(w.action(name))))
	}
	menu := widget.NewPopUpMenu(fyne.NewMenu("", items...), w.fyne.Canvas())
	menu.ShowAtRelativePosition(fyne.NewPos(b.chooser.Size().Width-menu.MinSize().Width, b.chooser.Size().Height), b.chooser)
}

func (b *mapsBar) sync(w *window) {
	const widest = 230
	c := w.desk().Campaign()
	if setVisible(b.object, !w.players); c == b.shown {
		return
	}
	b.shown = c
	entrances := waysIn(c)
	if setVisible(b.in, len(entrances) > 0); len(entrances) > 0 {
		setButton(b.in, fitted("Go into "+entrances[0].LeadsTo, widest), widget.HighImportance)
	}
	_, leaves := c.Outside()
	setVisible(b.out, leaves)
	_, here := c.Party()
	setVisible(b.party, !here && len(c.Parties) > 0)
	name := "Maps"
	if len(c.MapIDs()) > 1 {
		name = fitted(c.Sheet().Name, widest)
	}
	setButton(b.chooser, name, widget.MediumImportance)
	relayout(b.row)
}

// A viewpoint is how a map was being looked at.
type viewpoint struct {
	name    string
	frame   orb.Bound
	camera  camera
	fitting bool
}

// followMap gives each map a view of its own, and shows the whole of one that is new or has a new scale.
func (w *window) followMap() {
	c, v := w.desk().Campaign(), w.view
	sheet, left := c.Sheet(), w.viewed
	w.viewed = viewpoint{name: sheet.Name, frame: sheet.Frame}
	if left.name == sheet.Name {
		v.fitting = v.fitting || left.frame != sheet.Frame && c.Backdrop().Picture != nil
		return
	}
	setText(w.status.place, "", widget.MediumImportance)
	left.camera, left.fitting = v.camera, v.fitting
	w.viewpoints[left.name], v.fitting = left, true
	if last := w.viewpoints[sheet.Name]; last.frame == sheet.Frame && !last.fitting {
		v.camera, v.fitting = last.camera, false
		if party, here := c.Party(); here {
			v.bringIntoView(party.Believed())
		}
	}
}
