package handout

import (
	"strings"
	"unicode"

	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/markup"
)

const bullet = "•"

// A phrasing builds a text from runs of words that carry their own spaces and line breaks.
type phrasing struct {
	text text
	// spaced and broken say what came after the last word.
	spaced, broken bool
}

// add appends words in the manner of a span. Those in the manner of the last span join it.
func (p *phrasing) add(words string, manner span) {
	for part := range strings.Lines(words) {
		p.spaced = p.spaced || strings.TrimLeftFunc(part, unicode.IsSpace) != part
		if manner.Words = cleanLine(part); manner.Words != "" {
			p.put(manner)
			p.spaced, p.broken = strings.TrimRightFunc(part, unicode.IsSpace) != part, false
		}
		p.broken = p.broken || strings.HasSuffix(part, "\n")
	}
}

func (p *phrasing) put(s span) {
	if len(p.text) == 0 || p.broken {
		p.text = append(p.text, line{s})
		return
	}
	l := &p.text[len(p.text)-1]
	switch last := &(*l)[len(*l)-1]; {
	case last.Style != s.Style || last.Lettering != s.Lettering || last.Link != 0 || s.Link != 0:
		s.Tight = !p.spaced
		*l = append(*l, s)
	case p.spaced:
		last.Words += " " + s.Words
	default:
		last.Words += s.Words
	}
}

// words is what a line says.
func (l line) words() string {
	var all strings.Builder
	for i, s := range l {
		if i > 0 && !s.Tight {
			all.WriteString(" ")
		}
		all.WriteString(s.Words)
	}
	return all.String()
}

// A keySetter turns one part of a key into blocks.
type keySetter struct {
	keys.Text
	book keys.Book
	// anchor is where a link leads in this document, or zero. If it is nil, every link is only its words.
	anchor func(keys.Target) int
}

// framed is some blocks in a frame, or nothing if there are none.
func framed(kind frameKind, blocks []block) []block {
	if len(blocks) == 0 {
		return nil
	}
	return []block{{Frame: &frame{kind, blocks}}}
}

func (k keySetter) blocks() (blocks []block) {
	for rest := k.Blocks; len(rest) > 0; {
		inQuote := rest[0].Quoted
		run := leading(rest, func(b markup.Block) bool { return b.Quoted == inQuote })
		if inQuote {
			blocks = append(blocks, framed(quoted, k.nested(run, 0))...)
		} else {
			blocks = append(blocks, k.nested(run, 0)...)
		}
		rest = rest[len(run):]
	}
	return blocks
}

// leading is the first of some blocks, and those straight after it that pass a test.
func leading(blocks []markup.Block, passes func(markup.Block) bool) []markup.Block {
	end := 1
	for end < len(blocks) && passes(blocks[end]) {
		end++
	}
	return blocks[:end]
}

// nested gathers the blocks that lie deeper than some depth into the items of lists.
func (k keySetter) nested(flat []markup.Block, depth int) (blocks []block) {
	for len(flat) > 0 {
		first := flat[0]
		if first.Depth <= depth {
			blocks, flat = append(blocks, k.single(first)...), flat[1:]
			continue
		}
		run := leading(flat, func(b markup.Block) bool { return b.Depth > depth+1 || b.Depth == depth+1 && b.Marker == "" })
		inside := k.nested(run, depth+1)
		flat = flat[len(run):]
		if first.Depth > depth+1 || first.Marker == "" {
			// This is the rest of an item that a quotation has cut.
			blocks = append(blocks, inside...)
			continue
		}
		if len(blocks) == 0 || blocks[len(blocks)-1].Items == nil {
			blocks = append(blocks, block{})
		}
		list := &blocks[len(blocks)-1]
		list.Items = append(list.Items, item{span{Words: first.Marker}, inside})
	}
	return blocks
}

// single is one block, or none if there is nothing to show.
func (k keySetter) single(b markup.Block) []block {
	words := k.text(b.Spans, plain)
	switch {
	case b.Kind == markup.Rule:
		return []block{{Rule: true}}
	case b.Kind == markup.Table:
		return []block{{Table: k.table(b.Rows)}}
	case b.Kind == markup.Picture:
		if p, kept := k.book.Picture(b); kept {
			return []block{{Picture: &picture{p.Data(), p.Size().X, p.Size().Y, cleanLine(markup.Words(b.Spans)), true}}}
		}
		return []block{{Paragraph: words.then(aside.of("(a missing picture)"))}}
	case len(words) == 0:
		return nil
	case b.Kind == markup.Heading:
		return []block{{Subheading: k.text(b.Spans, strong)}}
	case b.Kind == markup.Code:
		return []block{{Code: codeLines(markup.Words(b.Spans))}}
	default:
		return []block{{Paragraph: words}}
	}
}

func codeLines(code string) []string {
	return strings.Split(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return ' '
		}
		return r
	}, strings.ReplaceAll(code, "\t", "    ")), "\n")
}

func (k keySetter) table(rows [][]markup.Cell) *table {
	t := &table{Kind: grid}
	for _, head := range rows[0] {
		t.Heads = append(t.Heads, cleanLine(markup.Words(head)))
	}
	for _, row := range rows[1:] {
		cells := make([]text, len(t.Heads))
		for i, cell := range row[:min(len(row), len(cells))] {
			cells[i] = k.text(cell, plain)
		}
		t.Rows = append(t.Rows, cells)
	}
	return t
}

func (k keySetter) text(spans []markup.Span, in style) text {
	var p phrasing
	for _, s := range spans {
		manner := span{Style: in, Lettering: s.Style}
		if s.Link != 0 && k.anchor != nil {
			manner.Link = k.anchor(k.Target(s))
		}
		p.add(s.Text, manner)
	}
	return p.text
}

// inCell is a part of a key as a table's cell holds it. It is false if the part needs more room, as a picture does.
func (k keySetter) inCell() (t text, fits bool) {
	for _, b := range k.Blocks {
		switch b.Kind {
		case markup.Paragraph:
			t = append(t, plain.of(b.Marker).then(k.text(b.Spans, plain))...)
		case markup.Heading:
			t = append(t, k.text(b.Spans, strong)...)
		case markup.Rule:
		default:
			return nil, false
		}
	}
	return t, true
}
