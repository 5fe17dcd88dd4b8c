package recordpanel

import (
	"cmp"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/ui/keyeditor"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
)

// The keysPage lists the open map's keys.
type keysPage struct {
	listPage
	record *Record
}

func newKeysPage(rec *Record) *keysPage {
	p := &keysPage{record: rec}
	here := kit.ActionButton(rec.shell, menus.WritePartysKey)
	here.Text = "Where the party is…"
	p.setUp(rec.shell, nil, container.NewBorder(nil, nil, nil, listButtons(rec.shell), here))
	return p
}

func (p *keysPage) fill(c *campaign.Campaign) {
	// A row shows fewer letters than this, so no more need be read.
	const opening = 200
	book := keys.For(c, true)
	p.refill("Click a hex, a site or a room to write its key.", func() {
		for _, e := range book.All(c.Open) {
			open := func() {
				p.record.view.ShowSpot(p.record.shell, campaign.Spot{Map: c.Open, At: e.At})
				keyeditor.Open(p.record.shell, e.Place)
			}
			title := kit.Row{Text: phrase.Sentence(phrase.OneLine(e.Title)), Bold: true, Detail: e.Mark}
			if e.GMOnly {
				title.Colour = kit.SecretColour
			}
			words := book.Parse(c.Open, kit.KeepStart(cmp.Or(e.Notes, e.GMNotes), opening)).Plain()
			p.add(open, title, kit.Row{Text: phrase.OneLine(words), Colour: kit.IfElse(e.Notes == "", kit.SecretColour, theme.ColorNameForeground)})
		}
	})
}
