package handout

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"pathcrawl/app/internal/phrase"
)

// A document is the input of the HTML, PDF and Markdown writers. Its text is plain, never markup.
type document struct {
	Title, Subtitle, Warning string
	// Contents asks for a table of contents, and Compact for small type, where the type of file allows.
	Contents, Compact bool
	Blocks            []block
}

// A block is one part of a document. Exactly one of its fields is set.
type block struct {
	Heading   *heading
	Paragraph text
	List      []entry
	Table     *table
	Picture   *picture

	// deferred makes a slow block when the document is written, and reports its progress.
	deferred func(ctx context.Context, progress func(done, total int)) (block, error)
}

// A heading's Level is 1 for a section, and 2 for a part of one.
type heading struct {
	Level int
	Words string
}

// An entry of a list is a text under a short label, such as a day or a note's mark.
type entry struct {
	Label span
	Text  text
}

type table struct {
	Heads []string
	Rows  [][]text
	// Figures is set if all but the first column hold figures, which make sense only as a grid.
	Figures bool
}

type picture struct {
	JPEG          []byte
	Width, Height int
	Caption       string
}

// A text is some lines, and a line is some spans with a space between each two.
type (
	text []line
	line []span
)

// A span has some words, with single spaces between them and none at either end.
type span struct {
	Words string
	Style style
}

type style string

const (
	plain  style = ""
	strong style = "strong"
	aside  style = "aside"
	secret style = "secret"
)

// cleanLine puts what was typed on one line, without the control codes that no type of file can show.
func cleanLine(words string) string {
	return phrase.OneLine(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, words))
}

// of returns the words in this style, keeping their line breaks. It is empty if they are blank.
func (s style) of(words string) (t text) {
	for part := range strings.Lines(words) {
		part = cleanLine(part)
		if part != "" {
			t = append(t, line{{part, s}})
		}
	}
	return t
}

// then appends more to the text's last line.
func (t text) then(more text) text {
	if len(t) == 0 || len(more) == 0 {
		return slices.Concat(t, more)
	}
	last := len(t) - 1
	return slices.Concat(t[:last], text{slices.Concat(t[last], more[0])}, more[1:])
}

// gmOnly marks words as the GM's alone, in a way that needs no colour.
func gmOnly(words string) text {
	if cleanLine(words) == "" {
		return nil
	}
	return secret.of("GM only: " + strings.TrimSpace(words))
}

func (d *document) heading(level int, words string) {
	d.Blocks = append(d.Blocks, block{Heading: &heading{level, cleanLine(words)}})
}

func (d *document) paragraph(t text) {
	if len(t) > 0 {
		d.Blocks = append(d.Blocks, block{Paragraph: t})
	}
}

func (d *document) list(entries []entry) {
	entries = slices.DeleteFunc(entries, func(e entry) bool { return len(e.Text) == 0 })
	if len(entries) > 0 {
		d.Blocks = append(d.Blocks, block{List: entries})
	}
}

func labelled(label string, t text) entry { return entry{span{cleanLine(label), strong}, t} }

// table leaves out any column that is empty.
func (d *document) table(heads []string, rows [][]text) {
	for column := len(heads) - 1; column >= 0; column-- {
		if slices.ContainsFunc(rows, func(row []text) bool { return len(row[column]) > 0 }) {
			continue
		}
		heads = slices.Delete(heads, column, column+1)
		for i := range rows {
			rows[i] = slices.Delete(rows[i], column, column+1)
		}
	}
	if len(heads) > 0 {
		d.Blocks = append(d.Blocks, block{Table: &table{Heads: heads, Rows: rows}})
	}
}

// resolve returns the document with each deferred block made.
func (d document) resolve(ctx context.Context, progress func(done, total int)) (document, error) {
	const steps = 100
	var slow []int
	for i, b := range d.Blocks {
		if b.deferred != nil {
			slow = append(slow, i)
		}
	}
	d.Blocks = slices.Clone(d.Blocks)
	for n, i := range slow {
		var err error
		d.Blocks[i], err = d.Blocks[i].deferred(ctx, func(done, total int) {
			if progress != nil {
				progress(n*steps+steps*done/total, len(slow)*steps)
			}
		})
		if err != nil {
			return document{}, err
		}
	}
	return d, nil
}
