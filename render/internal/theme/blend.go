package theme

import (
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"pathcrawl/render/internal/ink"
)

// A Blend is a colour that may be made from a style's other colours. It is written as one
// colour, or as one with a share of another mixed in: "ground.meadow + 45% plants.green".
// Each is "#rrggbb", the key of a colour of the style, or "own" for the colour being adapted.
// The zero Blend is "own".
type Blend struct {
	base, added ingredient
	share       float64
}

// An ingredient gives one colour of a blend. Nil stands for "own".
type ingredient func(*Style) ink.Colour

func (i ingredient) in(s *Style, own ink.Colour) ink.Colour {
	if i == nil {
		return own
	}
	return i(s)
}

// In returns the blend's colour in a style.
func (b Blend) In(s *Style, own ink.Colour) ink.Colour {
	return b.base.in(s, own).Mix(b.added.in(s, own), b.share)
}

var blendSyntax = regexp.MustCompile(`^\s*([#\w.]+)\s*(?:\+\s*(100|\d\d?)%\s*([#\w.]+)\s*)?$`)

// UnmarshalText reads a blend.
func (b *Blend) UnmarshalText(text []byte) error {
	parts := blendSyntax.FindStringSubmatch(string(text))
	if parts == nil {
		return fmt.Errorf(`%q is not a colour: write one such as "#9db273", "paper" or "paper + 20%% ink"`, text)
	}
	base, err := parseIngredient(parts[1])
	*b = Blend{base: base}
	if err != nil || parts[2] == "" {
		return err
	}
	percent, _ := strconv.Atoi(parts[2]) // The syntax allows only digits here.
	b.share = float64(percent) / 100
	b.added, err = parseIngredient(parts[3])
	return err
}

func parseIngredient(word string) (ingredient, error) {
	if word == "own" {
		return nil, nil
	}
	if strings.HasPrefix(word, "#") {
		var c ink.Colour
		err := c.UnmarshalText([]byte(word))
		return func(*Style) ink.Colour { return c }, err
	}
	return parseKey(word)
}

// parseKey reads the dotted key of one of a style's colours.
func parseKey(key string) (ingredient, error) {
	if _, ok := colourAt(new(Style), key); !ok {
		return nil, fmt.Errorf(`a style has no colour called %q: name one by its key, such as "water.deeps"`, key)
	}
	return func(s *Style) ink.Colour {
		c, _ := colourAt(s, key)
		return c
	}, nil
}

// colourAt finds a style's colour by its dotted key. The colours of a list are numbered from 1.
func colourAt(s *Style, key string) (ink.Colour, bool) {
	v := settingAt(s, key)
	if !v.IsValid() {
		return 0, false
	}
	return reflect.TypeAssert[ink.Colour](v)
}

// settingAt finds a style's setting by its dotted key, or returns the zero Value.
func settingAt(s *Style, key string) reflect.Value {
	v := reflect.ValueOf(s).Elem()
	for name := range strings.SplitSeq(key, ".") {
		v = member(v, name)
	}
	return v
}

// member returns the field or element with a name, or the zero Value if there is none.
func member(v reflect.Value, name string) reflect.Value {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			if name != "" && v.Type().Field(i).Tag.Get("toml") == name {
				return v.Field(i)
			}
		}
	case reflect.Array:
		if n, err := strconv.Atoi(name); err == nil && 1 <= n && n <= v.Len() {
			return v.Index(n - 1)
		}
	default:
	}
	return reflect.Value{}
}
