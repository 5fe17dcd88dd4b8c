package chronicle_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/record"
	"pathcrawl/app/internal/roster"
	"pathcrawl/app/internal/views"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo/route"
	"pathcrawl/rules"
)

// entryWith is the GM's first entry that has some words in it.
func entryWith(t *testing.T, c *campaign.Campaign, words string) chronicle.Entry {
	t.Helper()
	i := slices.IndexFunc(playtest.Told(c, true), func(text string) bool { return strings.Contains(text, words) })
	if i < 0 {
		t.Fatalf("no entry has %q in it: %q", words, playtest.Told(c, true))
	}
	return chronicle.Entries(c, 0, c.Log.Len(), true)[i]
}

func TestTravelWritesTheReportInPlainSentences(t *testing.T) {
	c := ct.Travelled(playtest.QuietRoad(), "Wayside Inn", "to Old Mill", 0)
	c = ct.Must(record.AddEntry(ct.Must(record.AddEntry(c, "The miller\nlied.", false)), "He is a rat.", true))
	want := []string{
		"From Wayside Inn the party could see Mirk.", "They set out from Wayside Inn, taking the Mill Trail north.", "Toward evening they came to Old Mill.",
		"There they spent the night, with eighteen miles behind them.", "The miller lied.",
	}
	playtest.WantEqual(t, "the players' report", playtest.Told(playtest.Reopened(c), false), want)
	playtest.WantEqual(t, "the GM's last entry", entryWith(t, c, "rat").GMOnly, true)
	playtest.WantEqual(t, "where the mill was found", entryWith(t, c, "came to Old Mill").At, ct.Named(c, "Old Mill").Point)
}

func TestPlacesLearnedOfTogetherShareASentence(t *testing.T) {
	c := playtest.QuietRoad()
	c = ct.Must(disclose.Reveal(c, ct.Named(c, "Old Mill").ID, ct.Named(c, "Broken Tower").ID, ct.Named(c, "Mill Trail").ID))
	playtest.WantEqual(t, "the report", playtest.Told(c, false), []string{"The party learned of Old Mill, Broken Tower and Mill Trail."})
}

func TestDaysInOneTownAreOneEntryWhichIsRewordedAsOne(t *testing.T) {
	c := ct.Must(play.PlaceParty(playtest.QuietRoad(), route.Place{Point: ct.Named(playtest.QuietRoad(), "Oakford").Point}))
	c = ct.Must(play.StayInTown(ct.Must(record.AddEntry(ct.Must(play.StayInTown(c, 2)), "A spy watches.", true)), 1))
	last := func(texts []string) string { return texts[len(texts)-1] }
	playtest.WantEqual(t, "the players' entry, which the secret does not split", last(playtest.Told(c, false)), "They stayed at Oakford for three days.")
	entries := len(playtest.Told(c, true))
	c = playtest.Reopened(chronicle.ChangeEntry(c, entryWith(t, c, "for two days"), "We drank."))
	playtest.WantEqual(t, "the GM's entries", playtest.Told(c, true)[entries-3:], []string{"We drank.", "A spy watches.", "The party stayed at Oakford for a day."})
	c = chronicle.ForgetWords(c, entryWith(t, c, "We drank."))
	c = chronicle.ForgetWords(c, entryWith(t, c, "A spy"))
	playtest.WantEqual(t, "with its own words, and the note deleted", last(playtest.Told(c, true)), "They stayed at Oakford for three days.")
}

// ambushed has met some pilgrims, with Ann in front of Bo.
func ambushed(t *testing.T) *campaign.Campaign {
	c, _, err := zones.Put(playtest.Prairie(ct.Rules("pathcrawl", "use.meetings", "false")), campaign.Zone{Ground: "plains", Encounters: "3 pilgrims, who are spies (seen: 3 pilgrims)"})
	c = playtest.Eastward(ct.Must(c, err), 60, rules.Member{Name: "Bo", Role: rules.Character}, rules.Member{Name: "Ann", Role: rules.Character})
	c, _ = playtest.Played(t, ct.Must(roster.MoveMember(c, "Ann", -1)), play.Order{Do: play.Call, Errand: rules.Errand{Kind: rules.Meet}}, play.Manner{})
	return c
}

func TestThePlayersGetOnlyThePartOfAnEncounterThatWasWrittenForThem(t *testing.T) {
	c := ambushed(t)
	met, theirs := entryWith(t, c, "who are spies"), "The party met three pilgrims. Ann was in front."
	playtest.WantEqual(t, "the players' report", playtest.Told(c, false), []string{theirs})
	met.GMOnly = true
	c = chronicle.ChangeEntry(c, met, "")
	playtest.WantEqual(t, "the players' report with it hidden", playtest.Told(playtest.Reopened(c), false), nil)
	playtest.WantEqual(t, "what they would read", chronicle.PlayersWords(c, met), theirs)
}

