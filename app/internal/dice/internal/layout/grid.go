package layout

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// A grid is a table in cells, from a spreadsheet or from Markdown.
type grid struct {
	// line is where it starts.
	line  int
	title line
	prose []line
	// header has no cells if there is none. It is guessed if only its place shows it to be one.
	header        record
	headerGuessed bool
	rows          []record
	// notes stand below it, after a blank row.
	notes []record
}

var totalRow = regexp.MustCompile(`(?i)^(?:grand )?(?:total|sum)s?:?$`)

// drafts gives the table, or the tables that stand side by side.
func (g grid) drafts() []Draft {
	g = g.upright()
	d := Draft{header: g.header, headerGuessed: g.headerGuessed, inCells: true}
	for _, r := range g.rows {
		d.written = append(d.written, r.line)
	}
	d.entitle(g.title, g.prose)
	d.Line = cmp.Or(d.Line, g.line)
	source := g.source()
	for _, r := range g.notes {
		if !isComment(r) {
			d.remark("line %d was taken for a remark, and not an entry", r.number)
		}
	}
	if last := len(g.rows) - 1; last > 0 && totalRow.MatchString(g.rows[last].words()[0]) {
		d.remark("line %d was taken for a total, and not an entry", g.rows[last].number)
		g.rows = g.rows[:last]
	}
	columns, err := g.columns()
	var drafts []Draft
	if err == nil {
		drafts, err = g.arrange(d, columns)
	}
	if err != nil {
		d.Fault, d.source = err, source
		return []Draft{d}
	}
	return drafts
}

func (g grid) source() string {
	var b strings.Builder
	for _, r := range slices.Concat([]record{g.header}, g.rows) {
		if r.text != "" {
			b.WriteString(r.text + "\n")
		}
	}
	return cmp.Or(b.String(), "\n")
}

// A column is a heading, which may be empty, and a cell for each row.
type column struct {
	heading string
	cells   []string
}

// columns leaves out those that are empty.
func (g grid) columns() (columns []column, err error) {
	if len(g.rows) == 0 {
		return nil, Wrong(g.line, "there is a header but no entry: write the entries below it")
	}
	width, widest := len(g.header.cells), 0
	if width == 0 {
		width = mostColumns
		for _, r := range g.rows {
			if len(r.cells) > 1 {
				width = min(width, len(r.cells))
			}
		}
	}
	rows := make([]record, len(g.rows))
	for i, r := range g.rows {
		r = r.fitted(width)
		used := len(r.cells)
		for used > 0 && r.cells[used-1] == "" {
			used--
		}
		if used > mostColumns {
			return nil, Wrong(r.number, "it has more than %d cells: take some columns out", mostColumns)
		}
		if used > width && g.header.cells != nil && r.mark != "" {
			return nil, Wrong(r.number, "it has %d cells, and the header has %d: put quotes round a cell that holds a %q", used, width, r.mark)
		}
		rows[i], widest = r, max(widest, used)
	}
	for i := range max(widest, min(len(g.header.cells), mostColumns)) {
		c := column{heading: g.header.cell(i)}
		for _, r := range rows {
			c.cells = append(c.cells, r.cell(i))
		}
		if len(c.filled()) > 0 || isRollHeading(c.heading) {
			columns = append(columns, c)
		}
	}
	return joinBounds(columns), nil
}

// fitted mends a row that was typed by hand: one with no mark after its roll, or with a sentence's comma outside quotes.
func (r record) fitted(width int) record {
	if m := rollStart.FindStringSubmatch(r.cells[0]); r.filled() == 1 && width > 1 && m != nil && m[3] != "" && !isKey(r.cells[0]) && len(r.cells) < width {
		r.cells = []string{m[1], m[3]}
		return r
	}
	r.cells = slices.Clone(r.cells)
	for i := len(r.cells) - 1; i > 0 && len(r.cells) > width && r.mark != ""; i-- {
		if r.runsOn[i] && !isKey(r.cells[i]) && !isKey(r.cells[i-1]) && r.cells[i] != "" {
			r.cells = slices.Replace(r.cells, i-1, i+1, r.cells[i-1]+r.mark+" "+r.cells[i])
		}
	}
	return r
}

// joinBounds makes one column of rolls from a From and a To.
func joinBounds(columns []column) []column {
	if len(columns) < 3 {
		return columns
	}
	for i, from := range columns[:len(columns)-1] {
		if to := columns[i+1]; fromHeading.MatchString(from.heading) && toHeading.MatchString(to.heading) && !slices.ContainsFunc(columns, column.isHeadedKey) {
			for row, last := range to.cells {
				if last != "" && last != from.cells[row] {
					from.cells[row] += "-" + last
				}
			}
			return slices.Replace(columns, i, i+2, column{"Roll", from.cells})
		}
	}
	return columns
}

func (c column) isHeadedKey() bool {
	return isRollHeading(c.heading) || weightHeading.MatchString(c.heading)
}

func isNothing(cell string) bool { return strings.Trim(cell, "-–—") == "" }

func (c column) filled() []string { return slices.DeleteFunc(slices.Clone(c.cells), isNothing) }

func (c column) mostly(test func(string) bool) bool {
	filled := c.filled()
	return 2*count(filled, test) > len(filled)
}

// followsOn reports whether each cell's rolls start one above the last's.
func (c column) followsOn() bool {
	spans := spansOf(c.filled())
	return len(spans) > 1 && adjoin(spans)
}

// tiles reports whether the cells are ranges that cover a die from 1, in any order.
func (c column) tiles() bool {
	spans := spansOf(c.filled())
	slices.SortFunc(spans, func(a, b Span) int { return cmp.Compare(a.First, b.First) })
	return len(spans) > 0 && spans[0].First == 1 && slices.ContainsFunc(c.cells, isRange) && adjoin(spans) && (len(spans) > 1 || spans[0].Last == 100)
}

func adjoin(spans []Span) bool {
	for i, s := range spans[1:] {
		if s.First != spans[i].Last+1 {
			return false
		}
	}
	return true
}

// upright turns a table of two rows, with its rolls along the first, so that they run down the first column.
func (g grid) upright() grid {
	rows := g.rows
	if g.header.cells != nil {
		rows = slices.Concat([]record{g.header}, rows)
	}
	if len(rows) != 2 || slices.ContainsFunc(rows[1].cells, isKey) {
		return g
	}
	rolls, entries := rows[0].words(), rows[1].words()
	labelled := len(rolls) > 0 && isRollHeading(rolls[0])
	if labelled && len(entries) == len(rolls)-1 {
		entries = append([]string{"Result"}, entries...)
	}
	if len(rolls) != len(entries) || !areRollsInRow(slices.DeleteFunc(slices.Clone(rolls), isRollHeading)) {
		return g
	}
	g.header, g.headerGuessed, g.rows = record{}, false, nil
	for i := range rolls {
		g.rows = append(g.rows, newRecord(line{rows[0].number, rolls[i] + "\t" + entries[i]}, []string{rolls[i], entries[i]}))
	}
	if labelled {
		g.header, g.rows = g.rows[0], g.rows[1:]
	}
	return g
}
