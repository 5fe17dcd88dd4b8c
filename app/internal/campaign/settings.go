package campaign

import (
	"fmt"

	"pathcrawl/geo/route"
	"pathcrawl/rules"
)

// WithRules changes the rule set. The pace stays if the new set has one of that name.
func (c *Campaign) WithRules(set *rules.Set) *Campaign {
	if c.Rules != nil && c.Rules.Name() == set.Name() && c.Rules.Own() == set.Own() {
		return c
	}
	next := c.draft()
	next.Rules = set
	var err error
	if next.Pace, err = set.Pace(string(c.Pace)); err != nil {
		next.Pace, _ = set.Pace("") // every set has a default
	}
	return next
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
	next := c.draft()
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
	next := c.draft()
	next.Count = count
	return next, nil
}

// WithSeed restarts the dice.
func (c *Campaign) WithSeed(seed uint64) *Campaign {
	next := c.draft()
	next.Dice = newDice(seed)
	return next
}
