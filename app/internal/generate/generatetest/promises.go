// Package generatetest checks the promises of filling in, without the code that keeps them. Only tests import it.
package generatetest

import (
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"
	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/app/internal/pocket/pockettest"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
)

// Lasso draws a part of the proving ground, or nil for all of it.
func Lasso(t *rapid.T) *geo.Area {
	if rapid.Bool().Draw(t, "all of the map") {
		return nil
	}
	corner := ct.Point(t)
	box := geo.Overlap(corner.Bound().Pad(float64(rapid.IntRange(8, 50).Draw(t, "reach"))), ct.ProvingGround().Sheet().Frame)
	return geo.NewArea(orb.Polygon{{box.Min, box.RightBottom(), box.Max, {box.Center()[0], box.Max[1]}}})
}

// WantWorkKept fails unless each of the GM's features is as it was, but for a name or a key that it lacked.
func WantWorkKept(t rapid.TB, before, after *campaign.Campaign) {
	t.Helper()
	for old := range before.Atlas().All() {
		f, _ := after.Atlas().Get(old.ID)
		if old.Name == "" {
			f.Name = ""
		}
		if strings.TrimSpace(old.Notes+old.GMNotes) == "" {
			f.Notes, f.GMNotes = old.Notes, old.GMNotes
		}
		if !f.Equal(old) {
			t.Fatalf("the GM's %+v became %+v", old, f)
		}
	}
}

// WantWithin fails unless all that is new lies in a lasso, and all that has changed touches it. Nil is all of the map.
func WantWithin(t rapid.TB, before, after *campaign.Campaign, lasso *geo.Area) {
	t.Helper()
	if lasso == nil {
		return
	}
	const rounding = 2e-3
	inside := func(p orb.Point) bool { return lasso.Covers(p) || geo.Distance(p, lasso.NearestEdge(p)) < rounding }
	for change := range after.Atlas().Since(before.Atlas()) {
		f := change.New
		if change.Old.ID != 0 && (!f.Bound().Intersects(lasso.Bound()) || f.IsSite() && !inside(f.Point)) {
			t.Fatalf("%s was changed, outside the lasso", f.Title())
		}
		if change.Old.ID == 0 && slices.ContainsFunc(pointsOf(f), func(p orb.Point) bool { return !inside(p) }) {
			t.Fatalf("the new %s leaves the lasso", f.Title())
		}
	}
}

func pointsOf(f atlas.Feature) (points []orb.Point) {
	switch {
	case f.Area != nil:
		for _, ring := range f.Area.Rings() {
			points = append(points, ring.Points()...)
		}
		return points
	case f.Line != nil:
		return f.Line.Points()
	default:
		return []orb.Point{f.Point}
	}
}

// WantUnseen fails if the players' copy has changed, or if they would find anything new by standing still or by going over their track again.
func WantUnseen(t rapid.TB, before, after *campaign.Campaign) {
	t.Helper()
	if diff := cmp.Diff(pockettest.Text(t, pocket.Of(before, true)), pockettest.Text(t, pocket.Of(after, true))); diff != "" {
		t.Fatalf("the players' copy changed:\n%s", diff)
	}
	for _, line := range trodden(before) {
		_, finds, err := after.Tracing().Walk(line, after.Today(), nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, find := range finds {
			f, _ := after.Atlas().Get(find.Source)
			if _, old := before.Atlas().Get(find.Source); !old && (f.Kind != atlas.Land || !landWasCutInSight(before, after, line)) && !leavesOldEdge(before, after, f, line) {
				t.Fatalf("the new %s (%s) is %s from %v, where the party has been", f.Title(), f.Kind, find.How, line.At(find.Along))
			}
		}
	}
}

// leavesOldEdge reports whether the frame has grown, and a path is met by a line only at its old edge, as where a road is carried on.
func leavesOldEdge(before, after *campaign.Campaign, f atlas.Feature, line *geo.Line) bool {
	frame, join := before.Sheet().Frame, before.Sheet().Ranges.Join
	return f.Kind == atlas.Path && after.Sheet().Frame != frame && !slices.ContainsFunc(f.Line.Near(line, join), func(met geo.Span) bool {
		return frame.Pad(-2 * join).Contains(f.Line.At(met.Middle()))
	})
}

// landWasCutInSight reports whether the frame has grown, and a line was in sight of the old edge and of the end of the land.
// That land has to go on, or the party would find the sea where the map ran out.
func landWasCutInSight(before, after *campaign.Campaign, line *geo.Line) bool {
	frame, sight := before.Sheet().Frame, 1.05*before.Sheet().Ranges.Sight
	inSight := func(ring *geo.Line) bool { return len(line.Near(ring, sight)) > 0 }
	return after.Sheet().Frame != frame && inSight(geo.NewLine(frame.ToRing()...)) &&
		slices.ContainsFunc(before.Atlas().Within(frame, atlas.Land), func(f atlas.Feature) bool { return slices.ContainsFunc(f.Area.Rings(), inSight) })
}

// trodden lists where the groups stand on the open map, and where they have truly walked.
func trodden(c *campaign.Campaign) (lines []*geo.Line) {
	for piece := range c.Tracing().Pieces() {
		if piece.How == tracing.Walked {
			lines = append(lines, piece.Along)
		}
	}
	for _, party := range c.Parties {
		if party.Map != c.Open {
			continue
		}
		lines = append(lines, geo.NewLine(party.At))
		if party.Lost != nil {
			for _, stray := range party.Lost.Strays {
				lines = append(lines, stray.True)
			}
		}
	}
	return lines
}
