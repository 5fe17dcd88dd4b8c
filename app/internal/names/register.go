package names

import (
	"strings"

	"pathcrawl/geo/atlas"
)

// An entry is a name as it is compared with others.
type entry struct {
	// folded has no "the" before it, since a route may leave that out.
	folded string
	// opening is the start of its first telling word, and rhyme is all of that word but its first letter.
	opening, rhyme string
}

func entryOf(name string) entry {
	const openingLength = 4
	e := entry{folded: strings.TrimPrefix(atlas.Fold(name), "the ")}
	for word := range strings.FieldsSeq(e.folded) {
		e.opening, e.rhyme = word[:min(len(word), openingLength)], word[1:]
		if !isPlain(word) {
			break
		}
	}
	return e
}

// A register is the names that are taken.
type register struct{ names, openings, rhymes map[string]bool }

func newRegister() *register {
	return &register{map[string]bool{}, map[string]bool{}, map[string]bool{}}
}

func (r *register) add(e entry) {
	r.names[e.folded], r.openings[e.opening], r.rhymes[e.rhyme] = true, true, true
}

func (r *register) has(e entry) bool { return r.names[e.folded] }

// hasLike reports whether a name could be mistaken for a taken one, across a table.
func (r *register) hasLike(e entry) bool { return r.openings[e.opening] || r.rhymes[e.rhyme] }
