package tool_test

import (
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
)

// atTheDen has the party at a private pause at 110, 100, two miles south of a secret.
func atTheDen(t *testing.T) (h *hand, den campaign.Place) {
	secret := atlas.Feature{Kind: atlas.Ruin, Tier: atlas.Local, Name: "Den", Secret: true, GMNotes: "A wyrm.", Point: orb.Point{110, 102}}
	c := playtest.Eastward(playtest.Prairie(playtest.NoEncounters("pathcrawl"), secret), 48)
	h = newHand(t, c, tool.Route)
	h.Day.Manner = play.Manner{Pause: true, Cues: true}
	want(t, "the heading", h.goOn().Heading, "Secret in sight: Den, 2 mi north")
	return h, campaign.FeaturePlace(c.Open, ct.Named(c, "Den").ID)
}

func TestAPrivatePauseCallsAttentionToItsKeyUntilThePartyGoesOn(t *testing.T) {
	h, den := atTheDen(t)
	attends := func() bool { return slices.Equal(h.Day.Attention(), []campaign.Place{den}) }
	want(t, "at the pause", attends(), true)
	theirs, _ := h.Day.PlayersNext()
	want(t, "each side's button", h.Day.Prompt().Next+", "+theirs, "Go on with day 1, Travel day 1")
	h.Do("reveal", func(c *campaign.Campaign) (*campaign.Campaign, error) { return disclose.Reveal(c, den.Feature) })
	want(t, "once it is revealed", attends(), true)
	h.goOn()
	want(t, "at night", len(h.Day.Attention()), 0)
	h.Undo()
	want(t, "after an undo", attends(), true)
}

func TestANewRouteAtAPrivatePauseStartsThere(t *testing.T) {
	h, _ := atTheDen(t)
	h.Route.SetDraft(planning.Request{Route: "south 6 miles"})
	h.goOn()
	party, _ := h.Campaign().Party()
	wantNear(t, "east", party.At[0], 110, 0.01)
	wantNear(t, "the day's march", party.Marched, 16, 0.01)
}
