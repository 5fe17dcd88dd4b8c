// Package layout finds the random tables in a text, however they are laid out: as plain lines,
// a spreadsheet's cells, Markdown, or Hex Describe's format. It knows nothing of rolling them.
package layout

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// The limits on what is read.
const (
	mostText    = 4 << 20
	mostLines   = 50_000
	mostLine    = 20_000
	mostColumns = 100
)

// A Draft is a table as it was laid out, before its rolls and its entries are checked.
type Draft struct {
	// Name is empty if the text gives none. No two drafts of one text share a name.
	Name string
	// Dice are those that the title or the header names, on Line. They may be empty.
	Dice string
	Line int
	// Weighted is set if the rows' keys are weights, and not rolls.
	Weighted bool
	// Columns has a heading, which may be empty, for each of a row's cells.
	Columns []string
	// Apart is set if each column has a roll of its own.
	Apart bool
	// OnlyBracketedDice is set if the entries' dice are rolled only where they stand in brackets, as in Hex Describe.
	OnlyBracketedDice bool
	Rows              []Row
	// Remarks tell of what was guessed or passed over.
	Remarks []string
	// Fault is set if the layout could not be made out.
	Fault error
	// source, if set, is the table as it was written.
	source string

	// What follows is how it was laid out, for its review.
	basis basis
	// above are the plain lines that were taken for its title and remarks, and written are those of its rows.
	above, written []line
	// header is that of a table in cells, if it has one.
	header                 record
	inCells, headerGuessed bool
	// markup tells of a line of code in it, or among the plain lines round it.
	markup error
}

// A Row is one line of a table.
type Row struct {
	Line int
	// Key is its rolls or its weight, as written.
	Key   string
	Cells []string
	// Seen is its cell in a column of what players see.
	Seen string
}

// Wrong is a fault on a line.
func Wrong(line int, format string, args ...any) error {
	return fmt.Errorf("line %d: %w", line, fmt.Errorf(format, args...))
}

// A line is a line of the text, counted from 1.
type line struct {
	number int
	text   string
}

var (
	otherFormat = regexp.MustCompile(`^\s*(\[\s*)?\{\s*"|^\s*<(\?xml|!(?i:doctype)|html|table)|^%PDF|^\{\\rtf`)
	spaces      = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u202f", " ", "\u2009", " ", "\ufeff", "", "\u200b", "", "\u00ad", "")
	// unseen is a code fence, a terminal's colour code, or a control character.
	unseen      = regexp.MustCompile("(?m)^ *(?:```|~~~)\\w* *$|\x1b\\[[\\d;]*m|[\x00-\x08\x0e-\x1f\x7f]")
	frontMatter = regexp.MustCompile(`\A---\n(?:[\w-]+:.*\n(?:[ \t-].*\n)*?)+---\n`)
)

// Read finds at least one table, or says why there is none. A table whose odds are in doubt has a Fault.
func Read(text string) ([]Draft, error) {
	found, err := find(text)
	var drafts []Draft
	for _, d := range found {
		drafts = append(drafts, d.reviewed()...)
	}
	nameApart(drafts)
	return drafts, err
}

// ReadUnchecked is Read, but gives even odds to any rows in which it sees none.
func ReadUnchecked(text string) ([]Draft, error) {
	drafts, err := find(text)
	nameApart(drafts)
	return drafts, err
}

