package recordpanel

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/generate/naming"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/record"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo"
)

// The peoplePage is the rolodex, with the people of the mission under way first.
type peoplePage struct {
	listPage
	record *Record
}

func newPeoplePage(rec *Record) *peoplePage {
	p := &peoplePage{record: rec}
	p.setUp(rec.shell, nil, container.NewVBox(newQuickAddRow(rec.shell, addPerson).object, container.NewBorder(nil, nil, nil, listButtons(rec.shell), kit.ActionButton(rec.shell, randomCard))))
	return p
}

func (p *peoplePage) fill(c *campaign.Campaign) {
	p.refill("Type a name, a colon and one line below, or press Shift+F on the map. Old Meg: sells eels.", func() {
		cards := chronicle.Cards(c, true)
		tonight := slices.DeleteFunc(slices.Clone(cards), func(card chronicle.Card) bool { return !slices.Contains(card.Missions, c.Mission()) })
		if len(tonight) > 0 && len(tonight) < len(cards) {
			p.add(nil, kit.Row{Text: "In this mission", Bold: true})
			p.addCards(tonight)
			p.add(nil, kit.Row{Text: "Everyone", Bold: true})
		}
		p.addCards(cards)
	})
}

func (p *peoplePage) addCards(cards []chronicle.Card) {
	for _, card := range cards {
		r := kit.Row{Text: strings.TrimSuffix(card.Name+": "+phrase.OneLine(cmp.Or(card.Notes, kit.IfElse(card.Secret, card.GMNotes, ""))), ": ")}
		if card.Secret {
			r.Colour, r.Detail = kit.SecretColour, "GM"
		}
		p.add(func() { p.record.AskCard(card.Index) }, r)
	}
}

func (rec *Record) drawCard() {
	var card int
	if rec.shell.Desk().Do("draw a card", func(c *campaign.Campaign) (next *campaign.Campaign, err error) {
		next, card, err = record.DrawCard(c)
		return next, err
	}) {
		rec.AskCard(card)
		// The card is opened for reading, so a stray key must not replace its name.
		rec.shell.Canvas().Unfocus()
	}
}

// AskCard opens the card of the person with an index, and shows its place.
func (rec *Record) AskCard(index int) {
	const width = 500
	c, f := rec.shell.Desk().Campaign(), kit.NewForm(rec.shell)
	p := c.Record.People[index]
	if p.Haunt != nil {
		rec.view.ShowSpot(rec.shell, *p.Haunt)
	} else if p.Placed {
		rec.view.ShowSpot(rec.shell, p.Met)
	}
	f.AddRow("Name", f.Name("", p.Name, naming.Person, kit.StoreIn(&p.Name)))
	f.AddRow("For the players", f.Text("one line", p.Notes, kit.StoreIn(&p.Notes)).WithRows(2))
	f.AddRow("Private notes", f.Text("never shown to the players", p.GMNotes, kit.StoreIn(&p.GMNotes)).WithRows(3))
	stats := f.Text("private too", p.Stats, kit.StoreIn(&p.Stats)).WithRows(2)
	f.AddRow("Stats", container.NewBorder(nil, nil, nil, widget.NewButton("Roll", func() {
		card, err := record.CardNow(c, rec.shell.Desk().Campaign(), index)
		if err != nil {
			rec.shell.Desk().Refuse(err)
		} else if rec.shell.Desk().Do("roll stats", func(now *campaign.Campaign) (*campaign.Campaign, error) { return record.RollStats(now, card) }) {
			stats.Fill(rec.shell.Desk().Campaign().Record.People[card].Stats)
		}
		rec.shell.Sync()
	}), stats))
	f.AddRow("In missions", f.Text("their numbers, like 1, 4", p.MissionsText(), func(text string) (err error) {
		p.Missions, err = record.ParseMissions(text)
		return err
	}))
	line := func(label, text string) {
		f.AddRow(label, &widget.Label{Text: text, Truncation: fyne.TextTruncateEllipsis})
	}
	if p.Placed {
		line("Met", chronicle.Whereabouts(c, p.Met)+kit.IfElse(p.Day == 0, "", fmt.Sprint(", on day ", p.Day)))
	}
	if p.Haunt != nil {
		line("To be found", chronicle.Whereabouts(c, *p.Haunt)+" (private)")
	}
	f.AddRow("", f.Check("The players do not know of them yet", &p.Secret))
	if p.Unlinked {
		f.AddRow("", f.Check("A player made this card: links do not lead them to it", &p.Unlinked))
	}
	save := f.IfValid(func() error {
		return kit.Try(rec.shell, "change "+p.Name, func(now *campaign.Campaign) (*campaign.Campaign, error) {
			return record.MergePerson(c, now, index, p)
		})
	})
	f.Ask(kit.FitWidth(p.Name, width), width, kit.Answer{Label: "Delete", Do: func() error {
		card, err := record.CardNow(c, rec.shell.Desk().Campaign(), index)
		if err != nil {
			return err
		}
		return changeRecord(rec.shell, "delete "+p.Name, func(r *campaign.Record) { r.People = slices.Delete(r.People, card, card+1) })
	}}, kit.Answer{Label: "Place on the map", Do: func() error {
		err := save()
		if err == nil {
			rec.panel.showTab(peopleTab)
			rec.panel.time.reset()
			rec.panel.placing = phrase.OneLine(p.Name)
		}
		return err
	}}, kit.Answer{Label: "Save", Do: save})
}

func changeRecord(shell kit.Shell, step string, change func(*campaign.Record)) error {
	return kit.Try(shell, step, func(c *campaign.Campaign) (*campaign.Campaign, error) {
		return c.ChangeRecord(func(r *campaign.Record) error {
			change(r)
			return nil
		})
	})
}

func (rec *Record) placePerson(name string, at orb.Point) {
	d := rec.shell.Desk()
	card, haunt := d.Campaign().Record.PersonNamed(name), campaign.Spot{Map: d.Campaign().Open, At: geo.Round(rec.onSite(at))}
	if card >= 0 && d.Do("place "+name, func(c *campaign.Campaign) (*campaign.Campaign, error) {
		return record.ChangePerson(c, card, func(p *campaign.Person) { p.Haunt = &haunt })
	}) {
		d.Tell(name + " is to be found " + chronicle.Whereabouts(d.Campaign(), haunt) + ". The players are not told.")
		rec.view.Flash(haunt.At)
	}
}

// onSite moves a click that is on a site's drawing to the site itself.
func (rec *Record) onSite(at orb.Point) orb.Point {
	const drawing = 16 // pixels
	nearest, reach := at, drawing*rec.view.Camera().Pixel()
	for _, f := range rec.shell.Desk().Campaign().Atlas().Within(at.Bound().Pad(reach)) {
		if away := geo.Distance(f.Point, at); f.IsSite() && away < reach {
			nearest, reach = f.Point, away
		}
	}
	return nearest
}
