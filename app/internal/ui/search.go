package ui

import (
	"cmp"
	"errors"
	"strings"

	"fyne.io/fyne/v2/container"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/geo/route"
)

// A match is something that a search found. A hex has no feature.
type match struct {
	row     row
	at      orb.Point
	feature atlas.ID
}

// search finds a hex by its number, and features by any part of a name.
func search(a *atlas.Atlas, text string) ([]match, error) {
	const most = 200
	var found []match
	problem := errors.New("no name on the map has that in it")
	if number := strings.TrimSpace(strings.TrimPrefix(strings.ToLower(text), "hex")); number != "" && strings.Trim(number, "0123456789") == "" {
		var place route.Place
		if place, problem = route.Locate(a, "hex "+number); problem == nil {
			found = append(found, match{row: row{text: "Hex " + number, bold: true}, at: place.Point})
		}
	}
	features := a.Search(text)
	for _, f := range features[:min(most, len(features))] {
		found = append(found, match{row{text: campaign.OneLine(cmp.Or(f.Name, f.PlayerName)), detail: f.Word()}, f.Spot(), f.ID})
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
			w.jumpTo(found[i].at, found[i].feature)
		}
		return problem
	}
	list := newRowList(func(i int) { s.give(answer{give: func() error { return goTo(i) }}) })
	update := func(text string) {
		found, problem = search(w.desk().Campaign().Atlas(), strings.TrimSpace(text))
		rows := make([]row, len(found))
		for i, m := range found {
			rows[i] = m.row
		}
		list.set(rows)
	}
	typed := newField(w.fyne, "part of a name, or a hex like 0407", update)
	s = w.ask("Find", container.NewBorder(typed, nil, nil, nil, atLeast(0, 220, list.List)), 400, "Cancel", answer{"Go to the first", func() error { return goTo(0) }})
	s.adopt(typed)
	update("")
}

// jumpTo centres a point, close enough to read, and selects the feature there, or else lights its hex.
func (w *window) jumpTo(at orb.Point, id atlas.ID) {
	d := w.desk()
	sheet := d.Campaign().Sheet()
	d.Pick(tool.Select)
	d.SelectOnly(id)
	if f, ok := d.Campaign().Atlas().Get(id); ok {
		d.Hidden &^= f.Layer()
	} else {
		w.hexes, w.foundHex = true, []hex.Cell{sheet.Grid.At(at)}
	}
	w.view.lookAt(at)
}
