package ui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/importer"
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/textfile"
	"pathcrawl/geo/atlas"
)

func (w *window) askImport() {
	w.choose(fileQuestion{
		title: "Import a picture, GeoJSON, a Text Mapper or Azgaar map, or random tables", verb: "Import", imports: true,
		extra:      wrappedTo(540, "For a map in several GeoJSON files, choose any one: you will be offered the rest."),
		extensions: importer.Extensions(format.HoldsMap, format.HoldsTables, format.HoldsPicture),
		chosen: func(path string) error {
			w.later(func() { w.importFiles([]string{path}) })
			return nil
		},
	})
}

func (w *window) dropped(uris []fyne.URI) {
	if w.dialogs > 0 || len(uris) == 0 {
		return
	}
	paths := make([]string, len(uris))
	for i, uri := range uris {
		paths[i] = uri.Path()
	}
	w.doer(action{atStart: true, run: func() {
		if len(paths) == 1 && strings.EqualFold(filepath.Ext(paths[0]), store.Extension) {
			w.openPath(paths[0], "")
		} else {
			w.importFiles(paths)
		}
	}})()
}

// importFiles finds what some files hold, and asks what that needs.
func (w *window) importFiles(paths []string) {
	w.readSources(paths, func(sources []format.Source) {
		switch batch, err := importer.Identify(sources); {
		case err != nil:
			w.refuseImport(err)
		case batch.Holds == format.HoldsMap:
			w.askMapImport(mapImport{paths: paths, sources: sources, home: w.usualHome()})
		case batch.Holds == format.HoldsTables && w.starting:
			w.refuseImport(errors.New("random tables are kept in a campaign: open or start one first"))
		case batch.Holds == format.HoldsTables:
			w.importTables(paths[0], batch)
		case len(paths) > 1:
			w.refuseImport(errors.New("a map has one picture: bring them in one at a time"))
		default:
			w.readPicture(paths[0], batch.Picture)
		}
	})
}

// readSources reads the files of an import in the background, and asks for the encoding of each text that is not UTF-8.
func (w *window) readSources(paths []string, then func([]format.Source)) {
	var sources []format.Source
	var unnamed []int
	var err error
	w.meanwhile("Reading "+filesNamed(paths), func() {
		sources, err = importer.ReadFiles(paths, textfile.UTF8)
		for i := range sources {
			if importer.NeedsEncoding(sources[i]) {
				unnamed = append(unnamed, i)
			}
		}
	}, func() {
		if err != nil {
			w.refuseImport(err)
			return
		}
		w.askEncodings(sources, unnamed, then)
	})
}

// askEncodings sets the encoding of some of the sources, one after another.
func (w *window) askEncodings(sources []format.Source, unnamed []int, then func([]format.Source)) {
	if len(unnamed) == 0 {
		then(sources)
		return
	}
	source := &sources[unnamed[0]]
	w.askEncoding(source.Name, source.Data, func(e textfile.Encoding, _ string) error {
		source.Encoding = e
		w.later(func() { w.askEncodings(sources, unnamed[1:], then) })
		return nil
	})
}

func filesNamed(paths []string) string {
	return either(tail(filepath.Base(paths[0]), 40), fmt.Sprint(len(paths), " files"))(len(paths) > 1)
}

func (w *window) refuseImport(err error) {
	w.warn("That cannot be imported", err, w.closing("Choose again", w.askImport))
}

// A mapImport is the GM's choices for some files of a map.
type mapImport struct {
	paths   []string
	sources []format.Source
	home    home
	options format.Options
}

