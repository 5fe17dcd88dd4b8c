package phones

import (
	"sync"

	"pathcrawl/app/internal/phones/tiles"
	"pathcrawl/app/internal/pocket"
)

// A showing is a copy that the players have been handed.
type showing struct {
	copy *pocket.Copy
	// state is the copy as the page reads it. The first phone to need it pays for it, and never the caller of Show.
	state func() document
}

type stateJSON struct {
	Copy  *pocket.Copy                `json:"copy"`
	Grids map[pocket.MapID]tiles.Grid `json:"grids"`
}

func newShowing(c *pocket.Copy) *showing {
	if c == nil {
		c = pocket.Empty()
	}
	return &showing{c, sync.OnceValue(func() document {
		grids := map[pocket.MapID]tiles.Grid{}
		for _, m := range c.Maps {
			grids[m.ID] = tiles.GridOf(m)
		}
		return newDocument(jsonType, encode(stateJSON{c, grids}))
	})}
}

// A start is where a proposed route sets out from: the active group, on its map.
type start struct {
	on   pocket.MapID
	flag pocket.Flag
}

func (s *showing) start() start {
	for _, m := range s.copy.Maps {
		for _, flag := range m.Flags {
			if flag.Active {
				return start{m.ID, flag}
			}
		}
	}
	return start{}
}
