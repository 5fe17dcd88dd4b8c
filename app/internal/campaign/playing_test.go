package campaign_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/roster"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/rules"
)

// prairie is 300 miles square of plains, under some rules, with some features.
func prairie(set *rules.Set, features ...atlas.Feature) *campaign.Campaign {
	c := ct.Must(campaign.New(atlas.NewSheet("Prairie", atlas.Miles, orb.Bound{Max: orb.Point{300, 300}}, 6), 1)).WithRules(set)
	if len(features) == 0 {
		return c
	}
	return ct.With(c, features...)
}

func noEncounters(name string, settings ...string) *rules.Set {
	return ct.Rules(name, append([]string{"use.encounters", "false"}, settings...)...)
}

// eastward starts the party east from 100,100.
func eastward(c *campaign.Campaign, miles float64, members ...rules.Member) *campaign.Campaign {
	c = ct.Must(ct.SetOut(c, "@100,100", fmt.Sprint("east ", miles, " miles")))
	return ct.Must(roster.WithCompany(c, rules.Company{Members: members, Rations: 50}))
}

func played(t rapid.TB, c *campaign.Campaign, o play.Order, m play.Manner) (*campaign.Campaign, play.Report) {
	t.Helper()
	next, report, err := play.Play(c, o, m)
	if err != nil {
		t.Fatal(err)
	}
	return next, report
}

// ordered is the campaign after an order, with some totals for the first dice.
func ordered(t rapid.TB, c *campaign.Campaign, do play.Doing, totals ...int) *campaign.Campaign {
	t.Helper()
	m := play.Manner{Overrules: map[int]int{}}
	for i, total := range totals {
		m.Overrules[i] = total
	}
	c, _ = played(t, c, play.Order{Do: do}, m)
	return c
}

func partyOf(c *campaign.Campaign) campaign.Party {
	party, _ := c.Party()
	return party
}

