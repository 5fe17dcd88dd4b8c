package search

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/mapview"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/app/internal/ui/recordpanel"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// A match is something that a search found. A hex is a place with no Index.
type match struct {
	row kit.Row
	chronicle.Hit
}

// search finds a hex by its number, the open map's features by any part of a name, and then all else in the campaign.
func search(c *campaign.Campaign, finder *chronicle.Finder, text string) ([]match, error) {
	const most = 200
	var found []match
	a, problem := c.Atlas(), errors.New("nothing on the maps or in the record has that in it")
	place := func(r kit.Row, at orb.Point, id atlas.ID) {
		found = append(found, match{r, chronicle.Hit{Kind: chronicle.SiteHit, Spot: campaign.Spot{Map: c.Open, At: at}, Index: int(id)}})
	}
	if number := strings.TrimSpace(strings.TrimPrefix(strings.ToLower(text), "hex")); number != "" && strings.Trim(number, "0123456789-.") == "" {
		var cell route.Place
		cell, problem = route.Locate(a, "hex "+number)
		if problem == nil {
			place(kit.Row{Text: "Hex " + number, Bold: true}, cell.Point, 0)
		}
	}
	features, listed := a.Search(text), map[atlas.ID]bool{}
	for _, f := range features[:min(most, len(features))] {
		listed[f.ID] = true
		place(kit.Row{Text: phrase.OneLine(cmp.Or(f.Name, f.PlayerName)), Detail: f.Word()}, f.Spot(), f.ID)
	}
	hits, total := finder.Find(c, text, most)
	for _, hit := range hits {
		if hit.Kind != chronicle.SiteHit || hit.Map != c.Open || !listed[atlas.ID(hit.Index)] {
			found = append(found, match{kit.Row{Text: hit.Text, Detail: hit.Detail}, hit})
		}
	}
	if total > most {
		found = append(found, match{row: kit.Row{Text: fmt.Sprintf("%d more: add a word to narrow it", total-most), Colour: theme.ColorNamePlaceHolder}})
	}
	if len(found) == 0 {
		return nil, problem
	}
	return found, nil
}

// The searcher is the Find dialog. It keeps its index from one search to the next.
type searcher struct {
	shell  kit.Shell
	view   *mapview.View
	record *recordpanel.Record
	finder chronicle.Finder
}

// Panel declares the action that opens the Find dialog.
func Panel(shell kit.Shell, view *mapview.View, record *recordpanel.Record) kit.Panel {
	se := &searcher{shell: shell, view: view, record: record}
	return kit.Panel{Actions: kit.InSection(menus.EditFind, kit.Action{Name: menus.Find, Key: fyne.KeyF, Modifier: kit.Ctrl, Run: se.askSearch, StartsGroup: true})}
}

func (se *searcher) askSearch() {
	var s *kit.Dialog
	var found []match
	var problem error
	goTo := func(i int) error {
		if problem == nil {
			s.Close()
			se.showHit(found[i].Hit)
		}
		return problem
	}
	list := kit.NewRowList(func(i int) { s.Submit(kit.Answer{Do: func() error { return goTo(i) }}) })
	update := func(text string) {
		found, problem = search(se.shell.Desk().Campaign(), &se.finder, strings.TrimSpace(text))
		rows := make([]kit.Row, len(found))
		for i, m := range found {
			rows[i] = m.row
		}
		list.Set(rows)
	}
	typed := kit.NewField(se.shell.Canvas(), "a place, a person, words of a note or a report, or a hex like 0407", update)
	s = se.shell.Dialogs().Ask("Find", container.NewBorder(typed, nil, nil, nil, kit.AtLeast(0, 220, list.List)), 560, "Cancel", kit.Answer{Label: "Go to the first", Do: func() error { return goTo(0) }})
	s.FocusFirst(typed)
	update("")
}

func (se *searcher) showHit(hit chronicle.Hit) {
	if hit.Kind != chronicle.SiteHit {
		se.record.ShowHit(hit)
		return
	}
	se.shell.TurnTo(hit.Map)
	se.shell.Mode().Uncover()
	se.shell.Sync()
	se.view.JumpTo(se.shell, hit.At, atlas.ID(hit.Index))
}
