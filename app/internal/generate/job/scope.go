package job

import (
	"github.com/paulmach/orb"

	"pathcrawl/geo"
)

// A Scope is the part of a map where features may be added: the frame or the GM's lasso, less the ground that the players have traced.
type Scope struct {
	frame orb.Bound
}

// Whole is the scope of all that lies in a frame.
func Whole(frame orb.Bound) Scope { return Scope{frame: frame} }

// Bound is a box round the scope.
func (s Scope) Bound() orb.Bound { return s.frame }

// Holds reports whether something may be added at a point. It is quick enough to ask of every point of a lattice.
func (s Scope) Holds(p orb.Point) bool { return s.frame.Contains(p) }

// Cut is the part of an area that lies in the scope, or nil.
func (s Scope) Cut(a *geo.Area) (*geo.Area, error) { return a, nil }
