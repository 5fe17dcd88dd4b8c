package exporting

import (
	"context"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/distances"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/output"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// A distancesDialog shows the table of distances, which it measures off the UI thread.
type distancesDialog struct {
	exporter *exporter
	// tier is NoTier for the selected sites.
	tier        atlas.Tier
	selected    []atlas.Feature
	known, boat *widget.Check
	paper       export.Paper
	news        *widget.Label
	grid        *widget.Table

	// table is nil until it has been measured, and names are its sites'.
	table *distances.Table
	names []string
	stop  context.CancelFunc
}

func (ex *exporter) showDistances() {
	d := &distancesDialog{exporter: ex, tier: atlas.Local, paper: export.A4, news: kit.ClippedLabel(), stop: func() {}}
	tiers := []atlas.Tier{atlas.Major, atlas.Local, atlas.Spotted}
	for _, f := range ex.shell.Desk().Selection.Features() {
		if f.IsSite() {
			d.selected = append(d.selected, f)
		}
	}
	if len(d.selected) > 1 {
		tiers, d.tier = append(tiers, atlas.NoTier), atlas.NoTier
	}
	labels := map[atlas.Tier]string{atlas.Major: "Major sites", atlas.Local: "Tiers 1 and 2", atlas.Spotted: "All but the secret", atlas.NoTier: "The selected sites"}
	sites := kit.NewDropDown(func(t atlas.Tier) string { return labels[t] }, func(t atlas.Tier) { d.tier = t; d.measure() })
	sites.Set(tiers, d.tier)
	paper := kit.NewDropDown(export.Paper.Name, func(p export.Paper) { d.paper = p })
	paper.Set(kit.Papers(), d.paper)
	d.known = widget.NewCheck("Only what the players know", func(bool) { d.measure() })
	d.boat = widget.NewCheck("With a boat", func(bool) { d.measure() })
	d.newGrid()
	bar := container.NewHBox(kit.AtLeast(180, 0, sites.Select), d.known, d.boat, widget.NewLabel("Paper"), paper.Select)
	size := ex.shell.Canvas().Size()
	content := container.NewBorder(bar, d.news, nil, nil, kit.AtLeast(0, min(440, size.Height-260), d.grid))
	var s *kit.Dialog
	save := func(extension string) func() error { return func() error { return d.save(s, extension) } }
	s = ex.shell.Dialogs().Ask("Distances and days", content, min(1100, size.Width-80), "Close", kit.Answer{Label: "Save as CSV…", Do: save(".csv")}, kit.Answer{Label: "Save as PDF…", Do: save(".pdf")})
	s.OnClosed(func() { d.stop() })
	d.measure()
}

func (d *distancesDialog) newGrid() {
	const cellWidth, nameWidth = 118, 150
	d.grid = widget.NewTableWithHeaders(func() (int, int) { return len(d.names), len(d.names) },
		func() fyne.CanvasObject { return kit.AtLeast(cellWidth, 0, kit.ClippedLabel()) },
		func(at widget.TableCellID, cell fyne.CanvasObject) {
			var text string
			if max(at.Row, at.Col) < len(d.names) {
				distance, days := d.table.Cell(at.Row, at.Col)
				text = strings.TrimSuffix(distance+" · "+days, " · ")
			}
			kit.SetText(cell.(*fyne.Container).Objects[1].(*widget.Label), text, widget.MediumImportance)
		})
	d.grid.CreateHeader = func() fyne.CanvasObject {
		label := kit.ClippedLabel()
		label.TextStyle.Bold = true
		return label
	}
	d.grid.UpdateHeader = func(at widget.TableCellID, cell fyne.CanvasObject) {
		if i := max(at.Row, at.Col); i >= 0 && i < len(d.names) {
			kit.SetText(cell.(*widget.Label), d.names[i], widget.MediumImportance)
		}
	}
	d.grid.SetColumnWidth(-1, nameWidth)
	d.grid.OnSelected = func(widget.TableCellID) { d.exporter.shell.Canvas().Unfocus() }
}

func (d *distancesDialog) choices() distances.Choices {
	c := d.exporter.shell.Desk().Campaign()
	choices := distances.Choices{Tier: d.tier, Known: d.known.Checked, Boat: d.boat.Checked, Near: new(d.exporter.view.Camera().Bound().Center())}
	if d.tier != atlas.NoTier {
		return choices
	}
	for _, site := range d.selected {
		if shown := c.Tracing().Shown(site.ID); choices.Known && len(shown) > 0 {
			// A rumour is not where its site is.
			choices.Names = append(choices.Names, route.Coordinates(shown[0].Point))
		} else if !choices.Known {
			choices.Names = append(choices.Names, route.Coordinates(site.Point))
		}
	}
	return choices
}

func (d *distancesDialog) measure() {
	d.exporter.shell.Canvas().Unfocus()
	d.stop()
	d.table, d.names = nil, nil
	d.grid.Refresh()
	table, err := distances.New(d.exporter.shell.Desk().Campaign(), d.choices())
	if err != nil {
		kit.SetText(d.news, phrase.Sentence(err.Error()), widget.DangerImportance)
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	d.stop = stop
	ifWanted := func(show func()) {
		d.exporter.shell.Thread().Do(func() {
			if ctx.Err() == nil {
				show()
			}
		})
	}
	kit.SetText(d.news, "Measuring…", widget.MediumImportance)
	d.exporter.shell.Thread().Go(func() {
		if table.Measure(ctx, func(done, total int) {
			ifWanted(func() {
				kit.SetText(d.news, fmt.Sprintf("Measuring: %d of %d sites", done, total), widget.MediumImportance)
			})
		}) == nil {
			ifWanted(func() { d.show(table) })
		}
	})
}

func (d *distancesDialog) show(table *distances.Table) {
	d.table, d.names = table, table.Names()
	d.grid.Refresh()
	news := table.Note()
	if table.Narrowed != "" {
		news = "These are " + table.Narrowed + ", from the middle of the view. " + news
	}
	kit.SetText(d.news, news, widget.MediumImportance)
}

func (d *distancesDialog) save(s *kit.Dialog, extension string) error {
	ex, table := d.exporter, d.table
	if table == nil {
		return kit.ErrShown
	}
	s.Close()
	name, title := "-distances-gm", "Save the GM's table, with what the players do not know"
	if d.known.Checked {
		name, title = "-distances", "Save the players' table"
	}
	ex.shell.Dialogs().ChooseFile(kit.FileQuestion{
		Title: title, Verb: "Save", Name: ex.files.BaseName() + name + extension, Extensions: append([]string{extension}, distances.Extensions()...),
		Chosen: func(path string) error {
			file := output.File{Path: path, Force: true}
			width, height := d.paper.Millimetres()
			ex.progress.Write(path, func(context.Context, string, func(int, int)) error { return table.Save(file, width, height) }, func(err error) {
				if err != nil {
					ex.shell.Dialogs().Warn("The table was not saved", err)
				} else {
					kit.Tell(ex.shell, "Saved "+path)
				}
			})
			return nil
		},
	})
	return nil
}
