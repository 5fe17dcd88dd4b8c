package store

import (
	"errors"

	"pathcrawl/app/internal/campaign"
)

type fileTable struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

func (f fileCampaign) withTables(c *campaign.Campaign) (*campaign.Campaign, error) {
	c, err := c.PutSavedTables(convertAll(f.Tables, func(t fileTable) campaign.RandomTable { return campaign.RandomTable(t) })...)
	if err == nil && len(c.Shelf.Tables()) < len(f.Tables) {
		return nil, errors.New("two of its tables have the same name")
	}
	return c, err
}
