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
var linkPattern = regexp.MustCompile(`\[\[(?:([^\[\]]{1,200})\]\]|((?:[^\[\]\n]|\[[^\[\]\n]*\])+)\]{0,2})`)

// MayLink is a quick test that is false only for a text with no link.
func MayLink(text string) bool { return strings.Contains(text, "[[") }

// ReplaceLinks replaces each link of a text. The function is also given the link as it was written.
// Dice in a link's brackets, such as [[2d6]], are not a link.
func ReplaceLinks(text string, replace func(link Link, written string) string) string {
	if !MayLink(text) {
		return text
	}
	return linkPattern.ReplaceAllStringFunc(text, func(written string) string {
		parts := linkPattern.FindStringSubmatch(written)
		name, words, _ := strings.Cut(parts[1]+parts[2], "|")
		// In a table, Obsidian has the bar written \|.
		link := Link{phrase.OneLine(strings.TrimSuffix(name, `\`)), phrase.OneLine(words)}
		if link.Name == "" || link.Words == "" && isDice(link.Name) {
			return written
		}
		return replace(link, written)
	})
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
