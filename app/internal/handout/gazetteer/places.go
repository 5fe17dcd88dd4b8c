package gazetteer

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/entrances"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/geo/route"
)

// A chart is one map as one side has it, while its articles are gathered.
type chart struct {
	// c is open at the map, and atlas is the side's own.
	c       *campaign.Campaign
	atlas   *atlas.Atlas
	forGM   bool
	article *Article
	places  []place
	// features is by the ids of the side's atlas.
	features map[atlas.ID]*Article
	cells    map[hex.Cell]*Article
}

// A place is an article, and where and what it is on the side's map. A cell has no feature.
type place struct {
	*Article
	at      orb.Point
	feature atlas.Feature
	// order and notes settle its position among the others.
	order, notes string
}

func (k compiler) newChart(id campaign.MapID) *chart {
	c := k.c.WithOpen(id)
	ch := &chart{c: c, atlas: c.Tracing().Players(), forGM: k.forGM, features: map[atlas.ID]*Article{}, cells: map[hex.Cell]*Article{}}
	if k.forGM {
		ch.atlas = c.Atlas()
	}
	ch.article = &Article{Kind: Map, Map: id, Title: cmp.Or(phrase.OneLine(ch.atlas.Sheet().Name), "Untitled")}
	if c.Map(id).Unknown {
		ch.article.Secrets = []string{"unknown to the players"}
	}
	for _, e := range k.Keys.All(id) {
		k.addPlace(ch, e)
	}
	for f := range c.Atlas().All() {
		p := campaign.FeaturePlace(id, f.ID)
		if !f.IsPlace() && f.Kind != atlas.Realm || k.Find(keys.ToPlace(p)) != nil {
			continue
		}
		if e, known := k.Keys.Entry(p); known && deservesArticle(ch.versions(f.ID)[0]) {
			k.addPlace(ch, e)
		}
	}
	return ch
}

// deservesArticle reports whether a place is worth listing though it has no key, as a bare corridor is not.
func deservesArticle(f atlas.Feature) bool {
	return f.IsSite() || f.Kind == atlas.Room || f.Number > 0 || f.Name != "" || f.LeadsTo != ""
}

// versions are what the side's atlas has of one of the GM's features. A way's nameless stubs are left out.
func (ch *chart) versions(id atlas.ID) []atlas.Feature {
	if ch.forGM {
		return ch.c.Features([]atlas.ID{id})
	}
	return slices.DeleteFunc(ch.c.Tracing().Shown(id), func(f atlas.Feature) bool { return !f.IsPlace() && f.Kind != atlas.Realm && !f.HasKey })
}

func (k compiler) addPlace(ch *chart, e keys.Entry) {
	p := place{Article: &Article{Kind: Cell, Title: e.Title}, at: e.At, notes: e.Notes}
	p.Players, p.GM = k.Keys.Read(e.Place)
	for _, f := range ch.versions(e.Place.Feature) {
		p.feature, p.Kind, ch.features[f.ID] = f, Feature, p.Article
	}
	if p.feature.IsPlace() {
		p.Kind = Place
	}
	ch.add(p)
	if e.Mark != "" {
		p.Facts = append(p.Facts, "marked "+e.Mark)
	}
	if k.forGM && p.Kind != Cell {
		p.Secrets = secretsOf(ch.c, p.feature)
	}
	k.targets[keys.ToPlace(e.Place)] = p.Article
}

func (ch *chart) add(p place) {
	f, sheet := p.feature, ch.atlas.Sheet()
	described := ch.describe(f)
	switch {
	case described != "":
		p.Title = phrase.Sentence(described)
	case f.Name == f.Word(), f.Name == "" && !strings.HasPrefix(p.Title, "@"):
		p.Title = phrase.Sentence(p.Title)
	case f.Number > 0:
		p.Facts = append(p.Facts, f.Key())
	case f.Name != "":
		p.Facts = append(p.Facts, f.Word())
	}
	if p.Kind == Cell {
		ch.cells[sheet.Grid.At(p.at)] = p.Article
	} else if cell := sheet.CellName(p.at); cell != "" && sheet.Setting == atlas.RegionMap && described == "" {
		if p.Kind == Feature && (f.Line != nil || f.Area != nil) {
			cell = "about " + cell
		}
		p.Facts = append(p.Facts, cell)
	}
	if f.Standing != atlas.Charted {
		p.Facts = append(p.Facts, string(f.Standing))
	}
	p.On, p.order = ch.article, atlas.Fold(p.Title)
	ch.places = append(ch.places, p)
}

// describe tells a region's site that is known only by its kind from any others: "a cave in hex 0407". It is empty for anything else.
func (ch *chart) describe(f atlas.Feature) string {
	sheet := ch.atlas.Sheet()
	if f.ID == 0 || !f.IsSite() || f.Title() != f.Word() || sheet.Setting != atlas.RegionMap {
		return ""
	}
	if cell := sheet.CellName(f.Point); cell != "" {
		return phrase.Indefinite(f.Word()) + " in " + cell
	}
	return phrase.Indefinite(f.Word()) + " at " + route.Coordinates(f.Point)
}

