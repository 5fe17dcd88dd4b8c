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
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/tray"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

func cued() play.Manner { return play.Manner{Pause: true, Halt: true, Cues: true} }

func lair(name string, x, y float64) atlas.Feature {
	f := playtest.RuinAt(name, atlas.Spotted, x, y)
	f.Secret, f.GMNotes = true, "A wyrm."
	return f
}

// withKeyedHex gives the hex at a point a key for the GM alone.
func withKeyedHex(c *campaign.Campaign, at orb.Point) *campaign.Campaign {
	_, middle := campaign.CellOf(c.Sheet(), at)
	return ct.Must(c.ChangeRecord(func(r *campaign.Record) error {
		r.Keys = append(r.Keys, campaign.Key{Place: campaign.Place{Spot: campaign.Spot{Map: c.Open, At: middle}}, Marked: true, GMNotes: "Quicksand."})
		return nil
	}))
}

// forPlayers is all that the players can get: their screen, their report, and their supplies.
func forPlayers(t rapid.TB, c *campaign.Campaign) string {
	return fmt.Sprintf("%s\n%+v", playtest.OnScreen(t, c), chronicle.Of(c, false))
}

// pastCues gives an order, and goes on from each private pause, which is saved and opened again, and must show the players nothing.
func pastCues(t rapid.TB, c *campaign.Campaign, o play.Order, m play.Manner) (_ *campaign.Campaign, last play.Report, pauses int) {
	before := forPlayers(t, c)
	for c, last = playtest.Played(t, c, o, m); last.Stop == play.AtCue; c, last = playtest.Played(t, c, play.Order{}, m) {
		c = playtest.Reopened(c)
		playtest.WantEqual(t, "the players' side at a private pause", forPlayers(t, c), before)
		if pauses++; pauses > 100 || len(last.Cues) == 0 || play.StopAtPause(c).Log.Len() <= c.Log.Len() {
			t.Fatalf("pause %d is about %v", pauses, last.Cues)
		}
	}
	return c, last, pauses
}

func TestPrivatePausesShowThePlayersNothingAndChangeNothingOfTheDay(t *testing.T) {
	ground, pauses := ct.ProvingGround(), 0
	rapid.Check(t, func(t *rapid.T) {
		plain := playtest.Reopened(ct.Expedition(t, ground))
		journey := playtest.PartyOf(plain).Journey
		if journey == nil {
			return
		}
		secret := plain
		for range 4 {
			leg := rapid.SampledFrom(journey.Legs[:min(3, len(journey.Legs))]).Draw(t, "leg").Line
			at := geo.Round(leg.At(min(leg.Length(), rapid.Float64Range(0, 30).Draw(t, "along"))))
			if rapid.Bool().Draw(t, "a hex") {
				secret = withKeyedHex(secret, at)
			} else if at[1] += rapid.Float64Range(-2, 2).Draw(t, "off"); plain.Sheet().Frame.Contains(at) {
				secret = ct.With(secret, lair("Den", at[0], at[1]))
			}
		}
		m := cued()
		m.Table = play.Table(rapid.IntRange(0, 2).Draw(t, "table"))
		for range 12 {
			o := play.Order{Do: rapid.SampledFrom([]play.OrderKind{play.GoOn, play.GoOn, play.GoOn, play.Force, play.Refrain}).Draw(t, "order")}
			next, want, err := play.Play(plain, o, play.Manner{Pause: true, Halt: true, Table: m.Table})
			if err != nil {
				continue
			}
			got, report, n := pastCues(t, secret, o, m)
			plain, secret, pauses = next, got, pauses+n
			if n > 0 {
				plain = playtest.Reopened(plain)
				secret = playtest.Reopened(secret)
			}
			playtest.WantEqual(t, "the throws", report.Throws, want.Throws)
			playtest.WantEqual(t, "the stop", report.Stop, want.Stop)
			playtest.WantEqual(t, "the players' side", forPlayers(t, secret), forPlayers(t, plain))
			if a, b := playtest.PartyOf(secret), playtest.PartyOf(plain); secret.Dice != plain.Dice || a.At != b.At || a.Today.Clock != b.Today.Clock {
				t.Fatalf("with the secrets the party is %+v, and without them %+v", a, b)
			}
		}
	})
	if pauses == 0 {
		t.Error("no day had a private pause")
	}
}

// privatePauses plays a journey to its end, and tells of each private pause, with the party's true x.
func privatePauses(t *testing.T, c *campaign.Campaign, m play.Manner) (told []string) {
	t.Helper()
	for playtest.PartyOf(c).Journey != nil {
		next, report := playtest.Played(t, c, play.Order{}, m)
		c = playtest.Reopened(next)
		for _, cue := range report.Cues {
			told = append(told, fmt.Sprintf("%.0f %s", playtest.PartyOf(play.StopAtPause(c)).At[0], chronicle.Told(c, cue)))
		}
	}
	return told
}

