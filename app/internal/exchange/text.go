package exchange

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// ToUTF8 decodes text as editors save it: UTF-8, UTF-16 or Windows-1252.
func ToUTF8(data []byte) ([]byte, error) {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	var from encoding.Encoding
	switch {
	case starts("PK\x03\x04"), starts("\x1f\x8b"):
		return nil, errors.New("it is a compressed archive: unpack it, and import the file inside")
	case starts("\xff\xfe"), len(data) > 1 && data[0] != 0 && data[1] == 0:
		from = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case starts("\xfe\xff"), len(data) > 1 && data[0] == 0 && data[1] != 0:
		from = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	default:
		return mendUTF8(bytes.TrimPrefix(data, []byte("\ufeff"))), nil
	}
	text, err := from.NewDecoder().Bytes(data)
	if err != nil {
		return nil, fmt.Errorf("its text cannot be decoded (%w): save it as UTF-8", err)
	}
	return text, nil
}

// mendUTF8 reads each byte that is not UTF-8 as Windows-1252, so a file that
// two editors have saved keeps the accents of both.
func mendUTF8(data []byte) []byte {
	if utf8.Valid(data) {
		return data
	}
	text := make([]byte, 0, len(data))
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		text, data = utf8.AppendRune(text, r), data[size:]
	}
	return text
}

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
