package jsonscan

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"pathcrawl/app/internal/limits"
)

// maxMembers is far more than the columns of any table.
const maxMembers = 10_000

// Parse returns the JSON values in the text of a map: one, or one a line as some GIS programs write features.
// It first adds the text's geometries and positions to a count, and refuses it at the place where it passes a limit.
func Parse(text []byte, count *limits.Count) ([]Value, error) {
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
			place(text, first))
	// A comment at the top gets its own advice from syntaxError.
	case content[0] != '{' && content[0] != '[' && content[0] != '/':
		return nil, fmt.Errorf("%s: it is not JSON, for it starts with %q and not with {: "+
			"save or convert it as GeoJSON, or for Text Mapper, write lines like 0101 forest",
			place(text, first), Shorten(string(content[:min(len(content), 100)]), 20))
	}
	n, err := validate(text, count)
	if err != nil {
		return nil, err
	}
	if n == 1 {
		return []Value{content}, nil
	}
	values, r := make([]Value, n), NewReader(text)
	for i := range values {
		values[i] = r.Next()
	}
	return values, nil
}

// validate checks a text's syntax and its size in one pass, and returns how many values it holds.
func validate(text []byte, count *limits.Count) (values int, err error) {
	// end is the offset after the last whole value.
	end, afterBracket := 0, false
	err = Walk(text, func(t *Token) error {
		// A position is an innermost list under "coordinates".
		endsPosition := t.Text[0] == ']' && !afterBracket && t.Under(t.Depth, "coordinates")
		afterBracket = t.Closes()
		var err error
		switch {
		case endsPosition:
			err = count.Add(0, 1)
		case t.Closes():
			if t.Depth == 0 {
				values, end = t.Position(), t.Offset+1
			}
		case t.Depth == 0 && !t.Opens():
			return ErrMalformed
		case t.Depth == 0 && t.Position() > limits.MaxFeatures:
			err = limits.ErrFeatures
		case t.Position() > limits.MaxPoints:
			err = limits.ErrPoints
		case t.InObject() && t.Position() > maxMembers:
			err = fmt.Errorf("an object has more than %d members, which no map needs: export it again as GeoJSON", maxMembers)
		case t.InObject() && t.Under(t.Depth, "geometry"):
			err = count.Add(1, 0)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", place(text, t.Offset), err)
		}
		return nil
	})
	if errors.Is(err, ErrMalformed) {
		return 0, syntaxError(text, len(text)-len(bytes.TrimLeft(text[end:], " \t\r\n")))
	}
	return values, err
}

// syntaxError explains the fault in the value that begins at start.
func syntaxError(text []byte, start int) error {
	at, cause := start, errors.New("this follows the end of the map")
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(text[start:], new(struct{}))); ok {
		if strings.Contains(syntax.Error(), "unexpected end") {
			return fmt.Errorf("%s: the file is cut off, or a bracket is never closed: export or download it again", place(text, len(text)))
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
	return fmt.Errorf("%s: it is not valid JSON (%w): %s", place(text, at), cause, advice)
}

// Shorten cuts text that is quoted in a message to a few letters.
func Shorten(text string, letters int) string {
	for i := range text {
		letters--
		if letters < 0 {
			return text[:i] + "…"
		}
	}
	return text
}
