// Package tabletext is the import format of random tables written as text: lines, CSV or Markdown.
// Package dice knows their layouts. This one knows nothing of the campaign that they go into.
package tabletext

import (
	"errors"
	"strings"

	"pathcrawl/app/internal/dice"
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/app/internal/tables"
)

// Format declares the format. It has no Detect, since almost any text can be read as a table of lines.
func Format() format.Format {
	return format.Format{Name: "random tables", Holds: format.HoldsTables, Extensions: []string{".txt", ".md", ".csv", ".tsv"}, Read: read}
}

// read never fails: a file that cannot be read is left out, and the other files are still imported.
func read(s format.Source, _ format.Options) (format.Content, error) {
	readings, err := readingsOf(s)
	return format.Content{Tables: []tables.File{{Path: s.Name, Readings: readings, Err: err}}}, nil
}

func readingsOf(s format.Source) ([]dice.Reading, error) {
	text, err := s.Encoding.Text(s.Data)
	if err != nil {
		return nil, err
	}
	readings, err := dice.ReadTables(text)
	if err == nil && !strings.Contains(strings.TrimSpace(text), "\n") {
		return nil, errors.New("it is one line of text, which is neither a map nor a table: give a table a line for each entry")
	}
	return readings, err
}
