package play

import (
	"fmt"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/travel"
)

// StayInTown spends some days in town, of which the first may have begun, with no checks and no rations.
func StayInTown(c *campaign.Campaign, days int) (*campaign.Campaign, error) {
	if days < 1 || days > travel.LongestJourney {
		return nil, fmt.Errorf("a stay in town is from 1 to %d days, not %d", travel.LongestJourney, days)
	}
	for range days {
		var err error
		if c, _, err = Play(c, Order{Do: Stay}, Manner{}); err != nil {
			return nil, err
		}
	}
	return c, nil
}
