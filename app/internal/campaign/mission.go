package campaign

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pathcrawl/app/internal/gear"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// A Mission is one evening of play.
type Mission struct {
	Title string
	Came  []string
	// Roles names who holds each of Roles, in that order.
	Roles [4]string
	// From and To bound its events in the log. To means nothing until it has Ended.
	From, To int
	Ended    bool
	// Coin is the haul, and Spent what was taken from the common fund.
	Coin, Spent int
	// Summary is that of the phase which the mission closes.
	Summary string
}

// Roles lists the four that players take on.
func Roles() [4]string { return [4]string{"leader", "quartermaster", "cartographer", "chronicler"} }

// PhaseLength is how many missions make a phase.
const PhaseLength = 10

// MostCount bounds any count of coin or of things.
const MostCount = gear.Most

func (m Mission) check(after, logged int, last bool) error {
	switch {
	case m.From < after || m.From > logged || m.Ended && (m.To < m.From || m.To > logged):
		return errors.New("its part of the log does not exist, or is another's")
	case !m.Ended && !last:
		return errors.New("it has not ended, and is not the last")
	case min(m.Coin, m.Spent) < 0 || max(m.Coin, m.Spent) > MostCount:
		return fmt.Errorf("its coin must be from 0 to %d", MostCount)
	default:
		return nil
	}
}

// Unfilled lists the roles that nobody holds.
func (m Mission) Unfilled() (roles []string) {
	for i, role := range Roles() {
		if m.Roles[i] == "" {
			roles = append(roles, role)
		}
	}
	return roles
}

// WithCame has other people come. Whoever is no longer among them gives up their roles.
func (m Mission) WithCame(names []string) Mission {
	m.Came = names
	for i, holder := range m.Roles {
		if !slices.ContainsFunc(names, func(name string) bool { return atlas.SameName(name, holder) }) {
			m.Roles[i] = ""
		}
	}
	return m
}

// Split shares out the haul: half among those who came, and the rest, with any odd coins, to the common fund.
func (m Mission) Split() (each, toFund int) {
	if len(m.Came) > 0 {
		each = m.Coin / 2 / len(m.Came)
	}
	return each, m.Coin - each*len(m.Came)
}

// Fund is the coin in the common fund after some missions.
func Fund(missions []Mission) (coin int) {
	for _, m := range missions {
		_, toFund := m.Split()
		coin += toFund - m.Spent
	}
	return coin
}

// Mission is the number of the one under way, or 0.
func (c *Campaign) Mission() int {
	if n := len(c.Record.Missions); n > 0 && !c.Record.Missions[n-1].Ended {
		return n
	}
	return 0
}

// NextMission is what the next would be unless the GM says otherwise: the same people in the same roles,
// or at first, the party's characters.
func (c *Campaign) NextMission() (m Mission) {
	if n := len(c.Record.Missions); n > 0 {
		last := c.Record.Missions[n-1]
		return Mission{Came: last.Came, Roles: last.Roles}
	}
	for _, member := range c.timekeeper().Company.Members {
		if member.Role == rules.Character && !member.Dead {
			m.Came = append(m.Came, member.Name)
		}
	}
	return m
}

// Unrecorded is where the part of the log starts that follows the last mission.
func (c *Campaign) Unrecorded() int {
	if n := len(c.Record.Missions); n > 0 {
		return c.Record.Missions[n-1].To
	}
	return 0
}

// StartMission starts the next. If it is late, it takes in all that has happened since the last.
func (c *Campaign) StartMission(m Mission, late bool) (*Campaign, error) {
	if n := c.Mission(); n > 0 {
		return nil, fmt.Errorf("mission %d is under way: end it first", n)
	}
	if m.From, m.To, m.Ended = c.Log.Len(), 0, false; late {
		m.From = c.Unrecorded()
	}
	return c.ChangeRecord(func(r *Record) error {
		r.Missions = append(r.Missions, m.tidy())
		return nil
	})
}

func (m Mission) tidy() Mission {
	came := m.Came
	m.Title, m.Summary, m.Came = OneLine(m.Title), strings.TrimSpace(m.Summary), nil
	for i := range m.Roles {
		m.Roles[i] = OneLine(m.Roles[i])
	}
	// Whoever holds a role came.
	seen := uniqueNames{}
	for _, name := range slices.Concat(came, m.Roles[:]) {
		if seen.add("", name) == nil {
			m.Came = append(m.Came, OneLine(name))
		}
	}
	return m
}

// ChangeMission changes the title, people, coin or summary of a mission.
func (c *Campaign) ChangeMission(number int, change func(*Mission)) (*Campaign, error) {
	if err := c.checkMission(number); err != nil {
		return nil, err
	}
	return c.ChangeRecord(func(r *Record) error {
		old := r.Missions[number-1]
		m := old
		change(&m)
		m.From, m.To, m.Ended = old.From, old.To, old.Ended
		r.Missions[number-1] = m.tidy()
		return nil
	})
}

// EndMission ends the one under way, and marks the tracing of each map as it stands.
func (c *Campaign) EndMission() (*Campaign, error) {
	number := c.Mission()
	if number == 0 {
		return nil, errors.New("no mission is under way: start one first")
	}
	next, err := c.ChangeRecord(func(r *Record) error {
		r.Missions[number-1].To, r.Missions[number-1].Ended = c.Log.Len(), true
		return nil
	})
	for i := 0; err == nil && i < len(next.Maps); i++ {
		if m := &next.Maps[i]; !m.Unknown {
			m.Tracing, err = m.Tracing.EndMission(number, c.today())
		}
	}
	if err != nil {
		return nil, err
	}
	return next, nil
}

// SummaryOwed is the number of the first ended mission that closes a phase and has no summary, or 0.
func (c *Campaign) SummaryOwed() int {
	for n := PhaseLength; n <= len(c.Record.Missions); n += PhaseLength {
		if m := c.Record.Missions[n-1]; m.Ended && m.Summary == "" {
			return n
		}
	}
	return 0
}
