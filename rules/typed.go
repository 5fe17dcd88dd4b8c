package rules

import (
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// asTOML repairs text that is typed more loosely than TOML allows. Each line keeps its number.
// A bare value is only put in quotation marks: what it means is for its setting to say.
func asTOML(text string) string {
	if wellFormed(text) {
		return text
	}
	return token.ReplaceAllStringFunc(withoutTitle(text), mendToken)
}

func wellFormed(text string) bool {
	var p unstable.Parser
	for p.Reset([]byte(text)); p.NextExpression(); {
		continue
	}
	return p.Error() == nil
}

var (
	// notTitle matches the lines that may be meant as a heading or a setting, which must never be passed over.
	notTitle = regexp.MustCompile(`(?i)^\s*(\[|name\b|procedure\b|default)|[^=\s]\s*=|\]\s*$`)
	fence    = regexp.MustCompile("(?m)^```\\w*[ \t\r]*$")
)

// withoutTitle makes comments of the lines above the first setting, and of the fences around a text from a chat.
func withoutTitle(text string) string {
	lines := strings.SplitAfter(fence.ReplaceAllString(text, "# $0"), "\n")
	for i, line := range lines {
		if written := strings.TrimSpace(line); written == "" || written[0] == '#' {
			continue
		}
		if notTitle.MatchString(line) {
			return strings.Join(lines, "")
		}
		lines[i] = "# " + line
	}
	return text
}

const (
	curlyQuotes = "“”„‘’‚«»"
	// A comma ends a bare value, unless a digit follows it.
	bareValue = `[^\s\pZ"'\[\]{},#=` + curlyQuotes + `](?:[^"\[\]{},#=\r\n]|,\d)*`
)

// token matches strings and comments too, so that nothing within them is taken for another.
var token = regexp.MustCompile(`(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#.*` +
	`|["“”„«][^"“”\n]*?["“”»]|[‘’‚][^\n,=#]*[‘’]|=[\t\pZ]*` + bareValue + `|\x{a0}`)

func mendToken(text string) string {
	switch runes := []rune(text); {
	case text == "\u00a0":
		return " "
	case text[0] == '=':
		value := strings.TrimSpace(text[1:])
		if !wellFormed("a = " + value) {
			return "= " + quoted(value) + text[len(strings.TrimRight(text, " \t")):]
		}
		return strings.ReplaceAll(text, "\u00a0", " ")
	case text[0] != '#' && strings.ContainsAny(string(runes[0])+string(runes[len(runes)-1]), curlyQuotes):
		return quoted(string(runes[1 : len(runes)-1]))
	default:
		return text
	}
}
