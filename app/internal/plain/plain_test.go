package plain

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func TestTextIsTheSameInAnyEncodingAndWithAnyLineEnds(t *testing.T) {
	const want = "Forêt – naïve\n2d6 wolves\n"
	for _, e := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			data, err := e.NewEncoder().Bytes([]byte(strings.ReplaceAll(want, "\n", end)))
			if err != nil {
				t.Fatal(err)
			}
			if got, err := Text(data); err != nil || got != want {
				t.Errorf("%v with %q: got %q, %v", e, end, got, err)
			}
		}
	}
}

func TestWhatIsNotTextIsRefused(t *testing.T) {
	for data, want := range map[string]string{"PK\x03\x04rest": "archive", "\xd0\xcf\x11\xe0rest": "workbook", "ab\x00cd": "not plain text"} {
		if _, err := Text([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", data, err, want)
		}
	}
}
