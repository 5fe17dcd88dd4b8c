// Package locale mends the environment before Fyne starts, which would otherwise
// print an error under LANG=C.UTF-8. It must import nothing but os, so that Go
// initialises it first.
package locale

import "os"

func init() { //nolint:gochecknoinits // Fyne reads the locale in an init of its own
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		value := os.Getenv(name)
		if value == "" {
			continue
		}
		// LANGUAGE names the language alone, so the encoding that X uses for typing stays.
		if len(value) > 2 && value[:2] == "C." && os.Getenv("LANGUAGE") == "" {
			_ = os.Setenv("LANGUAGE", "en") // at worst, Fyne prints its error
		}
		return
	}
}
