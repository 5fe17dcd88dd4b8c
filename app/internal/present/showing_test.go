package present_test

import (
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/present"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func shownThen(t rapid.TB, first *campaign.Campaign, later ...*campaign.Campaign) *present.Showing {
	var s present.Showing
	s.Show(first)
	for _, c := range later {
		if err := s.Follow(c); err != nil {
			t.Fatal(err)
		}
	}
	return &s
}

func onShow(s *present.Showing, name string) bool { return len(s.View().Atlas.Named(name)) > 0 }

func TestNewTracingWaitsAndAnUndoBeforeTheShowingLeavesNoSignOfIt(t *testing.T) {
	first := ct.ProvingGround()
	walked := playtest.AlongTheRoad(first)
	s := shownThen(t, first, walked)
	if v := s.View(); !s.Waiting() || onShow(s, "Wayside Inn") || v.Marks.Len()+len(v.Parties) > 0 {
		t.Errorf("the journey did not wait: %+v", v)
	}
	s.Show(walked)
	if s.Waiting() || !onShow(s, "Wayside Inn") || len(s.Fresh()) > 0 {
		t.Error("the journey was not shown")
	}
	if s := shownThen(t, first, walked, first); s.Waiting() || len(s.Fresh()) > 0 {
		t.Error("something still waits after the undo")
	}
}

func TestUndoingWhatWasShownLeavesItUpUntilTheNextShowing(t *testing.T) {
	first := ct.ProvingGround()
	s := shownThen(t, playtest.AlongTheRoad(first), first)
	if !s.Waiting() || !onShow(s, "Wayside Inn") {
		t.Error("the undo reached the players, or the GM is not told that it has not")
	}
	s.Show(first)
	if onShow(s, "Wayside Inn") {
		t.Error("the showing did not take it off")
	}
}

func TestUndoingTheRevealingOfASecretTakesItOffAtOnce(t *testing.T) {
	first := ct.ProvingGround()
	slip := ct.Must(disclose.Reveal(first, ct.Named(first, "Wyrm Lair").ID))
	if s := shownThen(t, slip, first); !onShow(shownThen(t, slip), "Wyrm Lair") || onShow(s, "Wyrm Lair") || s.Waiting() {
		t.Error("the lair is still on show")
	}
}

func TestWhatIsTakenBackGoesAtOnceAndWhatWaitsStillWaits(t *testing.T) {
	first := ct.ProvingGround()
	walked := playtest.AlongTheRoad(first)
	city := ct.Named(walked, "Saltmouth")
	secret := city
	secret.Secret = true
	for how, c := range map[string]*campaign.Campaign{
		"concealed":   ct.Must(disclose.Conceal(walked, city.ID)),
		"brushed out": ct.Must(disclose.Brush(walked, geo.NewLine(city.Point), 1, false)),
		"made secret": ct.Must(walked.Change(secret)),
	} {
		if s := shownThen(t, first, walked, c); onShow(s, "Saltmouth") || onShow(s, "Wayside Inn") || !onShow(s, "Oakford") {
			t.Errorf("%s: Saltmouth is on show: %v, and the inn: %v", how, onShow(s, "Saltmouth"), onShow(s, "Wayside Inn"))
		}
	}
}

func TestOnlyTheNewPartOfATrailIsFresh(t *testing.T) {
	brushed := func(c *campaign.Campaign, y float64) *campaign.Campaign {
		return ct.Must(disclose.Brush(c, geo.NewLine(orb.Point{44, y}), 2, true))
	}
	first := brushed(ct.ProvingGround(), 68)
	var ends []float64
	for _, f := range shownThen(t, first, brushed(first, 71)).Fresh() {
		if f.Kind == atlas.Path {
			ends = append(ends, f.Line.Start()[1], f.Line.End()[1])
		}
	}
	if len(ends) != 2 || ends[0] < 70 || ends[0] > 70.01 || ends[1] != 73 {
		t.Errorf("the trail is fresh between y = %v, want 70 and 73", ends)
	}
}

func TestNothingThatThePlayersWereNotShownAppearsWithoutAShowing(t *testing.T) {
	first := ct.Travelled(ct.ProvingGround(), "Oakford", "to @44,70", 0)
	rapid.Check(t, func(t *rapid.T) {
		s, c := shownThen(t, first), first
		for range rapid.IntRange(1, 8).Draw(t, "changes") {
			c = ct.Change(t, c)
			if err := s.Follow(c); err != nil {
				t.Fatal(err)
			}
		}
		v, was := s.View(), views.Players(first)
		if v.Marks.Len() != was.Marks.Len() || len(v.Parties) != 1 || v.Parties[0] != was.Parties[0] {
			t.Fatalf("the party moved to %v", v.Parties)
		}
		for change := range v.Atlas.Since(was.Atlas) {
			f, had := change.New, false
			for old := range was.Atlas.All() {
				room := old.Bound().Pad(1e-3)
				had = had || old.Kind == f.Kind && (f.Name == old.Name || f.Name == "") && room.Union(f.Bound()) == room
			}
			if f.ID != 0 && !had {
				t.Fatalf("the players were shown %+v", f)
			}
		}
	})
}
