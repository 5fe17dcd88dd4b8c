package markup

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tableast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// These two characters, which Unicode keeps for a program's own use, enclose a link's index while the Markdown is read.
// So no character of a name is taken for markup, and the links are exactly those that ReplaceLinks finds.
const linkStart, linkEnd = "\ufdd0", "\ufdd1"

// Parse reads a text. A newline breaks the line, as it does in the editor. The function gives the words
// that stand for each link, and a number for their span to carry, or zero if they are to be plain text.
func Parse(source string, show func(Link) (words string, number int)) []Block {
	var r reader
	source = strings.NewReplacer(linkStart, "", linkEnd, "", "\r\n", "\n").Replace(source)
	r.source = []byte(ReplaceLinks(source, func(link Link, _ string) string {
		words, number := show(link)
		r.links = append(r.links, Span{Text: words, Link: number})
		return fmt.Sprint(linkStart, len(r.links)-1, linkEnd)
	}))
	r.children(newParser().Parse(text.NewReader(r.source)), Block{})
	return r.blocks
}

// ParseDocument reads ordinary Markdown, such as the manual: its lines run on, double brackets are text, and its links and pictures have addresses.
func ParseDocument(source []byte) []Block {
	r := reader{source: source, isDocument: true}
	r.children(newParser().Parse(text.NewReader(source)), Block{})
	return r.blocks
}

// newParser leaves out HTML, indented code and definitions of links, any of which would swallow what a GM typed as words.
func newParser() parser.Parser {
	inOrder := func(parsers ...parser.BlockParser) (values []util.PrioritizedValue) {
		for i, p := range parsers {
			values = append(values, util.Prioritized(indented{p}, i))
		}
		return values
	}
	return parser.NewParser(
		parser.WithBlockParsers(inOrder(
			parser.NewThematicBreakParser(), parser.NewListParser(), parser.NewListItemParser(), parser.NewATXHeadingParser(),
			parser.NewFencedCodeBlockParser(), parser.NewBlockquoteParser(), parser.NewParagraphParser(),
		)...),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 1), util.Prioritized(parser.NewLinkParser(), 2), util.Prioritized(parser.NewEmphasisParser(), 3),
		),
		parser.WithParagraphTransformers(util.Prioritized(extension.NewTableParagraphTransformer(), 1)),
		parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 1)),
	)
}

// indented lets a paragraph start with any number of spaces.
type indented struct{ parser.BlockParser }

func (p indented) CanAcceptIndentedLine() bool { return p.Trigger() == nil }

// A reader turns goldmark's tree into blocks.
type reader struct {
	source     []byte
	isDocument bool
	links      []Span
	blocks     []Block
	// marker waits for the first block of a list's item.
	marker string
}

// children reads the blocks in a node. Each starts as a copy of within, which says how deep it lies.
func (r *reader) children(parent ast.Node, within Block) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		b := within
		switch n := n.(type) {
		case *ast.Blockquote:
			b.Quoted = true
			r.children(n, b)
		case *ast.List:
			r.list(n, b)
		case *ast.ThematicBreak:
			b.Kind = Rule
			r.add(b)
		case *ast.FencedCodeBlock:
			r.code(n, b)
		case *tableast.Table:
			r.table(n, b)
		case *ast.Heading:
			b.Kind, b.Level = Heading, n.Level
			r.paragraph(n, b)
		default:
			r.paragraph(n, b)
		}
	}
}

func (r *reader) add(b Block) {
	b.Marker, r.marker = r.marker, ""
	r.blocks = append(r.blocks, b)
}

func (r *reader) list(list *ast.List, within Block) {
	// An item may start with another list, or hold nothing. Its marker then stands alone.
	flushMarker := func() {
		if r.marker != "" {
			r.add(within)
		}
	}
	flushMarker()
	within.Depth++
	for item, number := list.FirstChild(), list.Start; item != nil; item, number = item.NextSibling(), number+1 {
		r.marker = "•"
		if list.IsOrdered() {
			r.marker = strconv.Itoa(number) + "."
		}
		r.children(item, within)
		flushMarker()
	}
}

