package geojson

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"pathcrawl/app/internal/jsonscan"
)

// A naming finds the names of one file's features, where other programs have put them under other keys.
type naming struct {
	// taken has the keys that gave names. Others has those with text, on features that have neither a name nor a kind.
	taken, others keyList
	// found is set once any feature has a name.
	found bool
}

// find gives a feature's properties, with the one that holds its name under the key "name".
func (n *naming) find(properties jsonscan.Object) jsonscan.Object {
	if properties.Has("name") {
		n.found = true
		return properties
	}
	if properties.Has("featurecla") || isOpenStreetMap(properties) {
		return properties
	}
	for _, key := range []string{"placename", "label", "labels", "title", "popuptext"} {
		i := slices.IndexFunc(properties, func(m jsonscan.Member) bool { return m.Key == key && couldBeName(m.Value) })
		if i >= 0 {
			n.found = true
			n.taken.add(properties[i])
			properties = slices.Clone(properties)
			properties[i].Key = "name"
			return properties
		}
	}
	for _, m := range properties {
		if !properties.Has("kind") && couldBeName(m.Value) && !isOwnProperty(m.Key) && !slices.Contains(typeKeys(), m.Key) {
			n.others.add(m)
		}
	}
	return properties
}

// couldBeName is false for markup and prose, which may be the GM's notes: the players see a name.
func couldBeName(v jsonscan.Value) bool {
	const longest = 40
	text, _ := v.Text()
	return v.OpensWith('"') && !v.Blank() && utf8.RuneCountInString(text) <= longest && !strings.ContainsAny(text, "<\n")
}

func (n *naming) remarks(file string) []string {
	switch {
	case len(n.taken) > 0:
		return []string{fmt.Sprintf(`In %s, features with no "name" are named by %s.`, file, n.taken)}
	case !n.found && len(n.others) > 0:
		return []string{fmt.Sprintf(`No names were found in %s. If they are in one of %s, rename that property "name".`, file, n.others)}
	default:
		return nil
	}
}
