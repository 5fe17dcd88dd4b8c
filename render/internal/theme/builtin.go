package theme

import (
	"embed"
	"fmt"
	"strings"
	"sync"
)

//go:embed *.toml
var files embed.FS

// Names lists the built-in themes. The first is the usual one, on which every other is based.
func Names() []string { return []string{"watercolour", "engraving", "desert", "woodcut", "survey"} }

var builtIn = func() map[string]func() Theme {
	themes := map[string]func() Theme{}
	for _, name := range Names() {
		themes[name] = sync.OnceValue(func() Theme {
			text, _ := Text(name)
			t, err := Parse(text, nil)
			if err != nil {
				panic(fmt.Errorf("the built-in theme %s: %w", name, err))
			}
			return t
		})
	}
	return themes
}()

// BuiltIn returns the usual theme.
func BuiltIn() Theme { return builtIn[Names()[0]]() }

// Named finds a built-in theme, whatever the case of its name. Its styles have the same addresses each time.
func Named(name string) (Theme, bool) {
	read, ok := builtIn[strings.ToLower(name)]
	if !ok {
		return Theme{}, false
	}
	return read(), true
}

// Text is the file of a built-in theme, with its comments.
func Text(name string) (string, bool) {
	text, err := files.ReadFile(strings.ToLower(name) + ".toml")
	return string(text), err == nil
}
