// Package textfile turns the bytes of a text file into UTF-8. It never guesses an
// encoding, and knows nothing of what the text says.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// An Encoding is how a file's text is saved, by a name that browsers know. A byte-order mark overrules it.
type Encoding string

// UTF8 is the encoding of every file, unless the GM names another.
const UTF8 Encoding = ""

// Check returns an error if the name is not that of a known encoding.
func (e Encoding) Check() error {
	_, err := e.decoder()
	return err
}

func (e Encoding) decoder() (transform.Transformer, error) {
	if e == UTF8 {
		return unicode.BOMOverride(transform.Nop), nil
	}
	named, err := htmlindex.Get(string(e))
	if err != nil {
		return nil, fmt.Errorf("%q is not an encoding: use a name such as %s", string(e), examples)
	}
	return unicode.BOMOverride(named.NewDecoder()), nil
}

const examples = "windows-1252, windows-1250, windows-1251, shift_jis, macintosh or utf-16le"

// An EncodingError refuses a file that is not text in the encoding that it was read in.
type EncodingError struct {
	Encoding Encoding
	// Line is the first that is wrong, from 1.
	Line int
}

func (e EncodingError) Error() string {
	if e.Encoding == UTF8 {
		return fmt.Sprintf("line %d is not UTF-8 text: save the file as UTF-8, or say how it was saved with --encoding NAME, such as %s", e.Line, examples)
	}
	return fmt.Sprintf("line %d is not %s text: give --encoding another name, or save the file as UTF-8", e.Line, e.Encoding)
}

// Decode returns a file's text as UTF-8, without a byte-order mark.
func (e Encoding) Decode(data []byte) ([]byte, error) {
	for _, mark := range []string{"PK\x03\x04", "\xd0\xcf\x11\xe0", "\x1f\x8b"} {
		if bytes.HasPrefix(data, []byte(mark)) {
			return nil, errors.New("it is an archive, a workbook or a word processor's file: unpack it, or save it as text or CSV")
		}
	}
	text, err := e.Convert(data)
	if err != nil {
		return nil, err
	}
	// Old editors end a file with Ctrl-Z.
	text = bytes.TrimRight(text, "\x1a\x00")
	number := 0
	for line := range bytes.Lines(text) {
		number++
		// A decoder puts U+FFFD in place of bytes that its encoding does not have.
		if !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 || e != UTF8 && bytes.ContainsRune(line, utf8.RuneError) {
			return nil, EncodingError{e, number}
		}
	}
	return text, nil
}

// Convert is Decode with no checks, for a reader that makes its own.
func (e Encoding) Convert(data []byte) ([]byte, error) {
	if e == UTF8 && utf8.Valid(data) {
		// A map may be hundreds of megabytes, which the decoder would copy.
		return bytes.TrimPrefix(data, []byte("\ufeff")), nil
	}
	decoder, err := e.decoder()
	if err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(decoder, data)
	return text, err
}

// Text is Decode, with every line ended by "\n".
func (e Encoding) Text(data []byte) (string, error) {
	text, err := e.Decode(data)
	return withNewlines(text), err
}

// Glimpse is Text for a preview of a file, or of a part of one. It never fails: what cannot be decoded shows as U+FFFD.
func (e Encoding) Glimpse(data []byte) string {
	text, _ := e.Convert(data) // an unknown name gives nothing to look at
	return strings.ToValidUTF8(withNewlines(text), string(utf8.RuneError))
}

func withNewlines(text []byte) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))
}
