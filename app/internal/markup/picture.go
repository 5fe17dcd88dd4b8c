package markup

import (
	"regexp"
	"strings"
)

const (
	pictureScheme = "picture:"
	// PictureIDLength is how many digits of a picture's SHA-256 stand for it in a text.
	PictureIDLength = 12
)

var picturePattern = regexp.MustCompile(pictureScheme + `([0-9a-f]{12})`)

// PictureMark is the Markdown that shows the picture with a hash.
func PictureMark(hash string) string {
	return "![](" + pictureScheme + hash[:PictureIDLength] + ")"
}

// PictureIDs lists the pictures that a text mentions.
func PictureIDs(text string) (ids []string) {
	if !strings.Contains(text, pictureScheme) {
		return nil
	}
	for _, found := range picturePattern.FindAllStringSubmatch(text, -1) {
		ids = append(ids, found[1])
	}
	return ids
}
