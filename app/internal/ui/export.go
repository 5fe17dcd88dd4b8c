package ui

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/phrase"
)

// An exportState is what stands in the export dialog. It lasts while one campaign is open.
type exportState struct {
	export.Choices
	// byHex sizes a picture by hexPixels, and not by width.
	byHex                     bool
	width, hexPixels, hexSize string
	// hexesChosen is set once the hexes no longer follow the window's.
	hexesChosen bool
}

// choices reads the one field that sizes a type of file.
func (s *exportState) choices(kind export.Type) (choices export.Choices, err error) {
	choices = s.Choices
	switch choices.Type = kind; {
	case kind == export.GeoJSON, kind == export.PDF && s.OnePage:
	case kind == export.PDF:
		choices.HexSize, err = export.ParseHexSize(s.hexSize)
	case s.byHex:
		choices.HexPixels, err = export.ParseHexPixels(s.hexPixels)
	default:
		choices.Width, err = export.ParseWidth(s.width)
	}
	return choices, err
}

func (s *exportState) setView(view export.View) {
	if s.View != view {
		s.View, s.Style = view, view.Style()
	}
}

// An exportDialog is the choices beside a preview of what they give.
type exportDialog struct {
	w       *window
	state   *exportState
	sheet   *sheet
	form    *exportForm
	preview *exportPreview
	// secrets says who may see the export, and size how large it is or why it cannot be made.
	secrets, size *widget.Label
}

// askExport opens on a view, whichever was last exported, so that a habit of keys never shows a secret.
func (w *window) askExport(view export.View) {
	if w.lastExport[view] == nil {
		w.lastExport[view] = &exportState{Choices: export.Choices{Type: export.PNG, Paper: export.A4}, width: "2400", hexPixels: "100", hexSize: "1 in"}
	}
	state := w.lastExport[view]
	if state.setView(view); !state.hexesChosen {
		state.Hexes = w.hexes
	}
	d := &exportDialog{w: w, state: state, preview: newExportPreview(w.view.density()), secrets: clipped(), size: paragraph("")}
	d.form, d.secrets.TextStyle.Bold = newExportForm(d), true
	left := container.NewVBox(d.preview.object, d.secrets)
	// The scroll keeps a long message from changing the dialog's size under the pointer.
	right := container.NewBorder(container.NewVBox(d.form.object, widget.NewSeparator()), nil, nil, nil, container.NewVScroll(d.size))
	d.sheet = w.ask("Export", container.NewBorder(nil, nil, left, nil, container.NewPadded(right)), previewWidth+400, "Cancel", answer{"Export…", d.accept})
	d.sheet.dialog.SetOnClosed(d.preview.clear)
	d.sheet.listenIn(d.form.width, d.form.hexPixels, d.form.hexSize)
	d.sync()
}

func (d *exportDialog) job(kind export.Type) (export.Job, error) {
	choices, err := d.state.choices(kind)
	if err != nil {
		return export.Job{}, err
	}
	camera := d.w.view.camera
	choices.Box, choices.ScreenHex = camera.bound(), d.w.desk().Campaign().Sheet().Grid.Size/camera.pixel()
	if past := d.past(); past != nil {
		return export.Prepare(past, choices)
	}
	return export.Prepare(d.w.desk().Campaign(), choices)
}

// past is what the time slider shows, if that is to be exported.
func (d *exportDialog) past() *campaign.Campaign {
	if d.state.View != export.Player {
		return nil
	}
	return d.w.record.time.past
}

func (d *exportDialog) sync() {
	d.form.sync()
	if warning := d.state.View.Warning(); warning != "" {
		setText(d.secrets, warning, widget.DangerImportance)
	} else if d.past() != nil {
		setText(d.secrets, "This holds what the players knew "+d.w.record.time.when()+".", widget.MediumImportance)
	} else {
		setText(d.secrets, "This holds only what the players know.", widget.MediumImportance)
	}
	job, err := d.job(d.state.Type)
	if err != nil {
		setText(d.size, phrase.Sentence(err.Error()), widget.DangerImportance)
		d.preview.clear()
		return
	}
	lines := []string{job.Summary() + "."}
	if job.TabletopSettings() != "" {
		lines[0] += " The settings for Foundry, Owlbear Rodeo and Roll20 follow the export."
	}
	for _, warning := range job.Warnings("") {
		lines = append(lines, phrase.Sentence(warning))
	}
	setText(d.size, strings.Join(lines, "\n"), widget.MediumImportance)
	d.preview.show(d.w.thread, job, d.state.View)
}

// accept opens the chooser in the same stroke, so that no key typed ahead falls on the map.
func (d *exportDialog) accept() error {
	if _, err := d.job(d.state.Type); err != nil {
		return errShown
	}
	d.sheet.close()
	kind := string(d.state.Type)
	title := map[export.View]string{
		export.Player: "Export the players' tracing", export.GM: "Export the GM's map, with its secrets",
		export.Blank: "Export the blank map", export.GMBlank: "Export the GM's blank map", export.Grid: "Export the grid",
	}[d.state.View]
	d.w.choose(fileQuestion{
		title: title, verb: "Export", name: fmt.Sprintf("%s-%s%s", d.w.fileName(), d.state.View, kind),
		extensions: slices.Insert(export.Extensions(), 0, kind),
		precious:   func(path string) bool { return export.LosesSecrets(d.w.desk().Campaign(), d.state.View, path) },
		chosen: func(path string) error {
			// The name may have been given another type's extension.
			kind, err := export.TypeOf(path)
			if err != nil {
				return err
			}
			job, err := d.job(kind)
			if err == nil {
				job.Force = true
				d.w.export(job, path)
			}
			return err
		},
	})
	return nil
}
