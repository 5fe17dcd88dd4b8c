package edit_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/store"
)

func TestAnyRunOfChangesUndoneGivesEachEarlierCampaignBack(t *testing.T) {
	first := ct.ProvingGround()
	rapid.Check(t, func(t *rapid.T) {
		h := editorOf(first)
		states := []string{playtest.Content(t, first)}
		for range rapid.IntRange(1, 12).Draw(t, "changes") {
			before := h.Campaign()
			if h.Do("change", to(ct.Change(t, before))); h.Campaign() != before {
				states = append(states, playtest.Content(t, h.Campaign()))
			}
		}
		for i := len(states) - 2; i >= 0; i-- {
			h.StepBack()
			if diff := cmp.Diff(states[i], playtest.Content(t, h.Campaign())); diff != "" {
				t.Fatalf("undone to step %d:\n%s", i, diff)
			}
		}
		if h.StepBack() {
			t.Fatalf("a step is left over: %s", h.Notice().Text)
		}
		for h.StepForward() {
			states = states[1:]
		}
		if len(states) != 1 || states[0] != playtest.Content(t, h.Campaign()) {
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
		h := editorOf(c)
		if h.Do(name, to(next)); h.StepBack() {
			t.Errorf("%s left a step", name)
		}
	}
}

func editorOf(c *campaign.Campaign) *edit.Editor {
	return desk.New(c, func() edit.SizeCheck { return new(store.SizeChecker).Check }).Editor
}

// to is the change that gives a campaign.
func to(next *campaign.Campaign) edit.Change {
	return func(*campaign.Campaign) (*campaign.Campaign, error) { return next, nil }
}
