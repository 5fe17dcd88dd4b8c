package campaigntest

import (
	"slices"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// RedrawUnknown paints, erases, splits, joins or reshapes, out of sight of the party's
// track, something that the players do not have whole, and moves its name. At times it
// changes a zone too. They must see no change.
func RedrawUnknown(t *rapid.T, c *campaign.Campaign) *campaign.Campaign {
	if rapid.Bool().Draw(t, "zone too") {
		c = ChangeZone(t, c)
	}
	f := rapid.SampledFrom(slices.DeleteFunc(slices.Collect(c.Atlas().All()), func(f atlas.Feature) bool {
		return c.Tracing().Whole(f.ID) || f.Line == nil && f.Area == nil
	})).Draw(t, "feature")
	f.NameShift = NameShift(t)
	c = Must(c.Change(f))
	along := float64(rapid.IntRange(0, 97).Draw(t, "along")) / 97
	var next *campaign.Campaign
	var err error
	if f.Line != nil {
		next, err = redrawUnknownLine(t, c, f, along*f.Line.Length())
	} else {
		ring := f.Area.Rings()[0]
		next, err = redrawUnknownArea(t, c, f.Kind, ring.At(along*ring.Length()))
	}
	if err != nil {
		t.Log("refused:", err)
		return c
	}
	return next
}

// ChangeGoing closes, opens, slows or speeds any path, known or not. The players have not
// been there since, so they must see no change. One that they have not walked gets another hex count too.
func ChangeGoing(t *rapid.T, c *campaign.Campaign) *campaign.Campaign {
	paths := slices.DeleteFunc(slices.Collect(c.Atlas().All()), func(f atlas.Feature) bool { return f.Kind != atlas.Path })
	f := rapid.SampledFrom(paths).Draw(t, "path")
	f.Closed, f.Speed = rapid.Bool().Draw(t, "closed"), rapid.SampledFrom([]float64{0, 0.25, 2}).Draw(t, "speed")
	if unseen(c, f.Kind, f.Line, 0) {
		f.Hexes = rapid.SampledFrom([]float64{0, 3, 40}).Draw(t, "hexes")
	}
	return Must(c.Change(f))
}

// unseen reports whether all within a margin of a line is out of sight of the party's track.
func unseen(c *campaign.Campaign, kind atlas.Kind, line *geo.Line, margin float64) bool {
	sight := c.Sheet().Ranges.Sight
	if c.Kinds().Row(kind).SeenFromAfar {
		sight = c.Sheet().Ranges.Peaks
	}
	for mark := range c.Tracing().Marks().All() {
		if mark.Line != nil && len(mark.Line.Near(line, sight+margin+1)) > 0 {
			return false
		}
	}
	return true
}

func redrawUnknownLine(t *rapid.T, c *campaign.Campaign, f atlas.Feature, along float64) (next *campaign.Campaign, err error) {
	at := f.Line.At(along)
	switch how := rapid.SampledFrom([]string{"split", "join", "reshape"}).Draw(t, "how"); {
	case how == "join":
		// Any unknown way will do, wherever it lies: a join that would tell must be refused.
		for _, other := range c.Atlas().Within(f.Bound().Pad(c.Sheet().Grid.Size)) {
			if other.ID != f.ID && !c.Tracing().Knows(other.ID) {
				if next, err = mapedit.Join(c, other.ID, f.ID); err == nil {
					return next, nil
				}
			}
		}
	case !unseen(c, f.Kind, geo.NewLine(at), 2):
	case how == "split":
		next, _, err = mapedit.Split(c, f.ID, at)
		return next, err
	default:
		f.Line = f.Line.Pull(along, geo.Span{From: max(0, along-1), To: min(f.Line.Length(), along+1)}, orb.Point{at[0] + 0.7, at[1] + 0.9})
		return mapedit.Reshape(c, f, nil)
	}
	return c, nil
}

func redrawUnknownArea(t *rapid.T, c *campaign.Campaign, kind atlas.Kind, at orb.Point) (next *campaign.Campaign, err error) {
	const radius = 1.5
	line := geo.NewLine(at, geo.Between(at, Point(t), rapid.SampledFrom([]float64{0.1, 0.4, 1}).Draw(t, "length")))
	stroke, err := line.Widen(radius)
	if err != nil {
		t.Fatal(err)
	}
	known := func(f atlas.Feature) bool { return f.Kind == kind && c.Tracing().Whole(f.ID) }
	if !unseen(c, kind, line, radius) || slices.ContainsFunc(c.Atlas().Within(stroke.Bound()), known) {
		return c, nil
	}
	if rapid.Bool().Draw(t, "erase") {
		return mapedit.Erase(c, stroke, kind)
	}
	next, _, err = mapedit.Paint(c, atlas.Feature{Kind: kind, Area: stroke}, at)
	return next, err
}
