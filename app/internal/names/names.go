// Package names makes up names that sound like one people's. It knows nothing of campaigns.
package names

import (
	"fmt"
	"math/rand/v2"

	"pathcrawl/geo/atlas"
)

// A People is one set of names. Its value is the word for it in commands.
type People string

// Peoples lists the sets.
func Peoples() []People { return []People{"shire"} }

// Suiting lists the sets that suit a climate.
func Suiting(climate atlas.Climate) []People { return Peoples() }

// Likest is the set that some names sound most like, if they are enough to tell.
func Likest(existing []string) (People, bool) { return "", false }

// A Namer rolls names, and never the same one twice. One goroutine may use it at a time.
type Namer struct{ rolled int }

// NewNamer starts with no name taken.
func NewNamer(people People, dice *rand.Rand) *Namer { return &Namer{} }

// Reserve marks names as taken.
func (n *Namer) Reserve(names ...string) {}

// A Subject is what a name is wanted for. All but its Kind may be left out.
type Subject struct {
	// Kind is a built-in one. A path's Tier tells a road from a trail.
	Kind atlas.Kind
	Tier atlas.Tier
	// Ground is the terrain there, and River the name of a river that it stands on.
	Ground atlas.Kind
	River  string
	// Coastal, Mouth and Crossing say that it stands by the sea, at a river's mouth, and where a way crosses a river.
	Coastal, Mouth, Crossing bool
	// Near is the name of a place that it lies by or leads to.
	Near string
}

// Place rolls a name for a site, a way, an area or a realm.
func (n *Namer) Place(s Subject) string {
	n.rolled++
	return fmt.Sprint("Name ", n.rolled)
}

// Person rolls a person's name.
func (n *Namer) Person() string { return n.Place(Subject{}) }

// Region rolls a title for a map.
func (n *Namer) Region() string { return n.Place(Subject{}) }
