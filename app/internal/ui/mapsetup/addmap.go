package mapsetup

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/geo/atlas"
)

// SettingLabel names a setting on a button.
func SettingLabel(s atlas.Setting) string { return phrase.Sentence(s.Word()) }

// UnitLabel names a unit on a button.
func UnitLabel(u atlas.Unit) string { return string(u) }

// askAddMap adds an empty map, for the selected place or the one that the party is at.
func askAddMap(shell kit.Shell) {
	from, _ := shell.Desk().Maps.Subject()
	setting := atlas.DungeonMap
	if shell.Desk().Campaign().Kinds().Row(from.Kind).Settlement {
		setting = atlas.TownMap
	}
	AskMapFor(shell, from, setting)
}

// AskMapFor opens the dialog that adds a map, which a place may lead to.
func AskMapFor(shell kit.Shell, from atlas.Feature, setting atlas.Setting) {
	const width = 440
	d, f := shell.Desk(), kit.NewForm(shell)
	c := d.Campaign()
	m, linked := desk.NewMap{Enter: shell.Mode().Has(kit.PlayPanel) && slices.Contains(play.PartyPlaces(c), from)}, from.ID != 0
	var name string
	nameBox := f.Name("as the players will know it", c.FreshMapName(suggestedName(c, from, setting)), nil, kit.StoreIn(&name))
	size := addSizeRows(f, nameBox, c, setting, PreferredUnit(shell))
	if linked {
		f.AddRow("", f.Check(ReachedFrom(from), &linked))
	}
	if slices.Contains(play.PartyPlaces(c), from) {
		f.AddRow("", f.Check("The party goes in now", &m.Enter))
	}
	f.Ask("Add a map", width, kit.Answer{Label: "Start drawing", Do: f.IfValid(func() error {
		sheet, err := size.sheet(name)
		if err != nil {
			return err
		}
		m.Sheet = sheet
		if linked {
			m.From = from
		}
		if !d.Maps.Add(m) {
			return kit.Refusal(shell)
		}
		StartDrawing(shell)
		return nil
	})})
}

// suggestedName uses only what the players may call a place, since it will be the title of their map.
func suggestedName(c *campaign.Campaign, from atlas.Feature, setting atlas.Setting) string {
	switch name := from.PublicName(); {
	case name != "" && (setting == atlas.TownMap || c.Kinds().Row(from.Kind).Underground):
		return name
	case name != "":
		return "Under " + name
	case from.ID != 0 && c.Underground():
		return nextLevel(c.Sheet().Name)
	default:
		return plainName(setting)
	}
}

func nextLevel(name string) string {
	dungeon, level, _ := strings.Cut(name, ", level ")
	n, _ := strconv.Atoi(level) // with no number it is the first
	return fmt.Sprint(dungeon, ", level ", max(n, 1)+1)
}

// ReachedFrom is the label of the tick box that links a new map to a place.
func ReachedFrom(place atlas.Feature) string {
	return kit.FitWidth("It is reached from "+cmp.Or(phrase.OneLine(place.Name), place.Key(), "the "+place.Word()), 300)
}

// StartDrawing takes up the first tool for an empty map.
func StartDrawing(shell kit.Shell) {
	_, here := shell.Desk().Campaign().Party()
	shell.Tools().TakeStep(shell.Tools().Steps()[0])
	shell.Action(menus.EightSteps).Run()
	shell.Mode().Show(kit.IfElse(here, kit.PlayPanel, kit.DrawPanel))
}
