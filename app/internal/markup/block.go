// Package markup reads the Markdown in which keys are written, with its [[links]], dice and pictures.
// It gives plain blocks and spans, so that raw HTML is only ever text and nothing is fetched.
// It knows nothing of campaigns, or of what a link's name stands for.
package markup

import "strings"

// A BlockKind is what a block is.
type BlockKind int

// The kinds of block.
const (
	Paragraph BlockKind = iota
	Heading
	// Code keeps its spaces and lines.
	Code
	Rule
	Table
	// A Picture's spans are its caption.
	Picture
)

// A Block is one paragraph, heading, table or picture. Lists and quotations are laid flat: each of their blocks says how deep it lies.
type Block struct {
	Kind  BlockKind
	Spans []Span
	// Level is a heading's, from 1.
	Level int
	// Depth counts the lists that the block is in. Marker, such as "•" or "3.", is set on the first block of an item.
	Depth  int
	Marker string
	Quoted bool
	// Rows are a table's, with its headings first.
	Rows [][]Cell
	// Picture is the start of the picture's hash, or in a document, its address.
	Picture string
}

// A Cell is one cell of a table.
type Cell []Span

// A Span is a run of text in one style. It may hold newlines.
type Span struct {
	Text string
	Style
	// Link, if not zero, is the number that Parse's caller gave the link.
	Link int
	// Dice is set if the text can be rolled.
	Dice bool
}

// A Style is how a span is lettered.
type Style struct {
	Bold, Italic, Code bool
	// Address is where a document's link leads. A key has none.
	Address string
}

// Plain is the words of some blocks, a line or more for each.
func Plain(blocks []Block) string {
	var lines []string
	for _, b := range blocks {
		if line := strings.TrimSpace(b.Marker + " " + Words(b.Spans)); line != "" {
			lines = append(lines, line)
		}
		for _, row := range b.Rows {
			cells := make([]string, len(row))
			for i, cell := range row {
				cells[i] = Words(cell)
			}
			lines = append(lines, strings.Join(cells, " · "))
		}
	}
	return strings.Join(lines, "\n")
}

// Words is the text of some spans.
func Words(spans []Span) string {
	var words strings.Builder
	for _, s := range spans {
		words.WriteString(s.Text)
	}
	return words.String()
}
