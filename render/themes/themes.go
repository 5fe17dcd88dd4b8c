// Package themes is a map's theme as the program handles it: one that is built in, or the text and
// the font of the GM's own. It draws nothing, and knows nothing of files or campaigns.
package themes

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"sync"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/theme"
)

// Usual names the theme of a map that has been given no other.
const Usual = "watercolour"

// A Theme never changes, and any number of goroutines may use it.
type Theme struct {
	// read waits until it is needed, since most commands draw nothing.
	read func() theme.Theme
	text string
	font Font
}

// A Font is a font file of the GM's own. The zero Font is none.
type Font struct {
	// Path is as the theme's text has it.
	Path string
	// Data must not be written to. Hash is its SHA-256, in hexadecimal.
	Data []byte
	Hash string
}

// Names lists the built-in themes.
func Names() []string { return theme.Names() }

// Families lists the words for the built-in kinds of lettering.
func Families() []string { return theme.Families() }

// Borders lists the words for the borders.
func Borders() []string { return theme.Borders() }

var builtIn = sync.OnceValue(func() (all []*Theme) {
	for _, name := range Names() {
		text, _ := theme.Text(name)
		all = append(all, &Theme{text: text, read: func() theme.Theme {
			read, _ := theme.Named(name)
			return read
		}})
	}
	return all
})

// BuiltIn finds a built-in theme by its name, whatever the case, and gives the same one each time. The empty name is that of the usual one.
func BuiltIn(name string) (*Theme, bool) {
	if name == "" {
		name = Usual
	}
	if i := slices.Index(Names(), strings.ToLower(name)); i >= 0 {
		return builtIn()[i], true
	}
	return nil, false
}

// Parse reads a theme of the GM's. If the text names a font file, it asks readFont for that, and refuses anything that is not a font.
// An error names the line of the mistake.
func Parse(text string, readFont func(path string) ([]byte, error)) (*Theme, error) {
	t := &Theme{text: text}
	var source theme.FontSource
	if readFont != nil {
		source = func(path string) ([]byte, error) {
			data, err := readFont(path)
			t.font = Font{path, data, hashOf(data)}
			return data, err
		}
	}
	read, err := theme.Parse(text, source)
	if err != nil {
		return nil, err
	}
	t.read = func() theme.Theme { return read }
	return t, nil
}

// CheckFont says why a file will not do as a theme's font, or returns nil.
func CheckFont(data []byte) error {
	_, err := letter.ParseFamily(data)
	return err
}

func hashOf(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// Name is the one that the theme's text gives, if any.
func (t *Theme) Name() string { return t.read().Name }

// About is what the theme's text says of it, if anything.
func (t *Theme) About() string { return t.read().About }

// Text is the theme as TOML, with its comments.
func (t *Theme) Text() string { return t.text }

// Font is the font file that the theme has brought, if any.
func (t *Theme) Font() Font { return t.font }

// Hash is the same for two themes only if their text and their font are.
func (t *Theme) Hash() string { return hashOf([]byte(t.text)) + t.font.Hash }

// Setting is the value of "border", "buildings", "lettering.family", or any colour by its
// dotted key, such as "gm.water.deeps". It is empty for any other key.
func (t *Theme) Setting(key string) string {
	value, _ := t.read().Setting(key)
	return value
}

// In is for the renderer: the theme's styles in a climate, at the same addresses each time. A nil Theme is the usual one.
func (t *Theme) In(climate atlas.Climate) theme.Theme {
	if t == nil {
		return theme.BuiltIn().In(climate)
	}
	return t.read().In(climate)
}
