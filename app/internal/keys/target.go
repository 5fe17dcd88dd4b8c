package keys

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// A TargetKind is what a link leads to. Those of people and tables are also the prefixes that ask for them: [[table:Rumours]].
type TargetKind string

// A name is looked for in this order.
const (
	PlaceTarget  TargetKind = "place"
	PersonTarget TargetKind = "person"
	TableTarget  TargetKind = "table"
	// NoTarget is that of a link which leads nowhere. Only the GM is given one.
	NoTarget TargetKind = ""
)

// A Target is what a link leads to.
type Target struct {
	Kind  TargetKind
	Place campaign.Place
	// Name is a person's or a table's, or for NoTarget, one that nothing has yet. Problem says why a link leads nowhere.
	Name, Problem string
}

// ToPlace is the target that is a place.
func ToPlace(p campaign.Place) Target { return Target{Kind: PlaceTarget, Place: p} }

// Resolve finds what a name stands for in a key on one of the maps. That map's places come before those of the others.
func Resolve(c *campaign.Campaign, from campaign.MapID, name string) Target {
	found := For(c, true).search(from, name)
	switch len(found) {
	case 0:
		return Target{Name: name, Problem: fmt.Sprintf("no place, person or table is called %q", name)}
	case 1:
		return found[0]
	}
	const mostListed = 4
	var choices []string
	for _, t := range found[:min(len(found), mostListed)] {
		if exact, ok := NameOf(c, from, t); ok {
			choices = append(choices, "[["+exact+"]]")
		}
	}
	return Target{Problem: fmt.Sprintf("%d places are called %q: write %s", len(found), name, strings.Join(choices, " or "))}
}

// search lists all that answer to a name equally well. For the players it passes over what they do not know, so that a secret twin changes nothing.
// A card that a player made comes last, so that it takes no link from anything else, and it is found only for the GM.
func (b Book) search(from campaign.MapID, name string) []Target {
	found := b.searchLinked(from, name)
	if found != nil || !b.forGM {
		return found
	}
	for _, spelling := range [2]string{name, strings.TrimPrefix(name, string(PersonTarget)+":")} {
		if i := b.c.Record.PersonNamed(spelling); i >= 0 {
			return []Target{{Kind: PersonTarget, Name: b.c.Record.People[i].Name}}
		}
	}
	return nil
}

func (b Book) searchLinked(from campaign.MapID, name string) []Target {
	c := b.c
	if found := b.placesOn(from, name); found != nil {
		return found
	}
	var elsewhere []Target
	for mapID := range c.Maps() {
		if mapID != from {
			elsewhere = append(elsewhere, b.featuresOn(mapID, name)...)
		}
	}
	if elsewhere != nil {
		return elsewhere
	}
	prefix, rest, _ := strings.Cut(name, ":")
	for _, kind := range [2]TargetKind{PersonTarget, TableTarget} {
		if t, ok := listed(c, kind, name); ok {
			return []Target{t}
		}
		if t, ok := listed(c, kind, rest); ok && strings.EqualFold(prefix, string(kind)) {
			return []Target{t}
		}
	}
	for i, letter := range name {
		if mapID := c.MapNamed(name[:i]); letter == '/' && mapID >= 0 {
			return b.placesOn(mapID, strings.TrimSpace(name[i+1:]))
		}
	}
	return nil
}

// listed finds a person or a table.
func listed(c *campaign.Campaign, kind TargetKind, name string) (Target, bool) {
	if kind == TableTarget {
		if table, ok := c.Book().Find(strings.TrimSpace(name)); ok {
			return Target{Kind: kind, Name: table.Name()}, true
		}
	} else if i := c.Record.PersonNamed(name); i >= 0 && !c.Record.People[i].Unlinked {
		return Target{Kind: kind, Name: c.Record.People[i].Name}, true
	}
	return Target{}, false
}

