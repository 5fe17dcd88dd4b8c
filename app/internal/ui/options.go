package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
)

func kindLabel(k atlas.Kind) string { return tool.Sentence(string(k)) }

func allTiers() []atlas.Tier { return []atlas.Tier{atlas.Major, atlas.Local, atlas.Spotted} }

func siteTierLabel(t atlas.Tier) string {
	return fmt.Sprint(t, " ", map[atlas.Tier]string{atlas.Major: "Major", atlas.Local: "Local", atlas.Spotted: "Spotted"}[t])
}

func pathTierLabel(t atlas.Tier) string {
	return fmt.Sprint(t, " ", tool.Sentence(atlas.Feature{Kind: atlas.Path, Tier: t}.Word()))
}

// The optionsBar shows the settings of the tool in hand, above the map.
type optionsBar struct {
	object             *fyne.Container
	terrain            *switcher[atlas.Kind]
	site               *menuBox[atlas.Kind]
	siteTier, pathTier *switcher[atlas.Tier]
	major              *widget.Check
	rules              *rulesBar
	selection          *fyne.Container
	directions, rumour *widget.Button
	// shownFor lists the tools that each part of the bar belongs to.
	shownFor map[fyne.CanvasObject][]tool.Name
}

func newOptionsBar(w *window) *optionsBar {
	options := func() *tool.Options { return &w.desk().Options }
	b := &optionsBar{
		terrain:    newSwitcher(atlas.Terrains(), kindLabel, handler(w, func(k atlas.Kind) { options().Terrain = k })),
		site:       newMenuBox(kindLabel, handler(w, func(k atlas.Kind) { options().Site = k })),
		siteTier:   newSwitcher(allTiers(), siteTierLabel, handler(w, func(t atlas.Tier) { options().SiteTier = t })),
		pathTier:   newSwitcher(allTiers(), pathTierLabel, handler(w, func(t atlas.Tier) { options().PathTier = t })),
		major:      widget.NewCheck("Major: players know it", handler(w, func(on bool) { options().Major = on })),
		rules:      newRulesBar(w),
		directions: w.button(giveDirections), rumour: w.button(giveRumour),
	}
	b.selection = container.NewHBox(w.button(rename), w.button(deleteSelection), widget.NewSeparator(),
		w.button(reveal), w.button(conceal), b.directions, b.rumour)
	site := atLeast(130, 0, b.site.Select)
	b.object = container.NewHBox(b.terrain.Container, site, b.siteTier.Container, b.pathTier.Container, b.major, b.rules.object, b.selection)
	b.shownFor = map[fyne.CanvasObject][]tool.Name{
		b.terrain.Container: {tool.Terrain}, site: {tool.Site}, b.siteTier.Container: {tool.Site}, b.pathTier.Container: {tool.Path},
		b.major: {tool.Lake, tool.Terrain, tool.River}, b.rules.object: {tool.Measure, tool.Route, tool.Party},
	}
	return b
}

func (b *optionsBar) sync(d *tool.Desk) {
	for part, tools := range b.shownFor {
		setVisible(part, slices.Contains(tools, d.Tool()))
	}
	b.rules.sync(d)
	b.terrain.set(d.Options.Terrain)
	b.site.set(atlas.Sites(), d.Options.Site)
	b.siteTier.set(d.Options.SiteTier)
	b.pathTier.set(d.Options.PathTier)
	setChecked(b.major, d.Options.Major)
	selected := d.Selection()
	setVisible(b.selection, d.Tool() == tool.Select && len(selected) > 0)
	sites := all(selected, func(f atlas.Feature) bool { return f.Kind.IsSite() })
	setVisible(b.directions, sites)
	setVisible(b.rumour, sites)
	relayout(b.selection, b.object)
}

// all reports whether there are features, and every one passes a test.
func all(features []atlas.Feature, test func(atlas.Feature) bool) bool {
	return len(features) > 0 && !slices.ContainsFunc(features, func(f atlas.Feature) bool { return !test(f) })
}
