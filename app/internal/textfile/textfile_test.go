package textfile

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

func TestUTF8AndTextWithAByteOrderMarkNeedNoName(t *testing.T) {
	const want = "Forêt – naïve\n2d6 wolves\n"
	for _, e := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			data, err := e.NewEncoder().Bytes([]byte(strings.ReplaceAll(want, "\n", end)))
			if err != nil {
				t.Fatal(err)
			}
			if got, err := UTF8.Text(data); err != nil || got != want {
				t.Errorf("%v with %q: got %q, %v", e, end, got, err)
			}
		}
	}
}

func TestAnyOtherEncodingIsRefusedUntilItIsNamed(t *testing.T) {
	for _, c := range []struct {
		name       Encoding
		data, want string
	}{
		{"windows-1252", "a\nna\xefve", "a\nnaïve"},
		{"Windows-1251", "a\n\xc2\xee\xeb\xea\xe8", "a\nВолки"},
		{"cp1250", "a\n\xa3\xf3d\x9f", "a\nŁódź"},
		{"shift_jis", "a\n\x98\x54", "a\n狼"},
		{"macintosh", "a\nna\x95ve", "a\nnaïve"},
		{"utf-16le", "\n\x00b\x00", "\nb"},
	} {
		_, err := UTF8.Text([]byte(c.data))
		if refusal, ok := errors.AsType[EncodingError](err); !ok || refusal.Line != 2 || !strings.Contains(err.Error(), "--encoding NAME") {
			t.Errorf("%s, unnamed: %v", c.name, err)
		}
		if got, err := c.name.Text([]byte(c.data)); err != nil || got != c.want {
			t.Errorf("%s: got %q, %v", c.name, got, err)
		}
	}
}

func TestAByteOrderMarkOverrulesTheNameThatIsGiven(t *testing.T) {
	if got, err := Encoding("windows-1251").Text([]byte("\ufeffnaïve")); err != nil || got != "naïve" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestWhatIsNotTextInItsEncodingIsRefused(t *testing.T) {
	for _, c := range [][3]string{
		{"", "PK\x03\x04rest", "archive"}, {"", "\xd0\xcf\x11\xe0rest", "workbook"}, {"", "ab\x00cd", "not UTF-8"},
		{"", "\ufeffna\xefve", "not UTF-8"}, {"shift_jis", "a\x81\n", "not shift_jis text"}, {"klingon", "a", "not an encoding"},
	} {
		if _, err := Encoding(c[0]).Text([]byte(c[1])); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q: got %v, want %q", c[1], err, c[2])
		}
	}
}
