// Package phones serves the players' page. It is handed their copy and never the campaign, so no reply can differ by a secret.
package phones

import (
	"context"
	"errors"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/pocket"
)

// Options say where a server listens, and whom it tells of what the players do. The functions are called on the server's goroutines.
type Options struct {
	// Listen is a host and a port. Names are any other hosts that it answers to, such as a tunnel's.
	Listen string
	Names  []string
	// Token is the secret part of the address.
	Token Token
	// Do changes the campaign for a player, who reads the news or the error.
	Do func(context.Context, pocket.Act) (news string, err error)
	// Pointed is told when a player points, and Changed when the players or the proposals have changed. Neither may block.
	Pointed func(Pointer)
	Changed func()
}

// A Token is 128 random bits, as they are written in an address.
type Token string

// NewToken makes a token.
func NewToken() Token { return "" }

// A Player is someone who has joined.
type Player struct {
	Name      string `json:"name"`
	Character string `json:"character,omitempty"`
	// Awake is set while their phone is connected.
	Awake bool `json:"awake"`
}

// A Pointer is a player's finger on a map.
type Pointer struct {
	By  string       `json:"by"`
	Map pocket.MapID `json:"map"`
	At  orb.Point    `json:"at"`
}

// A Proposal is a route that a player has put to the GM. Each player has one at most.
type Proposal struct {
	ID    string       `json:"id"`
	By    string       `json:"by"`
	Route pocket.Route `json:"route"`
}

// A Server serves the page. Its methods may be called on any goroutine, and none waits for a phone.
type Server struct{}

// Start starts listening. The players have no map until Show.
func Start(o Options) (*Server, error) { return nil, errors.New("the server cannot start yet") }

// Address is the whole address to give the players.
func (s *Server) Address() string { return "" }

// Show hands the players a copy. If it is the same as the last, no phone hears of it.
func (s *Server) Show(c *pocket.Copy) {}

// Point shows every phone where the GM points.
func (s *Server) Point(p Pointer) {}

// Players lists who has joined.
func (s *Server) Players() []Player { return nil }

// Proposals lists those that wait for the GM, the oldest first.
func (s *Server) Proposals() []Proposal { return nil }

// Answer ends a proposal, and tells the players whether it was taken.
func (s *Server) Answer(id string, taken bool) {}

// ReplaceToken shuts out every phone until it has the new address.
func (s *Server) ReplaceToken(t Token) {}

// Close stops serving.
func (s *Server) Close() {}

// LocalHosts lists this computer's addresses on its networks, the likeliest to be the table's first.
func LocalHosts() []string { return nil }
