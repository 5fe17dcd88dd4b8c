package browsertest

import (
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/phones"
)

func (tb *table) proposal() phones.Proposal {
	tb.t.Helper()
	eventually(tb.t, "the GM has a proposal", func() bool { return len(tb.server.Proposals()) == 1 })
	return tb.server.Proposals()[0]
}

func TestARouteIsPlannedByTapsAndProposedAndTheGMTakesIt(t *testing.T) {
	tb := marches(t)
	ann, bo := tb.seat("Ann"), tb.seat("Bo")
	inn, mill := tb.place("Wayside Inn").At, tb.place("Old Mill").At
	ann.tap("Route")
	ann.tapMap(mill)
	ann.showsIn(".sheet h2", " mi")
	toTheMill := ask[string](ann, "document.querySelector('.sheet h2').innerText")

	// There is blank paper between the mill and the fells to its north.
	ann.tap("Straight")
	ann.tapMap(orb.Point{inn[0] - 12, inn[1] + 30})
	ann.until("document.querySelector('.leg.guessed') && document.querySelector('.leg:not(.guessed)')")
	ann.wantFit("route-guessed")
	ann.tap("Undo the last stop")
	ann.showsIn(".sheet h2", toTheMill)
	ann.until("!document.querySelector('.leg.guessed')")

	ann.tap("Propose to the GM")
	proposal := tb.proposal()
	if proposal.By != "Ann" || proposal.Route.Words != "to Old Mill" {
		t.Errorf("%s proposes %q", proposal.By, proposal.Route.Words)
	}
	bo.shows("Ann proposes a route: to Old Mill · " + toTheMill)
	wantNear(t, "the end of Ann's route on Bo's phone", bo.middleOf(".goal"), bo.pixelOf(mill), 3)
	bo.shoot("proposal")

	tb.server.Answer(proposal.ID, true)
	ann.shows("The GM has taken your route.")
	bo.shows("The GM has taken Ann's route.")
	bo.until("!document.querySelector('.leg')")
}

func TestARouteIsTypedAndCanBeTakenBackOrTurnedDown(t *testing.T) {
	tb := marches(t)
	p := tb.seat("Ann")
	p.tap("Route")
	p.write("A route in words", "east 12 miles")
	p.tap("Measure")
	p.showsIn(".sheet h2", "2 hexes · 12 mi")

	p.refused.Store(true)
	p.write("A route in words", "; to Xanadu")
	p.tap("Measure")
	p.showsIn(".planner .trouble", "Xanadu")
	p.showsIn(".sheet h2", "12 mi")

	p.tap("Propose to the GM")
	tb.proposal()
	p.tap("Take back")
	eventually(t, "the GM has no proposal", func() bool { return len(tb.server.Proposals()) == 0 })
	p.tap("Propose to the GM")
	tb.server.Answer(tb.proposal().ID, false)
	p.shows("The GM has turned down your route.")
}
