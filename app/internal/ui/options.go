package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
)

func kindLabel(k atlas.Kind) string { return phrase.Sentence(string(k)) }

func allTiers() []atlas.Tier { return []atlas.Tier{atlas.Major, atlas.Local, atlas.Spotted} }

func siteTierLabel(t atlas.Tier) string {
	return map[atlas.Tier]string{atlas.NoTier: "Usual tier", atlas.Major: "1 Major", atlas.Local: "2 Local", atlas.Spotted: "3 Spotted"}[t]
}

func pathTierLabel(t atlas.Tier) string {
	if t == atlas.NoTier {
		return "Suit its sites"
	}
	return fmt.Sprint(t, " ", phrase.Sentence(atlas.Feature{Kind: atlas.Path, Tier: t}.Word()))
}

func buildLabel(setting atlas.Setting) func(tool.RoomShape) string {
	labels := map[tool.RoomShape]string{tool.Box: "Room", tool.Round: "Round room", tool.Cave: "Cave", tool.Corridor: "Corridor", tool.Stairs: "Stairs"}
	if setting == atlas.TownMap {
		labels = map[tool.RoomShape]string{tool.Box: "Building", tool.Round: "Tower", tool.Cave: "Any shape", tool.Corridor: "At a slant"}
	}
	return func(b tool.RoomShape) string { return labels[b] }
}

func either(no, yes string) func(bool) string {
	return func(on bool) string { return map[bool]string{false: no, true: yes}[on] }
}

// The optionsBar shows the settings of the tool in hand, above the map.
type optionsBar struct {
	w      *window
	object *fyne.Container
	parts  []optionsPart
}

// An optionsPart is a control, when it is shown, and how to bring it up to date.
type optionsPart struct {
	object fyne.CanvasObject
	shown  func(*tool.Toolbox) bool
	sync   func(*tool.Toolbox)
}

// showing shows a part while the tool in hand has a control.
func showing(control tool.Control) func(*tool.Toolbox) bool {
	return func(tools *tool.Toolbox) bool { return tools.Shows(control) }
}

// selecting shows a part when the Select tool holds only features that pass a test.
func selecting(test func(atlas.Feature) bool) func(*tool.Toolbox) bool {
	return func(tools *tool.Toolbox) bool {
		return tools.Shows(tool.SelectionBar) && all(tools.Desk.Selection.Features(), test)
	}
}

// all reports whether there are features, and every one passes a test.
func all(features []atlas.Feature, test func(atlas.Feature) bool) bool {
	return len(features) > 0 && !slices.ContainsFunc(features, func(f atlas.Feature) bool { return !test(f) })
}

func hasShore(f atlas.Feature) bool { return f.Kind.HasShore() }

func hasMovedName(f atlas.Feature) bool {
	_, moved := f.NamePlace()
	return moved
}

func newOptionsBar(w *window) *optionsBar {
	b := &optionsBar{w: w, object: container.NewHBox()}
	b.addDrawing()
	b.addRevealing()
	b.addSelection()
	b.addGrid()
	b.addZones()
	b.addPicture()
	rules := newRulesBar(w)
	b.add(rules.object, showing(tool.RulesBar), func(tools *tool.Toolbox) { rules.sync(tools.Desk) })
	b.addCountry()
	return b
}

func (b *optionsBar) add(object fyne.CanvasObject, shown func(*tool.Toolbox) bool, sync func(*tool.Toolbox)) {
	b.parts = append(b.parts, optionsPart{object, shown, sync})
	b.object.Add(object)
}

func (b *optionsBar) addSelection() {
	buttons := func(shown func(*tool.Toolbox) bool, names ...string) {
		group := container.NewHBox()
		for _, name := range names {
			group.Add(b.w.button(name))
		}
		group.Add(widget.NewSeparator())
		b.add(group, shown, func(*tool.Toolbox) {})
	}
	buttons(selecting(anything), rename, deleteSelection, duplicate)
	buttons(selecting(anything), reveal, conceal)
	buttons(selecting(isSite), giveDirections, giveRumour)
	buttons(func(tools *tool.Toolbox) bool {
		return selecting(func(f atlas.Feature) bool { _, leads := tools.Desk.Campaign().Beyond(f); return leads })(tools)
	}, openInner, goIn)
	buttons(func(tools *tool.Toolbox) bool {
		return selecting(isLine)(tools) && len(tools.Desk.Selection.Features()) > 1
	}, join)
	buttons(func(tools *tool.Toolbox) bool {
		return tools.Shows(tool.ReverseButton) && all(tools.Desk.Selection.Features(), func(f atlas.Feature) bool { return f.Kind == atlas.River })
	}, reverse)
	buttons(selecting(hasShore), roughen)
	b.addSlider("Rough", selecting(hasShore), 0, 1, roughness)
	buttons(func(tools *tool.Toolbox) bool {
		return tools.Shows(tool.SelectionBar) && slices.ContainsFunc(tools.Desk.Selection.Features(), hasMovedName)
	}, resetName)
}

func roughness(o *tool.Options) *float64 { return &o.Roughness }

func addSwitcher[T comparable](b *optionsBar, shown func(*tool.Toolbox) bool, values []T, label func(T) string, option func(*tool.Options) *T) {
	s := newSwitcher(values, label, handler(b.w, func(value T) { *option(&b.w.tools().Options) = value }))
	b.add(container.NewHBox(s.Container, widget.NewSeparator()), shown, func(tools *tool.Toolbox) { s.set(*option(&tools.Options)) })
}

