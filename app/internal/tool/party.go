package tool

import (
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/play"
	"pathcrawl/geo/route"
)

// Party puts the party on the map, with no time passing.
const Party Name = "Party"

func partySpec() Spec {
	return Spec{
		Name: Party, Key: "Y",
		icon:       `<path d="M7 4l13 4.5L7 13z" fill="#cf4a3a" stroke="#a83a2c"/><path d="M7 3v18" stroke="#94836d" stroke-width="2"/>`,
		hint:       "Click to put the party there. No time passes.",
		Traits:     OpensPlay | ChoosesGroup | NamesNothing,
		Controls:   RulesBar,
		newGesture: func() gesture { return &partyGesture{} },
	}
}

// A partyGesture puts the party where the button comes up.
type partyGesture struct {
	noGesture
	target snap
}

func (g *partyGesture) move(tb *Toolbox, p Pointer, _ bool) {
	g.target = tb.finder().snap(p, siteOrWay)
}

func (g *partyGesture) release(tb *Toolbox, _ Pointer) {
	before := tb.Desk.Campaign()
	if !placeParty(tb, g.target) {
		return
	}
	if tb.Desk.Campaign() != before {
		tb.Desk.Route.Clear()
	}
	tb.Pick(Route)
}

func (g *partyGesture) preview() Preview { return Preview{Snaps: g.target.marks()} }

// placeParty moves the party with no time passing, and reports whether it is there.
func placeParty(tb *Toolbox, to snap) bool {
	place := route.Place{Point: to.at}
	if to.to.IsSite() {
		place.Site = to.to.ID
	}
	if party, placed := tb.Desk.Day.Now().Party(); placed && party.At == place.Point && party.Lost == nil {
		return true
	}
	return tb.Desk.Do("place the party", func(c *campaign.Campaign) (*campaign.Campaign, error) { return play.PlaceParty(c, place) })
}

// A pennantGesture drags the party by its pennant. It stands in for the gesture of any tool with DragsPennant.
type pennantGesture struct {
	drag   stroke
	held   Pointer
	from   orb.Point
	target snap
}

func (g *pennantGesture) busy() bool { return true }

func (g *pennantGesture) press(tb *Toolbox, p Pointer) {
	party, _ := tb.Desk.Day.Now().Party()
	g.held, g.from = p, party.At
	g.move(tb, p, true)
}

func (g *pennantGesture) move(tb *Toolbox, p Pointer, _ bool) {
	g.drag.add(p)
	g.target = tb.finder().snap(p, siteOrWay)
}

func (g *pennantGesture) release(tb *Toolbox, p Pointer) {
	tb.gesture = tb.spec.newGesture()
	if g.drag.dragged {
		placeParty(tb, g.target)
		return
	}
	// A click is for whatever lies under the pennant.
	tb.gesture.press(tb, g.held)
	tb.gesture.release(tb, p)
}

func (g *pennantGesture) preview() Preview {
	if !g.drag.dragged {
		return Preview{}
	}
	return Preview{Stroke: []orb.Point{g.from, g.target.at}, Snaps: []orb.Point{g.target.at}}
}

func (g *pennantGesture) hint(*Toolbox) string {
	return "Let go to put the party there. No time passes."
}
