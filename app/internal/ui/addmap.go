package ui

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
	"pathcrawl/geo/atlas"
)

func settingLabel(s atlas.Setting) string { return phrase.Sentence(s.Word()) }

func unitLabel(u atlas.Unit) string { return string(u) }

// askAddMap adds an empty map, for the selected place or the one that the party is at.
func (w *window) askAddMap() {
	from, _ := w.desk().Maps.Subject()
	setting := atlas.DungeonMap
	if from.Kind.Row().Settlement {
		setting = atlas.TownMap
	}
	w.askMapFor(from, setting)
}

func (w *window) askMapFor(from atlas.Feature, setting atlas.Setting) {
	const width = 420
	d, f := w.desk(), newSheetForm(w)
	c := d.Campaign()
	m, linked := desk.NewMap{Enter: w.playing && slices.Contains(play.PartyPlaces(c), from)}, from.ID != 0
	var name string
	f.row("Name", f.text("as the players will know it", c.FreshMapName(suggestedName(c, from, setting)), into(&name)))
	f.row("It is a", choose(&setting, atlas.Settings(), settingLabel))
	if linked {
		f.row("", f.check(reachedFrom(from), &linked))
	}
	if slices.Contains(play.PartyPlaces(c), from) {
		f.row("", f.check("The party goes in now", &m.Enter))
	}
	f.ask("Add a map", width, answer{"Start drawing", f.whenRead(func() error {
		if m.Sheet = campaign.NewSheet(name, setting, unitFor(setting, c.Sheet().Unit)); linked {
			m.From = from
		}
		if !d.Maps.Add(m) {
			return w.refusal()
		}
		w.startDrawing()
		return nil
	})})
}

// suggestedName uses only what the players may call a place, since it will be the title of their map.
func suggestedName(c *campaign.Campaign, from atlas.Feature, setting atlas.Setting) string {
	switch name := from.PublicName(); {
	case name != "" && (setting == atlas.TownMap || from.Kind.Row().Underground):
		return name
	case name != "":
		return "Under " + name
	case from.ID != 0 && c.Underground():
		return nextLevel(c.Sheet().Name)
	default:
		return "New " + settingLabel(setting)
	}
}

func nextLevel(name string) string {
	dungeon, level, _ := strings.Cut(name, ", level ")
	n, _ := strconv.Atoi(level) // with no number it is the first
	return fmt.Sprint(dungeon, ", level ", max(n, 1)+1)
}

func reachedFrom(place atlas.Feature) string {
	return fitted("It is reached from "+cmp.Or(phrase.OneLine(place.Name), place.Key(), "the "+place.Word()), 300)
}

// unitFor is the usual unit for a setting, or its metric twin in a campaign that is metric.
func unitFor(setting atlas.Setting, beside atlas.Unit) atlas.Unit {
	usual := campaign.UsualUnit(setting)
	if beside == atlas.Kilometres || beside == atlas.Metres {
		return map[atlas.Unit]atlas.Unit{atlas.Miles: atlas.Kilometres, atlas.Feet: atlas.Metres}[usual]
	}
	return usual
}

// startDrawing takes up the first tool for an empty map.
func (w *window) startDrawing() {
	_, here := w.desk().Campaign().Party()
	w.tools().TakeStep(w.tools().Steps()[0])
	w.showPanel(here)
	w.draw.tab = stepsTab
}
