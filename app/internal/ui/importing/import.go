package importing

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"pathcrawl/app/internal/calendar"
	"pathcrawl/app/internal/importer"
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/textfile"
	"pathcrawl/app/internal/ui/almanacpanel"
	"pathcrawl/app/internal/ui/boughtmap"
	"pathcrawl/app/internal/ui/encounters"
	"pathcrawl/app/internal/ui/files"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/mapsetup"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/geo/atlas"
)

// An Importer reads other people's files, and asks what each needs.
type Importer struct {
	shell    kit.Shell
	files    *files.Files
	pictures *boughtmap.Pictures
	tables   *encounters.Tables
}

// New is given the parts that take pictures and random tables.
func New(shell kit.Shell, files *files.Files, pictures *boughtmap.Pictures, tables *encounters.Tables) *Importer {
	return &Importer{shell: shell, files: files, pictures: pictures, tables: tables}
}

// Panel declares the action that imports.
func (im *Importer) Panel() kit.Panel {
	return kit.Panel{Actions: kit.InSection(menus.FileImport, kit.Action{Name: menus.Import, Run: im.askImport, AtStart: true})}
}

func (im *Importer) askImport() {
	im.shell.Dialogs().ChooseFile(kit.FileQuestion{
		Title: "Import a picture, GeoJSON, a Text Mapper or Azgaar map, random tables, or a calendar", Verb: "Import", Imports: true,
		Hint:       "For a map in several GeoJSON files, choose any one: you will be offered the rest.",
		Extensions: importer.Extensions(format.HoldsMap, format.HoldsTables, format.HoldsPicture),
		Chosen: func(path string) error {
			kit.Later(im.shell, func() { im.importFiles([]string{path}) })
			return nil
		},
	})
}

// Dropped opens or imports the files that were dropped on the window.
func (im *Importer) Dropped(uris []fyne.URI) {
	if im.shell.Dialogs().Count() > 0 || len(uris) == 0 {
		return
	}
	paths := make([]string, len(uris))
	for i, uri := range uris {
		paths[i] = uri.Path()
	}
	im.shell.Runner(kit.Action{AtStart: true, Run: func() {
		if len(paths) == 1 && strings.EqualFold(filepath.Ext(paths[0]), store.Extension) {
			im.files.OpenPath(paths[0], "")
		} else {
			im.importFiles(paths)
		}
	}})()
}

// importFiles finds what some files hold, and asks what that needs.
func (im *Importer) importFiles(paths []string) {
	im.readSources(paths, func(sources []format.Source) {
		if len(sources) == 1 && calendar.LooksSimple(sources[0].Data) {
			if err := almanacpanel.Import(im.shell, sources[0]); err != nil {
				im.refuseImport(err)
			}
			return
		}
		switch batch, err := importer.Identify(sources); {
		case err != nil:
			im.refuseImport(err)
		case batch.Holds == format.HoldsMap:
			im.askMapImport(mapImport{paths: paths, sources: sources, into: mapsetup.UsualDestination(im.shell, im.files.Document())})
		case batch.Holds == format.HoldsTables && im.shell.Mode().Has(kit.StartScreen):
			im.refuseImport(errors.New("random tables are kept in a campaign: open or start one first"))
		case batch.Holds == format.HoldsTables:
			im.tables.ImportTables(paths[0], batch)
		case len(paths) > 1:
			im.refuseImport(errors.New("a map has one picture: bring them in one at a time"))
		default:
			im.pictures.ReadPicture(paths[0], batch.Picture)
		}
	})
}

// readSources reads the files of an import in the background, and asks for the encoding of each text that is not UTF-8.
func (im *Importer) readSources(paths []string, then func([]format.Source)) {
	var sources []format.Source
	var unnamed []int
	var err error
	im.shell.Dialogs().Wait("Reading "+filesNamed(paths), func() {
		sources, err = importer.ReadFiles(paths, textfile.UTF8)
		for i := range sources {
			if importer.NeedsEncoding(sources[i]) {
				unnamed = append(unnamed, i)
			}
		}
	}, func() {
		if err != nil {
			im.refuseImport(err)
			return
		}
		im.askEncodings(sources, unnamed, then)
	})
}

// askEncodings sets the encoding of some of the sources, one after another.
func (im *Importer) askEncodings(sources []format.Source, unnamed []int, then func([]format.Source)) {
	if len(unnamed) == 0 {
		then(sources)
		return
	}
	source := &sources[unnamed[0]]
	im.shell.Dialogs().AskEncoding(source.Name, source.Data, func(e textfile.Encoding, _ string) error {
		source.Encoding = e
		kit.Later(im.shell, func() { im.askEncodings(sources, unnamed[1:], then) })
		return nil
	})
}

