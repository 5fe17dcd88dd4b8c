package handout

import (
	"bytes"
	"cmp"
	"context"
	"iter"
	"slices"
	"strings"
	"unicode"

	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/render"
)

// A document is the input of the HTML, PDF and Markdown writers. Its text is plain, never markup.
type document struct {
	Title, Subtitle, Warning string
	// Contents asks for a table of contents, and Compact for small type, where the type of file allows.
	Contents, Compact bool
	// A Book has a cover, which is its first block, and its contents in every type of file.
	Book   bool
	Blocks []block

	// anchors is the highest that any heading has.
	anchors int
}

// A block is one part of a document. Exactly one of its fields is set.
type block struct {
	Heading   *heading
	Paragraph text
	List      []entry
	Table     *table
	Picture   *picture
	// These are for the Markdown of keys. A Subheading is not in the contents.
	Subheading text
	Items      []item
	Frame      *frame
	Code       []string
	Rule       bool

	// deferred makes a slow block when the document is written, and reports its progress.
	deferred func(ctx context.Context, progress func(done, total int)) (block, error)
}

// A heading's Level is 1 for a section, and 2 for a part of one.
type heading struct {
	Level int
	Words string
	// Note stands beside it.
	Note line
	// Anchor is the number by which links lead to it.
	Anchor  int
	NewPage bool
}

// An item of a list is some blocks beside a bullet, a number or a key's mark.
type item struct {
	Marker span
	Blocks []block
}

// A frame sets some blocks apart.
type frame struct {
	Kind   frameKind
	Blocks []block
}

type frameKind string

const (
	quoted    frameKind = "quoted"
	readAloud frameKind = "read-aloud"
	withheld  frameKind = "withheld"
)

// Labelled is the frame's blocks, with the GM's marked as such in a way that needs no colour.
func (f frame) Labelled() []block {
	if f.Kind == withheld {
		return ledBy(secret.of("GM only:"), f.Blocks)
	}
	return f.Blocks
}

// ledBy puts some words before some blocks, on the same line if they start with a paragraph.
func ledBy(words text, blocks []block) []block {
	if len(blocks) > 0 && blocks[0].Paragraph != nil {
		words, blocks = words.then(blocks[0].Paragraph), blocks[1:]
	}
	return append([]block{{Paragraph: words}}, blocks...)
}

// walk yields some blocks, and all those within them.
func walk(blocks []block) iter.Seq[block] {
	return func(yield func(block) bool) {
		for _, b := range blocks {
			var within []block
			for _, it := range b.Items {
				within = append(within, it.Blocks...)
			}
			if b.Frame != nil {
				within = b.Frame.Labelled()
			}
			if !yield(b) {
				return
			}
			for inner := range walk(within) {
				if !yield(inner) {
					return
				}
			}
		}
	}
}

// An entry of a list is a text under a short label, such as a day or a note's mark.
type entry struct {
	Label span
	Text  text
}

type table struct {
	Heads []string
	Rows  [][]text
	Kind  tableKind
}

// A tableKind decides how a table is laid out on a web page.
type tableKind string

const (
	// A narrow screen shows each row of cards by itself.
	cards tableKind = "cards"
	// All but the first column of figures make sense only as a grid.
	figures tableKind = "figures"
	// The first column of rolls is narrow.
	rolls tableKind = "rolls"
	// A grid is as the GM typed it.
	grid tableKind = "grid"
)

// A picture is a map, or else one of a key's.
type picture struct {
	// File is a JPEG or a PNG.
	File          []byte
	Width, Height int
	Caption       string
	OfKey         bool
}

func (p picture) isPNG() bool { return bytes.HasPrefix(p.File, []byte("\x89PNG")) }

// Description is for those who cannot see the picture.
func (p picture) Description() string {
	if p.OfKey {
		return cmp.Or(p.Caption, "A picture")
	}
	return "The map"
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
	// Lettering is what a key's Markdown adds.
	Lettering markup.Style
	// Tight leaves out the space before it.
	Tight bool
	// Link, if not zero, is the Anchor of the heading that it leads to.
	Link int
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
			t = append(t, line{{Words: part, Style: s}})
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
	d.anchors++
	d.Blocks = append(d.Blocks, block{Heading: &heading{Level: level, Words: cleanLine(words), Anchor: d.anchors}})
}

// sections are the lines of the contents.
func (d document) sections() (all []render.Section) {
	for _, b := range d.Blocks {
		switch h := b.Heading; {
		case h == nil:
		case h.Level == 1:
			all = append(all, render.Section{Anchor: h.Anchor, Words: h.Words})
		default:
			last := &all[len(all)-1]
			last.Parts = append(last.Parts, render.Section{Anchor: h.Anchor, Words: h.Words})
		}
	}
	return all
}

// Cover is the blocks that come before the contents, and Body is the rest.
func (d document) Cover() []block {
	if d.Book {
		return d.Blocks[:1]
	}
	return nil
}

func (d document) Body() []block { return d.Blocks[len(d.Cover()):] }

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

func labelled(label string, t text) entry {
	return entry{span{Words: cleanLine(label), Style: strong}, t}
}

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
		d.Blocks = append(d.Blocks, block{Table: &table{Heads: heads, Rows: rows, Kind: cards}})
	}
}

// resolve returns the document with each deferred block made.
func (d document) resolve(ctx context.Context, progress func(done, total int)) (document, error) {
	var slow []int
	for i, b := range d.Blocks {
		if b.deferred != nil {
			slow = append(slow, i)
		}
	}
	d.Blocks = slices.Clone(d.Blocks)
	for n, i := range slow {
		var err error
		d.Blocks[i], err = d.Blocks[i].deferred(ctx, stage(progress, n, len(slow)))
		if err != nil {
			return document{}, err
		}
	}
	return d, nil
}

func (s span) emphasis() (bold, italic bool) {
	return s.Style == strong || s.Lettering.Bold, s.Style == aside || s.Style == secret || s.Lettering.Italic
}
