package ui

import (
	"errors"
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/importer"
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/tables"
	"pathcrawl/app/internal/zones"
)

// askTables lists every zone and every ground, and the campaign's own tables. Each opens its dialog.
func (w *window) askTables() {
	const width, needsMending = 400, "needs mending"
	c := w.desk().Campaign()
	all, own := zones.All(c), c.Shelf.Tables()
	var s *sheet
	places := newRowList(func(i int) {
		s.close()
		w.askZone(all[i])
	})
	for _, z := range all {
		r := row{text: phrase.Sentence(z.Title()), detail: fmt.Sprintf("%.36s", zones.Summary(z)), bold: z.Area != nil}
		if z.CheckTables() != nil {
			r.detail, r.colour = needsMending, theme.ColorNameError
		}
		places.rows = append(places.rows, r)
	}
	named := newRowList(func(i int) {
		s.close()
		w.askTable(own[i], true)
	})
	for _, r := range tables.Of(c) {
		if r.Fault != nil {
			named.rows = append(named.rows, row{text: r.Name, detail: needsMending, colour: theme.ColorNameError})
		} else {
			named.rows = append(named.rows, row{text: r.Name, detail: tables.Size(r.Table)})
		}
	}
	add := widget.NewButton("Paste, type or open a table…", func() {
		s.close()
		w.askTable(campaign.RandomTable{}, false)
	})
	side := func(title, note string, list *rowList, below fyne.CanvasObject) fyne.CanvasObject {
		return atLeast(width, 440, container.NewBorder(container.NewVBox(heading(title), wrappedTo(width, note)), below, nil, nil, list.List))
	}
	s = w.ask("Encounter tables", container.NewHBox(
		side(either("Zones and grounds", fmt.Sprintf("Zones and grounds of %.24s", c.Sheet().Name))(len(c.MapIDs()) > 1), fmt.Sprintf("Click one. To draw a zone, take the Zone tool (%s).", fyne.KeyZ), places, nil),
		widget.NewSeparator(),
		side("The campaign's tables", "For any zone to use, and for the dice tray.", named, add),
	), 2*width, "Close")
}

// importTables adds the tables of some files to the campaign, as one undo step.
func (w *window) importTables(firstPath string, batch importer.Batch) {
	if w.players {
		w.warn("Tables are the GM's alone", errors.New("leave the players' view (F4), and then import the tables again"))
		return
	}
	w.desk().Settle()
	onto := w.desk().Campaign()
	var result importer.Result
	var err error
	w.meanwhile("Importing "+filepath.Base(firstPath), func() { result, err = batch.Into(importer.OpenMapOf(onto), format.Options{}) }, func() {
		r := result.Tables
		switch {
		case err == nil:
			if err := w.takeImport("import tables", onto, r.Campaign); err != nil {
				w.warn("That cannot be imported", err)
				return
			}
			w.tellImported(r, result.Summary)
		case len(r.Left) == 1 && r.Left[0].Text != "":
			w.askTable(r.Left[0].RandomTable, false)
		default:
			w.tellImported(r, phrase.Sentence(err.Error()))
		}
	})
}

// tellImported shows a summary, and offers to mend what was left out and to use what was taken.
func (w *window) tellImported(r tables.Result, summary string) {
	const width, tallest = 620, 340
	content := container.NewVBox(scrolledSummary(summary, width, tallest))
	var faulty []campaign.RandomTable
	for _, o := range r.Left {
		if o.Text != "" {
			faulty = append(faulty, o.RandomTable)
		}
	}
	mend := func(t campaign.RandomTable) { w.askTable(t, false) }
	if len(faulty) == 1 {
		content.Add(container.NewHBox(widget.NewButton(fmt.Sprintf("Mend %.40s…", faulty[0].Name), func() { mend(faulty[0]) })))
	} else if len(faulty) > 1 {
		menu := newMenuBox(func(t campaign.RandomTable) string { return t.Name }, mend)
		menu.PlaceHolder = "Mend one that was left out"
		menu.set(faulty, campaign.RandomTable{})
		content.Add(menu.Select)
	}
	if len(r.Taken) == 0 {
		w.ask("That cannot be imported", content, width, "Close")
		return
	}
	chosen := r.Taken[0]
	which := newMenuBox(func(t campaign.RandomTable) string { return t.Name }, func(t campaign.RandomTable) {
		chosen = t
		w.fyne.Canvas().Unfocus()
	})
	which.set(r.Taken, chosen)
	where := w.newZonePicker()
	content.Add(container.NewHBox(widget.NewLabel("Use"), atLeast(230, 0, which.Select), widget.NewLabel("for the encounters of"), atLeast(190, 0, where.Select)))
	w.ask("Imported", content, width, "Close", answer{"Use it", func() error {
		return w.try("use "+chosen.Name, func(c *campaign.Campaign) (*campaign.Campaign, error) { return where.give(c, chosen) })
	}})
}

// A zonePicker is a list of the zones and the grounds, to give one of them a table.
type zonePicker struct {
	*menuBox[string]
	title string
}

func (w *window) newZonePicker() *zonePicker {
	p, titles := &zonePicker{}, []string{""}
	for _, z := range zones.All(w.desk().Campaign()) {
		titles = append(titles, z.Title())
	}
	p.menuBox = newMenuBox(func(title string) string { return either(phrase.Sentence(title), "(no zone or ground)")(title == "") }, func(title string) {
		p.title = title
		w.fyne.Canvas().Unfocus()
	})
	p.set(titles, "")
	return p
}

// give makes a table the encounter table of the zone that is picked, if any is.
func (p *zonePicker) give(c *campaign.Campaign, t campaign.RandomTable) (*campaign.Campaign, error) {
	z, ok := zones.Find(c, p.title)
	if !ok {
		return c, nil
	}
	z.Encounters = t.Call()
	c, _, err := zones.Put(c, z)
	return c, err
}

// tableNames lists the campaign's tables, each followed by its columns.
func tableNames(c *campaign.Campaign) (names []string) {
	for _, t := range c.Shelf.Tables() {
		table, _ := c.Book().Find(t.Name)
		names = append(names, t.Name)
		for _, column := range table.Columns() {
			names = append(names, column.Name())
		}
	}
	return names
}