func (r *reader) code(n *ast.FencedCodeBlock, b Block) {
	var lines strings.Builder
	// What follows the fence names a language in a document. In a key it is words.
	if n.Info != nil && !r.isDocument {
		lines.Write(n.Info.Segment.Value(r.source))
		lines.WriteString("\n")
	}
	for i := range n.Lines().Len() {
		line := n.Lines().At(i)
		lines.Write(line.Value(r.source))
	}
	b.Kind, b.Spans = Code, r.finished([]Span{{Text: lines.String(), Style: Style{Code: true}}})
	r.add(b)
}

func (r *reader) table(table *tableast.Table, b Block) {
	b.Kind = Table
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []Cell
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, r.finished(r.inlines(nil, cell, Style{})))
		}
		b.Rows = append(b.Rows, cells)
	}
	r.add(b)
}

// paragraph gives each picture in it a block of its own.
func (r *reader) paragraph(parent ast.Node, b Block) {
	var spans []Span
	flush := func() {
		if b.Spans = r.finished(spans); len(b.Spans) > 0 {
			r.add(b)
		}
		spans = nil
	}
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		picture := r.pictureOf(n)
		if picture == "" {
			spans = r.inline(spans, n, Style{})
			continue
		}
		flush()
		r.add(Block{Kind: Picture, Depth: b.Depth, Quoted: b.Quoted, Picture: picture, Spans: r.finished(r.inlines(nil, n, Style{}))})
	}
	flush()
}

// pictureOf is empty for a node that is not a picture. In a key, only one that the campaign keeps counts.
func (r *reader) pictureOf(n ast.Node) string {
	image, ok := n.(*ast.Image)
	if !ok {
		return ""
	}
	if r.isDocument {
		return string(image.Destination)
	}
	return cmp.Or(PictureIDs(string(image.Destination))...)
}

func (r *reader) inlines(spans []Span, parent ast.Node, style Style) []Span {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		spans = r.inline(spans, n, style)
	}
	return spans
}

func (r *reader) inline(spans []Span, node ast.Node, style Style) []Span {
	switch n := node.(type) {
	case *ast.Text:
		words := n.Segment.Value(r.source)
		if !style.Code {
			words = util.UnescapePunctuations(words)
		}
		spans = extended(spans, string(words), style)
		if n.SoftLineBreak() && r.isDocument {
			spans = extended(spans, " ", style)
		} else if n.SoftLineBreak() || n.HardLineBreak() {
			spans = extended(spans, "\n", style)
		}
		return spans
	case *ast.Emphasis:
		style.Bold, style.Italic = style.Bold || n.Level == 2, style.Italic || n.Level == 1
	case *ast.CodeSpan:
		style.Code = true
	case *ast.Link:
		if r.isDocument {
			style.Address = string(n.Destination)
			break
		}
		return extended(r.inlines(spans, n, style), " ("+string(n.Destination)+")", style)
	case *ast.Image:
		return extended(r.inlines(spans, n, style), " ("+string(n.Destination)+")", style)
	}
	return r.inlines(spans, node, style)
}

func extended(spans []Span, words string, style Style) []Span {
	if last := len(spans) - 1; last >= 0 && spans[last].Style == style {
		spans[last].Text += words
		return spans
	}
	return append(spans, Span{Text: words, Style: style})
}

// finished trims a block's spans, puts its links back and finds its dice.
func (r *reader) finished(raw []Span) (spans []Span) {
	for i, s := range raw {
		if i == 0 && !s.Code {
			s.Text = strings.TrimLeft(s.Text, " \n")
		}
		if i == len(raw)-1 {
			s.Text = strings.TrimRight(s.Text, " \n")
		}
		for s.Text != "" {
			before, rest, _ := strings.Cut(s.Text, linkStart)
			digits, after, _ := strings.Cut(rest, linkEnd)
			spans = append(spans, withDice(Span{Text: before, Style: s.Style})...)
			if index, err := strconv.Atoi(digits); err == nil {
				link := r.links[index]
				link.Style = s.Style
				spans = append(spans, link)
			}
			s.Text = after
		}
	}
	return spans
}
