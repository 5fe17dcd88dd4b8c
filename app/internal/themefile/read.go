// Package themefile reads and writes the files of themes, with their fonts, and changes a theme's text.
// It knows no front, and nothing of how a theme is drawn.
package themefile

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/textfile"
	"pathcrawl/render/themes"
)

// Extension ends the name of a theme's file.
const Extension = ".toml"

// These are far more than a theme needs, and than a font of any script does.
const maxTextBytes, maxFontBytes = 1 << 20, 32 << 20

// A Named is a theme, and the name by which it is picked.
type Named struct {
	Name string
	*themes.Theme
}

// Own is the theme as a campaign keeps one of the GM's.
func (n Named) Own() campaign.OwnTheme { return campaign.OwnTheme{Name: n.Name, Theme: n.Theme} }

// Read reads a theme's file, and any font that it names.
func Read(path string, encoding textfile.Encoding) (Named, error) {
	text, err := disk.ReadText(path, encoding)
	if err != nil {
		return Named{}, err
	}
	return Parse(path, text)
}

// Parse is Read for a file whose text is at hand. The theme is called what its text says,
// or else after its file, but never what a built-in one is.
func Parse(path, text string) (Named, error) {
	if strings.TrimSpace(text) == "" {
		return Named{}, fmt.Errorf("%s: the file is empty: write a theme out to start from, or choose another file", path)
	}
	if len(text) > maxTextBytes {
		return Named{}, fmt.Errorf("%s: at over %d MB it is too long to be a theme: choose a %s file", path, maxTextBytes>>20, Extension)
	}
	theme, err := themes.Parse(text, func(font string) ([]byte, error) { return readFontBeside(path, font) })
	if err != nil {
		return Named{}, fmt.Errorf("%s: %w", path, err)
	}
	name := phrase.OneLine(theme.Name())
	if _, taken := themes.BuiltIn(name); taken {
		name = strings.ToValidUTF8(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), "")
	}
	return Named{OwnName(name), theme}, nil
}

// OwnName is a name that a theme of the GM's may have: the one given, unless a built-in theme has that.
func OwnName(name string) string {
	name = phrase.OneLine(name)
	if _, taken := themes.BuiltIn(name); taken {
		return "my " + cmp.Or(strings.ToLower(name), "theme")
	}
	return name
}

// readFontBeside reads a font by the path that a theme's file gives, with either kind of slash.
func readFontBeside(themePath, font string) ([]byte, error) {
	font = strings.ReplaceAll(font, `\`, "/")
	if strings.HasPrefix(font, "//") {
		return nil, errors.New("it is on another computer: put the font beside the theme's file")
	}
	font = filepath.FromSlash(font)
	if !filepath.IsAbs(font) {
		font = filepath.Join(filepath.Dir(themePath), font)
	}
	return ReadFont(font)
}

// ReadFont reads a file that could be a font. Whether it is one is found when a theme is made with it.
func ReadFont(path string) ([]byte, error) {
	// Reading a pipe or a device might never end.
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > maxFontBytes) {
		return nil, fmt.Errorf("%s: a font must be an ordinary file of at most %d MB", path, maxFontBytes>>20)
	}
	return disk.Read(path)
}
