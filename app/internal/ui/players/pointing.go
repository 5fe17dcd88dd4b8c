package players

import (
	"sync/atomic"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phones"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/app/internal/ui/kit"
)

// A phoneOutlet hands the players' copy to their phones, and keeps the last, to know which maps they hold.
type phoneOutlet struct {
	server *phones.Server
	last   atomic.Pointer[pocket.Copy]
}

// Show is part of present.Pocket.
func (o *phoneOutlet) Show(c *pocket.Copy) {
	o.last.Store(c)
	o.server.Show(c)
}

// held is what the phones have been given.
func (o *phoneOutlet) held() *pocket.Copy {
	if c := o.last.Load(); c != nil {
		return c
	}
	return &pocket.Copy{}
}

// SetPhones makes the players' phones one of their screens, or with nil, takes them away.
func (s *Screens) SetPhones(server *phones.Server) {
	switch {
	case server != nil:
		s.phones = &phoneOutlet{server: server}
		s.presenter.AttachPocket(s.phones)
	case s.phones != nil:
		s.phones = nil
		s.presenter.AttachPocket(nil)
	}
}

// InView reports whether one of the players' maps is the one in the GM's window.
func (s *Screens) InView(id pocket.MapID) bool {
	open, known := pocket.MapIn(s.shell.Desk().Campaign(), id)
	return known && open == s.mapInView()
}

func (s *Screens) mapInView() campaign.MapID {
	c := s.shell.Desk().Campaign()
	if s.shell.Mode().Has(kit.PlayersPanel) {
		return c.ForPlayers().Open
	}
	return c.Open
}

// Flash points at a place: on the GM's map, on the TV, and on the phones if they hold that map.
func (s *Screens) Flash(at orb.Point) {
	if !s.canPoint() {
		s.tellHowToOpen()
		return
	}
	s.view.Flash(at)
	if s.tv != nil {
		s.tv.Flash(at, "")
	}
	if s.phones == nil {
		return
	}
	for _, m := range s.phones.held().Maps {
		if s.InView(m.ID) {
			s.phones.server.Point(phones.Pointer{By: "GM", Map: m.ID, At: at})
		}
	}
}

// FlashFor shows where a player points, on whichever of the GM's window and the TV has that map.
func (s *Screens) FlashFor(p phones.Pointer) {
	if s.InView(p.Map) {
		s.view.FlashFor(p.By, p.At)
	}
	if s.tv != nil && s.phones != nil && s.phones.held().Shown == p.Map {
		s.tv.Flash(p.At, p.By)
	}
}

func (s *Screens) canPoint() bool { return s.tv != nil || s.phones != nil }

// Offers lets a right click point at a place, while the players have a screen to see that on.
func (s *Screens) Offers(target kit.Target) []kit.Action {
	if !s.canPoint() {
		return nil
	}
	return []kit.Action{{Name: "Point here, for the players", Run: func() { s.Flash(target.At) }, Public: true}}
}
