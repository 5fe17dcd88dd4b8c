package handout

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"pathcrawl/app/internal/handout/gazetteer"
	"pathcrawl/app/internal/phrase"
)

// noteNames gives each article, by its number, a name that any disk can hold and that no other note in the vault has in
// any letter case, so that Obsidian finds it by the name alone. The first with a title gets it, and the rest say what they are.
func noteNames(g *gazetteer.Gazetteer) map[int]string {
	names, taken, fold := map[int]string{}, map[string]bool{}, cases.Fold()
	take := func(a *gazetteer.Article, name string) bool {
		// Windows compares capitals, and macOS folded letters.
		key := fold.String(strings.ToUpper(name))
		if taken[key] {
			return false
		}
		names[a.Number], taken[key] = name, true
		return true
	}
	all := g.All()
	take(all[0], strings.TrimSuffix(VaultIndex, ".md"))
	var clashing []*gazetteer.Article
	for _, a := range all[1:] {
		if !take(a, safeName(a.Title)) {
			clashing = append(clashing, a)
		}
	}
	tried := map[string]int{}
	for _, a := range clashing {
		what := shelvingOf(a.Kind).tag
		if a.On != nil && a.On != all[0] {
			what = safeName(a.On.Title)
		} else if a.Kind == gazetteer.Place && len(a.Facts) > 0 {
			what = safeName(a.Facts[0])
		}
		name := fmt.Sprintf("%s (%s)", safeName(a.Title), what)
		for numbered := name; !take(a, numbered); numbered = fmt.Sprint(name, " ", tried[name]+1) {
			tried[name]++
		}
	}
	return names
}

var (
	// device matches the names that Windows keeps for its devices, whatever follows a dot.
	device = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(\.|$)`)
	// fileType matches an ending that Obsidian would take for another file's.
	fileType = regexp.MustCompile(`\.([A-Za-z0-9]{1,6})$`)
)

// safeName is a title without what Windows forbids in a file's name or Obsidian in a link.
func safeName(title string) string {
	const mostBytes = 80
	name := phrase.OneLine(strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|#^[]%$`+"`", r) || !unicode.IsGraphic(r) || r == unicode.ReplacementChar {
			return ' '
		}
		return r
	}, norm.NFC.String(title)))
	name = strings.Trim(strings.ToValidUTF8(name[:min(len(name), mostBytes)], ""), ". ")
	return cmp.Or(device.ReplaceAllString(fileType.ReplaceAllString(name, " $1"), "${1}_$2"), "Unnamed")
}
