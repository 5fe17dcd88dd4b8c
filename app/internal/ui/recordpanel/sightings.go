package recordpanel

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/ui/kit"
)

// A sightingRow shows the GM an encounter, over the words that the players would read of it.
type sightingRow struct {
	number   int
	approved *widget.Check
	words    *kit.Field
}

// sightingRows are the encounters that still need words for the players.
type sightingRows []sightingRow

// addSightings adds a row for some encounters. None is approved until the GM ticks it or changes its words.
func addSightings(f *kit.Form, unworded []chronicle.Sighting) sightingRows {
	const width, tallest = missionWidth - 90, 260
	if len(unworded) == 0 {
		return nil
	}
	var rows sightingRows
	list := container.New(layout.NewCustomPaddedVBoxLayout(0))
	for _, s := range unworded {
		r := sightingRow{number: s.Number, approved: f.NewCheck("")}
		r.words = f.Text("what they saw", s.Suggestion(), func(string) error { return nil })
		r.words.OnChanged = func(text string) { kit.SetChecked(r.approved, strings.TrimSpace(text) != "") }
		entry := kit.Paragraph(fmt.Sprintf("Day %d: %s", s.Day, phrase.OneLine(s.What)))
		// A label wraps only once it has been measured and then given a width.
		entry.Resize(fyne.NewSize(width, entry.MinSize().Height))
		list.Add(entry)
		list.Add(container.NewBorder(nil, nil, r.approved, nil, r.words))
		rows = append(rows, r)
	}
	all := widget.NewButton("Tick all", func() {
		for _, r := range rows {
			kit.SetChecked(r.approved, true)
		}
	})
	hint := kit.WrappedTo(width-80, `Tick or change what the players may read. Of the rest they read "an encounter".`)
	f.AddRow("They met", container.NewBorder(container.NewBorder(nil, nil, nil, container.NewCenter(all), hint), nil, nil, nil,
		kit.ScrollBeyond(tallest, list)))
	return rows
}

// apply gives the players the words that are ticked.
func (rows sightingRows) apply(c *campaign.Campaign) (_ *campaign.Campaign, err error) {
	for _, r := range rows {
		if !r.approved.Checked {
			continue
		}
		if c, err = chronicle.WordSighting(c, r.number, r.words.Text); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// askSightings asks what the players saw in some encounters.
func askSightings(shell kit.Shell, unworded []chronicle.Sighting) {
	f := kit.NewForm(shell)
	rows := addSightings(f, unworded)
	if len(rows) == 0 {
		return
	}
	f.Ask("What the players saw", missionWidth, kit.Answer{Label: "Save", Do: func() error { return kit.Try(shell, "word the encounters", rows.apply) }})
}
