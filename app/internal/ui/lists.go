package ui

import (
	"cmp"
	"io"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/csvlist"
	"pathcrawl/app/internal/output"
	"pathcrawl/app/internal/phrase"
)

func listButtons(w *window) fyne.CanvasObject {
	in, out := w.button(importList), w.button(exportList)
	in.Text, out.Text = "CSV in", "CSV out"
	return container.NewHBox(in, out)
}

// listChooser starts at the list that is in view.
func (w *window) listChooser() (*csvlist.List, fyne.CanvasObject) {
	list := cmp.Or(map[recordTab]csvlist.List{gearTab: csvlist.Inventory, notesTab: csvlist.Notes}[w.record.tab], csvlist.People)
	return &list, choose(&list, []csvlist.List{csvlist.People, csvlist.Inventory, csvlist.Notes}, func(l csvlist.List) string { return phrase.Sentence(string(l)) })
}

func preferenceName(p csvlist.Preference) string {
	switch p {
	case csvlist.PreferSheet:
		return "Take the sheet's"
	case csvlist.PreferCampaign:
		return "Keep the campaign's"
	default:
		return "Keep both"
	}
}

func (w *window) askImportList() {
	list, lists := w.listChooser()
	prefer := csvlist.PreferNeither
	preferences := choose(&prefer, []csvlist.Preference{csvlist.PreferNeither, csvlist.PreferSheet, csvlist.PreferCampaign}, preferenceName)
	w.choose(fileQuestion{
		title: "Merge a spreadsheet into a list", verb: "Merge", extensions: []string{".csv", ".tsv", ".txt"},
		extra: form(widget.NewLabel("Into"), lists, widget.NewLabel("If play changed it too"), preferences),
		chosen: func(path string) error {
			return w.readText(path, func(text string) error { return w.mergeList(*list, prefer, filepath.Base(path), text) })
		},
	})
}

func (w *window) mergeList(list csvlist.List, prefer csvlist.Preference, file, text string) error {
	const width = 480
	var summary string
	err := w.try("merge "+file, func(c *campaign.Campaign) (next *campaign.Campaign, err error) {
		next, summary, err = csvlist.Merge(c, list, []byte(text), prefer)
		return next, err
	})
	if err == nil {
		// The chooser has to close first.
		fyne.Do(func() {
			w.ask("Merged "+tail(file, 40), atLeast(0, 120, container.NewVScroll(wrappedTo(width, summary))), width, "Close")
		})
	}
	return err
}

func (w *window) askExportList() {
	f, forGM := newSheetForm(w), false
	list, lists := w.listChooser()
	f.row("List", lists)
	f.row("For", choose(&forGM, []bool{false, true}, either("The players", "The GM, with private notes")))
	w.ask("Export a list", f.object, 400, "Cancel", w.closing("Export…", func() {
		w.choose(fileQuestion{
			title: either("Export the players' list", "Export the GM's list, with its secrets")(forGM), verb: "Export",
			name: w.fileName() + "-" + string(*list) + either("", "-gm")(forGM) + ".csv", extensions: []string{".csv"},
			chosen: func(path string) error {
				err := output.File{Path: path, Force: true}.Write(output.CSV, func(out io.Writer) error { return csvlist.Write(out, w.desk().Campaign(), *list, forGM) })
				if err == nil {
					w.tell("Exported " + path)
				}
				return err
			},
		})
	}))
}
