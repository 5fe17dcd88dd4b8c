package rules

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
)

// tuned is a built-in set with some settings changed, given as "key=value".
func tuned(t *testing.T, name string, settings ...string) *Set {
	t.Helper()
	typed := map[string]string{}
	for _, setting := range settings {
		key, value, _ := strings.Cut(setting, "=")
		typed[key] = value
	}
	set, err := mustSet(t, name).With(typed)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// A script plays with given dice. It fails unless exactly those are asked for, in order.
type script struct {
	*testing.T
	Play
	set *Set
	at  Situation
}

func scripted(t *testing.T, set *Set, members ...Member) *script {
	for i := range members {
		if members[i].Role == "" {
			members[i].Role = Character
		}
	}
	return &script{T: t, set: set, Play: Play{Company: Company{Members: members}}, at: Situation{
		Ground: "plains", Next: func(bool) Encounter { return Encounter{What: "wolves"} }, Find: func() string { return "a well" },
	}}
}

// brief is the notes as "kind who what count", with what is empty left out.
func brief(notes []Note) string {
	var told []string
	for _, n := range notes {
		words := []string{string(n.Kind), n.Who, n.What}
		if n.Count != 0 {
			words = append(words, strconv.Itoa(n.Count))
		}
		if n.Kind != Quiet {
			told = append(told, strings.Join(strings.Fields(strings.Join(words, " ")), " "))
		}
	}
	return strings.Join(told, "; ")
}

// want plays to the end of the day or the errand, or to the spending, and compares
// the notes. Dice are written "d12=7 2d6=9", with a ! before those that are the GM's.
func (s *script) want(dice, notes string) {
	s.Helper()
	var all []Note
	throws := strings.Fields(dice)
	for range 1000 {
		next, more, need := s.Advance(s.set, s.at)
		s.Play, all = next, append(all, more...)
		switch need.Ask {
		case Proceed:
		case Roll:
			throws = s.answer(need.Dice, throws)
		case March:
			s.Play, s.at.Ahead = s.Marched(s.set, need.Days, s.at.Ground), s.at.Ahead-need.Days
		case Choose, Dusk:
			s.Play = s.Camp()
		case Over:
			s.Day = Day{}
			fallthrough
		default:
			if got := brief(all); got != notes || len(throws) > 0 {
				s.Errorf("with %s:\n got %q, leaving %v\nwant %q", dice, got, throws, notes)
			}
			return
		}
	}
	s.Fatal("a day without end")
}

func (s *script) answer(d Dice, throws []string) []string {
	s.Helper()
	name := strings.Fields(d.String())[0]
	if d.Secret {
		name = "!" + name
	}
	if len(throws) == 0 || !strings.HasPrefix(throws[0], name+"=") {
		s.Fatalf("asked for %s for %s, and the script has %v", name, d.For, throws)
	}
	var total int
	_, err := fmt.Sscan(strings.TrimPrefix(throws[0], name+"="), &total)
	if err == nil {
		s.Play, err = s.Rolled(d, total)
	}
	s.must(s.Play, err)
	return throws[1:]
}

func (s *script) must(p Play, err error) {
	s.Helper()
	if s.Play = p; err != nil {
		s.Fatal(err)
	}
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

const (
	quietDay = "d12=2 d12=12 d12=7 d12=3 "
	noChecks = "use.encounters=false"
	noFood   = "use.food=false"
)
