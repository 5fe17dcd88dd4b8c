// Package picture is the import format of a bought map: a PNG, JPEG or WebP file.
// It knows nothing of the picture's scale, or of the map that it goes behind.
package picture

import (
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/render/backdrop"
)

// Format declares the format.
func Format() format.Format {
	extensions := []string{".png", ".jpg", ".jpeg", ".webp"}
	return format.Format{
		Name: "a picture", Holds: format.HoldsPicture, Extensions: extensions, Read: read,
		Detect: func(s format.Source) bool { return Is(s) || s.HasExtension(extensions...) },
	}
}

// Is reports whether a file is a picture by its bytes, whatever its name.
func Is(s format.Source) bool { return !s.Gzipped && backdrop.Is(s.Data) }

// read decodes the pixels too, so that a damaged file is refused at once.
func read(s format.Source, _ format.Options) (format.Content, error) {
	picture, err := backdrop.New(s.Data)
	if err != nil {
		return format.Content{}, err
	}
	return format.Content{Picture: picture}, picture.Load()
}
