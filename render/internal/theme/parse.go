package theme

import (
	_ "embed" // for the built-in theme
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"pathcrawl/render/internal/ink"
)

//go:embed watercolour.toml
var builtInText string

var builtIn = sync.OnceValue(func() Theme {
	t, err := Parse("")
	if err != nil {
		panic(fmt.Errorf("the built-in theme: %w", err))
	}
	return t
})

// BuiltIn returns the theme that comes with the program.
func BuiltIn() Theme { return builtIn() }

// file is the layout of a theme file.
type file struct {
	GM      Style                  `toml:"gm"`
	Players Style                  `toml:"players"`
	Print   Style                  `toml:"print"`
	Terrain map[string]terrainSpec `toml:"terrain"`
	Site    map[string]siteSpec    `toml:"site"`
	Dye     dyes                   `toml:"dye"`
	Realm   struct {
		Tints []ink.Colour `toml:"tints"`
	} `toml:"realm"`
}

// Parse reads a theme file. What the file leaves out is as in the built-in theme.
// An error names the line of the mistake.
func Parse(text string) (Theme, error) {
	var f file
	for _, text := range []string{builtInText, text} {
		if err := f.decode(text); err != nil {
			return Theme{}, err
		}
	}
	if err := f.Dye.validate(); err != nil {
		return Theme{}, err
	}
	for _, s := range []*Style{&f.GM, &f.Players, &f.Print} {
		s.looks = looks{f.Terrain, f.Site, f.Dye, f.Realm.Tints}
	}
	return Theme{&f.GM, &f.Players, &f.Print}, nil
}

// decode lays the settings of a text over those that the file has.
func (f *file) decode(text string) error {
	err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(f)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := unknown.Errors[0]
		line, _ := first.Position()
		return fmt.Errorf("line %d: a theme has no setting called %q", line, strings.Join(first.Key(), "."))
	}
	if invalid := validate(text); invalid != nil {
		return invalid
	}
	if mistake, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := mistake.Position()
		return fmt.Errorf("line %d: %s", line, strings.TrimPrefix(mistake.Error(), "toml: "))
	}
	return err
}

// choose sets an enumeration to the position of a word among its words.
func choose[T ~uint8](value *T, text []byte, words ...string) error {
	i := slices.Index(words, string(text))
	if i < 0 {
		return fmt.Errorf("%q is not one of %s", text, strings.Join(words, ", "))
	}
	*value = T(i)
	return nil
}

// limits gives the range of each setting that is a number. Beyond it, a mark
// could spread farther than a tile looks, and leave a seam.
func limits(key string) (least, most float64, isNumber bool) {
	switch key {
	case "opacity", "rim", "patch_opacity", "mist", "busy", "roof_fade", "farmland", "ribbon", "within":
		return 0, 1, true
	case "feather":
		return 1, 20, true
	case "patch_size":
		return 8, 100, true
	case "hatch_gap":
		return 1, 8, true
	case "name_scale":
		return 0.5, 1.5, true
	default:
		return 0, 0, false
	}
}

// validate checks what the decoder would let through, or report with no line: a number out of range,
// a value of the wrong type, and a list of the wrong length. It leaves bad syntax to the decoder.
func validate(text string) error {
	var p unstable.Parser
	p.Reset([]byte(text))
	for p.NextExpression() {
		if err := validateSetting(&p, p.Expression()); err != nil {
			return err
		}
	}
	return nil
}

func validateSetting(p *unstable.Parser, setting *unstable.Node) error {
	if setting.Kind != unstable.KeyValue {
		return nil
	}
	var key *unstable.Node
	for parts := setting.Key(); parts.Next(); {
		key = parts.Node()
	}
	value := setting.Value()
	if want := wanted(string(key.Data), value); want != "" {
		return fmt.Errorf("line %d: %s must be %s", p.Shape(key.Raw).Start.Line, key.Data, want)
	}
	for inner := value.Children(); inner.Next(); {
		if err := validateSetting(p, inner.Node()); err != nil {
			return err
		}
	}
	return nil
}

// wanted describes what a setting should hold, or returns "" if its value will do.
func wanted(key string, value *unstable.Node) string {
	isNumber := value.Kind == unstable.Integer || value.Kind == unstable.Float
	// A site's farmland is a number, and the terrain of that name has a colour.
	isColour := key == "farmland" && value.Kind != unstable.Bool && !isNumber
	if least, most, ok := limits(key); ok && !isColour {
		n, err := strconv.ParseFloat(string(value.Data), 64)
		if isNumber && err == nil && least <= n && n <= most {
			return ""
		}
		return fmt.Sprintf("a number from %v to %v", least, most)
	}
	if key == "leaves" {
		var kinds []unstable.Kind
		for items := value.Children(); items.Next(); {
			kinds = append(kinds, items.Node().Kind)
		}
		if !slices.Equal(kinds, slices.Repeat([]unstable.Kind{unstable.String}, len(Plants{}.Leaves))) {
			return "a list of four colours"
		}
	}
	if items := value.Children(); key == "tints" && !items.Next() {
		return "a list of one or more colours"
	}
	if isSwitch(key) {
		if value.Kind != unstable.Bool {
			return "true or false"
		}
	} else if !slices.Contains([]unstable.Kind{unstable.String, unstable.Array, unstable.InlineTable}, value.Kind) {
		return "a colour or a word, in quotes"
	}
	return ""
}

// isSwitch reports whether a setting of a style is true or false.
func isSwitch(key string) bool {
	style := reflect.ValueOf(Style{})
	for i := range style.NumField() {
		if member(style.Field(i), key).Kind() == reflect.Bool {
			return true
		}
	}
	return false
}
