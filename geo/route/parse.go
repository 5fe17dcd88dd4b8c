package route

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
)

type verb uint8

const (
	goTo verb = iota
	goStraight
	goAcross
	goDownstream
	goUpstream
	goFor
	goUntil
	goSketch
	goFollow
	goBack
)

// A step is one part of a route, as typed.
type step struct {
	text string
	verb verb
	// target is a place, or for goUntil what stops the walk.
	target  string
	heading orb.Point
	// bearing is the heading as it was typed, for goFor and goUntil.
	bearing string
	// amount is a distance in unit, or in hexes if unit is empty, or a sketch's number.
	amount float64
	unit   atlas.Unit
}

const examples = `"to PLACE", "straight to PLACE", "across to PLACE", "south 3 hexes", "ne 10 miles", "south until river", "downstream to PLACE", "follow road east" or "back"`

var (
	thenWord   = regexp.MustCompile(`(?i),? then,? `)
	toStep     = regexp.MustCompile(`(?i)^(?:(straight|across|downstream|upstream) )?to (.+)$`)
	untilStep  = regexp.MustCompile(`(?i)^([a-z -]+?) until (.+)$`)
	forStep    = regexp.MustCompile(`(?i)^([a-z -]+?) (-?[0-9.,]+) ?([a-z]*)$`)
	sketchStep = regexp.MustCompile(`(?i)^sketch ([0-9]{1,4})$`)
)

func parse(text string) ([]step, error) {
	var steps []step
	for part := range strings.SplitSeq(text, ";") {
		part = strings.Join(strings.Fields(part), " ")
		for _, words := range splitAtThen(" " + part) {
			words = strings.TrimSpace(words)
			if words == "" {
				continue
			}
			s, err := parseStep(words)
			if err != nil {
				return nil, err
			}
			steps = append(steps, s)
		}
	}
	if len(steps) == 0 {
		return nil, errors.New("the route is empty: try " + examples)
	}
	return steps, nil
}

// LastStep splits a route's words into the steps before the last, and the place that
// the last one goes to. The place is empty if that step names none, as a bearing does.
func LastStep(text string) (before []string, place string, err error) {
	steps, err := parse(text)
	if err != nil {
		return nil, "", err
	}
	last := steps[len(steps)-1]
	for _, s := range steps[:len(steps)-1] {
		before = append(before, s.text)
	}
	if last.verb == goUntil || last.verb == goFollow {
		return before, "", nil
	}
	return before, last.target, nil
}

// Destinations lists the places, as they were written, that a route's steps go to. It is empty for a route that cannot be read.
func Destinations(text string) (places []string) {
	steps, _ := parse(text)
	for _, s := range steps {
		if s.target != "" && s.verb != goUntil && s.verb != goFollow {
			places = append(places, s.target)
		}
	}
	return places
}

// splitAtThen splits only where a step follows, so that a name may hold the word.
func splitAtThen(text string) []string {
	var parts []string
	for _, at := range slices.Backward(thenWord.FindAllStringIndex(text, -1)) {
		rest := text[at[1]:]
		if toStep.MatchString(rest) || untilStep.MatchString(rest) || forStep.MatchString(rest) ||
			sketchStep.MatchString(rest) || followStep.MatchString(rest) || backStep.MatchString(rest) {
			parts, text = append(parts, rest), text[:at[0]]
		}
	}
	parts = append(parts, text)
	slices.Reverse(parts)
	return parts
}

func parseStep(text string) (step, error) {
	s := step{text: text}
	var err error
	if m := toStep.FindStringSubmatch(text); m != nil {
		verbs := map[string]verb{"": goTo, "straight": goStraight, "across": goAcross, "downstream": goDownstream, "upstream": goUpstream}
		s.verb, s.target = verbs[strings.ToLower(m[1])], m[2]
		return s, nil
	}
	if m := backStep.FindStringSubmatch(text); m != nil {
		s.verb, s.target = goBack, m[1]
		return s, nil
	}
	if m := followStep.FindStringSubmatch(text); m != nil {
		return parseFollow(s, m[1])
	}
	if m := sketchStep.FindStringSubmatch(text); m != nil {
		s.verb = goSketch
		s.amount, err = strconv.ParseFloat(m[1], 64)
		return s, err
	}
	if m := untilStep.FindStringSubmatch(text); m != nil {
		s.verb, s.bearing, s.target = goUntil, m[1], m[2]
		s.heading, err = parseBearing(m[1])
		return s, err
	}
	if m := forStep.FindStringSubmatch(text); m != nil {
		s.verb, s.bearing = goFor, m[1]
		if s.heading, err = parseBearing(m[1]); err != nil {
			return s, err
		}
		if s.amount, err = strconv.ParseFloat(m[2], 64); err != nil || s.amount <= 0 || s.amount > atlas.MaxCoordinate {
			return s, fmt.Errorf("%q is not a distance: write a number above zero, like 3 or 2.5", m[2])
		}
		s.unit, err = parseUnit(m[3])
		return s, err
	}
	return s, fmt.Errorf("%q is not a step of a route: try %s", text, examples)
}

func parseBearing(words string) (orb.Point, error) {
	points := strings.Fields("n nne ne ene e ese se sse s ssw sw wsw w wnw nw nnw")
	letters := strings.NewReplacer("north", "n", "south", "s", "east", "e", "west", "w", "-", "", " ", "")
	i := slices.Index(points, letters.Replace(strings.ToLower(words)))
	if i < 0 {
		return orb.Point{}, fmt.Errorf("%q is not a compass point: use one of the sixteen, like south, ne or west-northwest", words)
	}
	sin, cos := math.Sincos(float64(i) * math.Pi / 8)
	if i%4 == 0 {
		sin, cos = math.Round(sin), math.Round(cos)
	}
	return orb.Point{sin, cos}, nil
}

// parseUnit gives no unit for a count of hexes or squares.
func parseUnit(word string) (atlas.Unit, error) {
	word = strings.ToLower(word)
	unit := atlas.UnitNamed(word)
	if unit == "" && !slices.Contains([]string{"hex", "hexes", "square", "squares"}, word) {
		return "", errors.New("a distance needs its unit: hexes, miles, km, feet or metres")
	}
	return unit, nil
}
