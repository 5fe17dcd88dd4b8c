package exchange

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"
)

// splitJSON returns the JSON values in a text: one, or one a line as some GIS
// programs write features.
func splitJSON(text []byte) ([]value, error) {
	// Old editors end a file with Ctrl-Z, and RFC 8142 starts each record with RS.
	text = bytes.ReplaceAll(bytes.TrimRight(text, "\x1a\x00"), []byte{0x1e}, []byte{' '})
	content := bytes.TrimSpace(text)
	switch {
	case len(content) == 0:
		return nil, errors.New("the file is empty: export or download it again")
	case bytes.HasPrefix(content, []byte("```")):
		return nil, fmt.Errorf("%s: it is wrapped in a Markdown fence: take out the lines that start with ```",
			placeOf(text, bytes.Index(text, content)))
	// A comment at the top gets its own advice from syntaxError.
	case content[0] != '{' && content[0] != '[' && content[0] != '/':
		return nil, fmt.Errorf("%s: it is not JSON, for it starts with %q and not with {: "+
			"save or convert it as GeoJSON", placeOf(text, bytes.Index(text, content)), shorten(string(content), 20))
	}
	var values []value
	for decoder := json.NewDecoder(bytes.NewReader(text)); ; {
		start := int(decoder.InputOffset())
		var raw json.RawMessage
		switch err := decoder.Decode(&raw); {
		case err == nil:
			values = append(values, value(raw))
		case errors.Is(err, io.EOF):
			return values, nil
		case errors.Is(err, io.ErrUnexpectedEOF):
			return nil, fmt.Errorf("%s: the file is cut off, or a bracket is never closed: "+
				"export or download it again", placeOf(text, len(text)))
		default:
			return nil, syntaxError(text, start, err)
		}
	}
}

// syntaxError finds the fault in the value that begins at start.
func syntaxError(text []byte, start int, cause error) error {
	// A Decoder's offsets skip the space between values; Unmarshal's are exact.
	at := start
	var syntax *json.SyntaxError
	if errors.As(json.Unmarshal(text[start:], new(json.RawMessage)), &syntax) {
		at += max(int(syntax.Offset)-1, 0)
	}
	advice := "look there for a missing comma, quotation mark or bracket"
	before := bytes.TrimSpace(text[:at])
	switch r, _ := utf8.DecodeRune(text[at:]); {
	case r == '/' || r == '#':
		advice = "JSON has no comments, so take this one out"
	case (r == '}' || r == ']') && bytes.HasSuffix(before, []byte(",")):
		advice = "take out the comma before this bracket"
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
