package ui

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
)

func kindLabel(k atlas.Kind) string { return tool.Sentence(string(k)) }

func allTiers() []atlas.Tier { return []atlas.Tier{atlas.Major, atlas.Local, atlas.Spotted} }

func siteTierLabel(t atlas.Tier) string {
	return map[atlas.Tier]string{atlas.NoTier: "Usual tier", atlas.Major: "1 Major", atlas.Local: "2 Local", atlas.Spotted: "3 Spotted"}[t]
}

func pathTierLabel(t atlas.Tier) string {
	if t == atlas.NoTier {
		return "Suit its sites"
	}
	return fmt.Sprint(t, " ", tool.Sentence(atlas.Feature{Kind: atlas.Path, Tier: t}.Word()))
}

func buildLabel(setting atlas.Setting) func(tool.Build) string {
	labels := map[tool.Build]string{tool.Box: "Room", tool.Round: "Round room", tool.Cave: "Cave", tool.Corridor: "Corridor", tool.Stairs: "Stairs"}
	if setting == atlas.TownMap {
		labels = map[tool.Build]string{tool.Box: "Building", tool.Round: "Tower", tool.Cave: "Any shape", tool.Corridor: "At a slant"}
	}
	return func(b tool.Build) string { return labels[b] }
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
	shown  func(*tool.Desk) bool
	sync   func(*tool.Desk)
}

func inHand(names ...tool.Name) func(*tool.Desk) bool {
	return func(d *tool.Desk) bool { return slices.Contains(names, d.Tool()) }
}

// selecting shows a part when the Select tool holds only features that pass a test.
func selecting(test func(atlas.Feature) bool) func(*tool.Desk) bool {
	return func(d *tool.Desk) bool { return d.Tool() == tool.Select && all(d.Selection(), test) }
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
	b.add(rules.object, inHand(tool.Measure, tool.Route, tool.Party), rules.sync)
	b.addCountry()
	return b
}

func (b *optionsBar) add(object fyne.CanvasObject, shown func(*tool.Desk) bool, sync func(*tool.Desk)) {
	b.parts = append(b.parts, optionsPart{object, shown, sync})
	b.object.Add(object)
}

func (b *optionsBar) addSelection() {
	buttons := func(shown func(*tool.Desk) bool, names ...string) {
		group := container.NewHBox()
		for _, name := range names {
			group.Add(b.w.button(name))
		}
		group.Add(widget.NewSeparator())
		b.add(group, shown, func(*tool.Desk) {})
	}
	buttons(selecting(anything), rename, deleteSelection, duplicate)
	buttons(selecting(anything), reveal, conceal)
	buttons(selecting(isSite), giveDirections, giveRumour)
	buttons(func(d *tool.Desk) bool {
		return selecting(func(f atlas.Feature) bool { _, leads := d.Campaign().Beyond(f); return leads })(d)
	}, openInner, goIn)
	buttons(func(d *tool.Desk) bool { return selecting(isLine)(d) && len(d.Selection()) > 1 }, join)
	buttons(func(d *tool.Desk) bool {
		return inHand(tool.Select, tool.River)(d) && all(d.Selection(), func(f atlas.Feature) bool { return f.Kind == atlas.River })
	}, reverse)
	buttons(selecting(hasShore), roughen)
	b.addSlider("Rough", selecting(hasShore), 0, 1, roughness)
	buttons(func(d *tool.Desk) bool {
		return d.Tool() == tool.Select && slices.ContainsFunc(d.Selection(), hasMovedName)
	}, resetName)
}

func roughness(o *tool.Options) *float64 { return &o.Roughness }

func addSwitcher[T comparable](b *optionsBar, shown func(*tool.Desk) bool, values []T, label func(T) string, option func(*tool.Options) *T) {
	s := newSwitcher(values, label, handler(b.w, func(value T) { *option(&b.w.desk().Options) = value }))
	b.add(container.NewHBox(s.Container, widget.NewSeparator()), shown, func(d *tool.Desk) { s.set(*option(&d.Options)) })
}

func (b *optionsBar) addSlider(label string, shown func(*tool.Desk) bool, least, most float64, option func(*tool.Options) *float64) {
	slider := widget.NewSlider(least, most)
	slider.Step = (most - least) / 100
	slider.OnChanged = func(value float64) { *option(&b.w.desk().Options) = value }
	slider.OnChangeEnded = handler(b.w, func(float64) {})
	b.add(container.NewHBox(widget.NewLabel(label), atLeast(105, 0, slider)), shown, func(d *tool.Desk) {
		if value := *option(&d.Options); value != slider.Value {
			slider.Value = value
			slider.Refresh()
		}
	})
}

