package phonepanel

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/phones"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/geo"
	"pathcrawl/render"
)

// take sets the party out on a proposed route. If it cannot, the proposal stays for the GM to decline.
func (p *Phones) take(proposal phones.Proposal) {
	if !p.on() {
		return
	}
	if !p.shell.Desk().TakeRoute(proposal.Route) {
		// The desk's reason may name a secret.
		p.shell.Announce(edit.Notice{Text: "That route cannot be taken now. Press F4 and try again, to see why.", Problem: true})
		return
	}
	p.session.server.Answer(proposal.ID, true)
	p.shell.Mode().Show(kit.PlayPanel)
	kit.Tell(p.shell, fmt.Sprintf("The party takes %s's route. Space, or %s, travels it.", proposal.By, p.shell.Action(menus.GoOn).KeyText()))
}

func (p *Phones) decline(proposal phones.Proposal) {
	if p.on() {
		p.session.server.Answer(proposal.ID, false)
		kit.Tell(p.shell, proposal.By+"'s route is declined.")
	}
}

// The proposalList floats at the top of the map, with a card for each of the oldest few proposals.
type proposalList struct {
	shell         kit.Shell
	take, decline func(phones.Proposal)
	object, cards *fyne.Container
	// listed has what the cards and the legs were made from.
	listed []listing
	legs   []render.RouteLeg
}

type listing struct {
	id     string
	inView bool
}

func newProposalList(shell kit.Shell, take, decline func(phones.Proposal)) *proposalList {
	l := &proposalList{shell: shell, take: take, decline: decline, cards: container.NewVBox()}
	l.object = container.New(layout.NewCustomPaddedLayout(8, 0, 0, 0), container.NewVBox(container.NewCenter(l.cards)))
	return l
}

func (l *proposalList) sync(proposals []phones.Proposal, inView func(pocket.MapID) bool) {
	const mostCards = 3
	var listed []listing
	for _, proposal := range proposals {
		listed = append(listed, listing{proposal.ID, inView(proposal.Route.Map)})
	}
	if slices.Equal(listed, l.listed) {
		return
	}
	l.listed, l.legs, l.cards.Objects = listed, nil, nil
	for i, proposal := range proposals[:min(len(proposals), mostCards)] {
		l.cards.Add(l.card(proposal, listed[i].inView))
		if listed[i].inView {
			l.legs = append(l.legs, legsOf(proposal.Route)...)
		}
	}
	if more := len(proposals) - mostCards; more > 0 {
		l.cards.Add(onCard(widget.NewLabel(phrase.Counted(float64(more), 0, "more route waits", "more routes wait") + " behind these")))
	}
	l.object.Refresh()
}

func legsOf(r pocket.Route) (legs []render.RouteLeg) {
	for _, leg := range r.Legs {
		if len(leg.Line) > 1 {
			legs = append(legs, render.RouteLeg{Line: geo.NewLine(leg.Line...), Faint: true})
		}
	}
	return legs
}

func (l *proposalList) card(proposal phones.Proposal, inView bool) fyne.CanvasObject {
	const width = 360
	route := proposal.Route
	what, cost := kit.ClippedLabel(), kit.ClippedLabel()
	what.TextStyle.Bold = true
	what.SetText(proposal.By + " proposes: " + phrase.OneLine(route.Words))
	cost.SetText(route.Headline + kit.IfElse(inView, "", ", on another map") + kit.IfElse(route.Warning == "", "", " · "+route.Warning))
	tip := func() kit.Tip {
		return kit.Tip{Title: route.Words, Text: route.Headline + ", by the players' map. " + phrase.Sentence(route.Warning)}
	}
	take := kit.NewButton(l.shell, "Take it", tip, l.shell.Callback(func() { l.take(proposal) }))
	take.Importance = widget.HighImportance
	decline := kit.NewButton(l.shell, "Decline", kit.Saying("Tells the players that the route is not taken"), l.shell.Callback(func() { l.decline(proposal) }))
	// Each label has padding of its own, so they may overlap.
	words := container.New(layout.NewCustomPaddedVBoxLayout(-12), what, cost)
	return onCard(container.NewHBox(kit.AtLeast(width, 0, words), container.NewCenter(take), container.NewCenter(decline)))
}
