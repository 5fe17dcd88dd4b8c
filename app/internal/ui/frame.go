package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/prefs"
)

// The frame puts each panel in its place round the map, and shows those that the mode calls for.
type frame struct {
	shell    kit.Shell
	switches *switches
	edge     *sideEdge
	scale    fyne.CanvasObject
	panels   []kit.Panel
	// object holds the editor and the start screen. The middle of the editor is the map, and what is above and under it.
	object, editor, middle, under *fyne.Container
}

func newFrame(shell kit.Shell, pane *mapPane, remembered prefs.File) *frame {
	return &frame{shell: shell, switches: &switches{shell: shell, pane: pane}, edge: newSideEdge(shell, remembered), scale: pane.view.ScaleBar()}
}

// panel declares the frame's own part of the window, which is most of the View menu.
func (f *frame) panel() kit.Panel {
	return kit.Panel{Actions: f.switches.actions(), Offers: f.switches.offers}
}

func (f *frame) layOut(panels []kit.Panel, view, status fyne.CanvasObject) {
	f.panels = panels
	at := map[kit.Place][]fyne.CanvasObject{}
	var names []kit.PanelName
	for _, p := range panels {
		at[p.Place] = append(at[p.Place], p.Object)
		if p.Place == kit.AtSide && p.Name != kit.PlayersPanel && !p.Unlisted {
			names = append(names, p.Name)
		}
	}
	top := container.NewPadded(container.NewBorder(nil, nil, nil, f.switches.build(names), container.NewHScroll(joined(at[kit.AtTop], container.NewHBox))))
	right := container.New(layout.NewCustomPaddedLayout(theme.Padding(), theme.Padding(), 0, theme.Padding()), container.NewStack(at[kit.AtSide]...))
	// The strip is beside the map and not over it, so that at no zoom can it hide the title or a place.
	strip := container.NewHScroll(container.NewBorder(nil, nil, f.scale, container.NewHBox(at[kit.AboveMap]...)))
	over := slices.Insert(at[kit.OverMap], 0, fyne.CanvasObject(container.NewClip(view)))
	f.under = container.NewVBox(at[kit.UnderMap]...)
	f.under.Hide()
	f.middle = container.NewBorder(strip, f.under, nil, nil, container.NewStack(over...))
	f.editor = container.NewBorder(top, status, joined(at[kit.AtLeft], container.NewHBox), nil, f.edge.between(f.middle, right))
	f.object = container.NewStack(slices.Insert(at[kit.WholeWindow], 0, fyne.CanvasObject(f.editor))...)
}

// joined puts several objects in a box. One alone gets none, so that it takes no room while it is hidden.
func joined(objects []fyne.CanvasObject, box func(...fyne.CanvasObject) *fyne.Container) fyne.CanvasObject {
	if len(objects) == 1 {
		return objects[0]
	}
	return box(objects...)
}

// layOutMiddle is for a panel under the map that has come, gone or changed its height.
func (f *frame) layOutMiddle() {
	kit.SetVisible(f.under, slices.ContainsFunc(f.under.Objects, fyne.CanvasObject.Visible))
	kit.Relayout(f.middle, f.under)
}

// sidePanel is the panel that belongs at the side now.
func (f *frame) sidePanel() *kit.Panel {
	name := f.shell.Mode().GMPanel()
	if f.shell.Mode().Has(kit.PlayersPanel) {
		name = kit.PlayersPanel
	}
	return &f.panels[slices.IndexFunc(f.panels, func(p kit.Panel) bool { return p.Name == name })]
}

func (f *frame) sync() {
	top := f.shell.Mode().Top()
	for _, p := range f.panels {
		if p.Place == kit.WholeWindow {
			kit.SetVisible(p.Object, p.Name == top)
		}
	}
	kit.SetVisible(f.editor, top != kit.StartScreen)
	if top == kit.StartScreen {
		return
	}
	f.switches.sync()
	shown := f.sidePanel()
	for _, p := range f.panels {
		if p.Place == kit.AtSide {
			kit.SetVisible(p.Object, p.Name == shown.Name)
		}
	}
	for _, p := range f.panels {
		if p.Place != kit.AtSide || p.Name == shown.Name {
			call(p.Sync)
		}
	}
}
