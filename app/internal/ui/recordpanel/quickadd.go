package recordpanel

import (
	"math/rand/v2"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/generate/naming"
	"pathcrawl/app/internal/record"
	"pathcrawl/app/internal/ui/kit"
)

// A quickAdd is a way of adding to the record from one typed line.
type quickAdd struct {
	// prompt stands in the empty field, and step names the undo step.
	prompt, step string
	// add returns the changed campaign, and a message for the status bar.
	add func(c *campaign.Campaign, line string) (*campaign.Campaign, string, error)
	// named, if set, is the line with a rolled name in place of any that it has.
	named func(line, name string) string
}

// rollIn is what the die of a field for such lines rolls. It is nil if they name nobody.
func (j quickAdd) rollIn(field *kit.Field) kit.NameRoll {
	if j.named == nil {
		return nil
	}
	return func(c *campaign.Campaign, dice *rand.Rand) string { return j.named(field.Text, naming.Person(c, dice)) }
}

// withName keeps what a person's line says after its colon.
func withName(line, name string) string {
	_, rest, _ := strings.Cut(line, ":")
	return name + ": " + strings.TrimLeft(rest, " ")
}

func addEntry(forGM bool) quickAdd {
	reader := kit.IfElse(forGM, "the GM alone", "the players")
	return quickAdd{prompt: "A note for " + reader + ", then Enter", step: "add a note", add: func(c *campaign.Campaign, line string) (*campaign.Campaign, string, error) {
		next, err := record.AddEntry(c, line, forGM)
		return next, "Noted in the report, for " + reader + ".", err
	}}
}

func addPerson(forGM bool) quickAdd {
	return quickAdd{prompt: "Name: one line" + kit.IfElse(forGM, " for the GM alone", " for the players"), step: "add a person", named: withName, add: func(c *campaign.Campaign, line string) (*campaign.Campaign, string, error) {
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

func addItem() quickAdd {
	return quickAdd{prompt: "3 torches, 40 rations or -20 gp", step: "add an item", add: func(c *campaign.Campaign, line string) (*campaign.Campaign, string, error) {
		next, stowed, err := record.AddItem(c, line)
		if err != nil || stowed.Item < 0 {
			return next, stowed.News, err
		}
		return next, "In the gear: " + itemLine(next.Record.Items[stowed.Item]) + ".", nil
	}}
}

// addLine adds a line to the record, and reports whether the field can be cleared.
func addLine(shell kit.Shell, j quickAdd, line string) bool {
	if strings.TrimSpace(line) == "" {
		return true
	}
	var news string
	err := kit.Try(shell, j.step, func(c *campaign.Campaign) (next *campaign.Campaign, err error) {
		next, news, err = j.add(c, line)
		return next, err
	})
	shell.Desk().Tell(news)
	if err != nil {
		shell.Desk().Refuse(err)
	}
	return err == nil
}

// quickAddOnMap opens a line on the map, beside the party.
func (rec *Record) quickAddOnMap(j quickAdd, line string) {
	const width = 420
	at := rec.view.Camera().PointAt(rec.view.Camera().Middle())
	if party, here := rec.shell.Desk().Campaign().Party(); here {
		at = party.At
	}
	rec.view.TextBox().Open(at, j.prompt, width, "", func(line string) {
		if !addLine(rec.shell, j, line) {
			fyne.Do(func() { rec.quickAddOnMap(j, line) })
		}
		rec.shell.Sync()
	})
	rec.view.TextBox().Fill(line)
	rec.view.TextBox().SetRoll(j.rollIn(&rec.view.TextBox().Field))
}

// A quickAddRow is the field at the foot of a page. It keeps the keyboard for the next line.
type quickAddRow struct {
	*kit.Field
	object *fyne.Container
	forGM  bool
}

// newQuickAddRow makes the field, with a "GM" tick box if lines of this kind can be private.
func newQuickAddRow(shell kit.Shell, of func(forGM bool) quickAdd) *quickAddRow {
	r := &quickAddRow{Field: kit.NewField(shell.Canvas(), of(false).prompt, nil)}
	if roll := of(false).rollIn(r.Field); roll != nil {
		r.WithDie(shell, roll)
	}
	r.OnSubmitted = func(line string) {
		if strings.TrimSpace(line) == "" {
			shell.Canvas().Unfocus()
		} else if addLine(shell, of(r.forGM), line) {
			r.Fill("")
		}
		shell.Sync()
	}
	private := widget.NewCheck("GM", func(on bool) {
		r.forGM = on
		r.SetPlaceHolder(of(on).prompt)
		r.Resume()
	})
	kit.SetVisible(private, of(true).prompt != of(false).prompt)
	r.object = container.NewBorder(nil, nil, nil, private, r.Field)
	return r
}
