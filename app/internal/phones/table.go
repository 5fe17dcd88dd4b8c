package phones

import (
	"fmt"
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
	// onlookers meters the posts of all phones that have not joined, and joins their joining.
	onlookers, joins meter

	mu        sync.Mutex
	seats     []*seat
	streams   streams
	proposals []Proposal
	// start is where every proposal sets out from.
	start start
}

// A seat is a phone that has joined. Phones that give the same name are one player.
type seat struct {
	phone, name, character string
	heard                  time.Time
	posts                  meter
}

func newTable(l limits, serial *atomic.Int64, changed func()) *table {
	return &table{limits: l, changed: changed, serial: serial, onlookers: meter{rate: l.postsOfAPhone}, joins: meter{rate: l.joins}}
}

// announce has the GM and every stream look at the table again.
func (t *table) announce() {
	t.streams.wake()
	t.changed()
}

func (t *table) seatOf(phone string) *seat {
	if i := slices.IndexFunc(t.seats, func(s *seat) bool { return s.phone == phone }); i >= 0 {
		return t.seats[i]
	}
	return nil
}

// join seats a phone, or renames it. It reports whether the name is new to this phone and in use on another that is awake.
func (t *table) join(phone, name, character string) (shared bool, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	s := t.seatOf(phone)
	if s == nil && !t.joins.allow(time.Now()) || s != nil && !s.posts.allow(time.Now()) {
		return false, tooFast()
	}
	for _, other := range t.seats {
		if other.name != name || s != nil && s.name == name || !t.streams.has(other.phone) {
			continue
		}
		if character != "" && other.character != "" && character != other.character {
			return false, refusal{http.StatusConflict, fmt.Sprintf("%s is here already, and plays %s. Add an initial to your name.", name, other.character)}
		}
		shared = true
	}
	if s == nil {
		if len(t.seats) >= t.limits.phones && !t.unseatSleeper() {
			return false, refusal{http.StatusServiceUnavailable, fmt.Sprintf("The table is full: it seats %d phones.", t.limits.phones)}
		}
		s = &seat{phone: phone, posts: meter{rate: t.limits.postsOfAPhone}}
		t.seats = append(t.seats, s)
	}
	s.name, s.character, s.heard = name, character, time.Now()
	// A proposal goes with the name that made it, since nobody else could take it back.
	t.proposals = slices.DeleteFunc(t.proposals, func(p Proposal) bool {
		return !slices.ContainsFunc(t.seats, func(s *seat) bool { return s.name == p.By })
	})
	t.announce()
	return shared, nil
}

// unseatSleeper frees the seat of the phone that has slept longest, if any sleeps.
func (t *table) unseatSleeper() bool {
	longest := -1
	for i, s := range t.seats {
		if !t.streams.has(s.phone) && (longest < 0 || s.heard.Before(t.seats[longest].heard)) {
			longest = i
		}
	}
	if longest >= 0 {
		t.seats = slices.Delete(t.seats, longest, longest+1)
	}
	return longest >= 0
}

// sender counts a post against a phone's rate, and says whose it is. The name is empty if the phone has not joined.
func (t *table) sender(phone string) (Player, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	player, posts := Player{}, &t.onlookers
	if s := t.seatOf(phone); s != nil {
		s.heard = time.Now()
		player, posts = Player{Name: s.name, Character: s.character}, &s.posts
	}
	if !posts.allow(time.Now()) {
		return player, tooFast()
	}
	return player, nil
}

// A roll is the table as the GM and the players are told of it.
type roll struct {
	Players   []Player   `json:"players"`
	Proposals []Proposal `json:"proposals"`
}

func (t *table) roll() roll {
	t.mu.Lock()
	defer t.mu.Unlock()
	players := []Player{}
	for _, s := range t.seats {
		next := Player{s.name, s.character, t.streams.has(s.phone)}
		i := slices.IndexFunc(players, func(p Player) bool { return p.Name == s.name })
		switch {
		case i < 0:
			players = append(players, next)
		case next.Awake && !players[i].Awake:
			players[i] = next
		case next.Awake == players[i].Awake && next.Character != "":
			players[i].Character = next.Character
		}
	}
	return roll{players, append([]Proposal{}, t.proposals...)}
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
	if own := t.streams.of(s.phone); len(own) >= t.limits.streamsOfAPhone {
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
	if seat := t.seatOf(s.phone); seat != nil {
		seat.heard = time.Now()
		t.announce()
	}
}