// secretsOf says what the players lack or have wrong about a feature.
func secretsOf(c *campaign.Campaign, f atlas.Feature) (words []string) {
	if f.False {
		words = append(words, "a false rumour")
	}
	switch shown := c.Tracing().Shown(f.ID); {
	case c.Tracing().Withholds(f):
		words = append(words, "secret")
	case c.Map(c.Open).Unknown:
	case len(shown) == 0:
		words = append(words, "not yet found")
	case f.IsPlace() && shown[0].Key() != f.Key():
		words = append(words, "their "+cmp.Or(shown[0].Key(), shown[0].Title()))
	case f.IsSite() && shown[0].Title() != f.Title():
		words = append(words, "known as "+phrase.OneLine(shown[0].Title()))
	}
	return words
}

// addLinkedPlaces gives an article to each way, area or door that a key links to, though it has no key of its own.
func (k compiler) addLinkedPlaces() {
	for _, m := range k.Maps {
		for _, p := range k.charts[m.Map].places {
			for _, t := range p.targets() {
				if t.Kind != keys.PlaceTarget || t.Place.Feature == 0 || k.Find(t) != nil || k.charts[t.Place.Map] == nil {
					continue
				}
				e, _ := k.Keys.Entry(t.Place)
				k.addPlace(k.charts[t.Place.Map], e)
			}
		}
	}
}

// articleAt is that of the site at a point, or else of the floor, or else of the cell. It may be nil.
func (ch *chart) articleAt(at orb.Point) *Article {
	floor, _ := ch.atlas.FloorAt(at)
	found, least := ch.features[floor.ID], ch.atlas.Sheet().Ranges.Join
	for _, f := range ch.atlas.Within(at.Bound().Pad(least)) {
		if distance := geo.Distance(f.Point, at); f.IsSite() && distance <= least {
			found, least = ch.features[f.ID], distance
		}
	}
	return cmp.Or(found, ch.cells[ch.atlas.Sheet().Grid.At(at)])
}

// articleFor is articleAt, but gives the cell an article if there is none.
func (ch *chart) articleFor(at orb.Point) *Article {
	if ch.articleAt(at) == nil {
		title, middle := campaign.CellOf(ch.atlas.Sheet(), at)
		ch.add(place{Article: &Article{Kind: Cell, Title: title}, at: middle})
	}
	return ch.articleAt(at)
}

// sort puts places before features and cells, and the numbered ones first. It looks only at what the side can see.
func (ch *chart) sort() {
	number := func(p place) int { return cmp.Or(p.feature.Number, math.MaxInt) }
	slices.SortStableFunc(ch.places, func(p, q place) int {
		return cmp.Or(cmp.Compare(p.Kind, q.Kind), cmp.Compare(number(p), number(q)), cmp.Compare(p.order, q.order), cmp.Compare(p.Title, q.Title),
			slices.Compare(p.at[:], q.at[:]), slices.Compare(p.Facts, q.Facts), cmp.Compare(p.notes, q.notes))
	})
	for _, p := range ch.places {
		ch.article.Parts = append(ch.article.Parts, p.Article)
	}
}

// addFittings says which rooms a keyed door, stairs or site belongs to, since a plan has no hexes to find it by.
func (ch *chart) addFittings() {
	for _, p := range ch.places {
		if p.Kind == Cell || p.feature.Kind.IsFloor() || ch.atlas.Sheet().Setting == atlas.RegionMap {
			continue
		}
		for _, floor := range ch.atlas.FloorsOf(p.feature) {
			if room := ch.features[floor.ID]; room != nil {
				p.relate("In", room)
				// A room's doors and stairs are among its ways out.
				if p.feature.Kind != atlas.Stairs && !p.feature.Kind.IsDoorway() {
					room.relate("Holds", p.Article)
				}
			}
		}
	}
}

// addRealms says which realms each place lies in, as far as the side knows their ground.
func (ch *chart) addRealms() {
	for _, p := range ch.places {
		if p.Kind == Feature {
			continue
		}
		for _, f := range ch.atlas.Within(p.at.Bound(), atlas.Realm) {
			if realm := ch.features[f.ID]; realm != nil && f.Area.Covers(p.at) {
				p.relate("Realm", realm)
				realm.relate("Holds", p.Article)
			}
		}
	}
}

// addEntrances links each place that leads to another map with that map.
func (k compiler) addEntrances(ch *chart) {
	for _, p := range ch.places {
		id, leads := entrances.Beyond(ch.c, p.feature)
		if beyond := k.charts[id]; leads && beyond != nil {
			p.relate("Leads to", beyond.article)
			beyond.article.relate("Reached from", p.Article)
		} else if leads {
			p.Facts = append(p.Facts, "leads to "+phrase.OneLine(p.feature.LeadsTo))
		}
	}
}
