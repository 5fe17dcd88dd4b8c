package importer

import (
	"bytes"
	"errors"
	"regexp"
	"strings"

	"pathcrawl/app/internal/importer/format"
)

// A refusal turns a well-known sort of file away by its name, and says what to do instead.
type refusal struct {
	detect func(format.Source) bool
	reason string
}

// foreignMaps are the map formats that are not read.
func foreignMaps() []refusal {
	const convert = ", not GeoJSON: convert it to GeoJSON, with QGIS, mapshaper or ogr2ogr for example"
	return []refusal{
		{startsWith("\x00\x00\x27\x0a"), "it is a shapefile" + convert},
		{startsWith("SQLite format 3\x00"), "it is a GeoPackage or another database" + convert},
		{zipHolding(".shp"), "it is a zipped shapefile" + convert},
		{zipHolding(".kml"), "it is KMZ, which is zipped KML" + convert},
		{xmlHolding("<kml"), "it is KML" + convert},
		{xmlHolding("<gpx"), "it is GPX" + convert},
		{xmlHolding("<osm"), "it is OpenStreetMap's own XML, not GeoJSON: export it as GeoJSON, or convert it with osmtogeojson"},
	}
}

// notTables are the files that no format detects, and that would be nonsense if they were read as tables.
func notTables() []refusal {
	all := []refusal{{named(".toml"), "this is a rule set: open it in Play > Rules, or give it to --rules"}}
	for _, extension := range []string{".pdf", ".svg", ".html", ".htm", ".rtf"} {
		all = append(all, refusal{named(extension), "a " + extension + " file cannot be imported: save a map as a PNG, or copy a table's text and paste it"})
	}
	return append(all, refusal{isRecordList, "this is one of the record's lists: merge it by Record > Import a list, or the people, inventory or notes command"})
}

// refuse gives the reason of the first refusal that detects a file, or nil.
func refuse(refusals []refusal, s format.Source) error {
	for _, r := range refusals {
		if r.detect(s) {
			return errors.New(r.reason)
		}
	}
	return nil
}

func named(extension string) func(format.Source) bool {
	return func(s format.Source) bool { return s.HasExtension(extension) }
}

func startsWith(magic string) func(format.Source) bool {
	return func(s format.Source) bool { return bytes.HasPrefix(s.Data, []byte(magic)) }
}

// zipHolding looks at the end of an archive, where the names of its files are.
func zipHolding(extension string) func(format.Source) bool {
	return func(s format.Source) bool {
		return startsWith("PK\x03\x04")(s) && bytes.Contains(bytes.ToLower(s.Data[max(len(s.Data)-4096, 0):]), []byte(extension))
	}
}

// xmlHolding ignores the encoding that the GM named, since the tags are ASCII.
func xmlHolding(tag string) func(format.Source) bool {
	return func(s format.Source) bool {
		head := strings.TrimSpace(format.Source{Data: s.Data}.Head(4096))
		return strings.HasPrefix(head, "<") && strings.Contains(head, tag)
	}
}

// shortHead is enough of a file to hold its first line.
const shortHead = 600

var gmNotesColumn = regexp.MustCompile(`(?i)(^|[,;\t])"?gm[_ ]notes"?\s*($|[,;\t])`)

func isRecordList(s format.Source) bool {
	header, _, _ := strings.Cut(strings.TrimSpace(s.Head(shortHead)), "\n")
	return gmNotesColumn.MatchString(header)
}

func isCampaign(s format.Source) bool {
	return !s.Gzipped && strings.HasPrefix(strings.Join(strings.Fields(s.Head(shortHead)), ""), `{"format":"pathcrawl"`)
}
