package chronicle_test

import (
	"regexp"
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
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/roster"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

func storyOf(c *campaign.Campaign, forGM bool) string {
	return strings.Join(playtest.Told(c, forGM), " ")
}

func wantInStory(t *testing.T, c *campaign.Campaign, forGM bool, words string, times int) {
	t.Helper()
	if story := storyOf(c, forGM); strings.Count(story, words) != times {
		t.Errorf("want %q %d times in %q", words, times, story)
	}
}

func TestADayIsToldFromMorningToNight(t *testing.T) {
	// A sentence is placed in the day by its words alone, as a reader would place it.
	stages := []*regexp.Regexp{
		regexp.MustCompile(`^In the morning`), regexp.MustCompile(`^Around midday`), regexp.MustCompile(`^In the afternoon`), regexp.MustCompile(`^Toward evening`),
		regexp.MustCompile(`camped|spent the night|went no farther|By nightfall| that day`), regexp.MustCompile(`^In the night|^The night brought|went hungry`),
	}
	const nightfall = 4
	rapid.Check(t, func(t *rapid.T) {
		set := ct.Rules(rapid.SampledFrom([]string{"pathcrawl", "bx", "srd5", "isla-grande"}).Draw(t, "rules"), "day.encounter_on", "4")
		c := ct.Travelled(ct.ProvingGround().WithRules(set).WithSeed(rapid.Uint64().Draw(t, "seed")), "Oakford", "east 2 miles", 0)
		for _, words := range rapid.SliceOfNDistinct(rapid.SampledFrom([]string{"to Wayside Inn", "to Old Mill", "to Oakford", "north 3 miles"}), 1, 3, rapid.ID).Draw(t, "routes") {
			c = ct.Travelled(c, "", words, 0)
		}
		events := c.Log.Events()
		for _, forGM := range []bool{false, true} {
			day, reached, lastEvent := 0, 0, 0
			for _, e := range chronicle.Entries(c, 0, c.Log.Len(), forGM) {
				if e.Day > day {
					day, reached = e.Day, 0
				}
				stage := slices.IndexFunc(stages, func(words *regexp.Regexp) bool { return words.MatchString(e.Text) })
				if e.Day < day || stage < reached && (stage >= 0 || reached >= nightfall && !strings.Contains(e.Text, "hardship")) {
					t.Fatalf("%q comes too late in %q", e.Text, storyOf(c, forGM))
				}
				reached = max(reached, stage)
				// A camp is logged at dawn. Everything else is told in the log's order.
				if forGM && events[e.Events[0]].Kind != campaign.Camped {
					if e.Events[0] < lastEvent {
						t.Fatalf("%q is out of the log's order in %q", e.Text, storyOf(c, forGM))
					}
					lastEvent = e.Events[0]
				}
			}
		}
	})
}

func TestAPartyThatHaltsEarlyMeetsTheDaysCreaturesBeforeItCamps(t *testing.T) {
	c, _, err := zones.Put(playtest.Prairie(ct.Rules("pathcrawl", "use.meetings", "false", "day.encounter_on", "12")), campaign.Zone{Ground: "plains", Encounters: "wolves (seen: 3 wolves and 12 cubs)"})
	c = ct.Travelled(ct.Must(c, err), "@100,100", "north 1 mile", 0)
	told := playtest.Told(c, false)
	if len(told) != 5 || told[0] != "In the morning the party met three wolves and twelve cubs." || told[3] != "They went only a mile north that day." || !strings.Contains(told[4], "night") {
		t.Errorf("their report is %q", told)
	}
}

// inTown has slept at Oakford and gone in next morning, as far as a building with a key.
func inTown(t *testing.T, notes, gmNotes string) *campaign.Campaign {
	t.Helper()
	c := ct.Travelled(playtest.QuietRoad(), "Wayside Inn", "to Oakford", 0)
	region, oakford := c.Open, ct.Named(c, "Oakford").ID
	c = ct.Must(mapedit.AddMapAt(c, oakford, campaign.NewSheet("Oakford", atlas.TownMap, "")))
	c = ct.With(c, atlas.Feature{Kind: atlas.Building, Name: "Custom House", Area: ct.Box(100, 100, 140, 140), Notes: notes, GMNotes: gmNotes})
	c = ct.Must(play.GoIn(c.WithOpen(region), oakford))
	return ct.Travelled(c, "", "straight to Custom House", 0)
}

func TestATownEnteredAfterANightIsInTheNextDayWithTheCallsMadeThere(t *testing.T) {
	c := inTown(t, "A hard bench.", "")
	playtest.WantEqual(t, "the day of entering", entryWith(t, c, "entered Oakford").Day, 3)
	wantInStory(t, c, false, "There they called at the Custom House.", 1)
}

func TestACallAtABuildingDoesNotShowThePlayersThatTheGMHasAKeyForIt(t *testing.T) {
	c := inTown(t, "", "A smuggler.")
	wantInStory(t, c, true, "called at the Custom House", 1)
	playtest.WantEqual(t, "their report", playtest.Told(c, false), playtest.Told(inTown(t, "", ""), false))
}

func TestTheFoodRunsOutOnlyIfThereWasSomeInThePacks(t *testing.T) {
	const last = "the last of their food"
	pair := []rules.Member{{Name: "Anna", Role: rules.Character}, {Name: "Bob", Role: rules.Character}}
	trip := func(set *rules.Set, rations int) *campaign.Campaign {
		c := ct.Must(ct.SetOut(ct.ProvingGround().WithRules(set).WithSeed(2), "Oakford", "to Highkeep"))
		c, _ = playtest.Travelled(t, ct.Must(roster.WithCompany(c, rules.Company{Members: pair, Rations: rations})), 0, false)
		return c
	}
	wantInStory(t, trip(ct.Rules("isla-grande"), 0), false, last, 0)
	c := trip(playtest.NoEncounters("pathcrawl", "use.foraging", "false"), 2)
	wantInStory(t, c, false, last, 1)
	wantInStory(t, c, false, "Anna and Bob went hungry.", 1)
	wantInStory(t, c, false, "Anna and Bob went hungry again.", 2)
}

func TestTurningBackIsTold(t *testing.T) {
	wantInStory(t, ct.Travelled(playtest.QuietRoad(), "Oakford", "to Wayside Inn; to Oakford", 0), false, "Wayside Inn, and there turned back west.", 1)
	wantInStory(t, ct.Travelled(playtest.QuietRoad(), "Oakford", "to Highkeep", 0), false, "turned back", 0)
}

func TestAPathIsTakenOnlyIfThePartyWentAlongIt(t *testing.T) {
	wantInStory(t, ct.Travelled(playtest.QuietRoad(), "Oakford", "to Old Mill", 0), false, "took the Mill Trail", 1)
	wantInStory(t, ct.Travelled(playtest.QuietRoad(), "Oakford", "to Highkeep", 0), false, "Mill Trail", 0)
	c := ct.Travelled(playtest.QuietRoad(), "Old Mill", "to Wayside Inn", 0)
	wantInStory(t, ct.Travelled(c, "", "to Oakford", 0), false, "Mill Trail", 1)
}

func TestAGoalThatIsRenamedStaysInItsSentence(t *testing.T) {
	c := playtest.QuietRoad()
	c = ct.Travelled(ct.Must(disclose.Reveal(c, ct.Named(c, "Old Mill").ID)), "Oakford", "to Old Mill", 1)
	mill := ct.Named(c, "Old Mill")
	mill.Name, mill.PlayerName = "Rat King's Hall", "Old Mill"
	c = playtest.Reopened(ct.Must(c.Change(mill)))
	wantInStory(t, c, true, "from Oakford for Rat King's Hall", 1)
	wantInStory(t, c, false, "from Oakford for Old Mill", 1)
	wantInStory(t, c, false, "Rat King", 0)
}

func TestARiverThatIsFollowedForDaysIsNotNamedEveryNight(t *testing.T) {
	river := playtest.Trail("Long Water", orb.Point{90, 100}, orb.Point{250, 100})
	river.Kind, river.Tier = atlas.River, atlas.Major
	c := playtest.Eastward(playtest.Prairie(playtest.NoEncounters("pathcrawl"), river), 90, rules.Member{Name: "Ann", Role: rules.Character, Guide: true})
	c, _ = playtest.Travelled(t, c, 0, false)
	wantInStory(t, c, false, "along the Long Water", 1)
	wantInStory(t, c, false, "Long Water", 1)
	wantInStory(t, c, false, "camped on its bank", 1)
}

func TestADungeonDayGoesInThroughItsRoomsAndOut(t *testing.T) {
	c := ct.Must(play.GoOut(ct.Travelled(ct.InCrypt(), "", "to Well", 0)))
	wantInStory(t, c, false, "Inside, they found their way to the Well. They came out into the open again.", 1)
}
