// Package tray rolls the dice that the GM asks for outside a day's procedure, and logs them.
package tray

import (
	"fmt"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/dice"
)

// A Roll says who sees a roll from the dice tray, and whose dice make it.
type Roll struct {
	// Secret keeps it for the GM alone, and takes it from the GM's stream.
	Secret bool
	// Real, if set, is what real dice came to. No stream is then used.
	Real *int
}

// RollDice rolls some dice and logs them.
func RollDice(c *campaign.Campaign, n dice.Notation, how Roll) (*campaign.Campaign, error) {
	if how.Real != nil {
		if err := n.Allows(*how.Real); err != nil {
			return nil, err
		}
	}
	return rollAndLog(c, how, func(s dice.Stream) (string, dice.Stream) {
		var r dice.Result
		if how.Real != nil {
			r = dice.Result{Total: n.Read(*how.Real), Working: fmt.Sprintf("[%d]", *how.Real)}
		} else {
			r, s = n.Roll(s)
		}
		switch {
		case n.IsChance():
			return fmt.Sprintf("%s on %s: %s", [2]string{"No", "Yes"}[r.Total], n, r.Working), s
		case how.Real != nil || r.Working == fmt.Sprintf("[%d]", r.Total):
			return fmt.Sprintf("%d on %s", r.Total, n), s
		default:
			return fmt.Sprintf("%d on %s: %s", r.Total, n, r.Working), s
		}
	}), nil
}

// RollCheck makes a d6 check and logs it. A real die's result is its face, without the modifier.
func RollCheck(c *campaign.Campaign, check dice.Check, how Roll) (*campaign.Campaign, error) {
	if how.Real != nil && (*how.Real < 1 || *how.Real > 6) {
		return nil, fmt.Errorf("a d6 cannot show %d: type the die's face, without the modifier", *how.Real)
	}
	return rollAndLog(c, how, func(s dice.Stream) (string, dice.Stream) {
		var face int
		if how.Real != nil {
			face = *how.Real
		} else {
			face, s = s.Roll(6)
		}
		return "Check, " + check.Tell(face), s
	}), nil
}

// RollPerson rolls a person and logs them.
func RollPerson(c *campaign.Campaign, secret bool) *campaign.Campaign {
	return rollAndLog(c, Roll{Secret: secret}, func(s dice.Stream) (string, dice.Stream) {
		p, s := s.Person()
		return "A person, " + p.String(), s
	})
}

func rollAndLog(c *campaign.Campaign, how Roll, roll func(dice.Stream) (string, dice.Stream)) *campaign.Campaign {
	next := c.Draft()
	e, stream := c.NewEvent(campaign.Rolled, campaign.Everyone), &next.Dice.Open
	if how.Secret {
		e.Audience, stream = campaign.GMOnly, &next.Dice.GM
	}
	e.Name, *stream = roll(*stream)
	if how.Real != nil {
		e.Name += " (real dice)"
	}
	if how.Secret {
		e.Name += " (GM alone)"
	} else {
		e.PlayerName = e.Name
	}
	next.Log = c.Log.With(e)
	return next
}

// LastRoll is the text of the latest roll from the tray, for the GM. It is empty if there has been none.
func LastRoll(c *campaign.Campaign) string {
	for e := range c.Log.Backward() {
		if e.Kind == campaign.Rolled {
			return e.Name
		}
	}
	return ""
}

// RollTable rolls on one of the campaign's tables, or on a column of one, and logs it for the GM alone.
// Real dice, if shown is not nil, choose the entry.
func RollTable(c *campaign.Campaign, name string, shown *int) (*campaign.Campaign, error) {
	t, ok := c.Shelf.Book.Find(name)
	if !ok {
		return nil, fmt.Errorf("the campaign has no table named %.40q", name)
	}
	text, after := t.Roll(c.Dice.GM)
	if shown != nil {
		var err error
		if text, after, err = t.Read(*shown, c.Dice.GM); err != nil {
			return nil, err
		}
	}
	text += campaign.MendingNote(t)
	return rollAndLog(c, Roll{Secret: true, Real: shown}, func(dice.Stream) (string, dice.Stream) { return t.Name() + ": " + text, after }), nil
}
