package handout_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/handout"
	"pathcrawl/app/internal/record"
	"pathcrawl/app/internal/zones"
	"pathcrawl/rules"
)

func mission(n int) handout.Choices { return handout.Choices{Kind: handout.Mission, Mission: n} }

func markdown(t *testing.T, c *campaign.Campaign, choices handout.Choices) string {
	t.Helper()
	return read(t, write(t, c, choices, filepath.Join(t.TempDir(), "out.md")))
}

func TestAMissionsReportTellsOfThatNightAlone(t *testing.T) {
	t.Parallel()
	inEachType(t, played(), mission(1), func(t *testing.T, seen string) {
		wantInOrder(t, seen, "Mission 1: The ford", "Who came", "Anna and Bram", "Leader", "Anna", "Quartermaster", "Bram", "cartographer and chronicler",
			"The report", "Days 1–2", "Bram fell in.", "101 in coin: 25 to each who came, and 51 to the common fund.", "It stands at 51.",
			"torches 3 Bram group damp", "Old Meg sells eels", "at the end of mission 1", "Wayside Inn: Good beds.")
		wantNone(t, seen, "by the fire", "quiet week", "Ferryman", "Reeds", "secrets")
	})
	wantInOrder(t, markdown(t, played(), mission(2)), "5 to each who came, and 5 to the common fund", "6 was spent from it, and it stands at 50.", "Good beds.", "Reeds")
}

func TestTheNarrativeHasTheWholeRecordLessWhatWasLeftOut(t *testing.T) {
	t.Parallel()
	inEachType(t, withPhase(played()), handout.Choices{}, func(t *testing.T, seen string) {
		wantInOrder(t, seen, "Phase 1: missions 1 to 10 We went south.", "Before the first mission", "We met by the fire.",
			"Mission 1: The ford Anna (leader) and Bram (quartermaster)", "torches (3)", "After mission 1", "A quiet week.", "Mission 2: Downstream",
			"Mission 3 Nothing was written down.", "The map: Proving Ground", "Good beds.", "Reeds hide a boat.", "Ferryman Odo", "Old Meg",
			"Marching order", "Anna, Bram", "Watch 1", "Bram", "Watch 2", "Anna", "carried by Anna", "torches 3 Bram")
		wantNone(t, seen, "fell in")
	})
}

func TestACampaignWithNoMissionHasANarrative(t *testing.T) {
	t.Parallel()
	wantInOrder(t, markdown(t, ct.ProvingGround(), handout.Choices{}), "The story Nothing was written down.", "The map")
	wantInOrder(t, markdown(t, ct.Travelled(ct.ProvingGround(), "Wayside Inn", "to Oakford", 0), handout.Choices{}), "The story", "Day 1", "Oakford", "The map")
}

func TestANewPlayerGetsOnlyTheSummariesAndTheMap(t *testing.T) {
	t.Parallel()
	phases := handout.Choices{Kind: handout.Phases}
	wantInOrder(t, markdown(t, played(), phases), "There is no phase summary yet", "has had 2.", "The map")
	seen := markdown(t, withPhase(played()), phases)
	wantInOrder(t, seen, "We went south.", "The map")
	wantNone(t, seen, "no phase summary", "The ford", "Old Meg")
}

func TestTheGMsVersionsWarnAndMarkEachSecret(t *testing.T) {
	t.Parallel()
	c := ct.WithCrypt(played()).WithOpen(0)
	c = ct.Must(record.AddEntry(ct.Must(record.StartMission(c, campaign.Mission{}, false)), "They are followed.", true))
	c = indexed(record.MeetPerson(indexed(record.MeetPerson(indexed(record.MeetPerson(c, "Old Meg", false)), "Old Meg: a hag", true)), "The Grey Man", true))
	c = keyed(c, ct.Named(c, "Oakford").Point, "", "The reeve is bought.")
	wantInOrder(t, markdown(t, c, handout.Choices{ForGM: true}), "This holds your secrets.", "GM only: They are followed.", "A: Oakford: GM only: The reeve is bought.",
		"The map: The Crypt GM only: the players do not know", "GM only: a hag", "The Grey Man GM only")
	inEachType(t, c, handout.Choices{Kind: handout.Mission, Mission: 3, ForGM: true}, func(t *testing.T, seen string) {
		wantInOrder(t, seen, "This holds your secrets.", "GM only: They are followed.", "GM only: a hag", "so far in mission 3")
	})
}

