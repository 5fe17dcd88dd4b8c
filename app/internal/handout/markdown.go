package handout

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"unicode"
)

// A markdownWriter turns blocks into Markdown: GitHub's for a handout, or Obsidian's for a vault.
type markdownWriter struct {
	// link and picture give the marks that lead to a heading, and that show a picture.
	link    func(words string, anchor int) string
	picture func(p *picture) string
	// callouts asks for Obsidian's titled boxes.
	callouts bool
}

// markdown links to each picture in a folder, under its fileName.
func (d document) markdown(folder string) []byte {
	slugs := d.slugs()
	w := markdownWriter{
		link: func(words string, anchor int) string {
			if slugs[anchor] == "" {
				// A heading with no letter or figure in it cannot be linked to.
				return escape(words)
			}
			return "[" + escape(words) + "](#" + slugs[anchor] + ")"
		},
		picture: func(p *picture) string {
			return fmt.Sprintf("![%s](%s/%s)", escape(p.Description()), strings.ReplaceAll(url.QueryEscape(folder), "+", "%20"), p.fileName())
		},
	}
	parts := []string{"# " + escape(d.Title), w.text(aside.of(d.Subtitle), "")}
	if d.Warning != "" {
		parts = append(parts, "> "+w.text(strong.of(d.Warning), ""))
	}
	if d.Book {
		parts = append(parts, w.blocks(d.Cover()), "## Contents")
		for _, section := range d.sections() {
			links := []string{"**" + w.link(section.Words, section.Anchor) + "**"}
			for _, part := range section.Parts {
				links = append(links, w.link(part.Words, part.Anchor))
			}
			parts = append(parts, strings.Join(links, " · "))
		}
	}
	return []byte(strings.Join(append(parts, w.blocks(d.Body())), "\n\n") + "\n")
}

// slugs are the names that GitHub, and most editors after it, give to the headings, by their anchors.
func (d document) slugs() map[int]string {
	slugs, taken := map[int]string{}, map[string]int{}
	next := func(words string) string {
		base := strings.Map(func(r rune) rune {
			switch {
			case r == ' ':
				return '-'
			case r == '-' || r == '_' || unicode.In(r, unicode.L, unicode.M, unicode.Nd):
				return unicode.ToLower(r)
			default:
				return -1
			}
		}, words)
		slug := base
		for _, used := taken[slug]; used; _, used = taken[slug] {
			taken[base]++
			slug = fmt.Sprint(base, "-", taken[base])
		}
		taken[slug] = 0
		return slug
	}
	next(d.Title)
	next("Contents")
	for b := range walk(d.Blocks) {
		if b.Heading != nil {
			slugs[b.Heading.Anchor] = next(b.Heading.Words)
		} else if b.Subheading != nil {
			next(b.Subheading[0].words())
		}
	}
	return slugs
}

func (w markdownWriter) blocks(blocks []block) string {
	parts := make([]string, len(blocks))
	for i, b := range blocks {
		parts[i] = w.block(b)
	}
	return strings.Join(parts, "\n\n")
}

func (w markdownWriter) block(b block) string {
	const lineBreak = "  \n"
	var lines []string
	switch {
	case b.Heading != nil:
		return strings.TrimSpace(fmt.Sprintf("#%s %s\n\n%s", strings.Repeat("#", b.Heading.Level), escape(b.Heading.Words), w.line(b.Heading.Note)))
	case b.Subheading != nil:
		return "#### " + w.text(b.Subheading, " ")
	case b.Table != nil:
		return w.table(*b.Table)
	case b.Picture != nil:
		return strings.TrimSpace(w.picture(b.Picture) + "\n\n" + w.text(aside.of(b.Picture.Caption), ""))
	case b.List != nil:
		for _, e := range b.List {
			lines = append(lines, fmt.Sprintf("- **%s:** %s", escape(e.Label.Words), w.text(e.Text, lineBreak+"  ")))
		}
	case b.Items != nil:
		for _, it := range b.Items {
			lines = append(lines, w.item(it))
		}
	case b.Frame != nil:
		return w.frame(*b.Frame)
	case b.Code != nil:
		code := strings.Join(b.Code, "\n")
		fence := fenceFor(code, "```")
		lines = []string{fence, code, fence}
	case b.Rule:
		return "***"
	default:
		return w.text(b.Paragraph, lineBreak)
	}
	return strings.Join(lines, "\n")
}

