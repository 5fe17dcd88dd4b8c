package store

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"pathcrawl/app/internal/exchange"
	"pathcrawl/app/internal/textfile"
	"pathcrawl/render/backdrop"
)

// A Kind is what a file to be imported holds.
type Kind string

// These are all that can be imported.
const (
	MapFile     Kind = "a map"
	PictureFile Kind = "a picture"
	TablesFile  Kind = "random tables"
)

// KindOf says what the files of one import hold. They must agree.
func KindOf(sources []exchange.Source) (Kind, error) {
	var kind Kind
	for _, source := range sources {
		its, err := kindOf(source)
		if err != nil {
			return "", fmt.Errorf("%s: %w", source.Name, err)
		}
		if kind != "" && its != kind {
			return "", fmt.Errorf("%s is %s, and %s is %s: import one, and then add the other", sources[0].Name, kind, source.Name, its)
		}
		kind = its
	}
	return kind, nil
}

var listHeader = regexp.MustCompile(`(?i)(^|[,;\t])"?gm[_ ]notes"?\s*($|[,;\t])`)

// kindOf refuses our other kinds of file by name, since almost any text can be read as a table of lines.
func kindOf(source exchange.Source) (Kind, error) {
	extension := strings.ToLower(filepath.Ext(source.Name))
	// What cannot be decoded is refused by its reader.
	head := []byte(source.Encoding.Glimpse(source.Data[:min(len(source.Data), 600)]))
	firstLine, _, _ := bytes.Cut(bytes.TrimSpace(head), []byte("\n"))
	switch {
	case backdrop.Is(source.Data) || slices.Contains([]string{".png", ".jpg", ".jpeg", ".webp"}, extension):
		return PictureFile, nil
	case bytes.HasPrefix(bytes.Join(bytes.Fields(head), nil), []byte(`{"format":"`+formatName+`"`)):
		return "", errors.New("this is a Pathcrawl campaign: open it instead")
	case exchange.IsMap(source) || slices.Contains([]string{".geojson", ".json", ".gz", ".map", ".kml", ".kmz", ".shp", ".gpx", ".osm", ".topojson"}, extension):
		return MapFile, nil
	case extension == ".toml":
		return "", errors.New("this is a rule set: open it in Play > Rules, or give it to --rules")
	case extension == ".pdf" || extension == ".svg" || extension == ".html" || extension == ".htm" || extension == ".rtf":
		return "", fmt.Errorf("a %s file cannot be imported: save a map as a PNG, or copy a table's text and paste it", extension)
	case listHeader.Match(firstLine):
		return "", errors.New("this is one of the record's lists: merge it by Record > Import a list, or the people, inventory or notes command")
	default:
		return TablesFile, nil
	}
}

// NeedsEncoding reports whether a file could be imported, if the GM said what encoding its text is in.
func NeedsEncoding(source exchange.Source) bool {
	if kind, err := kindOf(source); err != nil || kind == PictureFile {
		return false
	}
	data, err := source.Unpacked()
	if err == nil {
		_, err = source.Encoding.Decode(data)
	}
	_, unnamed := errors.AsType[textfile.EncodingError](err)
	return unnamed
}