func quietPrairie(features ...atlas.Feature) *campaign.Campaign {
	return playtest.Prairie(playtest.NoEncounters("pathcrawl"), features...)
}

func TestTheGMIsToldOnceOfEachSecretInSight(t *testing.T) {
	hidden := func(points ...orb.Point) atlas.Feature {
		f := playtest.Trail("Goat Track", points...)
		f.Secret = true
		return f
	}
	for name, c := range map[string]struct {
		features []atlas.Feature
		want     []string
	}{
		"a site":           {[]atlas.Feature{lair("Den", 110, 102)}, []string{"110 Secret in sight: Den, 2 mi north"}},
		"out of sight":     {[]atlas.Feature{lair("Den", 110, 103.5)}, nil},
		"at a check":       {[]atlas.Feature{lair("Den", 112, 98)}, []string{"112 Secret in sight: Den, 2 mi south"}},
		"past a check":     {[]atlas.Feature{lair("Den", 113, 98)}, []string{"113 Secret in sight: Den, 2 mi south"}},
		"from the camp":    {[]atlas.Feature{lair("Den", 126, 100)}, []string{"124 Secret in sight: Den, 2 mi east"}},
		"from the start":   {[]atlas.Feature{lair("Den", 98, 100)}, []string{"100 Secret in sight: Den, 2 mi west"}},
		"from the end":     {[]atlas.Feature{lair("Den", 173, 100)}, []string{"172 Secret in sight: Den, 1 mi east"}},
		"a way crossed":    {[]atlas.Feature{hidden(orb.Point{107, 90}, orb.Point{107, 120})}, []string{"107 Secret here: Goat Track"}},
		"a way for 3 days": {[]atlas.Feature{hidden(orb.Point{104, 101}, orb.Point{170, 101})}, []string{"104 Secret in sight: Goat Track, 1 mi north"}},
		"two":              {[]atlas.Feature{lair("Den", 103, 100), lair("Pit", 104, 100)}, []string{"103 Secret here: Den", "104 Secret here: Pit"}},
	} {
		for _, set := range []string{"true", "false"} {
			ground := playtest.Prairie(ct.Rules("pathcrawl", "use.encounters", set), c.features...)
			playtest.WantEqual(t, name, privatePauses(t, playtest.Eastward(ground, 72), cued()), c.want)
		}
	}
	found := quietPrairie(lair("Den", 110, 102))
	found = ct.Must(disclose.Reveal(found, ct.Named(found, "Den").ID))
	playtest.WantEqual(t, "a secret that they have found", privatePauses(t, playtest.Eastward(found, 24), cued()), nil)
}

func TestAKeyedHexPausesOnEntryAndNotTwiceInARow(t *testing.T) {
	c := withKeyedHex(quietPrairie(), orb.Point{112, 100})
	name := c.Sheet().CellName(orb.Point{112, 100})
	c = ct.Must(ct.SetOut(c, "@100,100", "east 20 miles; west 20 miles"))
	paused, report := playtest.Played(t, c, play.Order{}, cued())
	at := playtest.PartyOf(play.StopAtPause(paused)).At
	if before := (orb.Point{at[0] - 0.5, at[1]}); report.Stop != play.AtCue || c.Sheet().CellName(at) != name || c.Sheet().CellName(before) == name {
		t.Errorf("it stops for %v at %v, which is not just inside %s", report.Stop, at, name)
	}
	playtest.WantEqual(t, "there and back", privatePauses(t, c, cued()), []string{fmt.Sprintf("%.0f Keyed: %s", at[0], name)})
}

func TestCrossingAMaskPauses(t *testing.T) {
	c := playtest.Bought().WithRules(playtest.NoEncounters("pathcrawl")).Draft()
	c.Map(c.Open).Backdrop.Masks = ct.Box(40, 45, 44, 55)
	told := privatePauses(t, ct.Must(ct.SetOut(c, "@30,50", "east 30 miles")), cued())
	if len(told) != 1 || !strings.HasPrefix(told[0], "40 Crossing a mask") {
		t.Errorf("the pauses are %q", told)
	}
}

func TestAPartyInABoatPausesToo(t *testing.T) {
	c := quietPrairie(atlas.Feature{Kind: atlas.Lake, Area: ct.Box(100, 80, 140, 120)}, lair("Wreck", 110, 102))
	var planner planning.Planner
	plan, err := planner.Plan(c, planning.Request{From: "@100,100", Route: "east 30 miles", Boat: true})
	if err != nil || plan.Legs[len(plan.Legs)-1].Way != route.Boat {
		t.Fatalf("the route is %+v: %v", plan.Legs, err)
	}
	playtest.WantEqual(t, "the pauses", privatePauses(t, ct.Must(play.SetOut(&planner, c, plan)), cued()), []string{"110 Secret in sight: Wreck, 2 mi north"})
}

