package play

import (
	"cmp"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/travel"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

// A Key is what is written about a place that the party reached or passed. It is for the GM.
type Key struct {
	Place                campaign.Place
	Name, Notes, GMNotes string
}

func isKeyed(f atlas.Feature) bool { return strings.TrimSpace(f.Notes+f.GMNotes) != "" }

func keyOf(c *campaign.Campaign, f atlas.Feature) Key {
	return Key{campaign.FeaturePlace(c.Open, f.ID), f.Title(), f.Notes, f.GMNotes}
}

// KeysHere are the keys of the places that the party is at.
func KeysHere(c *campaign.Campaign) (keys []Key) {
	for _, f := range PartyPlaces(c) {
		if isKeyed(f) {
			keys = append(keys, keyOf(c, f))
		}
	}
	return keys
}

// keysAlong lists the keys of the places that a walk reaches or passes, in order, each once. What it only
// starts at or in is left out, unless the GM is told of it now, in one of the events.
// A site that was spotted counts however far off it is, as one at the end of a sight line may be.
func keysAlong(c *campaign.Campaign, walk *geo.Line, events []campaign.Event, spotted []atlas.ID) (keys []Key) {
	type passed struct {
		key   Key
		along float64
	}
	var all []passed
	for _, cell := range keyedCells(c, walk) {
		name, _ := campaign.CellOf(c.Sheet(), cell.key.At)
		all = append(all, passed{Key{cell.key.Place, name, cell.key.Notes, cell.key.GMNotes}, cell.From})
	}
	for _, f := range c.Atlas().Within(walk.Bound().Pad(c.Atlas().FarthestSight())) {
		if !isKeyed(f) {
			continue
		}
		if along, ok := passes(c, walk, f); ok {
			all = append(all, passed{keyOf(c, f), along})
		} else if i := slices.IndexFunc(events, func(e campaign.Event) bool { return e.Feature == f.ID && e.Kind != campaign.LeftRealm }); i >= 0 {
			along, _ = walk.Nearest(events[i].At)
			all = append(all, passed{keyOf(c, f), along})
		}
	}
	for _, f := range c.Features(spotted) {
		if f.IsSite() && isKeyed(f) {
			along, _ := walk.Nearest(f.Point)
			all = append(all, passed{keyOf(c, f), along})
		}
	}
	if c.Underground() {
		for _, seen := range fittingsInView(c.Atlas(), walk, isKeyed) {
			if seen.along > hair {
				all = append(all, passed{keyOf(c, seen.Feature), seen.along})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b passed) int { return cmp.Compare(a.along, b.along) })
	for _, p := range all {
		if !slices.Contains(keys, p.key) {
			keys = append(keys, p.key)
		}
	}
	return keys
}

// passes finds where a walk enters an area, takes a path, meets another line, or passes nearest to a site or a lake in sight.
func passes(c *campaign.Campaign, walk *geo.Line, f atlas.Feature) (along float64, ok bool) {
	ranges := c.Sheet().Ranges
	if f.Kind == atlas.Realm {
		return 0, false // its key comes with the event of crossing into it
	}
	if f.Area != nil {
		if stretch, entered := entry(walk, f.Area); entered || f.Kind != atlas.Lake || f.Area.Contains(walk.Start()) {
			return stretch.From, entered
		}
	}
	reach := ranges.Join
	if f.Line == nil && !c.Underground() {
		reach = sightOf(f, ranges)
	}
	for _, contact := range approaches(walk, f, reach) {
		first, last := contact.Closest[0], contact.Closest[len(contact.Closest)-1]
		followed := f.Line != nil && last.To-first.From > ranges.Join
		if followed || f.Kind != atlas.Path && last.To > blur*reach {
			return first.From, true
		}
	}
	return 0, false
}

// logHexes tells the GM which hexes of a region the order's march has truly entered.
func (d *dayInPlay) logHexes() {
	sheet := d.Sheet()
	if sheet.Setting != atlas.RegionMap || sheet.Grid.Shape == hex.None {
		return
	}
	var names []string
	for _, stay := range sheet.Grid.Entered(d.report.Walked) {
		names = append(names, sheet.Numbering().Name(stay.Cell))
	}
	if names == nil {
		return
	}
	word, many := sheet.Grid.Shape.Words()
	if len(names) > 1 {
		word = many
	}
	e := d.NewEvent(campaign.HexesEntered, campaign.GMOnly)
	// It is told before what happened at the march's end.
	e.Day, e.Clock, e.Name = d.report.Day, max(0, e.Clock-2*travel.Instant), word+" "+strings.Join(names, ", ")
	at := len(d.report.Events)
	for at > 0 && d.report.Events[at-1].Clock > e.Clock {
		at--
	}
	d.report.Events = slices.Insert(d.report.Events, at, e)
}
