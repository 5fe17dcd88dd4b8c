// Package gear reads a typed line of gear, such as "3 torches" or "-375 gp". It knows nothing of campaigns.
package gear

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A Kind is what a line counts.
type Kind int

// Coin is gold. Rations and Water are each counted in days for one.
const (
	Thing Kind = iota
	Coin
	Rations
	Water
)

// A Line is some gear that is gained, or with a negative Count, given up.
type Line struct {
	Kind       Kind
	Count      int
	Name, Note string
}

// Most bounds a count.
const Most = 1_000_000_000

// figure matches anything that is written like a number, whole or not.
const figure = `[0-9]+(?:[.,'’/][0-9]+| [0-9]{3}\b)*`

var (
	figureAlone = regexp.MustCompile(`^` + figure + `$`)
	figureFirst = regexp.MustCompile(`^(\+?)(` + figure + `)(.+)$`)
	figureLast  = regexp.MustCompile(`^(.+?) (` + figure + `)$`)
	timesFirst  = regexp.MustCompile(`(?i)^(?:(` + figure + `) ?(?:[x*] |× ?)|[x×](` + figure + `) )(\PN.*)$`)
	timesLast   = regexp.MustCompile(`(?i)^(.+?)(?:(?: [x*]| ?×) ?(` + figure + `)| \([x×]?(` + figure + `)\))$`)
	wholeNumber = regexp.MustCompile(`^(?:[0-9]+|[1-9][0-9]{0,2}(?:[,'’ ][0-9]{3})+)$`)
	// notYetCounted follows the first figure of "2d6 arrows", "10k gp" and "2-3 torches".
	notYetCounted = regexp.MustCompile(`(?i)^(?:d[0-9]|k |[-–][0-9])`)
	minus         = regexp.MustCompile(`^[-−–—－]`)
)

// Parse reads what stood before a line's colon, and the note that stood after it. Each has single spaces.
func Parse(text, note string) (Line, error) {
	if text == "" {
		return Line{}, errors.New(`write what it is, with any count before it: "3 torches"`)
	}
	sign := minus.FindString(text)
	text = text[len(sign):]
	if text == "" || text[0] == ' ' {
		return Line{}, errors.New(`a dash alone may be a minus or not: write "2 torches" to add them, or "-2 torches" to take them away`)
	}
	if figureAlone.MatchString(note) && !figureFirst.MatchString(text) {
		text, note = text+" x"+note, ""
	}
	line, err := parseUnsigned(text)
	if err != nil {
		return Line{}, err
	}
	if line.Count < 1 || line.Count > Most {
		return Line{}, fmt.Errorf("%q: the count must be from 1 to %d", text, Most)
	}
	if sign != "" {
		line.Count = -line.Count
	}
	line.Note = strings.TrimSpace(line.Note + " " + note)
	return line, nil
}

func parseUnsigned(text string) (Line, error) {
	if found := timesFirst.FindStringSubmatch(text); found != nil {
		return times(found[1]+found[2], found[3])
	}
	if found := timesLast.FindStringSubmatch(text); found != nil {
		return times(found[2]+found[3], found[1])
	}
	// A last figure belongs to a thing's name, as in "key 3".
	if found := figureLast.FindStringSubmatch(text); found != nil && (isOtherCoin(found[1]) || classify(found[1]).Kind != Thing) {
		return counted(found[2], classify(found[1]))
	}
	return parseCountFirst(text)
}

// times reads a line whose count has an x. The rest may have a count of its own, as in "7 rations x4".
func times(count, rest string) (Line, error) {
	if !figureFirst.MatchString(rest) {
		return counted(count, classify(rest))
	}
	each, err := parseCountFirst(rest)
	if err != nil {
		return Line{}, err
	}
	return counted(count, each)
}

func parseCountFirst(text string) (Line, error) {
	one := Line{Kind: Thing, Count: 1, Name: text}
	found := figureFirst.FindStringSubmatch(text)
	if found == nil || figureAlone.MatchString(text) {
		// With no count, "coin" or "gold" is a keepsake.
		if line := classify(text); line.Kind != Coin {
			return line, nil
		}
		return one, nil
	}
	plus, count := found[1] != "", found[2]
	name, spaced := strings.CutPrefix(found[3], " ")
	line := classify(name)
	first, second, twoFigures := strings.Cut(count, " ")
	switch {
	case line.Kind != Thing || isOtherCoin(name):
		return counted(count, line)
	case !spaced && notYetCounted.MatchString(name):
		return Line{}, fmt.Errorf(`%q has no plain count: write a whole number, like "7 arrows"`, text)
	case twoFigures && (startsWithMeasure(name) || startsWithCoin(name)):
		return counted(first, Line{Kind: Thing, Count: 1, Name: second + " " + name})
	case startsWithCoin(name):
		return Line{}, fmt.Errorf(`%q may be coin or a thing: write one kind of coin to a line, like "50 gp: a reward", or a thing, like "gem: worth 50 gp"`, text)
	case plus || !spaced || startsWithMeasure(name):
		return one, nil
	default:
		return counted(count, line)
	}
}

// counted multiplies a line by a typed count.
func counted(count string, line Line) (Line, error) {
	if !wholeNumber.MatchString(count) {
		return Line{}, fmt.Errorf("%q is not plainly a whole number: write the count in digits alone, like 1000", count)
	}
	n, err := strconv.Atoi(strings.NewReplacer(",", "", "'", "", "’", "", " ", "").Replace(count))
	if err != nil || n > Most/max(1, line.Count) {
		return Line{}, fmt.Errorf("%q: the count must be from 1 to %d", count, Most)
	}
	line.Count *= n
	return line, nil
}
