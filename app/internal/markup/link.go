package markup

import (
	"regexp"
	"strings"

	"pathcrawl/app/internal/phrase"
)

// A Link is written [[Name]], or [[Name|Words]] to show other words than the name.
type Link struct{ Name, Words string }

// String writes the link.
func (l Link) String() string {
	if l.Words == "" {
		return "[[" + l.Name + "]]"
	}
	return "[[" + l.Name + "|" + l.Words + "]]"
}

// A link that was never closed still counts, up to the end of its line, so that a slip of the keys cannot show the players its name.
var looseLink = regexp.MustCompile(`^\[\[((?:[^\[\]\n]|\[[^\[\]\n]*\])+)\]{0,2}`)

// linkAt reads the link with which a text starts, if it has one.
func linkAt(text string) (inside, written string) {
	// A link that is closed may run over a line's end, if it is no longer than this.
	const longest = 600
	if end := 2 + strings.IndexAny(text[2:], "[]"); end > 2 && end < longest && strings.HasPrefix(text[end:], "]]") {
		return text[2:end], text[:end+2]
	}
	if parts := looseLink.FindStringSubmatch(text); parts != nil {
		return parts[1], parts[0]
	}
	return "", ""
}

// MayLink is a quick test that is false only for a text with no link.
func MayLink(text string) bool { return strings.Contains(text, "[[") }

// ReplaceLinks replaces each link of a text. The function is also given the link as it was written.
// Dice in a link's brackets, such as [[2d6]], are not a link.
func ReplaceLinks(text string, replace func(link Link, written string) string) string {
	var done strings.Builder
	for start := strings.Index(text, "[["); start >= 0; start = strings.Index(text, "[[") {
		inside, written := linkAt(text[start:])
		name, words, _ := strings.Cut(inside, "|")
		// In a table, Obsidian has the bar written \|.
		link := Link{phrase.OneLine(strings.TrimSuffix(name, `\`)), phrase.OneLine(words)}
		end := start + max(1, len(written))
		if link.Name == "" || link.Words == "" && isDice(link.Name) {
			done.WriteString(text[:end])
		} else {
			done.WriteString(text[:start])
			done.WriteString(replace(link, written))
		}
		text = text[end:]
	}
	return done.String() + text
}

// Links lists the links of a text, in order.
func Links(text string) (links []Link) {
	ReplaceLinks(text, func(link Link, _ string) string {
		links = append(links, link)
		return ""
	})
	return links
}

// Unfinished returns what has been typed of a link's name, if a text ends within one.
func Unfinished(text string) (typed string, ok bool) {
	start := strings.LastIndex(text, "[[")
	if start < 0 || strings.ContainsAny(text[start:], "]|\n") {
		return "", false
	}
	return text[start+2:], true
}
