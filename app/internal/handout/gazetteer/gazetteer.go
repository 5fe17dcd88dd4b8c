// Package gazetteer gathers what one side knows of a campaign into linked articles: places, people, zones and tables.
// The players' is made from their atlases, their book of keys and their cards alone. It knows nothing of pages or files.
package gazetteer

import (
	"context"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/phrase"
)

// A Kind is what an article is about.
type Kind int

// A Place is a site or a room, a Feature is anything else that is drawn, and a Cell is a hex or a square.
const (
	Map Kind = iota
	Place
	Feature
	Cell
	Person
	Zone
	Table
)

// An Article is all that is told of one thing. It has only the parts that suit its kind.
type Article struct {
	Kind  Kind
	Title string
	// Number counts the articles from 1, in the order of the gazetteer.
	Number int
	// Facts are a few words each, such as "inn" and "hex 0407". Secrets are the same for the GM alone, such as "secret".
	Facts, Secrets []string
	// On is the map that it is on, if any.
	On *Article
	// Map and Parts are a map's id and its articles.
	Map   campaign.MapID
	Parts []*Article
	// Players and GM are the two parts of a key.
	Players, GM keys.Text
	Card        chronicle.Card
	Ways        []Way
	// Related are short lists of other articles, such as who is to be found here.
	Related    []Relation
	Rolls      []Rolls
	LinkedFrom []*Article
}

// A Relation is some articles under a label.
type Relation struct {
	Label string
	To    []*Article
}

// A Mention is some words, and any article that they stand for.
type Mention struct {
	Words string
	To    *Article
}

// A Gazetteer is the articles of one side. The players' has no zones and no tables.
type Gazetteer struct {
	Maps, People, Zones, Tables []*Article
	Keys                        keys.Book

	targets map[keys.Target]*Article
}

// Find is the article that a key's link leads to, or nil if the gazetteer has none.
func (g *Gazetteer) Find(t keys.Target) *Article { return g.targets[t] }

// All lists the articles in order, each map before its parts.
func (g *Gazetteer) All() (all []*Article) {
	for _, m := range g.Maps {
		all = append(append(all, m), m.Parts...)
	}
	return slices.Concat(all, g.People, g.Zones, g.Tables)
}

// A compiler fills a gazetteer.
type compiler struct {
	*Gazetteer
	c      *campaign.Campaign
	forGM  bool
	charts map[campaign.MapID]*chart
}

// Compile makes the gazetteer of every map that a side knows, or of the open one alone. It calls progress as it measures the ways.
func Compile(ctx context.Context, c *campaign.Campaign, forGM, oneMap bool, progress func(done, total int)) (*Gazetteer, error) {
	g := &Gazetteer{Keys: keys.For(c, forGM), targets: map[keys.Target]*Article{}}
	k := compiler{g, c, forGM, map[campaign.MapID]*chart{}}
	var charts []*chart
	for id, m := range c.Maps() {
		if (forGM || !m.Unknown) && (!oneMap || id == c.Open) {
			k.charts[id] = k.newChart(id)
			charts, g.Maps = append(charts, k.charts[id]), append(g.Maps, k.charts[id].article)
		}
	}
	if forGM {
		k.addLinkedPlaces()
	}
	k.addPeople(oneMap)
	for i, ch := range charts {
		ch.sort()
		ch.addFittings()
		ch.addRealms()
		if err := ch.measure(ctx, func(done, total int) { progress(100*i+100*done/total, 100*len(charts)) }); err != nil {
			return nil, err
		}
		if forGM {
			k.addEntrances(ch)
			k.addZones(ch)
		}
	}
	if forGM {
		k.addLinkedTables()
	}
	for i, a := range g.All() {
		a.Number, a.Title = i+1, phrase.OneLine(a.Title)
		for _, t := range a.targets() {
			g.Find(t).linkFrom(a)
		}
	}
	return g, nil
}

// targets are what an article's key links to.
func (a *Article) targets() []keys.Target { return slices.Concat(a.Players.Targets(), a.GM.Targets()) }

// linkFrom notes a link to an article, which may be nil.
func (a *Article) linkFrom(other *Article) {
	if a != nil && a != other && !slices.Contains(a.LinkedFrom, other) {
		a.LinkedFrom = append(a.LinkedFrom, other)
	}
}

func (a *Article) relate(label string, other *Article) {
	i := slices.IndexFunc(a.Related, func(r Relation) bool { return r.Label == label })
	if i < 0 {
		i, a.Related = len(a.Related), append(a.Related, Relation{Label: label})
	}
	if !slices.Contains(a.Related[i].To, other) {
		a.Related[i].To = append(a.Related[i].To, other)
	}
}

// addPeople adds the cards. For one map it takes only those who are there, or whom its keys link to.
// Where someone is to be found is the GM's secret, so the players have only where they met.
func (k compiler) addPeople(oneMap bool) {
	linked := map[keys.Target]bool{}
	for _, a := range k.All() {
		for _, t := range a.targets() {
			linked[t] = true
		}
	}
	for _, card := range chronicle.Cards(k.c, k.forGM) {
		person, target := &Article{Kind: Person, Title: card.Name, Facts: []string{"person"}, Card: card}, keys.Target{Kind: keys.PersonTarget, Name: card.Name}
		if card.Secret {
			person.Secrets = []string{"secret"}
		}
		haunts := card.Haunt != nil && k.charts[card.Haunt.Map] != nil
		met := card.Placed && k.charts[card.Met.Map] != nil
		if oneMap && !haunts && !met && !linked[target] {
			continue
		}
		var home *Article
		if haunts {
			home = k.charts[card.Haunt.Map].articleFor(card.Haunt.At)
			home.relate("Found here", person)
			person.relate("Found at", home)
			person.Card.Haunts = ""
		}
		if met {
			if place := k.charts[card.Met.Map].articleAt(card.Met.At); place != nil {
				person.relate("Met at", place)
				person.Card.Where = ""
				if place != home {
					place.relate("Met here", person)
				}
			}
		}
		k.People, k.targets[target] = append(k.People, person), person
	}
}
