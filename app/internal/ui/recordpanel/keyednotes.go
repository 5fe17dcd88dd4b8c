package recordpanel

import (
	"errors"
	"image"
	"slices"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo"
)

// The notesPage is the key to the open map's notes.
type notesPage struct {
	listPage
	record *Record
}

func newNotesPage(rec *Record) *notesPage {
	p := &notesPage{record: rec}
	here := widget.NewButton("Note where the party is…", rec.shell.Callback(func() {
		rec.shell.TurnTo(rec.shell.Desk().Campaign().PartyMap())
		if party, placed := rec.shell.Desk().Campaign().Party(); placed {
			rec.askNoteAt(party.Believed())
		} else {
			rec.shell.Desk().Refuse(errors.New("the party is not on the map yet: click a place instead"))
		}
	}))
	p.setUp(rec.shell, nil, container.NewBorder(nil, nil, nil, listButtons(rec.shell), here))
	return p
}

func (p *notesPage) fill(c *campaign.Campaign) {
	p.refill("Click a hex, a site or a room to key a note to it. The players' notes get numbers, and yours get letters.", func() {
		for _, key := range keys.For(c, true).Marked(c.Open) {
			open := func() {
				p.record.view.ShowSpot(p.record.shell, campaign.Spot{Map: c.Open, At: key.At})
				askNote(p.record.shell, key.Place)
			}
			title := kit.Row{Text: key.Mark + ". " + phrase.Sentence(phrase.OneLine(key.Title)), Bold: true}
			if key.GMOnly {
				title.Colour, title.Detail = kit.SecretColour, "GM"
			}
			p.add(open, title)
			if key.Notes != "" {
				p.add(open, kit.Row{Text: phrase.OneLine(key.Notes)})
			}
			if key.GMNotes != "" {
				p.add(open, kit.Row{Text: "GM: " + phrase.OneLine(key.GMNotes), Colour: kit.SecretColour})
			}
		}
	})
}

// NoteUnder is the note whose mark the GM's map shows at a point.
func (rec *Record) NoteUnder(at orb.Point) (keys.Entry, bool) {
	c, zoom := rec.shell.Desk().Campaign(), rec.view.Camera().Zoom()
	x, y := zoom.ToPixel(at)
	if len(rec.view.Scene().Markers) == 0 || rec.shell.Mode().Has(kit.PlayersPanel) || rec.panel.time.past != nil {
		return keys.Entry{}, false
	}
	if i, ok := rec.view.Scene().MarkerAt(zoom, image.Pt(int(x), int(y))); ok {
		return keys.For(c, true).Marked(c.Open)[i], true
	}
	return keys.Entry{}, false
}

// onSite moves a click that is on a site's drawing to the site itself.
func (rec *Record) onSite(at orb.Point) orb.Point {
	const drawing = 16 // pixels
	nearest, reach := at, drawing*rec.view.Camera().Pixel()
	for _, f := range rec.shell.Desk().Campaign().Atlas().Within(at.Bound().Pad(reach)) {
		if away := geo.Distance(f.Point, at); f.Kind.IsSite() && away < reach {
			nearest, reach = f.Point, away
		}
	}
	return nearest
}

func (rec *Record) askNoteAt(at orb.Point) {
	c := rec.shell.Desk().Campaign()
	if key, marked := rec.NoteUnder(at); marked {
		askNote(rec.shell, key.Place)
	} else {
		askNote(rec.shell, keys.PlaceAt(c, campaign.Spot{Map: c.Open, At: rec.onSite(at)}))
	}
}

// askNote opens a place's key.
func askNote(shell kit.Shell, p campaign.Place) {
	const width = 480
	c, f := shell.Desk().Campaign(), kit.NewForm(shell)
	n := keys.Of(c, p)
	n.Marked = true
	e, _ := keys.For(c, true).Entry(p)
	_, known := keys.For(c, false).Entry(p)
	f.AddRow("For the players", f.Text(kit.IfElse(known, "It is marked on their map, and keyed in the handout", "They get it once they know the place"), n.Notes, kit.StoreIn(&n.Notes)).WithRows(3))
	f.AddRow("Private notes", f.Text("never shown to the players", n.GMNotes, kit.StoreIn(&n.GMNotes)).WithRows(3))
	put := func(step string) error {
		return kit.Try(shell, step, func(c *campaign.Campaign) (*campaign.Campaign, error) { return keys.Put(c, n) })
	}
	answers := []kit.Answer{{Label: "Save", Do: f.IfValid(func() error { return put("key a note") })}}
	if !n.IsBlank() {
		answers = slices.Insert(answers, 0, kit.Answer{Label: "Delete", Do: func() error {
			n.Notes, n.GMNotes = "", ""
			return put("delete a note")
		}})
	}
	f.Ask(kit.FitWidth("A note on "+phrase.OneLine(e.Title), width), width, answers...)
}
