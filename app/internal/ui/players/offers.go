package players

import "pathcrawl/app/internal/ui/kit"

// Offers lets a right click point at a place, while the players have a screen to see that on.
func (s *Screens) Offers(target kit.Target) []kit.Action {
	if s.tv == nil {
		return nil
	}
	return []kit.Action{{Name: "Point here, for the players", Run: func() { s.Flash(target.At) }, Public: true}}
}
