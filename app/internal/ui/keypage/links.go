// Package keypage turns keys into the paragraphs of a page, for the editor and for Play. It knows nothing of which key to show.
package keypage

import (
	"fyne.io/fyne/v2/theme"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/dice"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/tray"
	"pathcrawl/app/internal/ui/encounters"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/textpage"
)

// Links turns the text of keys into paragraphs, in which a click follows a link or rolls.
type Links struct {
	Shell kit.Shell
	// Open is given the place or the person that a link leads to.
	Open func(keys.Target)
	// Tell is given the result of a roll, or what is wrong with a link.
	Tell func(text string, problem bool)
}

// Paragraphs sets out one part of a key.
func (l Links) Paragraphs(text keys.Text) []textpage.Paragraph {
	runOf := func(s markup.Span) []textpage.Run {
		run := textpage.Run{Text: s.Text}
		if s.Link != 0 {
			run = l.To(text.Target(s), s.Text)
		} else if s.Dice {
			run.Do = l.Shell.Callback(func() { l.roll(rollDice(s.Text)) })
		}
		run.Style = s.Style
		return []textpage.Run{run}
	}
	return textpage.Paragraphs(text.Blocks, runOf, func(b markup.Block) campaign.Picture {
		picture, _ := keys.For(l.Shell.Desk().Campaign(), true).Picture(b)
		return picture
	})
}

// To is a run that leads to a target. It is red if that is nothing.
func (l Links) To(target keys.Target, words string) textpage.Run {
	run := textpage.Run{Text: words}
	run.Do = l.Shell.Callback(func() {
		switch target.Kind {
		case keys.NoTarget:
			l.mend(target)
		case keys.TableTarget:
			l.roll(func(c *campaign.Campaign) (*campaign.Campaign, error) { return tray.RollTable(c, target.Name, nil) })
		default:
			l.Open(target)
		}
	})
	if target.Kind == keys.NoTarget {
		run.Colour = theme.ColorNameError
	}
	return run
}

// rollDice uses the GM's dice, since what a key has them rolled for may be a secret.
func rollDice(text string) func(*campaign.Campaign) (*campaign.Campaign, error) {
	return func(c *campaign.Campaign) (*campaign.Campaign, error) {
		notation, err := dice.Parse(text)
		if err != nil {
			return nil, err
		}
		return tray.RollDice(c, notation, tray.Roll{Secret: true})
	}
}

func (l Links) roll(change func(*campaign.Campaign) (*campaign.Campaign, error)) {
	if err := kit.Try(l.Shell, "roll from a key", change); err != nil {
		l.Tell(phrase.Sentence(err.Error()), true)
	} else {
		l.Tell(tray.LastRoll(l.Shell.Desk().Campaign()), false)
	}
}

// Listed is a line of links to some keys, after a label. With no keys there is no line.
func (l Links) Listed(label string, entries []keys.Entry) []textpage.Paragraph {
	if len(entries) == 0 {
		return nil
	}
	runs := []textpage.Run{textpage.Faint(label + " ")}
	for i, e := range entries {
		if i > 0 {
			runs = append(runs, textpage.Faint(", "))
		}
		runs = append(runs, l.To(keys.ToPlace(e.Place), phrase.OneLine(e.Title)))
	}
	return []textpage.Paragraph{textpage.Line(runs...)}
}

// mend says why a link leads nowhere, and offers to make what it names.
func (l Links) mend(target keys.Target) {
	const width = 440
	if target.Name == "" {
		l.Tell(phrase.Sentence(target.Problem), true)
		return
	}
	addPerson := func(c *campaign.Campaign) (*campaign.Campaign, error) {
		return c.ChangeRecord(func(r *campaign.Record) error {
			r.People = append(r.People, campaign.Person{Name: target.Name, Secret: true})
			return nil
		})
	}
	words := phrase.Sentence(target.Problem) + ". The link will work once something has that name. A new person is secret until the players meet them."
	l.Shell.Dialogs().Ask("This link leads nowhere yet", kit.WrappedTo(width, words), width, "Leave it",
		kit.Closing(l.Shell, "Write a table…", func() { encounters.AskNewTable(l.Shell, target.Name) }),
		kit.Answer{Label: "Add a person", Do: func() error { return kit.Try(l.Shell, "add a person", addPerson) }})
}
