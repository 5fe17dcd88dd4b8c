package csvlist

import (
	"fmt"
	"regexp"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/keys"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// A place is a site or a floor of the GM's map, or with no feature, a cell.
type place struct {
	campaign.Spot
	feature atlas.ID
}

// A gazetteer finds places by the names that one side has for them. The players' finds nothing that they do not know.
type gazetteer struct {
	c     *campaign.Campaign
	forGM bool
	// sources has, for each map that has been asked about, the GM's feature for each of the players'.
	sources map[campaign.MapID]map[atlas.ID]atlas.ID
}

func newGazetteer(c *campaign.Campaign, forGM bool) *gazetteer {
	return &gazetteer{c, forGM, map[campaign.MapID]map[atlas.ID]atlas.ID{}}
}

const ifGMs = "If this is the GM's sheet, give it a column headed gm_notes"

func nameOfMap(c *campaign.Campaign, mapID campaign.MapID) string {
	return c.Map(mapID).PublicName()
}

// mapOf is the map that a row names, or else the open one.
func (g *gazetteer) mapOf(r row) (campaign.MapID, error) {
	name := r.cells["map"]
	switch {
	case name == "" && g.forGM:
		return g.c.Open, nil
	case name == "":
		return g.c.ForPlayers().Open, nil
	}
	mapID, err := g.c.FindMap(name)
	if !g.forGM && (err != nil || g.c.Map(mapID).Unknown) {
		err = fmt.Errorf("the players know no map of that name: use %s. %s", strings.Join(g.c.KnownMapNames(), ", "), ifGMs)
	}
	if err != nil {
		return 0, r.refuse("map", err)
	}
	return mapID, nil
}

var bareHex = regexp.MustCompile(`^-?[0-9]{2,}-?[0-9]{2,}$`)

func (g *gazetteer) locate(mapID campaign.MapID, name string) (place, error) {
	t := g.c.Map(mapID).Tracing
	a := t.Players()
	if g.forGM {
		a = t.GM()
	}
	if bareHex.MatchString(name) && len(a.Named(name)) == 0 {
		name = "hex " + name
	}
	found, err := route.Locate(a, name)
	switch {
	case err != nil && !g.forGM:
		return place{}, fmt.Errorf("as the players know it, %w. %s", err, ifGMs)
	case found.Site != 0 && !g.forGM:
		found.Site = g.source(mapID, found.Site)
	}
	return place{campaign.Spot{Map: mapID, At: geo.Round(found.Point)}, found.Site}, err
}

// locateInWords also reads a place as a card tells it: "at the Wayside Inn", or "in Hall, The Crypt".
func (g *gazetteer) locateInWords(mapID campaign.MapID, words string) (found place, err error) {
	if found, err = g.locate(mapID, words); err == nil {
		return found, nil
	}
	words = strings.TrimSuffix(strings.TrimSuffix(words, ", "+g.c.MapName(mapID)), ", "+nameOfMap(g.c, mapID))
	for _, lead := range []string{"at ", "in ", "the "} {
		if len(words) > len(lead) && strings.EqualFold(words[:len(lead)], lead) {
			words = words[len(lead):]
			if found, err = g.locate(mapID, words); err == nil {
				break
			}
		}
	}
	return found, err
}

func (g *gazetteer) source(mapID campaign.MapID, shown atlas.ID) atlas.ID {
	if g.sources[mapID] == nil {
		t := g.c.Map(mapID).Tracing
		g.sources[mapID] = map[atlas.ID]atlas.ID{}
		for f := range t.GM().All() {
			for _, copied := range t.Shown(f.ID) {
				g.sources[mapID][copied.ID] = f.ID
			}
		}
	}
	return g.sources[mapID][shown]
}

// keyed is the place that has the key for p.
func (p place) keyed(c *campaign.Campaign) campaign.Place {
	if p.feature != 0 {
		return campaign.FeaturePlace(p.Map, p.feature)
	}
	return keys.CellAt(c, p.Spot)
}
