package pocket

import (
	"cmp"
	"fmt"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A gazetteer gathers the places of all the players' maps, so that a key on one can link to a place on another.
type gazetteer struct {
	reader
	drafts map[campaign.MapID][]*draft
	// maps has the players' id for each map that they know, and passages the ways that they have taken between them.
	maps     map[campaign.MapID]MapID
	passages []passage
}

// A draft is a place whose key has not been read yet.
type draft struct {
	Place
	// identity is what its id is made from: as much of what the players know as does not change when they learn more.
	identity string
	// notes are its key as the players may read it.
	notes string
	// sources are the campaign's places that it stands for. Any of them has its key.
	sources []campaign.Place
}

func newGazetteer(c *campaign.Campaign, known []knownMap, mk *Maker, pictures map[string]Picture) gazetteer {
	g := gazetteer{
		reader: reader{c: c, book: keys.For(c, false), ids: map[campaign.Place]PlaceID{}, texts: &mk.texts, pictures: pictures},
		drafts: map[campaign.MapID][]*draft{}, maps: map[campaign.MapID]MapID{},
	}
	for _, k := range known {
		g.maps[k.own] = k.id
	}
	if len(known) > 1 {
		g.passages = passagesIn(c)
	}
	for _, k := range known {
		drafts := g.draftsOn(k.own, mk.sheets[k.own].sitesOf(c.WithOpen(k.own).BelievedTracing()))
		taken := idsTaken{}
		for _, d := range drafts {
			d.ID = PlaceID(taken.next(string(k.id) + d.identity))
			for _, source := range d.sources {
				g.ids[source] = cmp.Or(g.ids[source], d.ID)
			}
		}
		g.drafts[k.own] = drafts
	}
	return g
}

// draftsOn lists a map's places, in an order that only what the players know decides.
func (g gazetteer) draftsOn(mapID campaign.MapID, sites []site) (drafts []*draft) {
	marks := map[campaign.Place]string{}
	for _, e := range g.book.Marked(mapID) {
		marks[e.Place] = e.Mark
		if e.Place.Feature == 0 {
			drafts = append(drafts, &draft{
				Place:    Place{Title: e.Title, Word: "note", At: e.At, Mark: e.Mark},
				identity: fmt.Sprint("cell", e.At), notes: e.Notes, sources: []campaign.Place{e.Place},
			})
		}
	}
	// The players cannot tell one way that they know in two stretches from two ways of one name, so both are one place.
	type likeness struct{ identity, notes, mark string }
	alike, there := map[likeness]*draft{}, g.c.WithOpen(mapID)
	for _, s := range sites {
		f, source := s.shown, campaign.FeaturePlace(mapID, s.source)
		like := likeness{identity: identityOf(s)}
		if f.HasKey || f.Roughly > 0 {
			e, _ := g.book.Entry(source)
			like.notes, like.mark = e.Notes, marks[source]
		}
		d := alike[like]
		if d == nil {
			d = &draft{Place: Place{Title: phrase.OneLine(f.Title()), Word: wordFor(f), At: s.at, Mark: like.mark}, identity: like.identity, notes: like.notes}
			drafts, alike[like] = append(drafts, d), d
		}
		if to, known := beyond(there, s, g.passages); known {
			d.LeadsTo = g.maps[to]
		}
		d.Lines, d.Rings, d.sources = append(d.Lines, s.lines...), append(d.Rings, s.rings...), append(d.sources, source)
	}
	slices.SortFunc(drafts, func(a, b *draft) int {
		return cmp.Or(cmp.Compare(a.Title, b.Title), cmp.Compare(a.identity, b.identity), cmp.Compare(a.Mark, b.Mark), cmp.Compare(a.notes, b.notes))
	})
	return drafts
}

// identityOf goes by a point's position, since a site's name is learnt later, and by the name of a line or an area, since its shape is.
func identityOf(s site) string {
	switch f := s.shown; {
	case f.Kind.IsFloor() && f.Number > 0:
		return f.Key()
	case f.Kind.IsFloor() || f.Kind == atlas.Stairs || f.Kind.IsDoorway():
		return fmt.Sprint(f.Word(), s.at)
	case f.Line != nil || f.Area != nil:
		return fmt.Sprintf("%s %q", f.Word(), f.Name)
	default:
		return fmt.Sprint("point", geo.Round(f.Point))
	}
}

func wordFor(f atlas.Feature) string {
	switch {
	case f.Standing == atlas.Rumoured:
		return "rumoured " + f.Word()
	case f.Name != "" && f.Number > 0:
		return f.Key()
	default:
		return f.Word()
	}
}

// places reads the keys of a map's places.
func (g gazetteer) places(on knownMap) []Place {
	places := make([]Place, len(g.drafts[on.own]))
	for i, d := range g.drafts[on.own] {
		places[i] = d.Place
		if d.notes != "" {
			places[i].Key = g.read(d.sources[0], d.notes)
		}
	}
	return places
}
