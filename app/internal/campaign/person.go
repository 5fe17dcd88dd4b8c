package campaign

import (
	"slices"
	"strconv"
	"strings"

	"pathcrawl/geo/atlas"
)

// A Person is a card of the rolodex.
type Person struct {
	Name string
	// Notes is the line for the players. GMNotes and Stats never reach them, and nor does any of a Secret card.
	Notes, GMNotes, Stats string
	Secret                bool
	// Unlinked is set on a card that a player made. No link leads the players to it, or they could guess at the names behind links.
	Unlinked bool
	// Met is where, if Placed, and Day is when.
	Met    Spot
	Placed bool
	Day    int
	// Haunt, if set, is where they are to be found. It is private, since it may be a secret place.
	Haunt *Spot
	// Missions lists those that they appeared in, in order.
	Missions []int
}

// In returns the person with a mission added to those that they appeared in. Zero adds none.
func (p Person) In(mission int) Person {
	if i, listed := slices.BinarySearch(p.Missions, mission); mission > 0 && !listed {
		p.Missions = slices.Insert(slices.Clone(p.Missions), i, mission)
	}
	return p
}

// PersonNamed is the index of a card, by the identity of its name, or -1.
func (r Record) PersonNamed(name string) int {
	key := atlas.Identity(name)
	return slices.IndexFunc(r.People, func(p Person) bool { return atlas.Identity(p.Name) == key })
}

// MissionsText lists the missions that someone appeared in, as ParseMissions reads them.
func (p Person) MissionsText() string {
	numbers := make([]string, len(p.Missions))
	for i, n := range p.Missions {
		numbers[i] = strconv.Itoa(n)
	}
	return strings.Join(numbers, ", ")
}
