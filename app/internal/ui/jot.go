package ui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/record"
)

// A jotter adds to the record from one typed line.
type jotter struct {
	// prompt stands in the empty field, and step names the undo step.
	prompt, step string
	// add returns the news too.
	add func(c *campaign.Campaign, line string) (*campaign.Campaign, string, error)
}

func entryJotter(forGM bool) jotter {
	reader := either("the players", "the GM alone")(forGM)
	return jotter{"A note for " + reader + ", then Enter", "add a note", func(c *campaign.Campaign, line string) (*campaign.Campaign, string, error) {
		next, err := record.AddEntry(c, line, forGM)
		return next, "Noted in the report, for " + reader + ".", err
	}}
}

func personJotter(forGM bool) jotter {
	return jotter{"Name: one line" + either(" for the players", " for the GM alone")(forGM), "add a person", func(c *campaign.Campaign, line string) (*campaign.Campaign, string, error) {
		next, card, err := record.MeetPerson(c, line, forGM)
		if err != nil {
			return nil, "", err
		}
		name := next.Record.People[card].Name
		switch {
		case card >= len(c.Record.People):
			return next, name + " is in the rolodex.", nil
		case c.Record.People[card].Secret && !forGM:
			return next, name + " had a secret card. The players get only this line, and the rest is in your private notes.", nil
		default:
			return next, name + " had a card already, and the line is added to it.", nil
		}
	}}
}

func itemJotter() jotter {
	return jotter{"3 torches, 40 rations or -20 gp", "add an item", func(c *campaign.Campaign, line string) (*campaign.Campaign, string, error) {
		next, stowed, err := record.AddItem(c, line)
		if err != nil || stowed.Item < 0 {
			return next, stowed.News, err
		}
		return next, "In the gear: " + itemLine(next.Record.Items[stowed.Item]) + ".", nil
	}}
}

// take adds a line, and reports whether it is done with.
func (w *window) take(j jotter, line string) bool {
	if strings.TrimSpace(line) == "" {
		return true
	}
	var news string
	err := w.try(j.step, func(c *campaign.Campaign) (next *campaign.Campaign, err error) {
		next, news, err = j.add(c, line)
		return next, err
	})
	if w.desk().Tell(news); err != nil {
		w.desk().Refuse(err)
	}
	return err == nil
}

// jot opens a line on the map, beside the party.
func (w *window) jot(j jotter, line string) {
	const width = 420
	at := w.view.camera.pointAt(w.view.camera.middle())
	if party, here := w.desk().Campaign().Party(); here {
		at = party.At
	}
	w.view.name.open(w.view, at, j.prompt, width, "", func(line string) {
		if !w.take(j, line) {
			fyne.Do(func() { w.jot(j, line) })
		}
		w.sync()
	})
	w.view.name.fill(line)
}

// A jotRow is the field at the foot of a page. It keeps the keyboard for the next line.
type jotRow struct {
	*field
	object *fyne.Container
	forGM  bool
}

// newJotRow has a box to tick for the GM alone, if that makes a difference to the jotter.
func newJotRow(w *window, of func(forGM bool) jotter) *jotRow {
	r := &jotRow{field: newField(w.fyne, of(false).prompt, nil)}
	r.OnSubmitted = func(line string) {
		if strings.TrimSpace(line) == "" {
			w.fyne.Canvas().Unfocus()
		} else if w.take(of(r.forGM), line) {
			r.fill("")
		}
		w.sync()
	}
	private := widget.NewCheck("GM", func(on bool) {
		r.forGM = on
		r.SetPlaceHolder(of(on).prompt)
		w.fyne.Canvas().Focus(r.field)
	})
	setVisible(private, of(true).prompt != of(false).prompt)
	r.object = container.NewBorder(nil, nil, nil, private, r.field)
	return r
}