func TestALostPartyPausesAndEntersHexesWhereItTrulyIs(t *testing.T) {
	there := playtest.LeftOfEast(10)
	c := playtest.Eastward(playtest.Prairie(playtest.NoEncounters("bx"), lair("Den", there[0], there[1]), lair("Decoy", 110, 100)), 60)
	m := cued()
	m.Overrules = map[int]int{0: 1, 1: 1}
	c, report := playtest.Played(t, c, play.Order{}, m)
	playtest.WantEqual(t, "the cue", chronicle.Told(c, report.Cues[0]), "Secret here: Den")
	c, report = playtest.Played(t, c, play.Order{}, cued())
	hexes := report.Events[slices.IndexFunc(report.Events, func(e campaign.Event) bool { return e.Kind == campaign.HexesEntered })]
	number := func(p orb.Point) string { return strings.TrimPrefix(c.Sheet().CellName(p), "hex ") }
	if report.Stop != play.AtNight || !strings.HasSuffix(hexes.Name, number(playtest.PartyOf(c).At)) || strings.Contains(hexes.Name, number(orb.Point{110, 100})) {
		t.Errorf("it stops for %v, after %s", report.Stop, hexes.Name)
	}
	if theirs := forPlayers(t, c); strings.Contains(theirs, "hex "+number(there)) || strings.Contains(theirs, "hex "+number(playtest.PartyOf(c).At)) {
		t.Errorf("the players have a true hex: %s", theirs)
	}
}

func TestTheHexesOfADayAreTheSameWithAndWithoutPauses(t *testing.T) {
	c := playtest.Eastward(quietPrairie(playtest.RuinAt("Tower", atlas.Spotted, 111, 102)), 24)
	var want []string
	for x := 100.0; x <= 124; x += 0.01 {
		want = append(want, strings.TrimPrefix(c.Sheet().CellName(orb.Point{x, 100}), "hex "))
	}
	for _, m := range []play.Manner{{Halt: true}, cued()} {
		walked := c
		for playtest.PartyOf(walked).Journey != nil {
			walked, _ = playtest.Played(t, walked, play.Order{}, m)
		}
		var got []string
		for _, e := range walked.Log.Events() {
			if e.Kind == campaign.HexesEntered {
				got = append(got, strings.Fields(strings.ReplaceAll(e.Name, ",", ""))[1:]...)
			}
		}
		playtest.WantEqual(t, "the hexes", got, slices.Compact(slices.Clone(want))[1:])
	}
}

func TestAnyOtherOrderAtAPrivatePauseIsObeyedThere(t *testing.T) {
	paused, _ := playtest.Played(t, playtest.Eastward(quietPrairie(lair("Den", 110, 102)), 48), play.Order{}, cued())
	for name, c := range map[string]*campaign.Campaign{
		"camp":  playtest.Ordered(t, paused, play.Camp),
		"stop":  playtest.Ordered(t, paused, play.StopHere),
		"route": ct.Must(ct.SetOut(play.StopAtPause(paused), "", "to Den")),
		"split": ct.Must(play.SplitGroup(paused, "Scouts", nil, 0, 0)),
	} {
		if party := playtest.PartyOf(c); geo.Distance(party.At, orb.Point{110, 100}) > 0.01 || party.Pause != nil || c.Tracing().Marks().Len() == 0 {
			t.Errorf("%s: the party is %+v", name, party)
		}
	}
	playtest.WantEqual(t, "after stopping", privatePauses(t, playtest.Ordered(t, paused, play.StopHere), cued()), nil)
}

func TestEachGroupHasPrivatePausesOfItsOwn(t *testing.T) {
	c := ct.Must(play.SplitGroup(playtest.Eastward(quietPrairie(lair("Den", 110, 102)), 20), "Scouts", nil, 0, 0))
	c, _ = playtest.Played(t, ct.Must(ct.SetOut(c, "", "east 20 miles")), play.Order{}, cued())
	c, first := playtest.Played(t, c.WithActive(0), play.Order{}, cued())
	if first.Stop != play.AtCue || c.Parties[1].Pause == nil {
		t.Fatalf("the party stops for %v, and the scouts are %+v", first.Stop, c.Parties[1])
	}
	joined := ct.Must(play.JoinGroup(playtest.Reopened(c), 1))
	if at := playtest.PartyOf(joined).At; geo.Distance(at, orb.Point{110, 100}) > 0.01 {
		t.Errorf("they join at %v", at)
	}
}

