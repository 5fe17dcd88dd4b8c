package ui

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/exchange"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
	"pathcrawl/render"
)

// later runs something once the dialog that asked for it has closed.
func (w *window) later(act func()) error {
	fyne.Do(w.then(act))
	return nil
}

// keepingWork does something that closes the document, once its changes are saved or given up.
func (w *window) keepingWork(act func()) {
	if !w.document.unsaved() {
		act()
		return
	}
	w.ask("Save your changes?", widget.NewLabel(w.document.title()+" has changes that are not saved."), 380, "Cancel",
		answer{"Don't save", func() error { return w.later(act) }},
		answer{"Save", func() error { return w.later(func() { w.save(act) }) }})
}

func (w *window) askQuit() {
	if w.dialogs == 0 {
		w.fyne.Canvas().Unfocus()
		w.keepingWork(w.app.Quit)
	}
}

// save saves the document, and then does the next thing if there is one.
func (w *window) save(next func()) {
	if w.document.path == "" {
		w.askSaveAs(next)
	} else if err := w.saveTo(w.document.path, next); err != nil {
		w.warn("The campaign was not saved", err, answer{"Save as…", func() error { return w.later(func() { w.askSaveAs(next) }) }})
	}
}

func (w *window) saveTo(path string, next func()) error {
	if err := w.document.saveAs(path); err != nil {
		return err
	}
	w.tell("Saved " + path)
	if next != nil {
		return w.later(next)
	}
	return nil
}

// fileName suggests a name for a file, with no extension.
func (w *window) fileName() string {
	if path := w.document.path; path != "" {
		return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	}
	words := strings.FieldsFunc(strings.ToLower(w.document.title()), func(r rune) bool { return strings.ContainsRune(` /\:*?"<>|.`, r) })
	if len(words) == 0 {
		return "campaign"
	}
	return strings.Join(words, "-")
}

func (w *window) askSaveAs(next func()) {
	w.choose(fileQuestion{
		title: "Save the campaign", verb: "Save", extensions: []string{store.Extension}, name: w.fileName() + store.Extension,
		chosen: func(path string) error { return w.saveTo(path, next) },
	})
}

func (w *window) load(file, sample string) error {
	d, err := Load(file, sample, w.seed)
	if err == nil {
		w.open(d)
	}
	return err
}

func (w *window) askOpen() {
	w.keepingWork(func() {
		w.choose(fileQuestion{
			title: "Open a campaign", verb: "Open", extensions: []string{store.Extension},
			chosen: func(path string) error { return w.load(path, "") },
		})
	})
}

func (w *window) openSample() {
	w.keepingWork(func() {
		if err := w.load("", ""); err != nil {
			w.warn("The sample cannot be opened", err)
		}
	})
}

func units() []atlas.Unit {
	return []atlas.Unit{atlas.Miles, atlas.Kilometres, atlas.Feet, atlas.Metres}
}

func (w *window) askNewMap() {
	w.keepingWork(func() {
		name, hex := newField(w.fyne, "", nil), newField(w.fyne, "", nil)
		across, down := newField(w.fyne, "", nil), newField(w.fyne, "", nil)
		for f, text := range map[*field]string{name: "New Region", hex: "6", across: "25", down: "17.5"} {
			f.fill(text)
		}
		unit := atlas.Miles
		unitBox := newMenuBox(func(u atlas.Unit) string { return string(u) }, func(u atlas.Unit) { unit = u })
		unitBox.set(units(), unit)
		fields := form(widget.NewLabel("Name"), name, widget.NewLabel("Hex size"), container.NewGridWithColumns(2, hex, unitBox.Select),
			widget.NewLabel("Hexes across"), across, widget.NewLabel("Hexes down"), down)
		w.ask("New map", fields, 380, "Cancel", answer{"Start drawing", func() error {
			size, errSize := parseNumber(hex.Text)
			width, errWidth := parseNumber(across.Text)
			height, errHeight := parseNumber(down.Text)
			if err := errors.Join(errSize, errWidth, errHeight); err != nil {
				return err
			}
			frame := orb.Bound{Max: orb.Point{width * size, height * size}}
			c, err := campaign.New(atlas.NewSheet(strings.TrimSpace(name.Text), unit, frame, size), w.seed())
			if err == nil {
				w.open(newDocument(c, ""))
				w.pick(tool.Land)
			}
			return err
		}}).adopt(name, hex, across, down)
	})
}

func (w *window) askImport() {
	add := widget.NewCheck("Add it to this map", nil)
	planar := widget.NewCheck("Its coordinates are map units, not degrees", nil)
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
			c, summary, err := store.Import([]string{path}, onto, options, w.seed())
			if err != nil {
				return err
			}
			report := func() { w.ask("Imported", wrappedTo(460, strings.TrimSpace(summary)), 460, "Close") }
			if onto != nil {
				w.desk().Do("import", func(*campaign.Campaign) (*campaign.Campaign, error) { return c, nil })
				return w.later(report)
			}
			return w.later(func() {
				w.keepingWork(func() {
					w.open(newDocument(c, ""))
					report()
				})
			})
		},
	})
}

func (w *window) askExport(forPlayers bool) {
	view, title := export.GM, "Export the GM's map, with its secrets"
	if forPlayers {
		view, title = export.Player, "Export the players' tracing"
	}
	hexes, width := widget.NewCheck("With the numbered hexes", nil), newField(w.fyne, "", nil)
	hexes.Checked = w.hexes
	width.fill("2400")
	w.choose(fileQuestion{
		title: title, verb: "Export", extensions: []string{".png", ".geojson"}, name: fmt.Sprintf("%s-%s.png", w.fileName(), view),
		extra: container.NewHBox(widget.NewLabel("Width in pixels"), atLeast(80, 0, width), hexes),
		chosen: func(path string) error {
			pixels, err := strconv.Atoi(strings.TrimSpace(width.Text))
			if err != nil || pixels < 1 {
				return fmt.Errorf("%q is not a width: write a number of pixels, like 2400", width.Text)
			}
			w.export(path, export.Scene(w.desk().Campaign(), view, hexes.Checked), render.PictureOptions{Width: pixels})
			return nil
		},
	})
}

// export writes a scene in the background, so that play can go on.
func (w *window) export(path string, scene render.Scene, o render.PictureOptions) {
	w.tell("Exporting " + path + "…")
	w.exports.Go(func() {
		err := export.Write(context.Background(), path, scene, o)
		fyne.Do(func() {
			if err != nil {
				w.tell("")
				w.warn("The map was not exported", err)
			} else {
				w.tell("Exported " + path)
			}
			w.sync()
		})
	})
}
