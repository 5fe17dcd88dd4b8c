package handout

import (
	"bytes"
	"fmt"
	"net/url"
	"regexp"
	"strings"
)

// markdown links to each picture in a folder, under its fileName.
func (d document) markdown(folder string) []byte {
	var w bytes.Buffer
	fmt.Fprintf(&w, "# %s\n\n%s\n", escape(d.Title), span{d.Subtitle, aside}.markdown())
	if d.Warning != "" {
		fmt.Fprintf(&w, "\n> %s\n", span{d.Warning, strong}.markdown())
	}
	for _, b := range d.Blocks {
		w.WriteString("\n")
		switch {
		case b.Heading != nil:
			fmt.Fprintf(&w, "#%s %s\n", strings.Repeat("#", b.Heading.Level), escape(b.Heading.Words))
		case b.Table != nil:
			b.Table.markdown(&w)
		case b.Picture != nil:
			link := strings.ReplaceAll(url.QueryEscape(folder), "+", "%20") + "/" + b.Picture.fileName()
			fmt.Fprintf(&w, "![The map](%s)\n\n%s\n", link, span{b.Picture.Caption, aside}.markdown())
		case b.List != nil:
			for _, e := range b.List {
				fmt.Fprintf(&w, "- **%s:** %s\n", escape(e.Label.Words), e.Text.markdown("  \n  "))
			}
		default:
			fmt.Fprintln(&w, b.Paragraph.markdown("  \n"))
		}
	}
	return w.Bytes()
}

func (t table) markdown(w *bytes.Buffer) {
	for _, head := range t.Heads {
		fmt.Fprintf(w, "| %s ", escape(head))
	}
	fmt.Fprintf(w, "|\n%s|\n", strings.Repeat("| --- ", len(t.Heads)))
	for _, row := range t.Rows {
		for _, cell := range row {
			fmt.Fprintf(w, "| %s ", cell.markdown("<br>"))
		}
		w.WriteString("|\n")
	}
}

func (t text) markdown(lineBreak string) string {
	lines := make([]string, len(t))
	for i, l := range t {
		spans := make([]string, len(l))
		for j, s := range l {
			spans[j] = s.markdown()
		}
		lines[i] = strings.Join(spans, " ")
	}
	return strings.Join(lines, lineBreak)
}

func (s span) markdown() string {
	switch s.Style {
	case plain:
		return escape(s.Words)
	case strong:
		return "**" + escape(s.Words) + "**"
	default:
		return "*" + escape(s.Words) + "*"
	}
}

// markup matches what ends in a character that CommonMark or GFM would not show as typed: one that is special anywhere, one that
// starts a list or underlines a heading, or the dot that makes a link of an address.
var markup = regexp.MustCompile("[\\\\`*_\\[\\]<>#|~&$@{]|^[-+=]|^[0-9]+[.)]|(?i:www)\\.")

func escape(words string) string {
	words = markup.ReplaceAllStringFunc(words, func(found string) string {
		last := len(found) - 1
		return found[:last] + `\` + found[last:]
	})
	// A colon within a word may start a link, an emoji or a table's rule.
	parts := strings.Split(words, ":")
	for i, next := range parts[1:] {
		if next != "" && next[0] != ' ' {
			parts[i] += `\`
		}
	}
	return strings.Join(parts, ":")
}
