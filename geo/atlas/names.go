package atlas

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Fold reduces a name to what matters in matching it: not its case, its accents,
// its spacing or the shape of its apostrophes.
func Fold(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return r >= unicode.MaxASCII }) {
		return strings.Join(strings.Fields(strings.ToLower(name)), " ")
	}
	var plain strings.Builder
	for _, r := range norm.NFKD.String(cases.Fold().String(name)) {
		switch {
		case unicode.Is(unicode.Mn, r):
		case r < unicode.MaxASCII:
			plain.WriteRune(r)
		default:
			plain.WriteString(respell(r))
		}
	}
	return strings.Join(strings.Fields(plain.String()), " ")
}

// respell gives what people type for the letters that have no accent to strip.
func respell(r rune) string {
	switch r {
	case '’', '‘', 'ʼ':
		return "'"
	case 'ø':
		return "o"
	case 'ð', 'đ':
		return "d"
	case 'ł':
		return "l"
	case 'ı':
		return "i"
	case 'þ':
		return "th"
	case 'æ':
		return "ae"
	case 'œ':
		return "oe"
	default:
		return string(r)
	}
}

// A nameKey is the hash of a folded name.
type nameKey uint64

func keyOf(folded string) nameKey {
	h := fnv.New64a()
	_, _ = h.Write([]byte(folded)) // a hash never fails
	return nameKey(h.Sum64())
}

func (a *Atlas) idsAt(key nameKey) []ID {
	if ids := a.names.Get(key); ids != nil {
		return *ids
	}
	return nil
}

func (a *Atlas) indexNames(f *Feature, present bool) {
	for _, name := range [3]string{f.Name, f.PlayerName, f.Key()} {
		if name == "" {
			continue
		}
		key := keyOf(Fold(name))
		ids := a.idsAt(key)
		switch at, found := slices.BinarySearch(ids, f.ID); {
		case present && !found:
			ids = slices.Concat(ids[:at], []ID{f.ID}, ids[at:])
		case !present && found:
			ids = slices.Concat(ids[:at], ids[at+1:])
		}
		if len(ids) == 0 {
			a.names = a.names.With(key, nil)
		} else {
			a.names = a.names.With(key, &ids)
		}
	}
}

// Named returns the features with a name or a key, whatever its case or accents. A
// players' name matches only if no GM's name does.
func (a *Atlas) Named(name string) []Feature {
	folded := Fold(name)
	var byGM, byPlayers []Feature
	for _, id := range a.idsAt(keyOf(folded)) {
		switch f, _ := a.Get(id); folded {
		case Fold(f.Name), Fold(f.Key()):
			byGM = append(byGM, f)
		case Fold(f.PlayerName):
			byPlayers = append(byPlayers, f)
		}
	}
	if len(byGM) > 0 {
		return byGM
	}
	return byPlayers
}

// Search returns the features with some text in either name, whatever its case or
// accents: those whose name starts with it first, and each group by name.
func (a *Atlas) Search(text string) []Feature {
	var starting, holding []Feature
	folded := Fold(text)
	for f := range a.All() {
		switch name, other := Fold(f.Name), Fold(f.PlayerName); {
		case name == "" && other == "":
		case strings.HasPrefix(name, folded):
			starting = append(starting, f)
		case strings.Contains(name, folded) || strings.Contains(other, folded):
			holding = append(holding, f)
		}
	}
	for _, group := range [2][]Feature{starting, holding} {
		slices.SortStableFunc(group, func(x, y Feature) int { return cmp.Compare(x.Name, y.Name) })
	}
	return append(starting, holding...)
}

// Find is Named, with an error that offers the nearest names if there is no match.
func (a *Atlas) Find(name string) ([]Feature, error) {
	if found := a.Named(name); len(found) > 0 {
		return found, nil
	}
	nearest := a.nearestNames(Fold(name), 3)
	if len(nearest) == 0 {
		return nil, fmt.Errorf("nothing on the map is named %q: the map has no names yet", name)
	}
	for i, n := range nearest {
		nearest[i] = strconv.Quote(n)
	}
	return nil, fmt.Errorf("nothing on the map is named %q: the nearest names are %s", name, strings.Join(nearest, ", "))
}

func (a *Atlas) nearestNames(folded string, most int) []string {
	distances := map[string]int{}
	for f := range a.All() {
		if f.Name == "" {
			continue
		}
		other := Fold(f.Name)
		distances[f.Name] = 1
		if !strings.Contains(other, folded) {
			distances[f.Name] = levenshtein.ComputeDistance(folded, other)
		}
	}
	names := slices.SortedFunc(maps.Keys(distances), func(x, y string) int {
		return cmp.Or(cmp.Compare(distances[x], distances[y]), cmp.Compare(x, y))
	})
	return names[:min(most, len(names))]
}
