package tool

import (
	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/play"
)

// ChangeGroups is Do for a change after which another group may be the active one. The draft, which was for the last, is dropped.
func (d *Desk) ChangeGroups(name string, change func(*campaign.Campaign) (*campaign.Campaign, error)) bool {
	changed := d.Do(name, change)
	if changed {
		d.clearDraft()
	}
	return changed
}

// ChooseGroup makes a group the active one.
func (d *Desk) ChooseGroup(group int) {
	if d.ChangeGroups("choose a group", func(c *campaign.Campaign) (*campaign.Campaign, error) { return play.ChooseGroup(c, group) }) {
		d.Tell("Routes and days are now for " + d.Campaign().Parties[group].Name)
	}
}
