package play_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/roster"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/rules"
)

func TestPlayGoesTheSameToTheByteIfItIsSavedAndReopenedAtEveryStep(t *testing.T) {
	ground := ct.ProvingGround()
	rapid.Check(t, func(t *rapid.T) {
		kept := ct.Expedition(t, ground)
		saved := kept
		for range rapid.IntRange(1, 14).Draw(t, "acts") {
			act, earlier, before := ct.Act(t, kept), kept, playtest.Content(t, kept)
			kept, saved = act(kept), act(playtest.Reopened(saved))
			playtest.WantEqual(t, "the reopened campaign", playtest.Content(t, saved), playtest.Content(t, kept))
			playtest.WantEqual(t, "the earlier campaign, which undo gives back", playtest.Content(t, earlier), before)
		}
	})
}

func TestADayWithPausesEndsAsOnePlayedStraightThrough(t *testing.T) {
	ground := ct.ProvingGround()
	river := ct.Named(ground, "Silverrun")
	river.Tier = atlas.Major
	ground = ct.Must(ground.Change(river))
	rapid.Check(t, func(t *rapid.T) {
		c := ct.Expedition(t, ct.Must(ground.WithCount(rapid.SampledFrom([]route.Count{route.Measured, route.Crossed}).Draw(t, "count"))))
		// Waiting for the table's dice and then leaving them to the program is one more kind of pause.
		manner := play.Manner{Pause: true, Table: play.Table(rapid.IntRange(0, 2).Draw(t, "table"))}
		for day := 0; day < 4 && playtest.PartyOf(c).Journey != nil; day++ {
			straight, whole := playtest.Played(t, c, play.Order{}, play.Manner{})
			var throws []play.Throw
			for stops := 0; c.Days < straight.Days; stops++ {
				var part play.Report
				if c, part = playtest.Played(t, c, play.Order{}, manner); stops > 200 {
					t.Fatalf("the day stops for ever, at %v", part.Stop)
				}
				throws = append(throws, part.Throws...)
			}
			playtest.WantEqual(t, "dice", throws, whole.Throws)
			playtest.WantEqual(t, "company", fmt.Sprint(playtest.PartyOf(c).Company), fmt.Sprint(playtest.PartyOf(straight).Company))
			playtest.WantEqual(t, "knowledge", playtest.Knowledge(c), playtest.Knowledge(straight))
			if a, b := playtest.PartyOf(c), playtest.PartyOf(straight); geo.Distance(a.At, b.At) > 1e-4 || c.Dice != straight.Dice || (a.Lost == nil) != (b.Lost == nil) {
				t.Fatalf("paused, the party is %+v, and otherwise %+v", a, b)
			}
		}
	})
}

// pauses plays a journey to its end, saving at each stop, and lists those for decisions with the party's x.
// If the dice are the table's, each shows its highest total, but for the check on the given watch of day 1.
func pauses(t *testing.T, c *campaign.Campaign, table play.Table, struck string) string {
	t.Helper()
	names := map[play.Stop]string{
		play.AtEncounter: "encounter", play.AtSite: "site", play.AtFork: "fork", play.AtRiver: "river", play.AtDusk: "dusk",
	}
	var stops []string
	for range 200 {
		m := play.Manner{Pause: true, Table: table}
		if d, waiting := play.Wanted(c); waiting && c.Days == 0 && d.For == "the "+struck+" check" {
			m.Typed = []int{1}
		} else if waiting {
			m.Typed = []int{d.Count * d.Sides}
		}
		next, report := playtest.Played(t, c, play.Order{}, m)
		if c = playtest.Reopened(next); names[report.Stop] != "" {
			stops = append(stops, fmt.Sprintf("%s %.0f", names[report.Stop], playtest.PartyOf(c).At[0]))
		}
		if report.Stop == play.AtNight && playtest.PartyOf(c).Journey == nil {
			return strings.Join(stops, ", ")
		}
	}
	return "a journey without end"
}