func filesNamed(paths []string) string {
	return kit.IfElse(len(paths) > 1, fmt.Sprint(len(paths), " files"), kit.KeepEnd(filepath.Base(paths[0]), 40))
}

func (im *Importer) refuseImport(err error) {
	im.shell.Dialogs().Warn("That cannot be imported", err, kit.Closing(im.shell, "Choose again", im.askImport))
}

// A mapImport is the GM's choices for some files of a map.
type mapImport struct {
	paths   []string
	sources []format.Source
	into    mapsetup.Destination
	options format.Options
}

func (im *Importer) askMapImport(m mapImport) {
	const width = 580
	f, planar, all, hex := kit.NewForm(im.shell), m.options.Coordinates == format.Planar, false, ""
	if m.options.Hex > 0 {
		hex = phrase.Figure(m.options.Hex, 3)
	}
	if !im.shell.Mode().Has(kit.StartScreen) {
		f.AddRow("Put it in", kit.ButtonsFor(&m.into, []mapsetup.Destination{mapsetup.InNewCampaign, mapsetup.InNewMap, mapsetup.OnThisMap}, mapsetup.Destination.String))
	}
	size := f.Text("the file's own, or 6", hex, func(text string) (err error) {
		m.options.Hex, err = kit.ParseNumber(text)
		if err == nil && strings.TrimSpace(text) != "" && m.options.Hex <= 0 {
			err = errors.New("a hex must be larger than 0")
		}
		return err
	})
	f.AddRow("Hex size", kit.AtLeast(170, 0, size), kit.ButtonsFor(&m.options.Unit, []atlas.Unit{"", atlas.Miles, atlas.Kilometres, atlas.Feet, atlas.Metres},
		func(u atlas.Unit) string { return kit.IfElse(u == "", "The file's unit", string(u)) }))
	siblings := layersBeside(m.paths[0])
	if isLayer(m.paths[0]) {
		f.AddRow("", f.Check("Its coordinates are map units, not degrees", &planar))
	}
	if len(siblings) > len(m.paths) {
		f.AddRow("", f.Check(fmt.Sprintf("Take all %d GeoJSON files in its folder, as one map", len(siblings)), &all))
	}
	f.Ask("Import "+filesNamed(m.paths), width, kit.Answer{Label: "Import", Do: f.IfValid(func() error {
		if m.into == mapsetup.OnThisMap && (m.options.Hex != 0 || m.options.Unit != "") {
			return errors.New("this map has its hex size and unit already: leave those blank, or make it a new map")
		}
		m.options.Coordinates = format.AsDeclared
		if planar {
			m.options.Coordinates = format.Planar
		}
		kit.Later(im.shell, func() {
			if !all {
				im.importMap(m)
				return
			}
			im.readSources(siblings, func(sources []format.Source) {
				m.paths, m.sources = siblings, sources
				im.importMap(m)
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

func (im *Importer) importMap(m mapImport) {
	before, version := im.shell.Desk().Campaign(), im.shell.Desk().Version()
	target := importer.NewCampaign(im.files.NewSeed())
	switch m.into {
	case mapsetup.InNewMap:
		target = importer.NewMapIn(before)
	case mapsetup.OnThisMap:
		target = importer.OpenMapOf(before)
	default:
	}
	var r importer.Result
	var err error
	im.shell.Dialogs().Wait("Importing "+filesNamed(m.paths), func() {
		r, err = importer.As(format.HoldsMap, m.sources...).Into(target, m.options)
	}, func() {
		if err == nil && m.into != mapsetup.InNewCampaign {
			err = kit.CommitImport(im.shell, "import "+filesNamed(m.paths), version, r.Campaign)
		}
		switch {
		case err != nil:
			im.shell.Dialogs().Warn("That cannot be imported", errors.New(inWindowWords(err.Error())),
				kit.Closing(im.shell, "Choose another file", im.askImport), kit.Closing(im.shell, "Change the choices", func() { im.askMapImport(m) }))
		case m.into == mapsetup.InNewCampaign:
			im.files.AfterSaving(func() {
				im.files.Open(files.NewUnsaved(r.Campaign, ""))
				im.showImported(r.Summary)
			})
		default:
			im.showImported(r.Summary)
		}
	})
}

func (im *Importer) showImported(summary string) {
	const width, tallest = 560, 380
	im.shell.Dialogs().Ask("Imported", kit.ScrolledSummary(inWindowWords(summary), width-20, tallest), width, "Close")
}

// inWindowWords replaces the command-line flags in an importer's message with the names of the dialog's controls.
func inWindowWords(advice string) string {
	return strings.NewReplacer(
		"For map units, use --planar.", "If they are map units, import it again and tick that box.", "--planar", "the box for map units", "--add", `"`+mapsetup.OnThisMap.String()+`"`,
		"use --hex", "import it again", "--hex", "the hex size", "--unit", "the unit",
	).Replace(advice)
}
