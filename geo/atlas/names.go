package atlas

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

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

// WithName returns the features that have a name or a key, by its Identity. A players' name
// matches only if no GM's name does.
func (a *Atlas) WithName(name string) []Feature {
	identity := Identity(name)
	var byGM, byPlayers []Feature
	for _, id := range a.idsAt(keyOf(Fold(name))) {
		switch f, _ := a.Get(id); identity {
		case Identity(f.Name), Identity(f.Key()):
			byGM = append(byGM, f)
		case Identity(f.PlayerName):
			byPlayers = append(byPlayers, f)
		}
	}
	if len(byGM) > 0 {
		return byGM
	}
	return byPlayers
}

// Named looks up a name that was typed, perhaps without its accents. It returns nothing if that
// could be either of two names. To tell whether a name is taken, use WithName.
func (a *Atlas) Named(typed string) []Feature {
	if names := a.NamesMeant(typed); len(names) == 1 {
		return a.WithName(names[0])
	}
	return nil
}

// NamesMeant lists the names and keys on the map that a typed one may stand for.
func (a *Atlas) NamesMeant(typed string) []string {
	var names []string
	for _, id := range a.idsAt(keyOf(Fold(typed))) {
		f, _ := a.Get(id)
		names = append(names, f.Name, f.PlayerName, f.Key())
	}
	return Meant(typed, names)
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

// Find is Named, with an error that offers the names that may have been meant.
func (a *Atlas) Find(name string) ([]Feature, error) {
	if found := a.Named(name); len(found) > 0 {
		return found, nil
	}
	if meant := a.NamesMeant(name); len(meant) > 1 {
		return nil, fmt.Errorf("%q could be %s: write it with its accents", name, quoted(meant, " or "))
	}
	nearest := a.nearestNames(Fold(name), 3)
	if len(nearest) == 0 {
		return nil, fmt.Errorf("nothing on the map is named %q: the map has no names yet", name)
	}
	return nil, fmt.Errorf("nothing on the map is named %q: the nearest names are %s", name, quoted(nearest, ", "))
}

func quoted(names []string, separator string) string {
	all := make([]string, len(names))
	for i, name := range names {
		all[i] = strconv.Quote(name)
	}
	return strings.Join(all, separator)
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
