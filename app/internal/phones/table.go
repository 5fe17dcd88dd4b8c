package phones

import (
	"net/http"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"pathcrawl/app/internal/pocket"
)

// A table is who has joined, what they have proposed, and the streams by which they hear of it. Nothing here waits for a phone.
type table struct {
	limits limits
	// changed is told when the players or the proposals may have changed. It must not block.
	changed func()
	// serial numbers the proposals. It outlasts the table, so that an answer never meets a later proposal of the same id.
	serial *atomic.Int64

	mu        sync.Mutex
	seats     *seats
	streams   streams
	proposals []Proposal
	// start is where every proposal sets out from.
	start start
}

func newTable(l limits, serial *atomic.Int64, changed func()) *table {
	return &table{limits: l, changed: changed, serial: serial, seats: newSeats(l)}
}

// announce has the GM and every stream look at the table again.
func (t *table) announce() {
	t.streams.wake()
	t.changed()
}

// join seats a phone, or renames it. It reports whether the name is new to this phone and in use on another that is awake.
func (t *table) join(phone, name, character string) (shared bool, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if shared, err = t.seats.take(phone, name, character, t.streams); err != nil {
		return false, err
	}
	// A proposal goes with the name that made it, since nobody else could take it back.
	t.proposals = slices.DeleteFunc(t.proposals, func(p Proposal) bool { return len(t.seats.named(p.By)) == 0 })
	t.announce()
	return shared, nil
}

// sender counts a post against a phone's rate, and says whose it is. The name is empty if the phone has not joined.
func (t *table) sender(phone string) (Player, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.seats.hear(phone)
}

// A company is the table as the GM and the players are told of it.
type company struct {
	Players   []Player   `json:"players"`
	Proposals []Proposal `json:"proposals"`
}

func (t *table) company() company {
	t.mu.Lock()
	defer t.mu.Unlock()
	return company{t.seats.players(t.streams), append([]Proposal{}, t.proposals...)}
}

// propose puts a route in place of a player's last. It refuses one that was measured before the party moved.
func (t *table) propose(by string, route pocket.Route, from start) (Proposal, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if from != t.start {
		return Proposal{}, refusal{http.StatusConflict, "The party has just moved. Plan the route again."}
	}
	p := Proposal{ID: strconv.FormatInt(t.serial.Add(1), 10), By: by, Route: route}
	t.proposals = append(slices.DeleteFunc(t.proposals, func(p Proposal) bool { return p.By == by }), p)
	t.announce()
	return p, nil
}

func (t *table) takeBack(by string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.proposals = slices.DeleteFunc(t.proposals, func(p Proposal) bool { return p.By == by })
	t.announce()
}

// An answer tells the players what became of a proposal. One has lapsed if the party moved while it waited.
type answer struct {
	ID     string `json:"id"`
	By     string `json:"by"`
	Taken  bool   `json:"taken"`
	Lapsed bool   `json:"lapsed,omitempty"`
}

func (t *table) answer(id string, taken bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if i := slices.IndexFunc(t.proposals, func(p Proposal) bool { return p.ID == id }); i >= 0 {
		t.streams.tell(newEvent("answer", answer{ID: id, By: t.proposals[i].By, Taken: taken}))
		t.proposals = slices.Delete(t.proposals, i, i+1)
		t.announce()
	}
}

// shown has every stream look at a new showing, in which routes set out from a start. If that has moved, the proposals lapse.
func (t *table) shown(from start) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if from != t.start && len(t.proposals) > 0 {
		for _, p := range t.proposals {
			t.streams.tell(newEvent("answer", answer{ID: p.ID, By: p.By, Lapsed: true}))
		}
		t.proposals = nil
		t.changed()
	}
	t.start = from
	t.streams.wake()
}

func (t *table) point(p Pointer) {
	e := newEvent("point", p)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.streams.tell(e)
}

// connect adds a stream. A phone's oldest gives way to it, since a phone that slept leaves dead ones behind.
func (t *table) connect(s *stream) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if own := t.streams.of(s.phone); s.phone != "" && len(own) >= t.limits.streamsOfAPhone {
		own[0].end()
		t.streams = t.streams.without(own[0])
	}
	if len(t.streams) >= t.limits.streams {
		return refusal{http.StatusServiceUnavailable, "Too many pages are open at this table. Close one, and try again."}
	}
	t.streams = append(t.streams, s)
	t.announce()
	return nil
}

func (t *table) disconnect(s *stream) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.streams = t.streams.without(s)
	if seat := t.seats.of(s.phone); seat != nil {
		seat.heard = time.Now()
		t.announce()
	}
}
