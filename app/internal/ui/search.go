package ui

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/geo/route"
)

// A match is something that a search found. A hex is a place with no Index.
type match struct {
	row row
	chronicle.Hit
}

// search finds a hex by its number, the open map's features by any part of a name, and then all else in the campaign.
func search(c *campaign.Campaign, finder *chronicle.Finder, text string) ([]match, error) {
	const most = 200
	var found []match
	a, problem := c.Atlas(), errors.New("nothing on the maps or in the record has that in it")
	place := func(r row, at orb.Point, id atlas.ID) {
		found = append(found, match{r, chronicle.Hit{Kind: chronicle.SiteHit, Spot: campaign.Spot{Map: c.Open, At: at}, Index: int(id)}})
	}
	if number := strings.TrimSpace(strings.TrimPrefix(strings.ToLower(text), "hex")); number != "" && strings.Trim(number, "0123456789-.") == "" {
		var cell route.Place
		if cell, problem = route.Locate(a, "hex "+number); problem == nil {
			place(row{text: "Hex " + number, bold: true}, cell.Point, 0)
		}
	}
	features, listed := a.Search(text), map[atlas.ID]bool{}
	for _, f := range features[:min(most, len(features))] {
		listed[f.ID] = true
		place(row{text: phrase.OneLine(cmp.Or(f.Name, f.PlayerName)), detail: f.Word()}, f.Spot(), f.ID)
	}
	hits, total := finder.Find(c, text, most)
	for _, hit := range hits {
		if hit.Kind != chronicle.SiteHit || hit.Map != c.Open || !listed[atlas.ID(hit.Index)] {
			found = append(found, match{row{text: hit.Text, detail: hit.Detail}, hit})
		}
	}
	if total > most {
		found = append(found, match{row: row{text: fmt.Sprintf("%d more: add a word to narrow it", total-most), colour: theme.ColorNamePlaceHolder}})
	}
	if len(found) == 0 {
		return nil, problem
	}
	return found, nil
}

func (w *window) askSearch() {
	var s *sheet
	var found []match
	var problem error
	goTo := func(i int) error {
		if problem == nil {
			s.close()
			w.showHit(found[i].Hit)
		}
		return problem
	}
	list := newRowList(func(i int) { s.give(answer{give: func() error { return goTo(i) }}) })
	update := func(text string) {
		found, problem = search(w.desk().Campaign(), &w.finder, strings.TrimSpace(text))
		rows := make([]row, len(found))
		for i, m := range found {
			rows[i] = m.row
		}
		list.set(rows)
	}
	typed := newField(w.fyne, "a place, a person, words of a note or a report, or a hex like 0407", update)
	s = w.ask("Find", container.NewBorder(typed, nil, nil, nil, atLeast(0, 220, list.List)), 560, "Cancel", answer{"Go to the first", func() error { return goTo(0) }})
	s.adopt(typed)
	update("")
}

func (w *window) showHit(hit chronicle.Hit) {
	switch hit.Kind {
	case chronicle.SiteHit:
		w.document.look(hit.Map)
		w.recording = false
		w.sync()
		w.jumpTo(hit.At, atlas.ID(hit.Index))
	case chronicle.PersonHit:
		w.askCard(hit.Index)
	case chronicle.ItemHit:
		w.askItem(hit.Index)
	case chronicle.NoteHit:
		w.showSpot(hit.Spot)
		w.askNote(w.desk().Campaign().Record.Notes[hit.Index], hit.Index)
	case chronicle.EntryHit:
		w.record.showEntry(hit.Index, hit.Entry)
	}
}

// jumpTo centres a point, close enough to read, and selects the feature there, or else lights its hex.
func (w *window) jumpTo(at orb.Point, id atlas.ID) {
	d := w.desk()
	sheet := d.Campaign().Sheet()
	w.tools().Pick(tool.Select)
	d.Selection.Select(id)
	if f, ok := d.Campaign().Atlas().Get(id); ok {
		d.Layers.Hidden &^= f.Layer()
	} else {
		w.hexes, w.foundHex = true, []hex.Cell{sheet.Grid.At(at)}
	}
	w.view.lookAt(at)
}
