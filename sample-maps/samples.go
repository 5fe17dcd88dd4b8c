// Package samples holds the campaigns that come with the program.
package samples

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
)

//go:embed *.pathcrawl
var files embed.FS

const extension = ".pathcrawl"

// Names lists the samples.
func Names() []string {
	names, _ := fs.Glob(files, "*"+extension) // the pattern is sound
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, extension)
	}
	return names
}

// About says in a line what a sample holds. It is empty if there is no such sample.
func About(name string) string {
	return map[string]string{
		"greywater": "A wild coast, with a town and a dungeon.",
		"ombrava":   "Two realms, and a volcano about to wake.",
		"skarnmark": "A northern march, three missions into play.",
	}[name]
}

// Read returns a sample's campaign file.
func Read(name string) ([]byte, error) {
	data, err := files.ReadFile(strings.ToLower(strings.TrimSuffix(name, extension)) + extension)
	if err != nil {
		return nil, fmt.Errorf("there is no sample named %q: use %s", name, strings.Join(Names(), ", "))
	}
	return data, nil
}
