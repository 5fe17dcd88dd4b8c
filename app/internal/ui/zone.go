package ui

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/dice"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/starter"
	"pathcrawl/app/internal/tables"
	"pathcrawl/app/internal/zones"
	"pathcrawl/rules"
)

// A zoneSheet edits a copy of a zone, which Save puts in the campaign.
type zoneSheet struct {
	w    *window
	zone campaign.Zone
	form *sheetForm
	// tables are those of encounters and of peculiarities.
	tables [2]*tableBox
	list   *fyne.Container
	own    *field
}

const tableMarks = "An entry a line: \"1-3 2d6 wolves\", or bare lines for even odds. [Name] rolls one of the campaign's tables. Marks: (stalker), (surprises on 1-3), (attitude: hostile), and for the players' report, (seen: a pedlar)."

// askZone opens the dialog for one zone, or for one ground's defaults.
func (w *window) askZone(z campaign.Zone) {
	const width, listWidth = 900, 330
	s := &zoneSheet{w: w, zone: z, form: newSheetForm(w), list: container.New(layout.NewCustomPaddedVBoxLayout(0))}
	s.addSettings()
	encounters, peculiarities := z.Starters()
	s.tables[0] = s.newTableBox("Encounters", &s.zone.Encounters, encounters, 9)
	s.tables[1] = s.newTableBox("Peculiarities", &s.zone.Peculiarities, peculiarities, 4)
	left := container.NewVBox(s.form.object, s.tables[0].object, wrappedTo(width-listWidth, tableMarks), s.tables[1].object)

	s.own = newField(w.fyne, "Your own, then Enter", nil)
	surprised := w.dialogCheck("Surprised")
	write := func() {
		if what := phrase.OneLine(s.own.Text); what != "" {
			s.zone.Listed = slices.Concat([]rules.Encounter{{What: what, Surprised: surprised.Checked}}, s.zone.Listed)
			s.own.fill("")
			s.showList()
		}
	}
	s.own.OnSubmitted = func(string) { write() }
	top := container.NewVBox(heading("Next encounters, rolled beforehand"), container.NewBorder(nil, nil, nil, surprised, s.own))
	right := container.NewHBox(widget.NewSeparator(), atLeast(listWidth, 0, container.NewBorder(top, nil, nil, nil, container.NewVScroll(s.list))))
	s.showList()

	title, remove := "Zone: "+z.Title(), "Delete the zone"
	if z.Area == nil {
		title, remove = "Defaults for "+z.Title(), "Back to the starter tables"
	}
	dialog := w.ask(title, container.NewBorder(nil, nil, nil, right, left), width, "Cancel", answer{remove, func() error {
		return w.try("delete "+z.Title(), func(c *campaign.Campaign) (*campaign.Campaign, error) { return zones.Delete(c, z), nil })
	}}, answer{"Save", func() error {
		write()
		return s.save()
	}})
	s.form.grown = func() { dialog.dialog.Resize(dialog.dialog.MinSize()) }
	for _, b := range s.tables {
		_ = b.check() // It shows what it finds.
	}
	s.form.grown()
	if dialog.listenIn(s.form.fields...); z.Area != nil {
		dialog.adopt(s.form.fields...)
	}
}

func (s *zoneSheet) addSettings() {
	f, z := s.form, &s.zone
	if z.Area != nil {
		f.row("Name", f.text("", z.Name, into(&z.Name)))
	}
	sides := f.count(&z.Die, 0, mostOnSheet)
	box := f.fields[len(f.fields)-1]
	box.PlaceHolder = "any"
	usual := newSwitcher([]string{"", "12", "10", "8"}, func(sides string) string { return either("d"+sides, "The rule set's")(sides == "") }, box.SetText)
	box.OnChanged = usual.set
	usual.set(box.Text)
	f.row("Die", usual.Container, widget.NewLabel("or d"), sides)
	water := z.Water()
	f.pending = append(f.pending, func() error {
		*z = z.WithWater(water)
		return nil
	})
	labels := map[campaign.WaterSupply]string{campaign.UsualWater: "As the ground", campaign.NoWater: "None: dry", campaign.WaterFound: "Found"}
	if z.Area == nil {
		labels[campaign.UsualWater] = either("Usual: found", "Usual: dry")(z.WithWater(campaign.UsualWater).IsDry())
	}
	f.row("Water", container.NewHBox(choose(&water, campaign.WaterSupplies(), func(w campaign.WaterSupply) string { return labels[w] })))
}

