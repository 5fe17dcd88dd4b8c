package crowdtest

import (
	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/play"
)

// Days is a campaign at the end of each of its journey's next days. Each makes a showing.
func Days(c *campaign.Campaign, count int) []*campaign.Campaign {
	days := make([]*campaign.Campaign, count)
	for i := range days {
		next, _, err := play.TravelDay(c, false)
		c = ct.Must(next, err)
		days[i] = c
	}
	return days
}
