package markup

import (
	"regexp"
	"strings"
)

var (
	// marks have a meaning anywhere in a line, in a key or in the editors that a vault is opened in.
	marks = regexp.MustCompile("[\\\\`*_\\[\\]<>#|~&$%=^]")
	// openingMark would start a list or a rule.
	openingMark = regexp.MustCompile(`^([0-9]*)([-+.)])`)
	// linkMarks would open or close a link, or make a picture.
	linkMarks = strings.NewReplacer("[[", "[ [", "]]", "] ]", "](", "] (")
)

// Escaped is the Markdown that reads as one line of plain words: with no style, link or picture.
func Escaped(line string) string {
	line = openingMark.ReplaceAllString(marks.ReplaceAllString(line, `\$0`), `$1\$2`)
	return strings.ReplaceAll(line, pictureScheme, `picture\:`)
}

// Unlinked is a line with no link or picture in it, for a text that is shown as it was typed, such as an entry of the report.
// It parts the brackets with spaces.
func Unlinked(line string) string {
	line = strings.NewReplacer(linkStart, "", linkEnd, "").Replace(line)
	// One pass leaves a pair in "[[[".
	return linkMarks.Replace(linkMarks.Replace(line))
}
