// Package contribute does what the players ask from their phones, and keeps what they write through the GM's undo.
// No answer of its differs by anything that they do not know. It knows nothing of servers.
package contribute

import (
	"errors"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/pocket"
)

// Do does a player's act. The news and the error are for that player to read. The manner is how a day goes on after their dice.
func Do(c *campaign.Campaign, act pocket.Act, manner play.Manner) (next *campaign.Campaign, news string, err error) {
	return nil, "", errors.New("that cannot be done yet")
}

// CatchUp gives a campaign each writing of a later one that it lacks, and strikes those that the later one has struck.
func CatchUp(c, later *campaign.Campaign) *campaign.Campaign { return c }

// Strike takes a writing out of the record.
func Strike(c *campaign.Campaign, id string) (*campaign.Campaign, error) {
	return nil, errors.New("that cannot be done yet")
}
