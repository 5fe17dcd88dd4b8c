package ui

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2/container"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/exchange"
	"pathcrawl/app/internal/store"
)

func (w *window) askImport() {
	add := w.dialogCheck("Add it to this map")
	setVisible(add, !w.document.placeholder)
	planar := w.dialogCheck("Its coordinates are map units, not degrees")
	w.choose(fileQuestion{
		title: "Import GeoJSON", verb: "Import", extensions: []string{".geojson", ".json"}, extra: container.NewHBox(add, planar),
		chosen: func(path string) error {
			var onto *campaign.Campaign
			var options exchange.Options
			if add.Checked {
				onto = w.desk().Campaign()
			}
			if planar.Checked {
				options.Coordinates = exchange.Planar
			}
			c, summary, err := store.Import([]string{path}, onto, options, w.setup.Seed())
			// The reader's advice names the command's flags.
			asBoxes := strings.NewReplacer("--planar", "the box for map units", "--add", "the box to add it to this map")
			if err != nil {
				return errors.New(asBoxes.Replace(err.Error()))
			}
			report := func() { w.ask("Imported", wrappedTo(460, asBoxes.Replace(strings.TrimSpace(summary))), 460, "Close") }
			if onto != nil {
				w.desk().Do("import", func(*campaign.Campaign) (*campaign.Campaign, error) { return c, nil })
				w.starting = false
				w.later(report)
				return nil
			}
			w.later(func() {
				w.keepingWork(func() {
					w.open(unkept(c, ""))
					report()
				})
			})
			return nil
		},
	})
}
