package browsertest

import (
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"pathcrawl/app/internal/phones"
)

func TestTheMapShowsAtOnceAndOneTapJoinsForGood(t *testing.T) {
	tb := marches(t)
	p := tb.scan()
	p.until("probe.drawn()")
	p.shows("The Greywater Marches")
	if got := tb.server.Players(); len(got) != 0 {
		t.Fatalf("before any tap, %v have joined", got)
	}
	p.joinAs("Brok")
	want := []phones.Player{{Name: "Brok", Character: "Brok", Awake: true}}
	if got := tb.server.Players(); !slices.Equal(got, want) {
		t.Errorf("the players are %v, want %v", got, want)
	}

	p.do(chromedp.Reload())
	p.until("probe.drawn()")
	p.lacks("Who are you?")
	p.tap("Who is at the table")
	p.shows("You are Brok")
}

func TestAnOnlookerIsAskedTheirNameAndKeepsTheirWords(t *testing.T) {
	tb := marches(t)
	p := tb.scan()
	p.tap("Close", "Record", "People")
	p.write("Someone met", "Old Meg")
	p.tap("Add")
	p.write("Your name", "Zoë")
	p.tap("Join", "Add")
	p.showsIn(".writings .author", "Zoë")
}

func TestAPhoneWaitsForTheFirstShowing(t *testing.T) {
	tb := unshownTable(t, "skarnmark")
	p := tb.scan()
	p.shows("Nothing has been shown yet")
	p.shoot("unshown")
	for _, control := range []string{"Places", "Route", "Point", "Today", "Record", "Report", "People", "Gear", "Order", "Close"} {
		p.tap(control)
	}
	tb.show()
	p.lacks("Nothing has been shown yet")
	p.until("probe.drawn()")
}

func TestAPhoneSaysThatItsAddressHasBeenReplaced(t *testing.T) {
	tb := marches(t)
	p := tb.seat("Ann")
	p.until("probe.drawn()")
	p.refused.Store(true)
	tb.server.ReplaceToken(phones.NewToken())
	p.shows("This address has been replaced")
	p.until("probe.tiles().length === 0")
	p.shoot("replaced")

	p.do(chromedp.Navigate(tb.server.Address()))
	eventually(t, "Ann is back, with no tap", func() bool { return tb.isAwake("Ann") })
}
