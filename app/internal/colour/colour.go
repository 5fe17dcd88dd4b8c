// Package colour reads a colour as people type it, and turns it into hue, saturation and lightness.
package colour

import (
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/image/colornames"
)

var hexDigits = regexp.MustCompile(`^(?:[0-9a-f]{3}){1,2}$`)

// Parse gives "#rrggbb" for three or six hexadecimal digits, with or without the #, or for one of CSS's names. Blank text gives "".
func Parse(text string) (string, error) {
	word := strings.ToLower(strings.Join(strings.Fields(text), ""))
	digits := strings.TrimPrefix(word, "#")
	named, isName := colornames.Map[word]
	switch {
	case word == "":
		return "", nil
	case isName:
		return fmt.Sprintf("#%02x%02x%02x", named.R, named.G, named.B), nil
	case !hexDigits.MatchString(digits):
		return "", fmt.Errorf("%q is not a colour: write it like #7a4fa0, or as a name such as purple", text)
	case len(digits) == 3:
		return fmt.Sprintf("#%[1]c%[1]c%[2]c%[2]c%[3]c%[3]c", digits[0], digits[1], digits[2]), nil
	default:
		return "#" + digits, nil
	}
}
