package mapedit

import (
	"cmp"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// A Meeting is a place where a path goes over a river or a barrier.
type Meeting struct {
	Path, Over atlas.Feature
	At         orb.Point
	// Along is its position on the path.
	Along float64
}

// Meetings lists, in order along a path, where it goes over rivers and barriers. A sea route or a ferry meets no river.
func Meetings(c *campaign.Campaign, path atlas.Feature) (all []Meeting) {
	for _, over := range c.Atlas().Within(path.Bound().Pad(c.Sheet().Ranges.Join)) {
		all = append(all, meetingsOf(c, path, over)...)
	}
	slices.SortStableFunc(all, func(a, b Meeting) int { return cmp.Compare(a.Along, b.Along) })
	return all
}

// MeetingsNear lists the meetings within reach of a point, the nearest first. Where several paths share one, the greatest comes first.
func MeetingsNear(c *campaign.Campaign, p orb.Point, reach float64) (all []Meeting) {
	join := c.Sheet().Ranges.Join
	lines := slices.DeleteFunc(c.Atlas().Within(p.Bound().Pad(reach+join)), func(f atlas.Feature) bool { return !passesWithin(f, p, reach+join) })
	for _, path := range lines {
		for _, over := range lines {
			all = append(all, meetingsOf(c, path, over)...)
		}
	}
	all = slices.DeleteFunc(all, func(m Meeting) bool { return geo.Distance(m.At, p) > reach })
	// A lesser path comes first only if its meeting is another, and nearer.
	distance := func(m Meeting) float64 {
		rank := float64(m.Path.Tier)
		if c.Tracing().Withholds(m.Path) {
			rank = float64(atlas.Spotted) + 1
		}
		return geo.Distance(m.At, p) + rank*join
	}
	slices.SortStableFunc(all, func(a, b Meeting) int { return cmp.Compare(distance(a), distance(b)) })
	return all
}

// meetingsOf finds where one feature goes over another. A path that only ends there counts if another goes on from it, or a crossing does.
func meetingsOf(c *campaign.Campaign, path, over atlas.Feature) (all []Meeting) {
	if path.Kind != atlas.Path || !over.Kind.IsBarrier() && (over.Kind != atlas.River || path.Boat || path.Ferry) {
		return nil
	}
	join, line := c.Sheet().Ranges.Join, path.Line
	alongs := []float64{0, line.Length()}
	for _, crossing := range line.Crossings(over.Line) {
		alongs = append(alongs, crossing.Along)
	}
	// The true crossings come first, to be kept in place of an end that is beside one.
	for _, along := range slices.Backward(alongs) {
		m := Meeting{Path: path, Over: over, At: geo.Round(line.At(along)), Along: along}
		repeated := slices.ContainsFunc(all, func(other Meeting) bool { return geo.Distance(other.At, m.At) <= join })
		atEnd := min(along, line.Length()-along) <= join
		if !repeated && passesWithin(over, m.At, join) && (!atEnd || m.goesOn(c)) {
			all = append(all, m)
		}
	}
	return all
}

func (m Meeting) goesOn(c *campaign.Campaign) bool {
	_, marked := m.Crossing(c)
	return marked || slices.ContainsFunc(pathsBy(c, m.At), func(f atlas.Feature) bool { return f.ID != m.Path.ID })
}

// Crossing finds the bridge, ford or ferry that stands at a meeting.
func (m Meeting) Crossing(c *campaign.Campaign) (site atlas.Feature, found bool) {
	sites := slices.DeleteFunc(m.sites(c), func(f atlas.Feature) bool { return !route.IsCrossing(c.Atlas(), f) })
	if len(sites) == 0 {
		return site, false
	}
	return slices.MinFunc(sites, func(a, b atlas.Feature) int {
		return cmp.Compare(geo.Distance(a.Point, m.At), geo.Distance(b.Point, m.At))
	}), true
}

// sites lists those near a meeting that stand on both of its lines.
func (m Meeting) sites(c *campaign.Campaign) []atlas.Feature {
	join := c.Sheet().Ranges.Join
	return slices.DeleteFunc(c.Atlas().Within(m.At.Bound().Pad(3*join)), func(f atlas.Feature) bool {
		return !f.IsSite() || !passesWithin(m.Path, f.Point, join) || !passesWithin(m.Over, f.Point, join)
	})
}

// Suits reports whether a kind of site belongs at the meeting: a crossing on a river, and a bridge, a pass or a gate on a barrier.
func (m Meeting) Suits(kinds *atlas.KindTable, site atlas.Kind) bool {
	if m.Over.Kind == atlas.River {
		return kinds.Row(site).Crossing != ""
	}
	return opensBarrier(kinds, site)
}

// BelongsAtMeetings reports whether any meeting could suit a kind of site.
func BelongsAtMeetings(kinds *atlas.KindTable, site atlas.Kind) bool {
	return kinds.Row(site).Crossing != "" || opensBarrier(kinds, site)
}

func opensBarrier(kinds *atlas.KindTable, site atlas.Kind) bool {
	return slices.ContainsFunc(slices.Collect(kinds.Lineage(site)), func(k atlas.Kind) bool { return k == atlas.Bridge || k == "pass" || k == "gate" })
}

// pathsBy lists the paths that a point is on.
func pathsBy(c *campaign.Campaign, p orb.Point) []atlas.Feature {
	join := c.Sheet().Ranges.Join
	return slices.DeleteFunc(c.Atlas().Within(p.Bound().Pad(join), atlas.Path), func(f atlas.Feature) bool { return !passesWithin(f, p, join) })
}

// passesWithin reports whether a feature is a line that comes within reach of a point.
func passesWithin(f atlas.Feature, p orb.Point, reach float64) bool {
	if f.Line == nil {
		return false
	}
	_, gap := f.Line.Nearest(p)
	return gap <= reach
}
