package campaign

import (
	"fmt"
	"slices"
	"strings"

	"pathcrawl/geo/route"
	"pathcrawl/rules"
)

// WithRules changes the rule set, and throws none away: the GM's own stay among the
// house rules. The pace stays if the new set has one of that name.
func (c *Campaign) WithRules(set *rules.Set) *Campaign {
	if c.Rules != nil && c.Rules.Name() == set.Name() && c.Rules.Own() == set.Own() {
		return c
	}
	next := c.Draft()
	next.Rules, next.HouseRules = set, c.HouseRules.With(set)
	var err error
	if next.Pace, err = set.Pace(string(c.Pace)); err != nil {
		next.Pace, _ = set.Pace("") // every set has a default
	}
	return next
}

// AmendRules is WithRules for a changed copy of the set in use. If that is the GM's own
// and keeps its name, the copy takes its place among the house rules.
func (c *Campaign) AmendRules(set *rules.Set) *Campaign {
	next, amended := c.WithRules(set), c.HouseRules.holding(c.Rules)
	if amended >= 0 && set.Name() == c.Rules.Name() && set.Own() != "" && c.HouseRules.holding(set) < 0 {
		next.HouseRules = slices.Clone(c.HouseRules)
		next.HouseRules[amended].Set = set
	}
	return next
}

// RulesNamed finds one of the house rules, or a built-in set.
func (c *Campaign) RulesNamed(name string) (*rules.Set, error) {
	if set, found := c.HouseRules.Find(name); found {
		return set, nil
	}
	set, err := rules.BuiltIn(name, TerrainVariants())
	if err != nil && len(c.HouseRules) > 0 {
		err = fmt.Errorf(`%w; this campaign also keeps "%s"`, err, strings.Join(c.HouseRules.Names(), `", "`))
	}
	return set, err
}

// WithPace changes the pace, for the journey under way too.
func (c *Campaign) WithPace(name string) (*Campaign, error) {
	pace, err := c.Rules.Pace(name)
	if err != nil {
		return nil, err
	}
	if pace == c.Pace {
		return c, nil
	}
	next := c.Draft()
	next.Pace = pace
	return next, nil
}

// WithCount changes the way that routes are counted from now on.
func (c *Campaign) WithCount(count route.Count) (*Campaign, error) {
	if count != route.Measured && count != route.Crossed {
		return nil, fmt.Errorf("%q is not a way of counting: use measured or crossed", count)
	}
	if count == c.Count {
		return c, nil
	}
	next := c.Draft()
	next.Count = count
	return next, nil
}

// WithSeed restarts the dice.
func (c *Campaign) WithSeed(seed uint64) *Campaign {
	next := c.Draft()
	next.Dice = newDice(seed)
	return next
}