func (w *window) askMapImport(m mapImport) {
	const width = 580
	f, planar, all, hex := newSheetForm(w), m.options.Coordinates == format.Planar, false, ""
	if m.options.Hex > 0 {
		hex = phrase.Figure(m.options.Hex, 3)
	}
	if !w.starting {
		f.row("Put it in", choose(&m.home, []home{inNewCampaign, inNewMap, onThisMap}, home.String))
	}
	size := f.text("the file's own, or 6", hex, func(text string) (err error) {
		if m.options.Hex, err = parseNumber(text); err == nil && strings.TrimSpace(text) != "" && m.options.Hex <= 0 {
			err = errors.New("a hex must be larger than 0")
		}
		return err
	})
	f.row("Hex size", atLeast(170, 0, size), choose(&m.options.Unit, []atlas.Unit{"", atlas.Miles, atlas.Kilometres, atlas.Feet, atlas.Metres},
		func(u atlas.Unit) string { return either(string(u), "The file's unit")(u == "") }))
	siblings := layersBeside(m.paths[0])
	if isLayer(m.paths[0]) {
		f.row("", f.check("Its coordinates are map units, not degrees", &planar))
	}
	if len(siblings) > len(m.paths) {
		f.row("", f.check(fmt.Sprintf("Take all %d GeoJSON files in its folder, as one map", len(siblings)), &all))
	}
	f.ask("Import "+filesNamed(m.paths), width, answer{"Import", f.whenRead(func() error {
		if m.home == onThisMap && (m.options.Hex != 0 || m.options.Unit != "") {
			return errors.New("this map has its hex size and unit already: leave those blank, or make it a new map")
		}
		if m.options.Coordinates = format.AsDeclared; planar {
			m.options.Coordinates = format.Planar
		}
		w.later(func() {
			if !all {
				w.importMap(m)
				return
			}
			w.readSources(siblings, func(sources []format.Source) {
				m.paths, m.sources = siblings, sources
				w.importMap(m)
			})
		})
		return nil
	})})
}

func isLayer(path string) bool {
	return slices.Contains([]string{".geojson", ".json", ".gz"}, strings.ToLower(filepath.Ext(path)))
}

// layersBeside lists the GeoJSON files in the folder of one, since a real map often comes as a file for each layer.
func layersBeside(path string) (layers []string) {
	isGeoJSON := func(name string) bool { return strings.EqualFold(filepath.Ext(name), ".geojson") }
	if !isGeoJSON(path) {
		return nil
	}
	folder := filepath.Dir(path)
	entries, _ := os.ReadDir(folder) // with no list, there is nothing more to offer
	for _, entry := range entries {
		if isGeoJSON(entry.Name()) {
			layers = append(layers, filepath.Join(folder, entry.Name()))
		}
	}
	return layers
}

func (w *window) importMap(m mapImport) {
	before, target := w.desk().Campaign(), importer.NewCampaign(w.setup.Seed())
	switch m.home {
	case inNewMap:
		target = importer.NewMapIn(before)
	case onThisMap:
		target = importer.OpenMapOf(before)
	default:
	}
	var r importer.Result
	var err error
	w.meanwhile("Importing "+filesNamed(m.paths), func() {
		r, err = importer.As(format.HoldsMap, m.sources...).Into(target, m.options)
	}, func() {
		if err == nil && m.home != inNewCampaign {
			err = w.takeImport("import "+filesNamed(m.paths), before, r.Campaign)
		}
		switch {
		case err != nil:
			w.warn("That cannot be imported", errors.New(inWindowWords(err.Error())),
				w.closing("Choose another file", w.askImport), w.closing("Change the choices", func() { w.askMapImport(m) }))
		case m.home == inNewCampaign:
			w.keepingWork(func() {
				w.open(unkept(r.Campaign, ""))
				w.showImported(r.Summary)
			})
		default:
			w.showImported(r.Summary)
		}
	})
}

// takeImport makes one undo step of an import that was worked out in the background.
func (w *window) takeImport(name string, before, after *campaign.Campaign) error {
	return w.try(name, func(now *campaign.Campaign) (*campaign.Campaign, error) {
		// The players' window can play a day while the dialog is up.
		if now != before {
			return nil, errors.New("the campaign changed while the file was being read, so nothing was added: import it again")
		}
		return after, nil
	})
}

func (w *window) showImported(summary string) {
	const width, tallest = 560, 380
	w.ask("Imported", scrolledSummary(inWindowWords(summary), width-20, tallest), width, "Close")
}

// scrolledSummary is as tall as its text, up to a height past which it scrolls.
func scrolledSummary(summary string, width, tallest float32) fyne.CanvasObject {
	text := paragraph(strings.TrimSpace(summary))
	// A label wraps only once it has been measured and then given a width.
	text.Resize(fyne.NewSize(width, text.MinSize().Height))
	return scrolledPast(tallest, text)
}

// inWindowWords rewrites the reader's advice, which names the command's flags.
func inWindowWords(advice string) string {
	return strings.NewReplacer(
		"For map units, use --planar.", "If they are map units, import it again and tick that box.", "--planar", "the box for map units", "--add", `"`+onThisMap.String()+`"`,
		"use --hex", "import it again", "--hex", "the hex size", "--unit", "the unit",
	).Replace(advice)
}
