package handout

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/distances"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// These keep a cheat sheet to a few pages, and quick to make, however large the map.
const maxPlaces, maxDistanceSites, nextEncounters = 150, 10, 4

func (a *author) cheatSheet(c *campaign.Campaign) {
	a.doc.Title, a.doc.Compact = cmp.Or(cleanLine(c.Sheet().Name), "Untitled"), true
	a.doc.Subtitle = fmt.Sprint("The GM's cheat sheet, for day ", c.Day())
	a.picture(c, a.doc.Title+", with all its secrets")
	if keys := a.keys(c); len(keys) > 0 {
		a.doc.heading(1, "Keyed notes")
		a.doc.list(keys)
	}
	a.party()
	a.places(c)
	a.distances(c)
	a.encounters(c)
}

// focus is where the party is, or else the middle of the map.
func focus(c *campaign.Campaign) orb.Point {
	if party, placed := c.Party(); placed {
		return party.At
	}
	return c.Sheet().Frame.Center()
}

func (a *author) places(c *campaign.Campaign) {
	var places []atlas.Feature
	for f := range c.Atlas().All() {
		if f.Kind.IsSite() || f.Kind == atlas.Room || f.Kind.IsPlace() && (f.Number > 0 || f.Name+f.Notes+f.GMNotes+f.LeadsTo != "") {
			places = append(places, f)
		}
	}
	if len(places) == 0 {
		return
	}
	a.doc.heading(1, map[atlas.Setting]string{atlas.RegionMap: "Sites", atlas.TownMap: "Places", atlas.DungeonMap: "Rooms"}[c.Sheet().Setting])
	if at := focus(c); len(places) > maxPlaces {
		a.doc.paragraph(aside.of(fmt.Sprintf("These are the nearest %d of %d.", maxPlaces, len(places))))
		slices.SortStableFunc(places, func(p, q atlas.Feature) int {
			return cmp.Compare(geo.Distance(p.Middle(), at), geo.Distance(q.Middle(), at))
		})
		places = places[:maxPlaces]
	}
	slices.SortStableFunc(places, func(p, q atlas.Feature) int {
		return cmp.Or(cmp.Compare(min(q.Number, 1), min(p.Number, 1)), cmp.Compare(p.Number, q.Number), cmp.Compare(atlas.Fold(p.Title()), atlas.Fold(q.Title())))
	})
	cell, _ := c.Sheet().Grid.Shape.Words()
	rows := make([][]text, len(places))
	for i, f := range places {
		name, notes := strong.of(cleanLine(f.Title())), slices.Concat(plain.of(f.Notes), gmOnly(f.GMNotes))
		if f.Name != "" {
			name = name.then(aside.of(cmp.Or(f.Key(), f.Word())))
		}
		if f.LeadsTo != "" {
			notes = append(notes, aside.of("Leads to "+f.LeadsTo)...)
		}
		rows[i] = []text{name, nil, standing(c, f), notes}
		if c.Sheet().Setting == atlas.RegionMap {
			rows[i][1] = plain.of(strings.TrimPrefix(c.Sheet().CellName(f.Spot()), cell))
		}
	}
	a.doc.table([]string{"Name", capitalise(cell), "Standing", "Notes"}, rows)
}

// standing says how the players know a place, and by what name.
func standing(c *campaign.Campaign, f atlas.Feature) text {
	told := aside.of("unknown")
	if shown := c.Tracing().Shown(f.ID); len(shown) > 0 && !c.Map(c.Open).Unknown {
		told = plain.of(cmp.Or(string(shown[0].Standing), "known"))
		if shown[0].Title() != f.Title() {
			told = append(told, aside.of("as "+shown[0].Title())...)
		}
		if c.Tracing().Withholds(f) {
			told = append(told, secret.of("still secret")...)
		}
	} else if f.Secret {
		told = secret.of("secret")
	}
	if f.False {
		told = append(told, secret.of("false rumour")...)
	}
	return told
}

func (a *author) distances(c *campaign.Campaign) {
	at := focus(c)
	picked, err := distances.New(c, distances.Choices{Near: &at})
	if err != nil {
		// The map has too few sites for a table.
		return
	}
	slices.SortStableFunc(picked.Sites, func(p, q atlas.Feature) int {
		return cmp.Or(cmp.Compare(p.Tier, q.Tier), cmp.Compare(geo.Distance(p.Point, at), geo.Distance(q.Point, at)))
	})
	picked.Sites = picked.Sites[:min(maxDistanceSites, len(picked.Sites))]
	slices.SortStableFunc(picked.Sites, func(p, q atlas.Feature) int { return cmp.Compare(atlas.Fold(p.Title()), atlas.Fold(q.Title())) })
	a.doc.heading(1, "Distances")
	a.doc.paragraph(aside.of(picked.Note()))
	a.doc.Blocks = append(a.doc.Blocks, block{deferred: func(ctx context.Context, progress func(done, total int)) (block, error) {
		measured := *picked
		if err := measured.Measure(ctx, progress); err != nil {
			return block{}, err
		}
		t := table{Heads: []string{"From"}, Figures: true}
		for from, name := range measured.Names() {
			row := []text{strong.of(name)}
			for to := range measured.Sites {
				distance, time := measured.Cell(from, to)
				row = append(row, slices.Concat(plain.of(distance), strong.of(time)))
			}
			t.Heads, t.Rows = append(t.Heads, cleanLine(name)), append(t.Rows, row)
		}
		return block{Table: &t}, nil
	}})
}

func (a *author) encounters(c *campaign.Campaign) {
	var rows [][]text
	for _, zone := range slices.Concat(zones.Areas(c), grounds(c)) {
		var next text
		for _, e := range zones.Upcoming(c, zone, nextEncounters) {
			told := strong.of("•").then(plain.of(e.What))
			if e.Surprised {
				told = told.then(aside.of("(they are surprised)"))
			}
			next = append(next, told...)
		}
		if len(next) > 0 {
			rows = append(rows, []text{strong.of(zone.Title()), next})
		}
	}
	a.doc.heading(1, "The next encounters")
	a.doc.table([]string{"Where", "In order"}, rows)
}

// grounds returns the default zone of each terrain that the open map has, or that the GM has written encounters for.
func grounds(c *campaign.Campaign) (all []campaign.Zone) {
	if c.Underground() {
		return []campaign.Zone{zones.Defaults(c, rules.Dungeon)}
	}
	has := map[rules.Terrain]bool{rules.Terrain(atlas.Plains): true}
	for f := range c.Atlas().All() {
		has[rules.Terrain(f.Kind)] = true
		if f.Kind.HasShore() {
			has[rules.Water] = true
		}
	}
	for _, ground := range campaign.Grounds() {
		if zone := zones.Defaults(c, ground); has[ground] || zone.Encounters != "" || len(zone.Listed) > 0 {
			all = append(all, zone)
		}
	}
	return all
}
