package sheets

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
)

// A sheet is a file that has been read.
type sheet struct {
	rows  []row
	forGM bool
	tally
}

// A row has a cell, by the column's name, for each known column that the file has.
type row struct {
	line  int
	cells map[string]string
}

func (r row) name() string { return campaign.OneLine(r.cells["name"]) }

// isSum reports whether a row has the name that a spreadsheet gives to a row of totals.
func (r row) isSum() bool {
	return slices.Contains([]string{"total", "totals", "grand total", "sum"}, atlas.Fold(r.name()))
}

func (r row) refuse(column string, cause error) error {
	return fmt.Errorf("line %d, column %s, %.60q: %w", r.line, column, r.cells[column], cause)
}

// firstLines has the line on which each entry was named.
type firstLines[K comparable] map[K]int

func (seen firstLines[K]) add(entry K, r row) error {
	if line, twice := seen[entry]; twice {
		return r.refuse("name", fmt.Errorf("line %d names the same one: make one row of the two, or change a name", line))
	}
	seen[entry] = r.line
	return nil
}

// bareName reduces "GM's Notes" and gm_notes alike.
func bareName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, strings.ReplaceAll(atlas.Fold(name), "'s", ""))
}

// A header has a heading for each cell of a record. That of an unknown column has no name.
type header []heading

// headerOf also counts the known columns, or gives 0 if name is not among them.
func headerOf(r record, known map[string]heading) (h header, score int) {
	for _, cell := range r.cells {
		if h = append(h, known[bareName(cell)]); h[len(h)-1].name != "" {
			score++
		}
	}
	if !slices.Contains(h, known["name"]) {
		return nil, 0
	}
	return h, score
}

// read finds the separator and the header that give the most known columns, and reads the rows below that.
func read(data []byte, headings []heading) (*sheet, error) {
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	known := map[string]heading{}
	for _, h := range headings {
		known[bareName(h.name)] = h
	}
	var best table
	var fault error
	most := 0
	for _, separator := range ",;\t|" {
		const mostTitleRows = 20
		records, err := split(text, separator)
		for i, r := range records[:min(len(records), mostTitleRows)] {
			if h, score := headerOf(r, known); score > most {
				best, most, fault = table{h, records[i], records[i+1:], separator}, score, err
			}
		}
	}
	if most == 0 {
		return nil, errors.New("no column is headed name: give the sheet a first row such as name,notes")
	}
	if fault != nil {
		return nil, fault
	}
	return best.sheet()
}

// A table is a file as one separator divides it.
type table struct {
	header    header
	top       record
	body      []record
	separator rune
}

func (t table) sheet() (*sheet, error) {
	s := &sheet{}
	var unknown []string
	for i, h := range t.header {
		s.forGM = s.forGM || h.private
		switch title := tidy(t.top.cells[i]); {
		case h.name != "" && slices.Index(t.header, h) < i:
			return nil, fmt.Errorf("line %d: two columns are headed %s: take one out, or rename it", t.top.line, h.name)
		case h.name == "" && title != "":
			unknown = append(unknown, fmt.Sprintf("%q", title))
		case h.name == "" && slices.ContainsFunc(t.body, func(r record) bool { return i < len(r.cells) && tidy(r.cells[i]) != "" }):
			unknown = append(unknown, fmt.Sprintf("column %d, which has no heading", i+1))
		}
	}
	if unknown != nil {
		s.remark("Columns that were not read: %s.", campaign.Listed(unknown))
	}
	for _, r := range t.body {
		// Sheets that are pasted together repeat the header, and one from a chat ends in a fence.
		if slices.Equal(r.cells, t.top.cells) && len(r.cells) > 1 || slices.Equal(r.cells, []string{"```"}) {
			continue
		}
		row, blank, err := t.row(r)
		if err != nil {
			return nil, err
		}
		if !blank {
			s.rows = append(s.rows, row)
		}
	}
	return s, nil
}

var thousands = regexp.MustCompile(`^[1-9][0-9]{0,2}(,[0-9]{3})+(\.0+)?$`)

func (t table) row(r record) (out row, blank bool, err error) {
	out, blank = row{r.line, map[string]string{}}, true
	for i := range max(len(t.header), len(r.cells)) {
		var cell string
		if i < len(r.cells) {
			cell = tidy(unguarded(strings.TrimLeft(r.cells[i], " ")))
		}
		if i >= len(t.header) && cell != "" {
			return out, false, fmt.Errorf("line %d: the cell %.60q is beyond the last column: "+
				"give its column a heading, or put quotation marks around a cell that has %q in it", r.line, cell, t.separator)
		}
		if i >= len(t.header) || t.header[i].name == "" {
			continue
		}
		// Where a comma is the decimal mark, it does not separate the cells.
		if t.header[i].number && t.separator == ',' && thousands.MatchString(cell) {
			cell = strings.ReplaceAll(cell, ",", "")
		}
		out.cells[t.header[i].name], blank = cell, blank && cell == ""
	}
	if !blank && atlas.Identity(out.name()) == "" {
		return out, false, fmt.Errorf("line %d, column name: the cell is empty: give the row a name, or take it out", r.line)
	}
	return out, blank, nil
}