func find(text string) ([]Draft, error) {
	if len(text) > mostText || max(strings.Count(text, "\n"), strings.Count(text, "\r")) > mostLines {
		return nil, errors.New("there is more than 4 MB of text, or more than 50,000 lines, which is the most for tables: split it up")
	}
	if text = unseen.ReplaceAllString(spaces.Replace(text), ""); otherFormat.MatchString(text) {
		return nil, Wrong(1, "this is JSON, XML, a web page or a document, and not a table as text: copy the table's rows and paste them, or save them as CSV")
	}
	lines := make([]line, 0, strings.Count(text, "\n")+1)
	for s := range strings.SplitSeq(text, "\n") {
		if lines = append(lines, line{len(lines) + 1, s}); len(s) > mostLine {
			return nil, Wrong(len(lines), "it has more than 20,000 letters: write one entry on each line")
		}
	}
	lines = lines[strings.Count(frontMatter.FindString(text), "\n"):]
	var drafts []Draft
	if isHexDescribe(lines) {
		drafts = readHexDescribe(lines)
	} else if slices.ContainsFunc(lines, isRule) {
		drafts = readMarkdown(lines)
	} else if records := asRecords(lines); records != nil {
		drafts = readSpreadsheet(records)
	} else {
		drafts = readSections(lines)
		if len(drafts) == 1 {
			drafts[0].source = text
		}
	}
	if len(drafts) == 0 {
		return nil, errors.New("the table is empty: write one entry on each line, like \"2d6 wolves\"")
	}
	return drafts, nil
}

// nameApart gives each of several tables a name of its own.
func nameApart(drafts []Draft) {
	if len(drafts) == 1 {
		return
	}
	uses := map[string]int{}
	for _, d := range drafts {
		uses[Key(d.Name)]++
	}
	names := make([]string, len(drafts))
	for i, d := range drafts {
		if names[i] = d.Name; (d.Name == "" || uses[Key(d.Name)] > 1) && len(d.Columns) > 0 && !isResultHeading(d.Columns[0]) {
			names[i] = Name(d.Name + " " + d.Columns[0])
		}
		names[i] = cmp.Or(names[i], "Table")
	}
	for i, name := range numbered(names) {
		drafts[i].Name = name
	}
}

// numbered tells repeated names apart, as in "Feature" and "Feature 2". Blanks stay blank.
func numbered(names []string) []string {
	out, taken, next := slices.Clone(names), map[string]bool{}, map[string]int{}
	for i, name := range names {
		for name != "" && taken[Key(out[i])] {
			next[Key(name)]++
			out[i] = fmt.Sprint(name, " ", next[Key(name)]+1)
		}
		taken[Key(out[i])] = true
	}
	return out
}

// onlyBracketed is the line above a table that sets OnlyBracketedDice.
const onlyBracketed = "Only dice in brackets are rolled."

// looseDice is dice that do not start a bracket.
var looseDice = regexp.MustCompile(`(?i)(?:^|[^\[\d])` + SomeDice + `|\[` + SomeDice + `[^\]]*[^\]\dx+-]`)

// Text is this table alone, without its name, to be kept or mended.
func (d Draft) Text() string {
	if d.source != "" {
		return d.source
	}
	return d.Markdown()
}

// Markdown is this table alone, without its name, as a Markdown table.
func (d Draft) Markdown() string {
	var b strings.Builder
	seen := slices.ContainsFunc(d.Rows, func(r Row) bool { return r.Seen != "" })
	write := func(key string, cells []string, seenCell string) {
		b.WriteString(key)
		if seen {
			cells = append(slices.Clip(cells), seenCell)
		}
		for _, cell := range cells {
			b.WriteString(" | " + strings.ReplaceAll(cell, "|", `\|`))
		}
		b.WriteString("\n")
	}
	if d.Apart {
		b.WriteString("Roll for each column.\n\n")
	}
	if d.OnlyBracketedDice && slices.ContainsFunc(d.Rows, func(r Row) bool { return looseDice.MatchString(r.Cells[0]) }) {
		b.WriteString(onlyBracketed + "\n\n")
	}
	key, columns := cmp.Or(d.Dice, "Roll"), d.Columns
	if d.Weighted {
		key = "Weight"
	}
	if len(columns) == 1 {
		columns = []string{"Result"}
	}
	write(key, columns, "Seen")
	write("---", slices.Repeat([]string{"---"}, len(columns)), "---")
	for _, r := range d.Rows {
		// At the start of a line, Markdown takes > for a quotation.
		write(strings.Replace(r.Key, ">=", "≥", 1), r.Cells, r.Seen)
	}
	return b.String()
}

func (d *Draft) remark(format string, args ...any) {
	d.Remarks = append(d.Remarks, fmt.Sprintf(format, args...))
}

func all[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}

func count[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}
