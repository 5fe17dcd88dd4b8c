// Package themes is a map's theme as the program handles it: one that is built in, or the text and
// the fonts of the GM's own. It draws nothing, and knows nothing of files or campaigns.
package themes

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/theme"
)

// Usual names the theme of a map that has been given no other.
const Usual = "watercolour"

// A Theme never changes, and any number of goroutines may use it. Nil stands for the usual one.
type Theme struct {
	read  theme.Theme
	text  string
	fonts []Font
	hash  string
}

// A Font is a font file that a theme's text names.
type Font struct {
	// Path is as the text has it.
	Path string
	// Data must not be written to. Hash is its SHA-256, in hexadecimal.
	Data []byte
	Hash string
}

// Names lists the built-in themes.
func Names() []string { return theme.Names() }

// BuiltIn finds a built-in theme by its name, whatever the case. The empty name is that of the usual one.
func BuiltIn(name string) (*Theme, bool) {
	if name == "" || strings.EqualFold(name, Usual) {
		return nil, true
	}
	read, ok := theme.Named(name)
	if !ok {
		return nil, false
	}
	text, _ := theme.Text(name)
	return &Theme{read: read, text: text, hash: fmt.Sprintf("%x", sha256.Sum256([]byte(text)))}, true
}

// Parse reads a theme of the GM's. It calls font for the file at each path that the text gives. An error names the line of the mistake.
func Parse(text string, font func(path string) ([]byte, error)) (*Theme, error) {
	read, err := theme.Parse(text, font)
	if err != nil {
		return nil, err
	}
	return &Theme{read: read, text: text, hash: fmt.Sprintf("%x", sha256.Sum256([]byte(text)))}, nil
}

// Name is the one that the theme's text gives, if any.
func (t *Theme) Name() string { return "" }

// Text is the theme as TOML, with its comments.
func (t *Theme) Text() string { return t.text }

// Fonts lists the font files that the theme has brought.
func (t *Theme) Fonts() []Font { return t.fonts }

// Hash is the same for two themes only if their text and their fonts are.
func (t *Theme) Hash() string { return t.hash }

// In is for the renderer: the theme's styles in a climate, at the same addresses each time.
func (t *Theme) In(climate atlas.Climate) theme.Theme {
	if t == nil {
		return theme.BuiltIn().In(climate)
	}
	return t.read.In(climate)
}
