package disk

import (
	"path/filepath"
	"strings"
)

// TitleOf makes a map's name from a file's: "grey-marches.pathcrawl" gives "Grey Marches".
func TitleOf(path string) string {
	path = strings.TrimSuffix(path, ".gz")
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	words := strings.Fields(strings.NewReplacer("-", " ", "_", " ").Replace(strings.ToValidUTF8(name, "")))
	for i, word := range words {
		first := []rune(word)[:1]
		words[i] = strings.ToUpper(string(first)) + word[len(string(first)):]
	}
	return strings.Join(words, " ")
}