func TestANoteAfterAnEncounterBetweenDaysDoesNotGoBackADay(t *testing.T) {
	c := ct.Must(record.AddEntry(ambushed(t), "We talked.", false))
	playtest.WantEqual(t, "the note's day", entryWith(t, c, "We talked").Day, entryWith(t, c, "pilgrims").Day)
}

func TestANightsEncounterNamesThoseOnOneWatch(t *testing.T) {
	c, _, err := zones.Put(playtest.Prairie(ct.Rules("pathcrawl", "use.meetings", "false", "day.encounter_on", "12")), campaign.Zone{Ground: "plains", Encounters: "wolves"})
	c = playtest.Eastward(ct.Must(c, err), 190, rules.Member{Name: "Ann", Role: rules.Character, Watch: 1, Guide: true},
		rules.Member{Name: "Bo", Role: rules.Character, Watch: 3}, rules.Member{Name: "Cy", Role: rules.Character, Watch: 3})
	named := map[string]bool{}
	for seed := range uint64(4) {
		walked, _, err := play.Travel(c.WithSeed(seed), 0, false)
		for _, e := range ct.Must(walked, err).Log.Events() {
			if e.Note.Kind == rules.Met {
				named[e.Note.Who] = true
			}
		}
	}
	playtest.WantEqual(t, "who is named", slices.Sorted(maps.Keys(named)),
		[]string{"Ann is in front", "In watch 1, Ann is awake", "In watch 2, nobody is awake", "In watch 3, Bo and Cy are awake"})
}

func TestWhatWasRevealedByMistakeAndConcealedIsNotInThePlayersReport(t *testing.T) {
	c := ct.Travelled(playtest.QuietRoad(), "Oakford", "to Wayside Inn", 0)
	lair := ct.Named(c, "Wyrm Lair").ID
	slipped := ct.Must(disclose.Reveal(c, lair))
	playtest.WantEqual(t, "the report while it is shown", playtest.Told(slipped, false), append(playtest.Told(c, false), "They learned of Wyrm Lair."))
	playtest.WantEqual(t, "the report afterwards", playtest.Told(ct.Must(disclose.Conceal(slipped, lair)), false), playtest.Told(c, false))
}

func TestThePastHasOnlyWhatWasThenKnown(t *testing.T) {
	first := ct.Must(record.EndMission(ct.Travelled(playtest.QuietRoad(), "Oakford", "to Wayside Inn", 0)))
	c := ct.Travelled(ct.Must(record.StartMission(first, campaign.Mission{}, false)), "", "to Highkeep", 0)
	note := keys.Of(c, keys.PlaceAt(c, campaign.Spot{Map: c.Open, At: orb.Point{20, 20}}))
	note.Marked = true
	note.Notes = "later"
	c = playtest.Reopened(ct.Must(keys.Put(c, note)))
	for _, then := range []*campaign.Campaign{ct.Must(views.AsOfMission(c, 1)), ct.Must(views.AsOfDay(c, first.Days))} {
		playtest.WantSameForPlayers(t, then, first)
		playtest.WantEqual(t, "the flag", playtest.PartyOf(then).At, playtest.PartyOf(first).At)
		playtest.WantEqual(t, "the keyed notes", keys.For(then, false).Marked(0), nil)
	}
	playtest.WantSameForPlayers(t, ct.Must(views.AsOfDay(c, 0)).WithOpen(0), ct.Must(views.AsOfDay(first, 0)))
	if _, err := views.AsOfDay(c, c.Days+1); err == nil {
		t.Error("a day to come was shown")
	}
	if _, err := views.AsOfMission(c, 3); err == nil {
		t.Error("a mission to come was shown")
	}
}

func TestAPeculiarityWithNoWordsForThePlayersIsOnlyALandmarkToThem(t *testing.T) {
	c, _, err := zones.Put(playtest.Prairie(ct.Rules("isla-grande")), campaign.Zone{Ground: "plains", Peculiarities: "A mimic in the shape of a well"})
	c, _ = playtest.Played(t, playtest.Eastward(ct.Must(c, err), 60, playtest.Seeker()), play.Order{}, play.Manner{Choices: []rules.Choice{{Who: "Ann", Act: rules.Search}}})
	c, _, err = play.PlaceFind(c)
	c = ct.Must(c, err)
	if theirs := playtest.OnScreen(t, c) + strings.Join(playtest.Told(c, false), " ") + chronicle.PlayersWords(c, entryWith(t, c, "found a mimic")); strings.Contains(theirs, "mimic") {
		t.Errorf("the players have %s", theirs)
	}
	playtest.WantEqual(t, "their sites", len(views.Players(c).Atlas.Named("landmark")), 1)
}

func TestTheWordsOfferedForAnEncounterKeepItsNumbersWhole(t *testing.T) {
	for entry, want := range map[string]string{"1,000 rats, fleeing": "1,000 rats", "7 wolves (stalker)": "7 wolves", "A hag: she lies": "A hag"} {
		playtest.WantEqual(t, entry, chronicle.Sighting{What: entry}.Suggestion(), want)
	}
}
