package theme

import (
	"errors"
	"fmt"

	"pathcrawl/render/internal/letter"
)

// A FontSource gives the bytes of a font file, by the path that a theme's text has for it.
type FontSource func(path string) ([]byte, error)

// Families lists the words for the built-in families of lettering.
func Families() []string { return letter.FamilyNames() }

// family is a position among the Families.
type family uint8

// UnmarshalText reads the word for a family.
func (f *family) UnmarshalText(text []byte) error { return choose(f, text, Families()...) }

func (f family) word() string { return Families()[f] }

// lettering is the [lettering] table of a theme file.
type lettering struct {
	Family family `toml:"family"`
	// Font is the path of the GM's own font, which is used in place of the family.
	Font string `toml:"font"`
}

func (l lettering) load(source FontSource) (*letter.Family, error) {
	if l.Font == "" {
		return letter.FamilyNamed(l.Family.word()), nil
	}
	if source == nil {
		return nil, errors.New("a font file cannot be read here: name a family")
	}
	data, err := source(l.Font)
	if err != nil {
		return nil, err
	}
	own, err := letter.ParseFamily(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", l.Font, err)
	}
	return own, nil
}