// fenceFor lengthens a fence until the code does not hold it.
func fenceFor(code, fence string) string {
	for strings.Contains(code, fence) {
		fence += "`"
	}
	return fence
}

var itemNumber = regexp.MustCompile(`^[0-9]+\.$`)

func (w markdownWriter) item(it item) string {
	marker, blocks := "- ", it.Blocks
	if words := it.Marker.Words; itemNumber.MatchString(words) {
		marker = words + " "
	} else if words != bullet {
		blocks = ledBy(strong.of(words+":"), blocks)
	}
	return marker + strings.ReplaceAll(w.blocks(blocks), "\n", "\n"+strings.Repeat(" ", len(marker)))
}

func (w markdownWriter) frame(f frame) string {
	inside := w.blocks(f.Labelled())
	if title := map[frameKind]string{readAloud: "[!quote] For the players", withheld: "[!warning] GM only"}[f.Kind]; w.callouts && title != "" {
		inside = title + "\n" + w.blocks(f.Blocks)
	}
	return "> " + strings.ReplaceAll(inside, "\n", "\n> ")
}

func (w markdownWriter) table(t table) string {
	var out strings.Builder
	for _, head := range t.Heads {
		fmt.Fprintf(&out, "| %s ", escape(head))
	}
	fmt.Fprintf(&out, "|\n%s|", strings.Repeat("| --- ", len(t.Heads)))
	// A bar ends a cell even within code or a wiki link.
	bars := strings.NewReplacer(`\|`, `\|`, "|", `\|`)
	for _, row := range t.Rows {
		out.WriteString("\n")
		for _, cell := range row {
			fmt.Fprintf(&out, "| %s ", bars.Replace(w.text(cell, "<br>")))
		}
		out.WriteString("|")
	}
	return out.String()
}

func (w markdownWriter) text(t text, lineBreak string) string {
	lines := make([]string, len(t))
	for i, l := range t {
		lines[i] = w.line(l)
	}
	return strings.Join(lines, lineBreak)
}

// line marks each run of spans in one emphasis as a whole, since marks that touch would be misread.
func (w markdownWriter) line(l line) string {
	var out strings.Builder
	open := ""
	for i, s := range l {
		marks := s.marks()
		if marks != open {
			out.WriteString(open)
		}
		if i > 0 && !s.Tight {
			out.WriteString(" ")
		}
		if marks != open {
			out.WriteString(marks)
		}
		open = marks
		switch {
		case s.Link != 0:
			out.WriteString(w.link(s.Words, s.Link))
		case s.Lettering.Code:
			fence := fenceFor(s.Words, "`")
			out.WriteString(fence + " " + s.Words + " " + fence)
		default:
			out.WriteString(escape(s.Words))
		}
	}
	return out.String() + open
}

func (s span) marks() (stars string) {
	bold, italic := s.emphasis()
	if bold {
		stars = "**"
	}
	if italic {
		stars += "*"
	}
	return stars
}

// special matches what ends in a character that CommonMark or GFM would not show as typed: one that is special anywhere, one that
// starts a list or underlines a heading, the dot that makes a link of an address, or a ! that would make a picture
// of a link after it. The last three are Obsidian's.
var special = regexp.MustCompile("[\\\\`*_\\[\\]<>#|~&$@{]|^[-+=]|^[0-9]+[.)]|(?i:www)\\.|!$|%%|==| \\^")

func escape(words string) string {
	words = special.ReplaceAllStringFunc(words, func(found string) string {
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
