package phones

import (
	"fmt"
	"net/http"
	"slices"
	"time"
)

// A seat is a phone that has joined. Phones that give the same name are one player.
type seat struct {
	phone, name, character string
	heard                  time.Time
	posts                  meter
}

// seats are those of one table, whose lock guards them. A phone is awake while it has a stream.
type seats struct {
	limits limits
	taken  []*seat
	// onlookers meters the posts of all phones that have not joined, and joins their joining.
	onlookers, joins meter
}

func newSeats(l limits) *seats {
	return &seats{limits: l, onlookers: meter{rate: l.postsOfAPhone}, joins: meter{rate: l.joins}}
}

// of is a phone's seat, or nil.
func (all *seats) of(phone string) *seat {
	if i := slices.IndexFunc(all.taken, func(s *seat) bool { return s.phone == phone }); i >= 0 {
		return all.taken[i]
	}
	return nil
}

func (all *seats) named(name string) []*seat {
	return slices.DeleteFunc(slices.Clone(all.taken), func(s *seat) bool { return s.name != name })
}

// take gives a phone a seat under a name. It reports whether it has come to share the name with a phone that is awake.
func (all *seats) take(phone, name, character string, awake streams) (shared bool, err error) {
	s := all.of(phone)
	if s == nil && !all.joins.allow(time.Now()) || s != nil && !s.posts.allow(time.Now()) {
		return false, tooFast()
	}
	// A phone that joins again after a sleep keeps the name that it had.
	if s == nil || s.name != name {
		if shared, err = all.mayShare(name, character, awake); err != nil {
			return false, err
		}
	}
	if s == nil {
		if len(all.taken) >= all.limits.phones && !all.freeOne(awake) {
			return false, refusal{http.StatusServiceUnavailable, fmt.Sprintf("The table is full: it seats %d phones.", all.limits.phones)}
		}
		s = &seat{phone: phone, posts: meter{rate: all.limits.postsOfAPhone}}
		all.taken = append(all.taken, s)
	}
	s.name, s.character, s.heard = name, character, time.Now()
	return shared, nil
}

// mayShare refuses a name that is plainly someone else's, since they play another character.
func (all *seats) mayShare(name, character string, awake streams) (shared bool, err error) {
	for _, other := range all.named(name) {
		if !awake.has(other.phone) {
			continue
		}
		if character != "" && other.character != "" && character != other.character {
			return false, refusal{http.StatusConflict, fmt.Sprintf("%s is here already, and plays %s. Add an initial to your name.", name, other.character)}
		}
		shared = true
	}
	return shared, nil
}

// freeOne frees the seat of the phone that has slept longest, if any sleeps.
func (all *seats) freeOne(awake streams) bool {
	asleep := slices.DeleteFunc(slices.Clone(all.taken), func(s *seat) bool { return awake.has(s.phone) })
	if len(asleep) == 0 {
		return false
	}
	longest := slices.MinFunc(asleep, func(a, b *seat) int { return a.heard.Compare(b.heard) })
	all.taken = slices.DeleteFunc(all.taken, func(s *seat) bool { return s == longest })
	return true
}

// hear counts a post against its phone's rate, and gives the phone's player if it has one.
func (all *seats) hear(phone string) (Player, error) {
	player, posts := Player{}, &all.onlookers
	if s := all.of(phone); s != nil {
		s.heard = time.Now()
		player, posts = Player{Name: s.name, Character: s.character}, &s.posts
	}
	if !posts.allow(time.Now()) {
		return player, tooFast()
	}
	return player, nil
}

// players lists each name once, with the character of a phone that is awake if there is one.
func (all *seats) players(awake streams) []Player {
	players := []Player{}
	for _, s := range all.taken {
		next := Player{s.name, s.character, awake.has(s.phone)}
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
	return players
}