func (s *zoneSheet) save() error {
	if err := s.form.read(); err != nil || s.tables[0].check() != nil || s.tables[1].check() != nil {
		return errShown
	}
	return s.w.try("change "+s.zone.Title(), func(c *campaign.Campaign) (*campaign.Campaign, error) {
		next, _, err := zones.Put(c, s.zone)
		return next, err
	})
}

func (s *zoneSheet) showList() {
	const ahead = 8
	c := s.w.desk().Campaign()
	s.list.Objects = nil
	for i, e := range zones.Upcoming(c, s.zone, len(s.zone.Listed)+ahead) {
		text := paragraph(e.What + either("", " · surprised")(e.Surprised))
		text.TextStyle.Bold = i == 0
		strike := &widget.Button{Icon: theme.CancelIcon(), Importance: widget.LowImportance, OnTapped: func() {
			s.zone = zones.Strike(c, s.zone, i)
			s.showList()
		}}
		s.list.Objects = append(s.list.Objects, container.NewBorder(nil, nil, nil, container.NewVBox(strike), text))
	}
	if s.zone.Area != nil && strings.TrimSpace(s.zone.Encounters) == "" {
		s.list.Objects = append(s.list.Objects, paragraph("With no table of its own, this zone uses the list of the zone or the ground beneath it."))
	}
	s.list.Refresh()
}

// A tableBox is a table as text, with a line that says what is wrong with it.
type tableBox struct {
	w             *window
	object        fyne.CanvasObject
	text          *field
	size, problem *widget.Label
}

func (s *zoneSheet) newTableBox(title string, value *string, usual string, rows int) *tableBox {
	b := &tableBox{w: s.w, size: clipped(), problem: problemLine()}
	b.text = newField(s.w.fyne, "Blank, to use the table of the ground", func(text string) {
		shown := b.problem.Visible()
		if b.check() == nil {
			*value = text
			s.showList()
		}
		if shown || b.problem.Visible() {
			s.form.grown()
		}
	}).wrapped(rows)
	b.text.oneLine = false
	b.text.fill(strings.TrimSpace(cmp.Or(*value, usual)))
	from := newMenuBox(func(g rules.Terrain) string { return phrase.Sentence(string(g)) }, func(g rules.Terrain) {
		encounters, peculiarities := starter.Tables(g)
		b.text.SetText(strings.TrimSpace(either(peculiarities, encounters)(b == s.tables[0])))
		s.w.fyne.Canvas().Unfocus()
	})
	from.PlaceHolder = "A starter table"
	from.set(campaign.Grounds(), "")
	own := newMenuBox(func(name string) string { return name }, func(name string) {
		b.text.SetText(campaign.RandomTable{Name: name}.Call())
		s.w.fyne.Canvas().Unfocus()
	})
	own.PlaceHolder = "One of the campaign's"
	own.set(tableNames(s.w.desk().Campaign()), "")
	setVisible(own.Select, len(own.values) > 0)
	b.object = container.NewVBox(container.NewBorder(nil, nil, heading(title), container.NewHBox(own.Select, from.Select), b.size), b.text, b.problem)
	return b
}

// check shows what is wrong with the table, or else how it is read.
func (b *tableBox) check() (err error) {
	size, note := "", error(nil)
	if strings.TrimSpace(b.text.Text) != "" {
		var table *dice.Table
		if table, err = b.w.desk().Campaign().ParseTable(b.text.Text); err == nil {
			err, size = table.Check(), tables.Size(table)
			if called, missing := table.Calls(); len(missing) > 0 {
				note = errors.New("there is " + tables.Unanswered(missing))
			} else if len(called) > 0 && len(table.Entries()) == 1 {
				size = ""
			}
		} else if readings, _ := dice.ReadTables(b.text.Text); len(readings) > 1 {
			err = fmt.Errorf("%w, or add them all to the campaign in %s", err, strings.TrimSuffix(encounterTables, "…"))
		}
	}
	setText(b.size, size, widget.MediumImportance)
	b.problem.Resize(fyne.NewSize(b.text.Size().Width, 0))
	if setProblem(b.problem, cmp.Or(err, note)); err == nil && note != nil {
		setText(b.problem, b.problem.Text, widget.WarningImportance)
	}
	return err
}
