package campaign_test

import (
	"bytes"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/export/geojson"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/views"
)

// content is a deep copy of all that a campaign holds, the players' atlas too.
func content(t rapid.TB, c *campaign.Campaign) string {
	data, err := store.Encode(c)
	if err != nil {
		t.Fatal(err)
	}
	all, view := bytes.NewBuffer(data), views.Players(c)
	if err := geojson.Write(all, view.Atlas, view.Marks); err != nil {
		t.Fatal(err)
	}
	return all.String()
}

func TestAnyRunOfChangesUndoneGivesEachEarlierCampaignBack(t *testing.T) {
	first := ct.ProvingGround()
	rapid.Check(t, func(t *rapid.T) {
		h := campaign.NewHistory(first)
		states := []string{content(t, first)}
		for range rapid.IntRange(1, 12).Draw(t, "changes") {
			before := h.Now()
			if h.Do("change", ct.Change(t, before)); h.Now() != before {
				states = append(states, content(t, h.Now()))
			}
		}
		for i := len(states) - 2; i >= 0; i-- {
			h.Undo()
			if diff := cmp.Diff(states[i], content(t, h.Now())); diff != "" {
				t.Fatalf("undone to step %d:\n%s", i, diff)
			}
		}
		if name := h.Undo(); name != "" {
			t.Fatalf("a step %q is left over", name)
		}
		for h.Redo() != "" {
			states = states[1:]
		}
		if len(states) != 1 || states[0] != content(t, h.Now()) {
			t.Fatal("redoing everything did not give the last campaign")
		}
	})
}

func TestAChangeThatChangesNothingLeavesNoStep(t *testing.T) {
	c := ct.ProvingGround()
	town, lair := ct.Named(c, "Oakford"), ct.Named(c, "Wyrm Lair")
	for name, next := range map[string]*campaign.Campaign{
		"same fields":       ct.Must(c.Change(town)),
		"reveal the known":  ct.Must(disclose.Reveal(c, town.ID)),
		"conceal a secret":  ct.Must(disclose.Conceal(c, lair.ID)),
		"delete nothing":    ct.Must(c.Delete(9999)),
		"the same pace":     ct.Must(c.WithPace("Laden")),
		"the same rule set": c.WithRules(c.Rules),
	} {
		h := campaign.NewHistory(c)
		if h.Do(name, next); h.Undo() != "" {
			t.Errorf("%s left a step", name)
		}
	}
}

func TestANewStepAfterAnUndoDropsTheRedo(t *testing.T) {
	c := ct.ProvingGround()
	h := campaign.NewHistory(c)
	h.Do("first", ct.Must(c.WithPace("light")))
	h.Undo()
	h.Do("second", ct.Must(c.WithPace("heavy")))
	if name := h.Redo(); name != "" || h.Now().Pace != "heavy" {
		t.Errorf("redid %q, and the pace is %s", name, h.Now().Pace)
	}
}