func TestTheCheatSheetHasThePlacesDistancesAndNextEncounters(t *testing.T) {
	t.Parallel()
	sheet := handout.Choices{Kind: handout.CheatSheet, ForGM: true}
	c, _, err := zones.Put(played(), campaign.Zone{Name: "The Moor", Area: ct.Box(10, 10, 30, 30), Listed: []rules.Encounter{{What: "2 wights", Surprised: true}}})
	if err != nil {
		t.Fatal(err)
	}
	inEachType(t, c, sheet, func(t *testing.T, seen string) {
		wantInOrder(t, seen, "This holds your secrets.", "Good beds.", "Marching order", "Sites", "Wayside Inn inn", "visited", "Distances", "Oakford", " mi",
			"The Moor • 2 wights (they are surprised)", "forest • "+zones.Upcoming(c, zones.Defaults(c, "forest"), 1)[0].What)
		wantNone(t, seen, "jungle")
	})
	seen := markdown(t, ct.InCrypt(), sheet)
	wantInOrder(t, seen, "The Crypt", "Rooms", "Well room 2", "GM only: It has no bottom.", "Vault room 3", "secret", "dungeon •")
	wantNone(t, seen, "Distances", "plains")
}

func TestTheCheatSheetOfAContinentKeepsToWhatIsNear(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("a continent is slow to draw under the race detector")
	}
	seen := markdown(t, ct.Must(ct.SetOut(ct.Continent(), ct.Site(5, 5), "to "+ct.Site(10, 5))), handout.Choices{Kind: handout.CheatSheet, ForGM: true})
	wantInOrder(t, seen, "the nearest 150 of 8000", ct.Site(6, 6), "Distances", ct.Site(5, 5))
	wantNone(t, seen, ct.Site(50, 50))
}

func TestChoicesThatMakeNoHandoutAreRefused(t *testing.T) {
	t.Parallel()
	for want, choices := range map[string]handout.Choices{
		"no mission 0": mission(0), "no mission 3: the campaign has had 2": mission(3), "no mission -1": mission(-1),
		"only for the GM": {Kind: handout.CheatSheet}, `"saga"`: {Kind: "saga"},
	} {
		if _, err := handout.Prepare(played(), choices); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v, want %q", choices, err, want)
		}
	}
}

func BenchmarkNarrativeOf100MissionsAnd2000People(b *testing.B) {
	c := played()
	for n := 3; n <= 100; n++ {
		c = ct.Must(record.StartMission(c, campaign.Mission{Title: fmt.Sprint("Errand ", n), Came: []string{"Anna", "Bram"}, Coin: 50}, false))
		for i := range 30 {
			c = ct.Must(record.AddEntry(c, fmt.Sprint("The party counted ", i, " crows on the gallows by the ford, and went the long way round."), false))
		}
		c = ct.Must(record.EndMission(c))
	}
	c = recorded(c, func(r *campaign.Record) {
		for i := len(r.People); i < 2000; i++ {
			r.People = append(r.People, campaign.Person{
				Name: fmt.Sprint("Åsa of the Mill ", i), Notes: "Sells eels at the ford, and knows more than she says.",
				Placed: true, Met: r.People[0].Met, Day: 1, Missions: []int{1 + i%100},
			})
		}
	})
	b.Run("prepare", func(b *testing.B) {
		for b.Loop() {
			if _, err := handout.Prepare(c, handout.Choices{}); err != nil {
				b.Fatal(err)
			}
		}
	})
	for _, extension := range handout.Extensions() {
		b.Run(extension[1:], func(b *testing.B) {
			for path := filepath.Join(b.TempDir(), "narrative"+extension); b.Loop(); {
				write(b, c, handout.Choices{}, path)
			}
		})
	}
}
