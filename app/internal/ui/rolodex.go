package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/record"
)

// The peoplePage is the rolodex, with the people of the mission under way first.
type peoplePage struct {
	listPage
	w *window
}

func newPeoplePage(w *window) *peoplePage {
	p := &peoplePage{w: w}
	p.setUp(w, nil, container.NewVBox(newJotRow(w, personJotter).object, container.NewBorder(nil, nil, nil, listButtons(w), w.button(randomCard))))
	return p
}

func (p *peoplePage) fill(c *campaign.Campaign) {
	p.refill("Type a name, a colon and one line below, or press Shift+F on the map. Old Meg: sells eels.", func() {
		cards := chronicle.Cards(c, true)
		tonight := slices.DeleteFunc(slices.Clone(cards), func(card chronicle.Card) bool { return !slices.Contains(card.Missions, c.Mission()) })
		if len(tonight) > 0 && len(tonight) < len(cards) {
			p.add(nil, row{text: "In this mission", bold: true})
			p.addCards(tonight)
			p.add(nil, row{text: "Everyone", bold: true})
		}
		p.addCards(cards)
	})
}

func (p *peoplePage) addCards(cards []chronicle.Card) {
	for _, card := range cards {
		r := row{text: strings.TrimSuffix(card.Name+": "+phrase.OneLine(cmp.Or(card.Notes, either("", card.GMNotes)(card.Secret))), ": ")}
		if card.Secret {
			r.colour, r.detail = secretColour, "GM"
		}
		p.add(func() { p.w.askCard(card.Index) }, r)
	}
}

func (w *window) drawCard() {
	var card int
	if w.desk().Do("draw a card", func(c *campaign.Campaign) (next *campaign.Campaign, err error) {
		next, card, err = record.DrawCard(c)
		return next, err
	}) {
		w.askCard(card)
		// It is drawn to be read, and a stray key must not replace its name.
		w.fyne.Canvas().Unfocus()
	}
}

// askCard opens a card, and shows its place.
func (w *window) askCard(index int) {
	const width = 500
	c, f := w.desk().Campaign(), newSheetForm(w)
	p := c.Record.People[index]
	if p.Haunt != nil {
		w.showSpot(*p.Haunt)
	} else if p.Placed {
		w.showSpot(p.Met)
	}
	f.row("Name", f.text("", p.Name, into(&p.Name)))
	f.row("For the players", f.text("one line", p.Notes, into(&p.Notes)).wrapped(2))
	f.row("Private notes", f.text("never shown to the players", p.GMNotes, into(&p.GMNotes)).wrapped(3))
	stats := f.text("private too", p.Stats, into(&p.Stats)).wrapped(2)
	f.row("Stats", container.NewBorder(nil, nil, nil, widget.NewButton("Roll", func() {
		if w.desk().Do("roll stats", func(c *campaign.Campaign) (*campaign.Campaign, error) { return record.RollStats(c, index) }) {
			stats.fill(w.desk().Campaign().Record.People[index].Stats)
		}
		w.sync()
	}), stats))
	f.row("In missions", f.text("their numbers, like 1, 4", p.MissionsText(), func(text string) (err error) {
		p.Missions, err = record.ParseMissions(text)
		return err
	}))
	line := func(label, text string) {
		f.row(label, &widget.Label{Text: text, Truncation: fyne.TextTruncateEllipsis})
	}
	if p.Placed {
		line("Met", chronicle.Whereabouts(c, p.Met)+either(fmt.Sprint(", on day ", p.Day), "")(p.Day == 0))
	}
	if p.Haunt != nil {
		line("To be found", chronicle.Whereabouts(c, *p.Haunt)+" (private)")
	}
	f.row("", f.check("The players do not know of them yet", &p.Secret))
	save := f.whenRead(func() error {
		return w.try("change "+p.Name, func(c *campaign.Campaign) (*campaign.Campaign, error) {
			return record.ChangePerson(c, index, func(old *campaign.Person) { *old = p })
		})
	})
	f.ask(fitted(p.Name, width), width, answer{"Delete", func() error {
		return w.changeRecord("delete "+p.Name, func(r *campaign.Record) { r.People = slices.Delete(r.People, index, index+1) })
	}}, answer{"Place on the map", func() error {
		err := save()
		if err == nil {
			w.record.showTab(peopleTab)
			w.record.time.reset()
			w.record.placing = phrase.OneLine(p.Name)
		}
		return err
	}}, answer{"Save", save})
}

func (w *window) changeRecord(step string, change func(*campaign.Record)) error {
	return w.try(step, func(c *campaign.Campaign) (*campaign.Campaign, error) {
		return c.ChangeRecord(func(r *campaign.Record) error {
			change(r)
			return nil
		})
	})
}

func (w *window) placePerson(name string, at orb.Point) {
	d := w.desk()
	card, haunt := d.Campaign().Record.PersonNamed(name), campaign.Spot{Map: d.Campaign().Open, At: geo.Round(w.onSite(at))}
	if card >= 0 && d.Do("place "+name, func(c *campaign.Campaign) (*campaign.Campaign, error) {
		return record.ChangePerson(c, card, func(p *campaign.Person) { p.Haunt = &haunt })
	}) {
		d.Tell(name + " is to be found " + chronicle.Whereabouts(d.Campaign(), haunt) + ". The players are not told.")
		w.view.beacon.flash(haunt.At)
	}
}
