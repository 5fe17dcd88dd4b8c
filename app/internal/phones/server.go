// Package phones serves the players' page. It is handed their copy and never the campaign, so no reply can differ by a secret.
package phones

import (
	"cmp"
	"context"
	"io"
	"log"
	"net"
	"net/http"
	"reflect"
	"sync"
	"sync/atomic"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/phones/page"
	"pathcrawl/app/internal/phones/tiles"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/render/fault"
)

// Options say where a server listens, and whom it tells of what the players do.
// The functions are called on the server's goroutines, and any may be nil.
type Options struct {
	// Listen is a host and a port. A port alone is on loopback, a host alone takes a free port, and ":port" is on every network.
	Listen string
	// Names are any other hosts that it answers to, such as a tunnel's. Each may have a port, and may start with http:// or https://.
	Names []string
	// Token is the secret part of the address. If it is empty, a new one is made.
	Token Token
	// Do changes the campaign for a player, one act at a time. It must return when its context ends.
	// The player reads the news or the error, unless that is a fault or the context's.
	Do func(context.Context, pocket.Act) (news string, err error)
	// Pointed is told when a player points, and Changed when the players or the proposals have changed. Neither may block.
	Pointed func(Pointer)
	Changed func()
	// Busy reports whether the GM's window needs the processor, so that tiles give way to it. It must not block.
	Busy func() bool
	// Faulted is told of a panic that stopped a request. The server goes on.
	Faulted func(fault.Fault)
}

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

// A Proposal is a route that a player has put to the GM. Each player has one at most, and it lapses when they are shown that the party has moved.
type Proposal struct {
	ID    string       `json:"id"`
	By    string       `json:"by"`
	Route pocket.Route `json:"route"`
}

// A Server serves the page. Its methods may be called on any goroutine, and none waits for a phone.
type Server struct {
	http     *http.Server
	listener net.Listener
	guard    *guard
	api      *api
	ctx      context.Context
	stop     context.CancelFunc
	// changed holds a signal that Options.Changed may be due.
	changed chan struct{}
	serial  atomic.Int64
	// mu keeps a new showing and a new table from missing each other.
	mu sync.Mutex
}

// Start starts listening. The players have no map until Show.
func Start(o Options) (*Server, error) { return startWithin(usualLimits(), o) }

func startWithin(l limits, o Options) (*Server, error) {
	files, err := pageFiles(page.Files())
	if err != nil {
		return nil, err
	}
	listener, at, err := open(o.Listen, o.Names)
	if err != nil {
		return nil, err
	}
	s := &Server{listener: listener, guard: newGuard(at, l), changed: make(chan struct{}, 1)}
	s.ctx, s.stop = context.WithCancel(context.Background())
	s.api = &api{
		options: o, limits: l, files: files, tiles: tiles.Cache{Busy: o.Busy}, ruler: &pocket.Ruler{}, receipts: receipts{most: l.receipts},
		acting: newQueue(l.acts), measuring: newQueue(l.measuring), drawing: newQueue(l.tiles),
	}
	s.api.showing.Store(newShowing(nil))
	s.ReplaceToken(o.Token)
	s.http = &http.Server{
		Handler: s.guard.before(s.api.serve), ConnContext: withConnection, ConnState: s.guard.connections.follow,
		MaxHeaderBytes: l.headerBytes, ReadHeaderTimeout: l.headerTime, ReadTimeout: l.readTime, WriteTimeout: l.writeTime, IdleTimeout: l.idleTime,
		DisableGeneralOptionsHandler: true, ErrorLog: log.New(io.Discard, "", 0),
	}
	go s.http.Serve(listener) //nolint:errcheck // it outlasts any passing error, and returns when it is closed
	if o.Changed != nil {
		go s.tellOfChanges(o.Changed)
	}
	return s, nil
}

// tellOfChanges has a goroutine to itself, so that the function may call the server, and is never called from inside Show or Answer.
func (s *Server) tellOfChanges(changed func()) {
	last := company{[]Player{}, []Proposal{}}
	for {
		select {
		case <-s.ctx.Done():
			return
		case <-s.changed:
		}
		if now := s.table().company(); s.ctx.Err() == nil && !reflect.DeepEqual(now, last) {
			last = now
			s.api.report(fault.Catch(changed))
		}
	}
}

func (s *Server) table() *table { return s.guard.sitting.Load().table }

// Address is the whole address to give the players.
func (s *Server) Address() string { return s.addressAt(s.guard.origins.first()) }

// NamedAddresses has the whole address under each of Options.Names.
func (s *Server) NamedAddresses() []string {
	addresses := s.guard.origins.named()
	for i, origin := range addresses {
		addresses[i] = s.addressAt(origin)
	}
	return addresses
}

func (s *Server) addressAt(origin string) string {
	return origin + "/" + string(s.guard.sitting.Load().token) + "/"
}

// OnLoopback reports whether only this computer can connect.
func (s *Server) OnLoopback() bool { return s.guard.origins.at.Addr().IsLoopback() }

// Show hands the players a copy. If it is the same as the last, no phone hears of it.
func (s *Server) Show(c *pocket.Copy) {
	s.mu.Lock()
	defer s.mu.Unlock()
	shown := newShowing(c)
	s.api.showing.Store(shown)
	s.table().shown(shown.start())
}

// Point shows every phone where the GM points, unless that is on a map that the players do not have.
func (s *Server) Point(p Pointer) {
	if _, known := s.api.showing.Load().copy.Map(p.Map); known {
		s.table().point(p)
	}
}

// Players lists who has joined, the first to join first.
func (s *Server) Players() []Player { return s.table().company().Players }

// Proposals lists those that wait for the GM, the oldest first.
func (s *Server) Proposals() []Proposal { return s.table().company().Proposals }

// Answer ends a proposal, and tells the players whether it was taken.
func (s *Server) Answer(id string, taken bool) { s.table().answer(id, taken) }

// ReplaceToken shuts out every phone until it has the new address, and forgets the players and their proposals.
func (s *Server) ReplaceToken(t Token) {
	s.mu.Lock()
	defer s.mu.Unlock()
	next := &sitting{token: cmp.Or(t, NewToken()), table: newTable(s.api.limits, &s.serial, func() { signal(s.changed) })}
	next.ctx, next.end = context.WithCancel(s.ctx)
	next.table.shown(s.api.showing.Load().start())
	if last := s.guard.sitting.Swap(next); last != nil {
		last.end()
	}
	signal(s.changed)
}

// Close stops serving, and frees the port.
func (s *Server) Close() {
	s.stop()
	// The HTTP server may not have taken the listener yet. Closing either twice does no harm.
	_ = s.http.Close()
	_ = s.listener.Close()
}
