package exchange

import (
	"bytes"
	"fmt"
	"path"
	"regexp"
	"strings"

	"pathcrawl/app/internal/exchange/textmapper"
	"pathcrawl/app/internal/textfile"
)

// IsMap reports whether a source is meant as a map: one that Import reads, or one in a format that it
// refuses by name. A random table is none, and nor is a picture. Only the start of the data is looked at.
func IsMap(source Source) bool {
	switch strings.ToLower(path.Ext(source.Name)) {
	case ".geojson", ".geojsonl", ".geojsons", ".topojson":
		return true
	}
	if isGzipped(source.Data) || foreignFormat(source.Data) != nil {
		return true
	}
	text := headOf(source.Data, source.Encoding)
	return opensAsJSON.MatchString(text) || isGeneratorSave([]byte(text)) || textmapper.Resembles(text)
}

// opensAsJSON matches an object, or a list of them, after any comments or Markdown fence. "[goblins]" and "{2d6}" are neither.
var opensAsJSON = regexp.MustCompile(`^(?:[\s\x1e]|//.*\n|/\*(?s:.*?)\*/|` + "```" + `\w*\n)*(?:\[\s*)?\{\s*(?:["'“}/]|\w+\s*:\s*["'{\[])`)

// headOf is the start of a file, as text.
func headOf(data []byte, encoding textfile.Encoding) string {
	const enough = 256 << 10
	return encoding.Glimpse(data[:min(len(data), enough)])
}

// foreignFormat is the refusal of a map in a well-known format that is not read, or nil.
func foreignFormat(data []byte) error {
	const convert = "convert it to GeoJSON, with QGIS, mapshaper or ogr2ogr for example"
	refusal := func(format, advice string) error { return fmt.Errorf("it is %s, not GeoJSON: %s", format, advice) }
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case starts("\x00\x00\x27\x0a"):
		return refusal("a shapefile", convert)
	case starts("SQLite format 3\x00"):
		return refusal("a GeoPackage or another database", convert)
	case starts("PK\x03\x04"):
		// An archive ends with the names of its files.
		switch names := bytes.ToLower(data[max(len(data)-4096, 0):]); {
		case bytes.Contains(names, []byte(".shp")):
			return refusal("a zipped shapefile", convert)
		case bytes.Contains(names, []byte(".kml")):
			return refusal("KMZ, which is zipped KML", convert)
		}
		return nil
	}
	head := strings.TrimSpace(headOf(data[:min(len(data), 4096)], textfile.UTF8))
	switch holds := func(tag string) bool { return strings.HasPrefix(head, "<") && strings.Contains(head, tag) }; {
	case holds("<kml"):
		return refusal("KML", convert)
	case holds("<gpx"):
		return refusal("GPX", convert)
	case holds("<osm"):
		return refusal("OpenStreetMap's own XML", "export it as GeoJSON, or convert it with osmtogeojson")
	default:
		return nil
	}
}
