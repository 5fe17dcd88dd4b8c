package browsertest

import (
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/pocket"
)

// setOut starts the party for Old Mill, and plays its day as far as the first stop.
func (tb *table) setOut(manner play.Manner) {
	tb.t.Helper()
	must(tb.t, tb.try(func(c *campaign.Campaign) (*campaign.Campaign, error) {
		next, _, err := play.Play(ct.Must(ct.SetOut(c, "", "to Old Mill")), play.Order{Do: play.GoOn}, manner)
		return next, err
	}))
}

func TestAPlayerRollsTheDiceThatTheDayWaitsForAndAllSeeThem(t *testing.T) {
	tb := marches(t)
	tb.command("calendar", "--start", "3 March 1247")
	ann, bo := tb.seat("Ann"), tb.seat("Bo")
	bo.tap("Today")
	tb.setOut(atTheTable)
	before := tb.known().Today
	if before.Wanted == nil {
		t.Fatal("the day waits for no dice")
	}
	ann.shows(before.Wanted.For)
	ann.wantFit("roll")
	ann.tap("Roll " + before.Wanted.Dice)
	eventually(t, "a die has been rolled", func() bool { return len(tb.known().Today.Dice) > len(before.Dice) })
	today := tb.known().Today
	rolled := today.Dice[len(today.Dice)-1]
	ann.showsIn(".toast", rolled)
	bo.showsIn(".today", rolled)
	bo.showsIn(".sheet header", "3 March 1247")
	bo.showsIn(".today", today.Weather)
	bo.wantFit("today-rolled")
}

func TestAPlayerSpendsOnlyTheirOwnCharactersVitality(t *testing.T) {
	tb := marches(t)
	tb.command("travel", "--rules", "isla-grande", "--difficulty", "1", "--look")
	tb.setOut(play.Manner{Pause: true})
	mornings := func() []pocket.Morning { return tb.known().Today.Mornings }
	ansa, brok := mornings()[0], mornings()[1]
	offer := brok.Offers[0]

	p := tb.seat("Bo")
	p.tap("Today")
	p.shows("Whom do you play?")
	p.lacks(offer.Words)
	p.tap("Brok")
	p.shows(offer.Words)
	p.wantFit("vitality")
	if got := ask[int](p, "document.querySelectorAll('.cost').length"); got != len(brok.Offers) {
		t.Errorf("%d offers can be tapped, and Brok has %d", got, len(brok.Offers))
	}
	p.tap(offer.Words)
	eventually(t, "Brok has spent", func() bool { return mornings()[1].Left == brok.Left-offer.Cost })
	p.until("document.querySelectorAll('.today .row:first-child .pips .full').length === %s", brok.Left-offer.Cost)
	if got := mornings()[0].Left; got != ansa.Left {
		t.Errorf("Ansa has %d left, want %d", got, ansa.Left)
	}
}
