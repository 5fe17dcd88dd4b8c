package names

import (
	"iter"
	"math"
	"math/rand/v2"
	"strings"
	"sync"

	"pathcrawl/geo/atlas"
)

// A sound counts the runs of three letters in a sample of one people's names.
type sound struct {
	counts map[string]int
	total  int
}

// triples yields each run of three letters in a folded name, with the spaces round its words.
func triples(name string) iter.Seq[string] {
	return func(yield func(string) bool) {
		text := " " + name + " "
		for i := 0; i+3 <= len(text); i++ {
			if text[i+1] != ' ' && !yield(text[i:i+3]) {
				return
			}
		}
	}
}

var sounds = sync.OnceValue(func() map[People]sound {
	const rounds = 50
	lists := strings.Fields("settlement settlement settlement settlement-coast own own river river-minor lake forest hills stronghold shrine inn landmark trail person")
	all := map[People]sound{}
	for people, g := range grammars() {
		s, r := sound{counts: map[string]int{}}, newRoller(g, rand.New(rand.NewPCG(1, 1)))
		for i := range rounds * len(lists) {
			list := lists[i%len(lists)]
			if g.lists[list] == nil {
				list = "settlement"
			}
			name, _, _ := r.roll(list, surroundings{})
			for triple := range triples(strings.ToLower(name)) {
				s.counts[triple]++
				s.total++
			}
		}
		all[people] = s
	}
	return all
})

// Likest is the set that some names sound most like, if they are enough to tell: three or more, in Latin letters.
func Likest(existing []string) (People, bool) {
	const fewest, most = 3, 300
	var heard []string
	for _, name := range existing {
		if len(heard) == most {
			break
		}
		if name = atlas.Fold(name); strings.ContainsAny(name, vowels) {
			heard = append(heard, name)
		}
	}
	if len(heard) < fewest {
		return "", false
	}
	likest, best := People(""), math.Inf(-1)
	for _, people := range Peoples() {
		if score := sounds()[people].likelihood(heard); score > best {
			likest, best = people, score
		}
	}
	return likest, true
}

// likelihood is the logarithm of the chance of some names' runs of letters.
func (s sound) likelihood(names []string) (score float64) {
	// unheard is the chance given to a run that the sample lacks.
	const unheard = 5e-5
	for _, name := range names {
		for triple := range triples(name) {
			score += math.Log(float64(s.counts[triple])/float64(s.total) + unheard)
		}
	}
	return score
}
