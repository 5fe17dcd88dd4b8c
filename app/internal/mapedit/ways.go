package mapedit

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// Split cuts a path, a river or a barrier in two where it is nearest to a point, and returns
// both. They share its names, its notes, its tracing and any written hex count.
func Split(c *campaign.Campaign, id atlas.ID, at orb.Point) (*campaign.Campaign, []atlas.ID, error) {
	first, _ := c.Atlas().Get(id)
	if first.Line == nil {
		return nil, nil, errors.New("only a path, a river or a barrier can be split")
	}
	line := first.Line
	along, _ := line.Nearest(at)
	if min(along, line.Length()-along) < c.Sheet().Ranges.Join {
		return nil, nil, fmt.Errorf("that is the very end of %s: split it farther along", first.Title())
	}
	whole, second := first, first
	first.Line, second.Line = line.Slice(0, along), line.Slice(along, line.Length())
	first.Hexes *= along / line.Length()
	second.Hexes -= first.Hexes
	first, second = campaign.SplitLabelPlace(whole, first, second)
	next, ids, err := divide(c, first, second)
	return next, append([]atlas.ID{id}, ids...), err
}

// Join makes one path, river or barrier of several whose ends meet within a hex.
func Join(c *campaign.Campaign, ids ...atlas.ID) (*campaign.Campaign, error) {
	ways := c.Features(ids)
	if len(ways) < 2 || slices.ContainsFunc(ways, func(f atlas.Feature) bool { return f.Line == nil || f.Kind != ways[0].Kind }) {
		return nil, errors.New("select two or more paths, rivers or barriers of one kind to join: Shift-click adds one")
	}
	// What the players know keeps its direction and its name.
	first := max(0, slices.IndexFunc(ways, func(f atlas.Feature) bool { return c.Tracing().Knows(f.ID) }))
	host, rest := ways[first], slices.Concat(ways[:first], ways[first+1:])
	for len(rest) > 0 {
		gap := func(f atlas.Feature) float64 { _, gap := chain(host.Line, f.Line); return gap }
		next := slices.MinFunc(rest, func(a, b atlas.Feature) int { return cmp.Compare(gap(a), gap(b)) })
		if gap(next) > c.Sheet().Grid.Size {
			return nil, fmt.Errorf("no end of %s is within a hex of an end of %s: extend one first", next.Title(), host.Title())
		}
		joined, err := joinTwo(c, host, next)
		if err != nil {
			return nil, err
		}
		var unseen bool
		c, unseen = mergeUnseen(c, joined, next, gap(next))
		if !unseen {
			return nil, fmt.Errorf("joining %s and %s would tell the players of one of them: reveal or conceal both first", host.Title(), next.Title())
		}
		host, rest = joined, slices.DeleteFunc(rest, func(f atlas.Feature) bool { return f.ID == next.ID })
	}
	return c, nil
}

func joinTwo(c *campaign.Campaign, a, b atlas.Feature) (atlas.Feature, error) {
	if a.Tier != b.Tier || a.Closed != b.Closed || a.Boat != b.Boat || a.Ferry != b.Ferry || a.Speed != b.Speed {
		return a, fmt.Errorf("%s and %s differ in tier or speed, or only one is closed, a sea route or a ferry: make them the same first", a.Title(), b.Title())
	}
	_, gap := chain(a.Line, b.Line)
	if a.Kind == atlas.Cliff && gap < min(geo.Distance(a.Line.End(), b.Line.Start()), geo.Distance(b.Line.End(), a.Line.Start())) {
		return a, errors.New("the cliffs face opposite ways: make one face the other way first")
	}
	if a.Hexes > 0 || b.Hexes > 0 {
		size := c.Sheet().Grid.Size
		a.Hexes = cmp.Or(a.Hexes, a.Line.Length()/size) + cmp.Or(b.Hexes, b.Line.Length()/size)
	}
	both := func(x, y string) string {
		if x == y {
			return x
		}
		return strings.TrimSpace(x + "\n" + y)
	}
	a.Name, a.PlayerName = cmp.Or(a.Name, b.Name), cmp.Or(a.PlayerName, b.PlayerName)
	a.Notes, a.GMNotes = both(a.Notes, b.Notes), both(a.GMNotes, b.GMNotes)
	at, moved := a.NamePlace()
	if !moved {
		at, moved = b.NamePlace()
	}
	a.Line, _ = chain(a.Line, b.Line)
	if moved {
		a = a.WithNameAt(at)
	}
	return a, nil
}

// chain joins two lines by their nearest ends, in the first one's direction.
func chain(a, b *geo.Line) (joined *geo.Line, gap float64) {
	gap = math.Inf(1)
	for _, pair := range [][2]*geo.Line{{a, b}, {b, a}, {a, b.Reverse()}, {b.Reverse(), a}} {
		if d := geo.Distance(pair[0].End(), pair[1].Start()); d < gap {
			joined, gap = geo.Chain(pair[0], pair[1]), d
		}
	}
	return joined, gap
}

// Extend adds a stretch to the nearer end of a line. A written hex count grows with it.
func Extend(c *campaign.Campaign, id atlas.ID, more *geo.Line) (*campaign.Campaign, error) {
	f, _ := c.Atlas().Get(id)
	if f.Line == nil {
		return nil, errors.New("only a path, a river or a barrier can be extended")
	}
	f.Line, _ = chain(f.Line, more)
	if f.Hexes > 0 {
		f.Hexes += more.Length() / c.Sheet().Grid.Size
	}
	return c.Change(f)
}

// Reverse turns rivers to flow the other way.
func Reverse(c *campaign.Campaign, ids ...atlas.ID) (*campaign.Campaign, error) {
	return reverseKind(c, ids, atlas.River, "only a river has a flow to reverse")
}

// TurnCliffs makes cliffs face the other way.
func TurnCliffs(c *campaign.Campaign, ids ...atlas.ID) (*campaign.Campaign, error) {
	return reverseKind(c, ids, atlas.Cliff, "only a cliff faces one way")
}

// reverseKind reverses the lines of one kind among some features, and refuses if there are none.
func reverseKind(c *campaign.Campaign, ids []atlas.ID, kind atlas.Kind, refusal string) (*campaign.Campaign, error) {
	lines := slices.DeleteFunc(c.Features(ids), func(f atlas.Feature) bool { return f.Kind != kind })
	if len(lines) == 0 {
		return nil, errors.New(refusal)
	}
	for i := range lines {
		lines[i].Line = lines[i].Line.Reverse()
	}
	return c.Change(lines...)
}