func TestARollAtAPrivatePauseKeepsTheChecksBeforeItAndIsLoggedInItsPlace(t *testing.T) {
	c := playtest.Eastward(playtest.Prairie(ct.Rules("pathcrawl"), lair("Den", 115, 102)), 48)
	m := cued()
	m.Overrules = map[int]int{0: 7, 1: 8}
	c, _ = playtest.Played(t, c, play.Order{}, m)
	c = tray.RollPerson(c, true)
	m.Overrules = map[int]int{2: 9, 3: 10}
	c, report := playtest.Played(t, c, play.Order{}, m)
	playtest.WantEqual(t, "the checks", report.Checks, []int{7, 8, 9, 10})
	var kinds []string
	for _, e := range c.Log.Events() {
		if e.Day == 1 && e.Kind != campaign.Ruled {
			kinds = append(kinds, string(e.Kind))
		}
	}
	playtest.WantEqual(t, "the log", strings.Join(kinds, " "), "set-out checked checked secret rolled hexes checked checked camped")
}

func TestAForkSaysWhatItLooksLikeAndWhereItLeads(t *testing.T) {
	c := quietPrairie(
		playtest.Trail("Mill Lane", orb.Point{109, 100}, orb.Point{119, 110}), playtest.RuinAt("Old Mill", atlas.Local, 119, 110),
		atlas.Feature{Kind: atlas.Forest, Area: ct.Box(105, 101, 130, 130)})
	_, report := playtest.Played(t, playtest.Eastward(c, 24), play.Order{}, cued())
	playtest.WantEqual(t, "the forks", report.Forks, []play.Fork{{
		Path: ct.Named(c, "Mill Lane").ID, Look: "A trail branches northeast, into forest", Leads: "Mill Lane runs 14.1 mi northeast to Old Mill.",
	}})
}

func TestADungeonWalkStopsAtAKeyedRoomAndOpenlyOnlyIfItsKeyIsForThePlayers(t *testing.T) {
	for _, open := range []bool{true, false} {
		c := playtest.WalkTo(ct.InCrypt().WithRules(playtest.NoEncounters("pathcrawl")), "Ossuary")
		c = playtest.Ordered(t, c, play.Camp)
		hall := ct.Named(c, "Hall")
		if hall.GMNotes = "A pit."; open {
			hall.Notes = "Dust."
		}
		c = ct.Must(ct.SetOut(ct.Must(c.Change(hall)), "", "to Well"))
		next, report := playtest.Played(t, c, play.Order{}, cued())
		if status := play.Status(next); !strings.Contains(status, "Hall (your room 1, their room 1)") || play.Paused(next) == open || play.Exploring(next, report) {
			t.Errorf("open %v: it stops for %v. %s", open, report.Stop, status)
		}
		if !open {
			plain, _ := playtest.Played(t, c, play.Order{}, play.Manner{})
			paused, _, _ := pastCues(t, c, play.Order{}, cued())
			playtest.WantEqual(t, "the players' side", forPlayers(t, paused), forPlayers(t, plain))
		}
	}
	c := playtest.WalkTo(playtest.WalkTo(ct.InCrypt(), "Ossuary"), "Well")
	if status := play.Status(c); !strings.Contains(status, "Well (your room 2, their room 3)") {
		t.Errorf("the status is %q", status)
	}
	if !slices.ContainsFunc(c.Log.Events(), func(e campaign.Event) bool { return e.Kind == campaign.SecretPassed && e.Name == "Panel" }) {
		t.Error("the GM was not told of the hall's secret door")
	}
}

func TestEachDayHasTheKeysOfWhatItReachedOrPassedInOrder(t *testing.T) {
	keyed := func(f atlas.Feature) atlas.Feature { f.Notes = "Of " + f.Name; return f }
	c := withKeyedHex(quietPrairie(
		keyed(playtest.RuinAt("Home", atlas.Major, 100, 100)), keyed(playtest.RuinAt("Far", atlas.Major, 110, 110)), playtest.RuinAt("Bare", atlas.Major, 105, 100),
		keyed(playtest.RuinAt("Inn", atlas.Local, 126, 100)), lair("Den", 104, 102),
		keyed(playtest.Trail("Lane", orb.Point{130, 100}, orb.Point{140, 100})), keyed(playtest.Trail("Across", orb.Point{120, 90}, orb.Point{120, 110})),
		keyed(atlas.Feature{Kind: atlas.Forest, Name: "Wood", Area: ct.Box(136, 90, 141, 110)}),
	), orb.Point{114, 100})
	_, reports := playtest.Travelled(t, playtest.Eastward(c, 60), 0, false)
	var got [][]string
	for _, r := range reports {
		var names []string
		for _, key := range r.Keys {
			names = append(names, key.Name)
		}
		got = append(got, names)
	}
	playtest.WantEqual(t, "the keys", got, [][]string{{"Den", c.Sheet().CellName(orb.Point{114, 100}), "Inn"}, {"Inn", "Lane", "Wood"}, nil})
}
