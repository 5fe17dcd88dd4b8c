package manual

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// A source is the Markdown of one page.
type source []byte

func parse(page string, markdown source) (topics []Topic) {
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(markdown))
	for node := document.FirstChild(); node != nil; node = node.NextSibling() {
		if heading, ok := node.(*ast.Heading); ok {
			title := markdown.text(heading, Span{}).String()
			topics = append(topics, Topic{Page: page, Anchor: anchorOf(title), Title: title, Level: heading.Level})
			topics[len(topics)-1].PageTitle = topics[0].Title
		} else if len(topics) > 0 {
			last := &topics[len(topics)-1]
			last.Blocks = append(last.Blocks, markdown.blocks(node, 0)...)
		}
	}
	return topics
}

// anchorOf names a heading as GitHub does.
func anchorOf(title string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ' || r == '-':
			return '-'
		case unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_':
			return unicode.ToLower(r)
		default:
			return -1
		}
	}, title)
}

func (s source) blocks(node ast.Node, depth int) (blocks []Block) {
	switch n := node.(type) {
	case *ast.Paragraph, *ast.TextBlock:
		if words := s.text(n, Span{}); strings.TrimSpace(words.String()) != "" {
			blocks = append(blocks, Block{Text: words, Depth: depth})
		}
		for child := n.FirstChild(); child != nil; child = child.NextSibling() {
			if picture, ok := child.(*ast.Image); ok {
				blocks = append(blocks, Block{Picture: string(picture.Destination), Depth: depth})
			}
		}
	case *ast.FencedCodeBlock, *ast.CodeBlock:
		blocks = []Block{{Code: strings.TrimRight(string(n.Lines().Value(s)), "\n"), Depth: depth}}
	case *tables.Table:
		blocks = []Block{{Rows: s.rows(n), Depth: depth}}
	case *ast.List:
		for item, number := n.FirstChild(), n.Start; item != nil; item, number = item.NextSibling(), number+1 {
			inner := s.blocks(item, depth+1)
			if len(inner) > 0 && n.IsOrdered() {
				inner[0].Marker = fmt.Sprint(number, ".")
			} else if len(inner) > 0 {
				inner[0].Marker = "•"
			}
			blocks = append(blocks, inner...)
		}
	default:
		for child := n.FirstChild(); child != nil; child = child.NextSibling() {
			blocks = append(blocks, s.blocks(child, depth)...)
		}
	}
	return blocks
}

func (s source) rows(table *tables.Table) (rows [][]Text) {
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []Text
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, s.text(cell, Span{Bold: len(rows) == 0}))
		}
		rows = append(rows, cells)
	}
	return rows
}

// text is the words under a node, which start in the style of a span.
func (s source) text(node ast.Node, style Span) (words Text) {
	switch n := node.(type) {
	case *ast.Text:
		style.Words = string(n.Value(s))
		if !style.Code {
			style.Words = string(util.ResolveEntityNames(util.UnescapePunctuations(n.Value(s))))
		}
		if n.SoftLineBreak() || n.HardLineBreak() {
			style.Words += "\n"
		}
		style.Words = strings.ReplaceAll(style.Words, "\n", " ")
		return Text{style}
	case *ast.AutoLink:
		return Text{{Words: string(n.Label(s)), Link: string(n.URL(s))}}
	case *ast.Image:
		return nil
	case *ast.CodeSpan:
		style.Code = true
	case *ast.Link:
		style.Link = string(n.Destination)
	case *ast.Emphasis:
		style.Bold, style.Italic = style.Bold || n.Level == 2, style.Italic || n.Level == 1
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		words = append(words, s.text(child, style)...)
	}
	return words
}