func (b *optionsBar) addDrawing() {
	painting := inHand(tool.Land, tool.Lake, tool.Terrain, tool.Eraser)
	tiers := append(allTiers(), atlas.NoTier)
	addSwitcher(b, inHand(tool.Terrain), atlas.Terrains(), kindLabel, func(o *tool.Options) *atlas.Kind { return &o.Terrain })
	addSwitcher(b, inHand(tool.Site), tiers, siteTierLabel, func(o *tool.Options) *atlas.Tier { return &o.SiteTier })
	sites := newSwitcher(atlas.Sites(), kindLabel, handler(b.w, func(kind atlas.Kind) { b.w.desk().Options.ChooseSite(kind) }))
	b.add(container.NewHBox(sites.Container, widget.NewSeparator()), inHand(tool.Site, tool.Rumour), func(d *tool.Desk) { sites.set(d.Options.Site) })
	addSwitcher(b, inHand(tool.Path), tiers, pathTierLabel, func(o *tool.Options) *atlas.Tier { return &o.PathTier })
	addSwitcher(b, inHand(tool.Eraser), []tool.Name{tool.Terrain, tool.Lake, tool.Land, tool.Pen},
		func(n tool.Name) string { return "Erase " + strings.ToLower(string(n)) }, func(o *tool.Options) *tool.Name { return &o.Erases })
	for _, setting := range atlas.Settings() {
		building := func(d *tool.Desk) bool { return d.Tool() == tool.Room && d.Campaign().Sheet().Setting == setting }
		addSwitcher(b, building, tool.Builds(setting), buildLabel(setting), func(o *tool.Options) *tool.Build { return &o.Build })
	}
	addSwitcher(b, inHand(tool.Pen), []bool{false, true}, either("Fine line", "Wall"), func(o *tool.Options) *bool { return &o.Heavy })
	addSwitcher(b, painting, []bool{false, true}, either("Lasso", "Brush"), func(o *tool.Options) *bool { return &o.Brush })
	b.addSlider("Size", func(d *tool.Desk) bool { return painting(d) && d.Options.Brush },
		tool.LeastBrush, tool.LargestBrush, func(o *tool.Options) *float64 { return &o.BrushSize })
	b.addSlider("Rough", painting, 0, 1, roughness)
	b.addSlider("Steady", inHand(tool.River, tool.Path, tool.Reshape), 0, tool.MostSteadying, func(o *tool.Options) *float64 { return &o.Steadying })
	b.addSlider("Winding", inHand(tool.River), 0, 1, func(o *tool.Options) *float64 { return &o.Winding })
	major := widget.NewCheck("Major: known to all", handler(b.w, func(on bool) { b.w.desk().SetMajor(on) }))
	b.add(major, inHand(tool.Lake, tool.Terrain, tool.River, tool.Pen), func(d *tool.Desk) { setChecked(major, d.DrawsMajor()) })
}

func (b *optionsBar) addGrid() {
	w := b.w
	size, unit := newField(w.fyne, "", nil), widget.NewLabel("")
	size.left = func(escaped bool) {
		d := w.desk()
		if value, err := parseNumber(size.Text); err != nil && !escaped {
			d.Refuse(err)
		} else if !escaped && size.Text != phrase.Figure(d.Campaign().Sheet().Grid.Size, 4) {
			d.ChangeSheet("resize the grid", func(s *atlas.Sheet) { s.Grid.Size = value })
		}
		size.fill(phrase.Figure(d.Campaign().Sheet().Grid.Size, 4))
		w.sync()
	}
	tops := newSwitcher(printedGrids(), printedGrid.String, handler(w, w.setGrid))
	row := container.NewHBox(widget.NewLabel("Cell size"), atLeast(70, 0, size), unit, tops.Container, widget.NewSeparator(), w.button(numberHexes), w.button(mapSettings))
	b.add(row, inHand(tool.Grid), func(d *tool.Desk) {
		sheet := d.Campaign().Sheet()
		if w.fyne.Canvas().Focused() != size {
			size.fill(phrase.Figure(sheet.Grid.Size, 4))
		}
		setText(unit, string(sheet.Unit), widget.MediumImportance)
		tops.set(printedGrid{sheet.Grid.Shape, sheet.Grid.Pointy})
	})
}

func (b *optionsBar) sync(d *tool.Desk) {
	for _, part := range b.parts {
		shown := part.shown(d)
		if setVisible(part.object, shown); shown {
			part.sync(d)
		}
	}
	relayout(b.object)
}
