package gear

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

const perHead = `(?:each|apiece|a head|(?:per|for each|for every) \pL+|for (?:all|everyone|everybody|the party))`

var (
	likeSupplies = regexp.MustCompile(`(?i)\brations\b|\b(?:day|week)\S* (?:worth )?(?:of )?(?:food|water|provisions)\b|` +
		`^(?:ration|food|water|provisions),? \(?(?:for|from|` + perHead + `)\b`)
	// sharedOut has no figure, since "gems worth 50 gp each" is a name.
	sharedOut = regexp.MustCompile(`(?i)^\D+ \(?` + perHead + `\)?\.?$`)
)

// CheckName refuses the name of a new Thing, if it seems meant to feed the party or to multiply its count.
func CheckName(name string) error {
	switch {
	case likeSupplies.MatchString(name):
		return fmt.Errorf(`%q cannot be counted as supplies: write the whole amount, like "20 rations" or "5 days of water for 4", and any remark after a colon`, name)
	case sharedOut.MatchString(name):
		return fmt.Errorf(`%q does not say how many there are in all: write the whole count, like "12 torches" or "3 torches x4"`, name)
	default:
		return nil
	}
}

var (
	plusFirst = regexp.MustCompile(`^\+([0-9]+) (.+)$`)
	plural    = regexp.MustCompile(`(?i)^\pL+[^\PLs]s of |[^\PLs]s$`)
	// arms are the things that commonly have a bonus.
	arms = regexp.MustCompile(`(?i)(?:sword|blade|dagger|axe|mace|hammer|spear|bow|arrow|bolt|sling|staff|club|flail|lance|rapier|scimitar|halberd|javelin|` +
		`weapon|shield|armou?r|mail|plate|leather|helm|bracer|gauntlet|\bring|cloak|wand)s?\b`)
)

// CheckPlus refuses a line such as "+2 torches", whose figure is as likely a count as the bonus of "+1 sword".
// holds reports whether the gear has an item of a name.
func CheckPlus(text string, holds func(name string) bool) error {
	const highestBonus = 5
	found := plusFirst.FindStringSubmatch(text)
	if found == nil || holds(text) {
		return nil
	}
	figure, name := found[1], found[2]
	held := holds(name) || holds(name+"s") || holds(name+"es") || holds(strings.TrimSuffix(name, "s"))
	several := plural.MatchString(name)
	doubtful := held || several
	if arms.MatchString(name) {
		doubtful = held && several
	}
	if bonus, _ := strconv.Atoi(figure); !doubtful && bonus <= highestBonus { // Too long a figure is read as the largest int.
		return nil
	}
	return fmt.Errorf(`%q may be a count or a bonus: write "%s %s" to add so many, or "1 %s" for one thing of that name`, text, figure, name, text)
}
