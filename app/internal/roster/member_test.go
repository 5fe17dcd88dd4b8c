package roster_test

import (
	"slices"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/roster"
	"pathcrawl/app/internal/starter"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

func TestChangingAMemberLeavesTheOldCampaignAloneAndNoChangeIsNoStep(t *testing.T) {
	tired := func(level int) func(*rules.Member) error {
		return func(m *rules.Member) error {
			m.Conditions = append(m.Conditions[:0], rules.Condition{Name: rules.Fatigued, Level: level})
			return nil
		}
	}
	before := ct.Must(roster.ChangeMember(ct.Must(roster.AddMember(playtest.AlongTheRoad(ct.ProvingGround()), "Ansa")), "ansa", tired(1)))
	after := ct.Must(roster.ChangeMember(before, "Ansa", tired(2)))
	level := func(c *campaign.Campaign) int { return c.Parties[0].Company.Members[0].Conditions[0].Level }
	if level(before) != 1 || level(after) != 2 {
		t.Errorf("the levels before and after are %d and %d", level(before), level(after))
	}
	if ct.Must(roster.ChangeMember(after, "Ansa", tired(2))) != after {
		t.Error("the same level again made a new campaign")
	}
}

func TestStrikingAnEncounterKeepsAllTheOthersInOrder(t *testing.T) {
	c := ct.ProvingGround()
	z := zones.Defaults(c, "forest")
	z.Listed = []rules.Encounter{{What: "the heir"}, {What: "his dog"}}
	for entry := range 6 {
		want := slices.Delete(zones.Upcoming(c, z, 10), entry, entry+1)
		if got := zones.Upcoming(c, zones.Strike(c, z, entry), 9); !slices.Equal(got, want) {
			t.Errorf("without entry %d the list is %v, want %v", entry, got, want)
		}
	}
}

func TestSavingAGroundWithItsStarterTablesChangesNothing(t *testing.T) {
	c := ct.ProvingGround()
	z := zones.Defaults(c, "swamp")
	z.Encounters, z.Peculiarities = starter.Tables(atlas.BuiltInKinds(), "swamp")
	if next, _, err := zones.Put(c, z); next != c {
		t.Errorf("it made a new campaign (error: %v)", err)
	}
}
