package play

import (
	"cmp"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// hair is the length, in the map's unit, below which two positions on a walk are the same.
const hair = 1e-6

// blur is the share of a reach within which the nearest point of an approach is known.
const blur = 0.01

// approaches lists the stretches of a walk that come within reach of a feature's outline, in order.
func approaches(walk *geo.Line, f atlas.Feature, reach float64) (contacts []geo.Contact) {
	outline := []*geo.Line{cmp.Or(f.Line, geo.NewLine(f.Point))}
	if f.Area != nil {
		outline = f.Area.Rings()
	}
	for _, line := range outline {
		contacts = append(contacts, walk.Contacts(line, reach+geo.Epsilon)...)
	}
	slices.SortFunc(contacts, func(a, b geo.Contact) int { return cmp.Compare(a.From, b.From) })
	return contacts
}

// entry is the first stretch of a walk in an area that it has come into, and not merely started in.
func entry(walk *geo.Line, area *geo.Area) (stretch geo.Span, entered bool) {
	for _, span := range geo.MergeSpans(walk.Inside(area), hair) {
		onEdge := geo.Distance(area.NearestEdge(walk.Start()), walk.Start()) <= hair
		if span.Length() > hair && (span.From > hair || onEdge) {
			return span, true
		}
	}
	return stretch, false
}

// justInside is a position a little way into a stretch, where there is no doubt which side of its border the party is on.
func justInside(stretch geo.Span, ranges atlas.Ranges) float64 {
	return min(stretch.Middle(), stretch.From+ranges.Join)
}

// sightOf is how far off a feature can be seen.
func sightOf(f atlas.Feature, ranges atlas.Ranges) float64 { return cmp.Or(f.Sight, ranges.Sight) }

// nearestPoint is the point of a feature's outline that is nearest to another.
func nearestPoint(f atlas.Feature, to orb.Point) orb.Point {
	switch {
	case f.Area != nil:
		return f.Area.NearestEdge(to)
	case f.Line != nil:
		along, _ := f.Line.Nearest(to)
		return f.Line.At(along)
	default:
		return f.Point
	}
}

// A fittingInView is something of a floor that a walk underground has in view, and where it first has.
type fittingInView struct {
	atlas.Feature
	along float64
}

// fittingsInView lists the wanted fittings of the floors that a walk is in. All of a room is in view from the
// middle of the way through it, or from the walk's end. What is in a corridor must be passed.
func fittingsInView(a *atlas.Atlas, walk *geo.Line, wanted func(atlas.Feature) bool) (seen []fittingInView) {
	ranges := a.Sheet().Ranges
	for _, floor := range a.Within(walk.Bound(), atlas.Room, atlas.Corridor, atlas.Building) {
		fittings := slices.DeleteFunc(a.Fittings(floor), func(f atlas.Feature) bool { return !wanted(f) })
		for _, span := range geo.MergeSpans(walk.Inside(floor.Area), hair) {
			for _, f := range fittings {
				if floor.Kind != atlas.Corridor {
					seen = append(seen, fittingInView{f, standingPlace(walk, span)})
				} else if near := approaches(walk.Slice(span.From, span.To), f, max(sightOf(f, ranges), 2*a.Sheet().Grid.Size)); len(near) > 0 {
					seen = append(seen, fittingInView{f, span.From + near[0].Closest[0].From})
				}
			}
		}
	}
	return seen
}

// standingPlace is where a party stands to look at a room that a stretch of its walk is in.
func standingPlace(walk *geo.Line, stretch geo.Span) float64 {
	switch {
	case stretch.To >= walk.Length()-hair:
		return walk.Length()
	case stretch.From <= hair:
		return 0
	default:
		return stretch.Middle()
	}
}

// A keyedCell is a cell with a key, and the stretch of a walk that is in it.
type keyedCell struct {
	key campaign.Key
	geo.Span
}

// keyedCells lists the cells with a key that a walk enters, in order.
func keyedCells(c *campaign.Campaign, walk *geo.Line) (cells []keyedCell) {
	grid := c.Sheet().Grid
	near := walk.Bound().Pad(2 * grid.Size)
	var keys []campaign.Key
	for _, n := range c.Record.Keys {
		if n.Map == c.Open && n.Feature == 0 && !n.IsBlank() && near.Contains(n.At) {
			keys = append(keys, n)
		}
	}
	if len(keys) == 0 {
		return nil
	}
	for _, stay := range grid.Entered(walk) {
		for _, key := range keys {
			if grid.At(key.At) == stay.Cell {
				cells = append(cells, keyedCell{key, stay.Span})
			}
		}
	}
	return cells
}