func TestPlayPausesOnceAtEachThingToDecide(t *testing.T) {
	river := func(x float64) atlas.Feature {
		return atlas.Feature{Kind: atlas.River, Tier: atlas.Major, Line: geo.NewLine(orb.Point{x, 50}, orb.Point{x, 150})}
	}
	tower := func(x float64) atlas.Feature {
		return atlas.Feature{Kind: atlas.Tower, Tier: atlas.Spotted, Point: orb.Point{x, 102}}
	}
	for name, c := range map[string]struct {
		miles        float64
		features     []atlas.Feature
		struck, want string
	}{
		"nothing":                {48, nil, "", ""},
		"an encounter":           {48, nil, "noon", "encounter 112"},
		"a site":                 {48, []atlas.Feature{tower(116)}, "", "site 116"},
		"a site at a check":      {48, []atlas.Feature{tower(112)}, "", "site 112"},
		"a fork":                 {48, []atlas.Feature{playtest.Trail("", orb.Point{109, 100}, orb.Point{109, 120})}, "", "fork 109"},
		"a slanting fork":        {48, []atlas.Feature{playtest.Trail("", orb.Point{99, 101.5}, orb.Point{106.5, 100})}, "", "fork 106"},
		"a river":                {24, []atlas.Feature{river(115)}, "", "river 115, dusk 115"},
		"a river at a check":     {36, []atlas.Feature{river(106)}, "morning", "encounter 106, river 106"},
		"a river at dusk":        {48, []atlas.Feature{river(124)}, "", "river 124, dusk 136"},
		"a site by a river":      {12, []atlas.Feature{river(103), tower(103)}, "", "site 103, river 103"},
		"two rivers":             {24, []atlas.Feature{river(102), river(104)}, "", "river 102, river 104"},
		"a dusk":                 {36, nil, "", "dusk 124"},
		"a dusk, just forgiven":  {36.1, nil, "", "dusk 124"},
		"a dusk too far":         {37, nil, "", ""},
		"a dusk after a meeting": {30, nil, "evening", "encounter 124, dusk 124"},
	} {
		if got := pauses(t, playtest.Eastward(playtest.Prairie(ct.Rules("pathcrawl"), c.features...), c.miles), play.AllDice, c.struck); got != c.want {
			t.Errorf("%s, with typed dice: got %q, want %q", name, got, c.want)
		}
		if got := pauses(t, playtest.Eastward(playtest.Prairie(playtest.NoEncounters("pathcrawl"), c.features...), c.miles), play.NoDice, ""); got != c.want && c.struck == "" {
			t.Errorf("%s, with no checks: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAPartyThatPushesOnPastDuskArrivesAndThenRests(t *testing.T) {
	c, _ := playtest.Played(t, playtest.Eastward(playtest.Prairie(playtest.NoEncounters("bx", "use.getting_lost", "false")), 36), play.Order{}, play.Manner{Pause: true})
	c = playtest.Ordered(t, c, play.Force)
	playtest.WantClose(t, "after a forced march over plains", playtest.PartyOf(c).At, orb.Point{136, 100})
	_, reports := playtest.Travelled(t, ct.Must(ct.SetOut(c, "", "east 30 miles")), 0, false)
	playtest.WantClose(t, "the days after", playtest.Distances(reports), []float64{0, 24, 6})
}

func TestTypedDiceAreUsedAndLeaveTheCampaignsAlone(t *testing.T) {
	first := playtest.Eastward(playtest.Prairie(ct.Rules("pathcrawl")), 48)
	c, report := playtest.Played(t, first, play.Order{}, play.Manner{Table: play.OpenDice, Typed: []int{5, 1, 6, 7}})
	wanted, _ := play.Wanted(c)
	playtest.WantEqual(t, "checks", report.Checks, []int{5, 1})
	playtest.WantEqual(t, "waiting for", wanted.For, "the evening check")
	if c.Dice.Open != first.Dice.Open || c.Dice.GM == first.Dice.GM {
		t.Error("the open dice should be the table's, and the distance the GM's")
	}
	if _, _, err := play.Play(c, play.Order{}, play.Manner{Typed: []int{13}}); err == nil || !strings.Contains(err.Error(), "from 1 to 12") {
		t.Errorf("a 13 on a d12 gave %v", err)
	}
}

func TestDiceThatAreNoLongerWantedDoNotTakeTheNextFromTheTable(t *testing.T) {
	m := play.Manner{Table: play.AllDice}
	c, _ := playtest.Played(t, playtest.Eastward(playtest.Prairie(ct.Rules("bx")), 48), play.Order{}, m)
	guided := ct.Must(roster.WithCompany(c, rules.Company{Members: []rules.Member{{Name: "Ann", Role: rules.Follower, Guide: true}}}))
	if _, report := playtest.Played(t, guided, play.Order{}, m); len(report.Throws) > 0 {
		t.Errorf("the program rolled %v", report.Throws)
	}
}

func TestOverrulingOneDieChangesNoOther(t *testing.T) {
	c := playtest.Eastward(playtest.Prairie(ct.Rules("pathcrawl", "use.meetings", "false")), 48)
	plain, before := playtest.Played(t, c, play.Order{}, play.Manner{})
	want := slices.Clone(before.Checks)
	want[1] = want[1]%12 + 1
	ruled, after := playtest.Played(t, c, play.Order{}, play.Manner{Overrules: map[int]int{1: want[1]}})
	if playtest.WantEqual(t, "checks", after.Checks, want); ruled.Dice != plain.Dice {
		t.Error("the next day's dice changed")
	}
}

func TestAnErrandThatDoesNotExistIsRefused(t *testing.T) {
	for _, kind := range []rules.ErrandKind{"", "dance"} {
		if _, _, err := play.Play(playtest.Eastward(playtest.Prairie(ct.Rules("bx")), 9), play.Order{Do: play.Call, Errand: rules.Errand{Kind: kind}}, play.Manner{}); err == nil {
			t.Errorf("%q was done", kind)
		}
	}
}

func TestTheEncountersThatWereShownAreMetInTheirOrder(t *testing.T) {
	c, zone, err := zones.Put(playtest.Prairie(ct.Rules("pathcrawl")), campaign.Zone{
		Area: ct.Box(110, 90, 200, 110), Die: 1, Encounters: "1d100 ants\n1d100 bees", Listed: []rules.Encounter{{What: "the duke"}},
	})
	c = playtest.Eastward(ct.Must(c, err), 48)
	var want, got []string
	for _, e := range slices.Concat(zones.Upcoming(c, zones.PartyEncounterSource(c), 1), zones.Upcoming(c, zone, 7)) {
		want = append(want, e.What)
	}
	for _, e := range playtest.Ordered(t, playtest.Reopened(playtest.Ordered(t, c, play.GoOn, 1)), play.GoOn).Log.Events() {
		if e.Note.Kind == rules.Met {
			got = append(got, e.Note.What)
		}
	}
	playtest.WantEqual(t, "met", got, want)
}

func TestSecretsLeaveThePlayersViewOfAnyPlayTheSame(t *testing.T) {
	ground := ct.ProvingGround()
	bare := ct.Must(ground.Delete(ct.Named(ground, "Wyrm Lair").ID, ct.Named(ground, "Smugglers' Way").ID))
	rapid.Check(t, func(t *rapid.T) {
		plain := ct.Expedition(t, bare)
		secret := plain
		for range rapid.IntRange(1, 4).Draw(t, "secrets") {
			// Secret ground, rivers and barriers are left out: they slow or stop the party, which play itself shows.
			if f := ct.Feature(t); f.Area == nil && f.Kind != atlas.River && !f.Kind.IsBarrier() {
				f.Secret = true
				secret = ct.With(secret, f)
			}
		}
		for range rapid.IntRange(1, 10).Draw(t, "acts") {
			act := ct.Act(t, plain)
			plain, secret = act(plain), act(secret)
			playtest.WantEqual(t, "the players' view", playtest.OnScreen(t, secret), playtest.OnScreen(t, plain))
			for e := range secret.Log.Backward() {
				if e.Audience == campaign.Everyone && e.Note.Secret() {
					t.Fatalf("the players may read %+v", e)
				}
			}
		}
	})
}
