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

// spoken is the name without what cannot be heard, so that Otter Ford is Otterford.
func (e entry) spoken() string {
	return strings.Map(func(r rune) rune {
		if r == ' ' || r == '\'' || r == '-' {
			return -1
		}
		return r
	}, e.folded)
}

// A register is the names that are taken.
type register struct {
	names, rhymes map[string]bool
	openings      map[string]int
}

func newRegister() *register {
	return &register{map[string]bool{}, map[string]bool{}, map[string]int{}}
}

func (r *register) add(e entry) {
	if !r.has(e) {
		r.names[e.spoken()], r.rhymes[e.rhyme] = true, true
		r.openings[e.opening]++
	}
}

func (r *register) has(e entry) bool { return r.names[e.spoken()] }

// hasLike reports whether a name could be mistaken for a taken one, across a table.
// One that borrows from a river or a town is meant to be like it, but few may do so.
func (r *register) hasLike(e entry, borrowed bool) bool {
	const mostOfAFamily = 3
	if borrowed {
		return r.openings[e.opening] >= mostOfAFamily
	}
	return r.openings[e.opening] > 0 || r.rhymes[e.rhyme]
}

// isCrowded reports whether there are too many names for each to be unlike all the rest.
func (r *register) isCrowded() bool {
	const roomy = 400
	return len(r.names) > roomy
}
