package ui

import (
	"errors"
	"image"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/record"
)

// The notesPage is the key to the open map's notes.
type notesPage struct {
	listPage
	w *window
}

func newNotesPage(w *window) *notesPage {
	p := &notesPage{w: w}
	here := widget.NewButton("Note where the party is…", w.then(func() {
		w.document.look(w.desk().Campaign().PartyMap())
		if party, placed := w.desk().Campaign().Party(); placed {
			w.askNoteAt(party.Believed())
		} else {
			w.desk().Refuse(errors.New("the party is not on the map yet: click a place instead"))
		}
	}))
	p.setUp(w, nil, container.NewBorder(nil, nil, nil, listButtons(w), here))
	return p
}

func (p *notesPage) fill(c *campaign.Campaign) {
	p.refill("Click a hex, a site or a room to key a note to it. The players' notes get numbers, and yours get letters.", func() {
		for _, key := range chronicle.Keys(c, c.Open, true) {
			open := func() {
				p.w.showSpot(key.Spot)
				p.w.askNote(c.Record.Notes[key.Index], key.Index)
			}
			title := row{text: key.Mark + ". " + phrase.Sentence(phrase.OneLine(key.Place)), bold: true}
			if key.GMOnly {
				title.colour, title.detail = secretColour, "GM"
			}
			if p.add(open, title); key.Notes != "" {
				p.add(open, row{text: phrase.OneLine(key.Notes)})
			}
			if key.GMNotes != "" {
				p.add(open, row{text: "GM: " + phrase.OneLine(key.GMNotes), colour: secretColour})
			}
		}
	})
}

// noteUnder is the note whose mark the GM's map shows at a point.
func (w *window) noteUnder(at orb.Point) (chronicle.Key, bool) {
	c, zoom := w.desk().Campaign(), w.view.camera.zoom()
	x, y := zoom.ToPixel(at)
	if len(w.view.scene.Markers) == 0 || w.players || w.record.time.past != nil {
		return chronicle.Key{}, false
	}
	if i, ok := w.view.scene.MarkerAt(zoom, image.Pt(int(x), int(y))); ok {
		return chronicle.Keys(c, c.Open, true)[i], true
	}
	return chronicle.Key{}, false
}

// onSite moves a click that is on a site's drawing to the site itself.
func (w *window) onSite(at orb.Point) orb.Point {
	const drawing = 16 // pixels
	nearest, reach := at, drawing*w.view.camera.pixel()
	for _, f := range w.desk().Campaign().Atlas().Within(at.Bound().Pad(reach)) {
		if away := geo.Distance(f.Point, at); f.Kind.IsSite() && away < reach {
			nearest, reach = f.Point, away
		}
	}
	return nearest
}

func (w *window) askNoteAt(at orb.Point) {
	c := w.desk().Campaign()
	if key, marked := w.noteUnder(at); marked {
		w.askNote(c.Record.Notes[key.Index], key.Index)
	} else {
		w.askNote(record.NoteAt(c, w.onSite(at)))
	}
}

// askNote opens the note with an index, or with -1 a new one.
func (w *window) askNote(n campaign.KeyedNote, index int) {
	const width = 480
	c, f := w.desk().Campaign(), newSheetForm(w)
	place, known := chronicle.NotePlace(c, n)
	f.row("For the players", f.text(either("They get it once they know the place", "It is marked on their map, and keyed in the handout")(known), n.Notes, into(&n.Notes)).wrapped(3))
	f.row("Private notes", f.text("never shown to the players", n.GMNotes, into(&n.GMNotes)).wrapped(3))
	put := func(step string) error {
		return w.try(step, func(c *campaign.Campaign) (*campaign.Campaign, error) { return record.PutNote(c, n, index) })
	}
	answers := []answer{{"Save", f.whenRead(func() error { return put("key a note") })}}
	if index >= 0 {
		answers = slices.Insert(answers, 0, answer{"Delete", func() error {
			n.Notes, n.GMNotes = "", ""
			return put("delete a note")
		}})
	}
	f.ask(fitted("A note on "+phrase.OneLine(place), width), width, answers...)
}