func wantEqual[T any](t rapid.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func TestPlayGoesTheSameToTheByteIfItIsSavedAndReopenedAtEveryStep(t *testing.T) {
	ground := ct.ProvingGround()
	rapid.Check(t, func(t *rapid.T) {
		kept := ct.Expedition(t, ground)
		saved := kept
		for range rapid.IntRange(1, 14).Draw(t, "acts") {
			act, earlier, before := ct.Act(t, kept), kept, content(t, kept)
			kept, saved = act(kept), act(reopened(saved))
			wantEqual(t, "the reopened campaign", content(t, saved), content(t, kept))
			wantEqual(t, "the earlier campaign, which undo gives back", content(t, earlier), before)
		}
	})
}

// knowledge is what the players have of each feature.
func knowledge(c *campaign.Campaign) (known []string) {
	for f := range c.Atlas().All() {
		if shown := c.Tracing().Shown(f.ID); len(shown) > 0 && f.Kind.IsSite() {
			known = append(known, shown[0].Title(), string(shown[0].Kind))
		} else if len(shown) > 0 {
			known = append(known, f.Name)
		}
	}
	return known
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
		for day := 0; day < 4 && partyOf(c).Journey != nil; day++ {
			straight, whole := played(t, c, play.Order{}, play.Manner{})
			var throws []play.Throw
			for stops := 0; c.Days < straight.Days; stops++ {
				var part play.Report
				if c, part = played(t, c, play.Order{}, manner); stops > 200 {
					t.Fatalf("the day stops for ever, at %v", part.Stop)
				}
				throws = append(throws, part.Throws...)
			}
			wantEqual(t, "dice", throws, whole.Throws)
			wantEqual(t, "company", fmt.Sprint(partyOf(c).Company), fmt.Sprint(partyOf(straight).Company))
			wantEqual(t, "knowledge", knowledge(c), knowledge(straight))
			if a, b := partyOf(c), partyOf(straight); geo.Distance(a.At, b.At) > 1e-4 || c.Dice != straight.Dice || (a.Lost == nil) != (b.Lost == nil) {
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
		next, report := played(t, c, play.Order{}, m)
		if c = reopened(next); names[report.Stop] != "" {
			stops = append(stops, fmt.Sprintf("%s %.0f", names[report.Stop], partyOf(c).At[0]))
		}
		if report.Stop == play.AtNight && partyOf(c).Journey == nil {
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
		"a fork":                 {48, []atlas.Feature{trail("", orb.Point{109, 100}, orb.Point{109, 120})}, "", "fork 109"},
		"a slanting fork":        {48, []atlas.Feature{trail("", orb.Point{99, 101.5}, orb.Point{106.5, 100})}, "", "fork 106"},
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
		if got := pauses(t, eastward(prairie(ct.Rules("pathcrawl"), c.features...), c.miles), play.AllDice, c.struck); got != c.want {
			t.Errorf("%s, with typed dice: got %q, want %q", name, got, c.want)
		}
		if got := pauses(t, eastward(prairie(noEncounters("pathcrawl"), c.features...), c.miles), play.NoDice, ""); got != c.want && c.struck == "" {
			t.Errorf("%s, with no checks: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAPartyThatPushesOnPastDuskArrivesAndThenRests(t *testing.T) {
	c, _ := played(t, eastward(prairie(noEncounters("bx", "use.getting_lost", "false")), 36), play.Order{}, play.Manner{Pause: true})
	c = ordered(t, c, play.Force)
	wantClose(t, "after a forced march over plains", partyOf(c).At, orb.Point{136, 100})
	_, reports := travelled(t, ct.Must(ct.SetOut(c, "", "east 30 miles")), 0, false)
	wantClose(t, "the days after", distances(reports), []float64{0, 24, 6})
}

func TestTypedDiceAreUsedAndLeaveTheCampaignsAlone(t *testing.T) {
	first := eastward(prairie(ct.Rules("pathcrawl")), 48)
	c, report := played(t, first, play.Order{}, play.Manner{Table: play.OpenDice, Typed: []int{5, 1, 6, 7}})
	wanted, _ := play.Wanted(c)
	wantEqual(t, "checks", report.Checks, []int{5, 1})
	wantEqual(t, "waiting for", wanted.For, "the evening check")
	if c.Dice.Open != first.Dice.Open || c.Dice.GM == first.Dice.GM {
		t.Error("the open dice should be the table's, and the distance the GM's")
	}
	if _, _, err := play.Play(c, play.Order{}, play.Manner{Typed: []int{13}}); err == nil || !strings.Contains(err.Error(), "from 1 to 12") {
		t.Errorf("a 13 on a d12 gave %v", err)
	}
}

func TestDiceThatAreNoLongerWantedDoNotTakeTheNextFromTheTable(t *testing.T) {
	m := play.Manner{Table: play.AllDice}
	c, _ := played(t, eastward(prairie(ct.Rules("bx")), 48), play.Order{}, m)
	guided := ct.Must(roster.WithCompany(c, rules.Company{Members: []rules.Member{{Name: "Ann", Role: rules.Follower, Guide: true}}}))
	if _, report := played(t, guided, play.Order{}, m); len(report.Throws) > 0 {
		t.Errorf("the program rolled %v", report.Throws)
	}
}

func TestOverrulingOneDieChangesNoOther(t *testing.T) {
	c := eastward(prairie(ct.Rules("pathcrawl", "use.meetings", "false")), 48)
	plain, before := played(t, c, play.Order{}, play.Manner{})
	want := slices.Clone(before.Checks)
	want[1] = want[1]%12 + 1
	ruled, after := played(t, c, play.Order{}, play.Manner{Overrules: map[int]int{1: want[1]}})
	if wantEqual(t, "checks", after.Checks, want); ruled.Dice != plain.Dice {
		t.Error("the next day's dice changed")
	}
}

func TestAnErrandThatDoesNotExistIsRefused(t *testing.T) {
	for _, kind := range []rules.ErrandKind{"", "dance"} {
		if _, _, err := play.Play(eastward(prairie(ct.Rules("bx")), 9), play.Order{Do: play.Call, Errand: rules.Errand{Kind: kind}}, play.Manner{}); err == nil {
			t.Errorf("%q was done", kind)
		}
	}
}

func TestTheEncountersThatWereShownAreMetInTheirOrder(t *testing.T) {
	c, zone, err := zones.Put(prairie(ct.Rules("pathcrawl")), campaign.Zone{
		Area: rectangle(110, 90, 200, 110), Die: 1, Encounters: "1d100 ants\n1d100 bees", Listed: []rules.Encounter{{What: "the duke"}},
	})
	c = eastward(ct.Must(c, err), 48)
	var want, got []string
	for _, e := range slices.Concat(zones.Upcoming(c, zones.ServingParty(c), 1), zones.Upcoming(c, zone, 7)) {
		want = append(want, e.What)
	}
	for _, e := range ordered(t, reopened(ordered(t, c, play.GoOn, 1)), play.GoOn).Log.Events() {
		if e.Note.Kind == rules.Met {
			got = append(got, e.Note.What)
		}
	}
	wantEqual(t, "met", got, want)
}

func TestSecretsLeaveThePlayersViewOfAnyPlayTheSame(t *testing.T) {
	ground := ct.ProvingGround()
	bare := ct.Must(ground.Delete(ct.Named(ground, "Wyrm Lair").ID, ct.Named(ground, "Smugglers' Way").ID))
	rapid.Check(t, func(t *rapid.T) {
		plain := ct.Expedition(t, bare)
		secret := plain
		for range rapid.IntRange(1, 4).Draw(t, "secrets") {
			// Secret ground and rivers are left out: they slow the party, which play itself shows.
			if f := ct.Feature(t); f.Area == nil && f.Kind != atlas.River {
				f.Secret = true
				secret = ct.With(secret, f)
			}
		}
		for range rapid.IntRange(1, 10).Draw(t, "acts") {
			act := ct.Act(t, plain)
			plain, secret = act(plain), act(secret)
			wantEqual(t, "the players' view", onScreen(t, secret), onScreen(t, plain))
			for e := range secret.Log.Backward() {
				if e.Audience == campaign.Everyone && e.Note.Secret() {
					t.Fatalf("the players may read %+v", e)
				}
			}
		}
	})
}
