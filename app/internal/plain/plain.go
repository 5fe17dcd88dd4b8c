// Package plain reads text as any editor or spreadsheet may have saved it. It knows nothing of what the text says.
package plain

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Text is ToUTF8, with every line ended by "\n". It refuses what is not text.
func Text(data []byte) (string, error) {
	data, err := ToUTF8(data)
	if err != nil {
		return "", err
	}
	// Old editors end a file with Ctrl-Z.
	data = bytes.TrimRight(data, "\x1a\x00")
	if bytes.IndexByte(data, 0) >= 0 {
		return "", errors.New("this is not plain text: save it as a text file, in UTF-8")
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)), nil
}

// ToUTF8 decodes UTF-8, UTF-16 or Windows-1252, and drops a byte-order mark.
func ToUTF8(data []byte) ([]byte, error) {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	var from encoding.Encoding
	switch {
	case starts("PK\x03\x04"), starts("\xd0\xcf\x11\xe0"), starts("\x1f\x8b"):
		return nil, errors.New("it is an archive, a workbook or a word processor's file: unpack it, or save it as text or CSV")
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
