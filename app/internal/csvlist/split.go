package csvlist

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"

	"pathcrawl/app/internal/textfile"
)

// decode gives a file's text, with plain line ends.
func decode(data []byte) (string, error) {
	switch text, err := textfile.UTF8.Text(data); {
	case err != nil:
		return "", err
	case strings.TrimSpace(text) == "":
		return "", errors.New("the file is empty: save the sheet as CSV again")
	// This is a byte-order mark that was read as Windows-1252, and saved as UTF-8.
	case strings.HasPrefix(strings.TrimPrefix(text, `"`), "ï»¿"):
		return "", errors.New("a spreadsheet has opened it in the wrong character set, which garbles accents: open the export again as UTF-8")
	default:
		return text, nil
	}
}

// A fileRow is a row as it is in the file.
type fileRow struct {
	line  int
	cells []string
}

// split stops at the first fault, and returns what came before it. It allows a quotation mark within a bare cell.
func split(text string, separator rune) (records []fileRow, err error) {
	strict, lazy := csv.NewReader(strings.NewReader(text)), csv.NewReader(strings.NewReader(text))
	for _, reader := range []*csv.Reader{strict, lazy} {
		reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace, reader.LazyQuotes = separator, -1, separator != '\t', reader == lazy
	}
	for {
		cells, err := lazy.Read()
		if errors.Is(err, io.EOF) {
			return records, nil
		} else if err != nil {
			return records, err
		}
		line, _ := lazy.FieldPos(0)
		// Alone, the lazy reader would let a quotation mark that is never closed swallow the rows below.
		if _, err := strict.Read(); errors.Is(err, csv.ErrQuote) || strict.InputOffset() != lazy.InputOffset() {
			return records, fmt.Errorf("line %d: a cell starts with a quotation mark, and does not end with one: "+
				"put the whole cell between quotation marks, and double each one within it", line)
		}
		records = append(records, fileRow{line, cells})
	}
}
