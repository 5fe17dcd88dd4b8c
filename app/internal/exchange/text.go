package exchange

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// splitJSON returns the JSON values in a text: one, or one a line as some GIS
// programs write features.
func splitJSON(text []byte) ([]value, error) {
	// Old editors end a file with Ctrl-Z, and RFC 8142 starts each record with RS.
	text = bytes.TrimRight(text, "\x1a\x00")
	if bytes.IndexByte(text, 0x1e) >= 0 {
		text = bytes.ReplaceAll(text, []byte{0x1e}, []byte{' '})
	}
	content := bytes.TrimSpace(text)
	first := len(text) - len(bytes.TrimLeftFunc(text, unicode.IsSpace))
	switch {
	case len(content) == 0:
		return nil, errors.New("the file is empty: export or download it again")
	case bytes.HasPrefix(content, []byte("```")):
		return nil, fmt.Errorf("%s: it is wrapped in a Markdown fence: take out the lines that start with ```",
			placeOf(text, first))
	// A comment at the top gets its own advice from syntaxError.
	case content[0] != '{' && content[0] != '[' && content[0] != '/':
		return nil, fmt.Errorf("%s: it is not JSON, for it starts with %q and not with {: "+
			"save or convert it as GeoJSON, or for Text Mapper, write lines like 0101 forest",
			placeOf(text, first), shorten(string(content[:min(len(content), 100)]), 20))
	}
	var values []value
	for start := 0; start < len(text); start++ {
		if strings.IndexByte(" \t\r\n", text[start]) >= 0 {
			continue
		}
		end := endOfValue(text, start)
		if !json.Valid(text[start:end]) || text[start] != '[' && text[start] != '{' {
			return nil, syntaxError(text, start)
		}
		values, start = append(values, text[start:end]), end-1
	}
	return values, nil
}

// syntaxError finds the fault in what begins at start.
func syntaxError(text []byte, start int) error {
	at, cause := start, errors.New("this follows the end of the map")
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(text[start:], new(struct{}))); ok {
		if strings.Contains(syntax.Error(), "unexpected end") {
			return fmt.Errorf("%s: the file is cut off, or a bracket is never closed: export or download it again", placeOf(text, len(text)))
		}
		at, cause = start+max(int(syntax.Offset)-1, 0), syntax
	}
	advice := "look there for a missing comma, quotation mark or bracket"
	before := bytes.TrimSpace(text[:at])
	switch r, _ := utf8.DecodeRune(text[at:]); {
	case r == '/' || r == '#':
		advice = "JSON has no comments, so take this one out"
	case (r == '}' || r == ']') && bytes.HasSuffix(before, []byte(",")):
		advice = "take out the comma before this bracket"
	case r == ';':
		advice = "JSON parts its values with commas, and writes decimals with a point"
	case r == '\'' || r == '“' || r == '”':
		advice = `put text between straight double quotation marks (")`
	case r == 'N' || r == 'I' || r == 'T' || r == 'F':
		advice = "a value must be a number, text in quotation marks, true, false or null"
	}
	return fmt.Errorf("%s: it is not valid JSON (%w): %s", placeOf(text, at), cause, advice)
}

func placeOf(text []byte, offset int) string {
	before := text[:offset]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return fmt.Sprintf("line %d, column %d", bytes.Count(before, []byte("\n"))+1, utf8.RuneCount(line)+1)
}

// shorten cuts text that is quoted in a message to a few letters.
func shorten(text string, most int) string {
	for i := range text {
		if most--; most < 0 {
			return text[:i] + "…"
		}
	}
	return text
}
