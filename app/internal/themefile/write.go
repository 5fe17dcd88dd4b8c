package themefile

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/output"
	"pathcrawl/render/themes"
	"pathcrawl/rules/tomlkeys"
)

// FontExtensions lists the endings of a font file's name.
func FontExtensions() []string { return []string{".ttf", ".otf", ".woff"} }

// FileName suggests a name for the theme's file.
func (n Named) FileName() string { return cmp.Or(plainName(n.Name), "theme") + Extension }

// plainName keeps the letters and digits of some words, so that any system takes them as the name of a file.
func plainName(words string) string {
	return strings.Join(strings.FieldsFunc(words, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }), "-")
}

// Write saves the theme, with any font of its own beside it, and lists the paths of both.
// Force lets it replace the theme's file. It never replaces a font.
func (n Named) Write(to string, force bool) (written []string, err error) {
	text, font, fontPath := n.Text(), n.Font(), ""
	if font.Data != nil {
		fontPath = placeFor(font, to)
		if name := filepath.Base(fontPath); name != font.Path {
			text = tomlkeys.In(text).With(fontKey, strconv.Quote(name))
		}
	}
	err = output.File{Path: to, Force: force}.Write(output.Theme, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
	if err != nil || fontPath == "" {
		return []string{to}, err
	}
	if !disk.Exists(fontPath) {
		err = disk.WriteBytes(fontPath, font.Data)
	}
	return []string{to, fontPath}, err
}

// placeFor finds a path beside a theme's file that is free, or that holds its font already.
// The theme may be a stranger's, so it chooses neither the folder nor the type of file.
func placeFor(font themes.Font, themePath string) string {
	name := path.Base(strings.ReplaceAll(font.Path, `\`, "/"))
	stem, extension := cmp.Or(plainName(strings.TrimSuffix(name, path.Ext(name))), "font"), path.Ext(name)
	if !slices.Contains(FontExtensions(), strings.ToLower(extension)) {
		extension = FontExtensions()[0]
	}
	for n, name := 2, stem; ; n, name = n+1, fmt.Sprint(stem, "-", n) {
		place := filepath.Join(filepath.Dir(themePath), name+extension)
		if strings.EqualFold(filepath.Base(themePath), name+extension) {
			continue
		}
		if there, _ := ReadFont(place); !disk.Exists(place) || bytes.Equal(there, font.Data) {
			return place
		}
	}
}