func (b *optionsBar) addSlider(label string, shown func(*tool.Toolbox) bool, least, most float64, option func(*tool.Options) *float64) {
	slider := widget.NewSlider(least, most)
	slider.Step = (most - least) / 100
	slider.OnChanged = func(value float64) { *option(&b.w.tools().Options) = value }
	slider.OnChangeEnded = handler(b.w, func(float64) {})
	b.add(container.NewHBox(widget.NewLabel(label), atLeast(105, 0, slider)), shown, func(tools *tool.Toolbox) {
		if value := *option(&tools.Options); value != slider.Value {
			slider.Value = value
			slider.Refresh()
		}
	})
}

func (b *optionsBar) addDrawing() {
	painting := showing(tool.BrushChoice)
	tiers := append(allTiers(), atlas.NoTier)
	addSwitcher(b, showing(tool.TerrainChoice), atlas.Terrains(), kindLabel, func(o *tool.Options) *atlas.Kind { return &o.Terrain })
	addSwitcher(b, showing(tool.SiteTierChoice), tiers, siteTierLabel, func(o *tool.Options) *atlas.Tier { return &o.SiteTier })
	sites := newSwitcher(atlas.Sites(), kindLabel, handler(b.w, func(kind atlas.Kind) { b.w.tools().Options.ChooseSite(kind) }))
	b.add(container.NewHBox(sites.Container, widget.NewSeparator()), showing(tool.SiteKindChoice), func(tools *tool.Toolbox) { sites.set(tools.Options.Site) })
	addSwitcher(b, showing(tool.PathTierChoice), tiers, pathTierLabel, func(o *tool.Options) *atlas.Tier { return &o.PathTier })
	addSwitcher(b, showing(tool.EraserChoice), tool.Materials(),
		func(m tool.Material) string { return "Erase " + string(m) }, func(o *tool.Options) *tool.Material { return &o.Erases })
	for _, setting := range atlas.Settings() {
		building := func(tools *tool.Toolbox) bool {
			return tools.Shows(tool.RoomShapeChoice) && tools.Desk.Campaign().Sheet().Setting == setting
		}
		addSwitcher(b, building, tool.RoomShapes(setting), buildLabel(setting), func(o *tool.Options) *tool.RoomShape { return &o.RoomShape })
	}
	addSwitcher(b, showing(tool.PenWeightChoice), []bool{false, true}, either("Fine line", "Wall"), func(o *tool.Options) *bool { return &o.Heavy })
	addSwitcher(b, painting, []bool{false, true}, either("Lasso", "Brush"), func(o *tool.Options) *bool { return &o.Brush })
	b.addSlider("Size", func(tools *tool.Toolbox) bool { return painting(tools) && tools.Options.Brush },
		tool.LeastBrush, tool.LargestBrush, func(o *tool.Options) *float64 { return &o.BrushSize })
	b.addSlider("Rough", showing(tool.RoughSlider), 0, 1, roughness)
	b.addSlider("Steady", showing(tool.SteadySlider), 0, tool.MostSteadying, func(o *tool.Options) *float64 { return &o.Steadying })
	b.addSlider("Winding", showing(tool.WindingSlider), 0, 1, func(o *tool.Options) *float64 { return &o.Winding })
	major := widget.NewCheck("Major: known to all", handler(b.w, func(on bool) { b.w.tools().SetMajor(on) }))
	b.add(major, showing(tool.MajorCheck), func(tools *tool.Toolbox) { setChecked(major, tools.DrawsMajor()) })
}

func (b *optionsBar) addGrid() {
	w := b.w
	size, unit := newField(w.fyne, "", nil), widget.NewLabel("")
	size.left = func(escaped bool) {
		tools := w.tools()
		if value, err := parseNumber(size.Text); err != nil && !escaped {
			tools.Desk.Refuse(err)
		} else if !escaped && size.Text != phrase.Figure(tools.Desk.Campaign().Sheet().Grid.Size, 4) {
			tools.Desk.Maps.ChangeSheet("resize the grid", func(s *atlas.Sheet) { s.Grid.Size = value })
		}
		size.fill(phrase.Figure(tools.Desk.Campaign().Sheet().Grid.Size, 4))
		w.sync()
	}
	tops := newSwitcher(printedGrids(), printedGrid.String, handler(w, w.setGrid))
	row := container.NewHBox(widget.NewLabel("Cell size"), atLeast(70, 0, size), unit, tops.Container, widget.NewSeparator(), w.button(numberHexes), w.button(mapSettings))
	b.add(row, showing(tool.GridBar), func(tools *tool.Toolbox) {
		sheet := tools.Desk.Campaign().Sheet()
		if w.fyne.Canvas().Focused() != size {
			size.fill(phrase.Figure(sheet.Grid.Size, 4))
		}
		setText(unit, string(sheet.Unit), widget.MediumImportance)
		tops.set(printedGrid{sheet.Grid.Shape, sheet.Grid.Pointy})
	})
}

func (b *optionsBar) sync(tools *tool.Toolbox) {
	for _, part := range b.parts {
		shown := part.shown(tools)
		if setVisible(part.object, shown); shown {
			part.sync(tools)
		}
	}
	relayout(b.object)
}
