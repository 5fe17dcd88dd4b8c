// Package plain reads a text file as any editor may have saved it. It knows
// nothing of what the text says.
package plain

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text decodes UTF-8, UTF-16 or Windows-1252, and ends every line with "\n".
func Text(data []byte) (string, error) {
	fallback := encoding.Nop.NewDecoder()
	if !utf8.Valid(data) {
		fallback = charmap.Windows1252.NewDecoder()
	}
	text, _, err := transform.String(unicode.BOMOverride(fallback), string(data))
	if err != nil {
		return "", fmt.Errorf("the text cannot be read: %w", err)
	}
	if strings.ContainsRune(text, 0) {
		return "", errors.New("this is not plain text: save it as a text file, in UTF-8")
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), nil
}