// placesOn finds features by name, the nearest of them by a name and a point, or a cell.
func (b Book) placesOn(mapID campaign.MapID, name string) []Target {
	if found := b.featuresOn(mapID, name); found != nil {
		return found
	}
	a := b.c.Map(mapID).Tracing.GM()
	if i := strings.LastIndex(name, "@"); i > 0 {
		near, err := route.Locate(a, name[i:])
		if twins := a.Named(name[:i]); err == nil && len(twins) > 0 {
			nearest := slices.MinFunc(twins, func(x, y atlas.Feature) int {
				return cmp.Compare(geo.Distance(x.Spot(), near.Point), geo.Distance(y.Spot(), near.Point))
			})
			return []Target{ToPlace(campaign.FeaturePlace(mapID, nearest.ID))}
		}
	}
	if at, ok := cellNamed(a, name); ok {
		return []Target{ToPlace(CellAt(b.c, campaign.Spot{Map: mapID, At: at}))}
	}
	return nil
}

var cellName = regexp.MustCompile(`(?i)^(@|(hex|square) ?[-0-9.]+$)`)

func cellNamed(a *atlas.Atlas, name string) (orb.Point, bool) {
	// Locate is slow to refuse a name, since it looks for the nearest ones.
	if !cellName.MatchString(name) {
		return orb.Point{}, false
	}
	found, err := route.Locate(a, name)
	return found.Point, err == nil
}

// featuresOn finds the sites and rooms of a name, or else its ways and areas.
// The pieces of one river or wood count once, and the first that has a key stands for them.
func (b Book) featuresOn(mapID campaign.MapID, name string) (found []Target) {
	named := slices.DeleteFunc(b.c.Map(mapID).Tracing.GM().Named(name), func(f atlas.Feature) bool {
		return !b.forGM && !b.knowsByName(campaign.FeaturePlace(mapID, f.ID))
	})
	if slices.ContainsFunc(named, func(f atlas.Feature) bool { return f.IsPlace() }) {
		named = slices.DeleteFunc(named, func(f atlas.Feature) bool { return !f.IsPlace() })
	} else {
		named = b.onePerKind(named)
	}
	for _, f := range named {
		found = append(found, ToPlace(campaign.FeaturePlace(mapID, f.ID)))
	}
	return found
}

// onePerKind also leaves out a label that only repeats the name of something else.
func (b Book) onePerKind(features []atlas.Feature) (kept []atlas.Feature) {
	keyed := func(f atlas.Feature) bool { return f.Notes != "" || b.forGM && f.GMNotes != "" }
	for _, f := range features {
		if i := slices.IndexFunc(kept, func(other atlas.Feature) bool { return other.Kind == f.Kind }); i < 0 {
			kept = append(kept, f)
		} else if keyed(f) && !keyed(kept[i]) {
			kept[i] = f
		}
	}
	if len(kept) > 1 {
		kept = slices.DeleteFunc(kept, func(f atlas.Feature) bool { return f.Kind == atlas.Label && !keyed(f) })
	}
	return kept
}

// NameOf is the shortest name that links to a target from a key on one of the maps. A feature with no name has none.
func NameOf(c *campaign.Campaign, from campaign.MapID, t Target) (string, bool) {
	names := []string{t.Name, string(t.Kind) + ":" + t.Name}
	if t.Kind == PlaceTarget {
		names = placeNames(c, t.Place)
	}
	for _, name := range names {
		if !strings.ContainsAny(name, "[]|") && slices.Equal(For(c, true).search(from, name), []Target{t}) {
			return name, true
		}
	}
	return "", false
}

func placeNames(c *campaign.Campaign, p campaign.Place) (names []string) {
	cell, _ := campaign.CellOf(c.Map(p.Map).Sheet(), p.At)
	titles := []string{cell}
	if f, ok := featureOf(c, p); ok {
		name, about := phrase.OneLine(f.Name), orb.Point{math.Round(f.Spot()[0]), math.Round(f.Spot()[1])}
		titles = []string{name, f.Key(), name + " " + route.Coordinates(about), name + " " + route.Coordinates(f.Spot())}
	}
	for _, title := range titles {
		if title != "" {
			names = append(names, title, c.MapName(p.Map)+"/"+title)
		}
	}
	return names
}
