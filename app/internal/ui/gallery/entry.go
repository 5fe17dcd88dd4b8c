package gallery

import (
	"cmp"
	"slices"
	"strings"

	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo/atlas"
)

// An entry is one kind on offer, with the words that describe it and find it.
type entry struct {
	kind        atlas.Kind
	name, about string
	// synonyms are its other names, and kin the names of the kinds that it is like.
	synonyms, kin []string
}

// entriesOf lists a question's kinds, each after the one that it is like.
func entriesOf(table *atlas.KindTable, q Question) []entry {
	kinds := slices.DeleteFunc(table.All(), func(k atlas.Kind) bool { return !slices.Contains(q.Kinds, k) })
	slices.SortStableFunc(kinds, func(a, b atlas.Kind) int { return cmp.Compare(table.Rank(a), table.Rank(b)) })
	var entries []entry
	for _, kind := range kinds {
		row := table.Row(kind)
		e := entry{kind: kind, name: cmp.Or(q.Names[kind], kit.KindLabel(kind)), about: describe(row) + speedOf(table, kind), synonyms: namesOf(row)}
		for like := range table.Lineage(row.Like) {
			e.kin = append(e.kin, namesOf(table.Row(like))...)
		}
		entries = append(entries, e)
	}
	return entries
}

func namesOf(row atlas.Row) []string { return append([]string{string(row.Name)}, row.Words...) }

// describe says what a kind means in play. It is empty if there is nothing to add to the name.
func describe(row atlas.Row) string {
	var facts []string
	add := func(applies bool, fact string) {
		if applies {
			facts = append(facts, fact)
		}
	}
	add(row.BoatSpeed > 0, "It lies in water, and slows a boat.")
	add(row.Like != "" && row.BoatSpeed == 0, "Like "+kit.IfElse(row.Class == atlas.SiteClass, "the ", "")+string(row.Like)+".")
	add(row.Class == atlas.SiteClass, "Usual tier: "+kit.SiteTierLabel(row.Tier)+".")
	add(row.Lodging, "It has lodging.")
	add(row.Water, "It has water.")
	add(row.Underground, "It leads underground.")
	add(row.StartsSecret, "In play it starts secret.")
	add(row.SeenFromAfar, "It is seen from afar.")
	add(row.Dry, "It has no water.")
	add(row.Barren != nil && *row.Barren, "Nothing grows there.")
	return strings.Join(facts, " ")
}

// speedOf is a sentence on a terrain that has a speed of the GM's, and is otherwise empty.
func speedOf(table *atlas.KindTable, kind atlas.Kind) string {
	if own, _ := table.OwnKind(kind); own.Speed > 0 {
		return " Speed: " + phrase.Figure(own.Speed, 2) + "."
	}
	return ""
}

// startOfOwn is the kind that the GM starts to make from a question, if it offers any terrain or site. A search
// that names no kind is its name, and it is like the kind that the search's last word finds, or else the plainest. With no search it is like the current one.
func startOfOwn(table *atlas.KindTable, q Question, search string) (start atlas.OwnKind, ok bool) {
	q.Kinds = slices.DeleteFunc(slices.Clone(q.Kinds), func(k atlas.Kind) bool { return !table.IsTerrain(k) && !table.IsSite(k) })
	entries := entriesOf(table, q)
	if len(entries) == 0 {
		return start, false
	}
	start.Like = kit.IfElse(slices.Contains(q.Kinds, q.Current), q.Current, entries[0].kind)
	if words := strings.Fields(search); len(words) > 0 {
		start.Like = kit.IfElse(table.IsSite(start.Like), atlas.Landmark, atlas.Plains)
		if found := matching(entries, words[len(words)-1]); len(found) > 0 {
			start.Like = found[0].kind
		}
	}
	if own, isOwn := table.OwnKind(start.Like); isOwn {
		start.Like = own.Like
	}
	if _, taken := table.Named(search); !taken {
		start.Name = atlas.Kind(phrase.OneLine(search))
	}
	return start, true
}

// A fit is how well an entry answers a search, the best first.
type fit int

const (
	wholeName fit = iota
	wholeSynonym
	startOfName
	wordOfName
	wordOfSynonym
	wordOfKin
	noFit
)

func plain(text string) string { return strings.Join(strings.Fields(strings.ToLower(text)), " ") }

// fitOf is given plain text.
func (e entry) fitOf(typed string) fit {
	startsAWord := func(name string) bool { return strings.Contains(" "+plain(name), " "+typed) }
	switch name := plain(e.name); {
	case name == typed:
		return wholeName
	case slices.Contains(e.synonyms, typed):
		return wholeSynonym
	case strings.HasPrefix(name, typed):
		return startOfName
	case startsAWord(name):
		return wordOfName
	case slices.ContainsFunc(e.synonyms, startsAWord):
		return wordOfSynonym
	case slices.ContainsFunc(e.kin, startsAWord):
		return wordOfKin
	default:
		return noFit
	}
}

// matching lists the entries that a search finds, the best first. A blank one finds them all.
func matching(entries []entry, search string) []entry {
	typed := plain(search)
	found := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return e.fitOf(typed) == noFit })
	slices.SortStableFunc(found, func(a, b entry) int { return cmp.Compare(a.fitOf(typed), b.fitOf(typed)) })
	return found
}
