package planning

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A Proposal is a campaign with its missing trails and sight lines drawn in.
type Proposal struct {
	*campaign.Campaign
	Paths []atlas.ID
	// Stranded are the sites that no path can be drawn to, for water or a barrier.
	Stranded []atlas.Feature
}

// Propose draws a trail to each local site and a sight line to each spotted one
// that lacks it, from the road, trail or river that is soonest reached.
func (pl *Planner) Propose(c *campaign.Campaign) (Proposal, error) {
	// How much each tier of path winds. A party walks nearly straight toward what it sees.
	const trailWinding, sightWinding = 0.45, 0.12
	a := c.Atlas()
	sites, err := lacking(a)
	if err != nil {
		return Proposal{}, err
	}
	var p Proposal
	var paths []atlas.Feature
	options := c.Timing().RouteOptions()
	for _, site := range sites {
		// An earlier trail may have come by, and a later one may branch from this.
		if served(a, site) {
			continue
		}
		winding := trailWinding
		if site.Tier == atlas.Spotted {
			winding = sightWinding
		}
		line := pl.Gm.Spur(a, site.Point, winding, options)
		if line == nil {
			p.Stranded = append(p.Stranded, site)
			continue
		}
		id := c.Map(c.Open).LastID + atlas.ID(len(paths)+1)
		paths = append(paths, atlas.Feature{ID: id, Kind: atlas.Path, Tier: site.Tier, Line: line, Secret: site.Secret})
		a = a.Put(paths[len(paths)-1])
	}
	p.Campaign, p.Paths, err = c.Add(paths...)
	return p, err
}

// lacking lists the sites that lack their path: the local ones first, and of each tier the nearest to a way first.
func lacking(a *atlas.Atlas) ([]atlas.Feature, error) {
	var sites []atlas.Feature
	var ways []*geo.Line
	for f := range a.All() {
		if f.IsSite() && !f.False && f.Tier != atlas.Major && !served(a, f) {
			sites = append(sites, f)
		} else if trodden(f) && !f.Boat {
			ways = append(ways, f.Line)
		}
	}
	if len(sites) > 0 && len(ways) == 0 {
		return nil, errors.New("there is no road, trail or river for a path to start from: draw one first")
	}
	gaps := map[atlas.ID]float64{}
	for _, site := range sites {
		least := math.Inf(1)
		for _, way := range ways {
			if way.Bound().Pad(least).Contains(site.Point) {
				_, gap := way.Nearest(site.Point)
				least = min(least, gap)
			}
		}
		gaps[site.ID] = least
	}
	slices.SortStableFunc(sites, func(x, y atlas.Feature) int {
		return cmp.Or(cmp.Compare(x.Tier, y.Tier), cmp.Compare(gaps[x.ID], gaps[y.ID]))
	})
	return sites, nil
}

// trodden reports whether a feature is any way but a sight line.
func trodden(f atlas.Feature) bool {
	return f.Kind == atlas.River || f.Kind == atlas.Path && (f.Tier != atlas.Spotted || f.Boat)
}

// Meets reports whether a line is near enough to a site or another line to join it.
func Meets(a *atlas.Atlas, line *geo.Line, f atlas.Feature) bool {
	join := a.Sheet().Ranges.Join + geo.Epsilon
	if f.Line != nil {
		return len(line.Near(f.Line, join)) > 0
	}
	_, gap := line.Nearest(f.Point)
	return gap <= join
}

// served reports whether a site is on a way, or if it is a spotted one, on a sight line that leads from somewhere.
func served(a *atlas.Atlas, site atlas.Feature) bool {
	join := a.Sheet().Ranges.Join + geo.Epsilon
	return slices.ContainsFunc(a.Within(site.Point.Bound().Pad(join)), func(way atlas.Feature) bool {
		if !way.Kind.IsWay() || !Meets(a, way.Line, site) {
			return false
		}
		return trodden(way) || site.Tier == atlas.Spotted && (site.Secret || !way.Secret) &&
			slices.ContainsFunc(a.Within(way.Bound().Pad(join)), func(f atlas.Feature) bool {
				return (trodden(f) || f.IsSite() && !f.False && f.ID != site.ID) && Meets(a, way.Line, f)
			})
	})
}

// Summary says what was added, and what could not be.
func (p Proposal) Summary() string {
	counts := map[atlas.Tier]float64{}
	for _, path := range p.Features(p.Paths) {
		counts[path.Tier]++
	}
	var added, sentences []string
	if n := counts[atlas.Local]; n > 0 {
		added = append(added, phrase.Counted(n, 0, "trail", "trails"))
	}
	if n := counts[atlas.Spotted]; n > 0 {
		added = append(added, phrase.Counted(n, 0, "sight line", "sight lines"))
	}
	if added != nil {
		sentences = append(sentences, "Added "+strings.Join(added, " and ")+".")
	}
	if len(p.Stranded) > 0 {
		which := phrase.OneLine(p.Stranded[0].Title())
		if others := len(p.Stranded) - 1; others > 0 {
			which += " or " + phrase.Counted(float64(others), 0, "other site", "other sites")
		}
		if p.Atlas().HasBarrier() {
			sentences = append(sentences, "Water or a barrier lies between every way and "+which+".")
		} else {
			sentences = append(sentences, "No dry ground leads from a way to "+which+".")
		}
	}
	return cmp.Or(strings.Join(sentences, " "), "No local or spotted site lacks its path.")
}
