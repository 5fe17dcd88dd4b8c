package store

import "pathcrawl/app/internal/campaign"

// A migration is one named step in bringing a file up from an earlier format.
type migration struct {
	// from is the last format that needs it.
	from int
	// It changes the file as it was read, or else the campaign that is built from that.
	file     func(*fileCampaign)
	campaign func(*campaign.Campaign) *campaign.Campaign
}

// migrationsFrom lists, in order, those that a file of a format needs.
func migrationsFrom(format int) (needed []migration) {
	for _, m := range []migration{
		{from: 1, file: giveMapsIDs},
		{from: 1, file: giveGroupsThePace},
		{from: 1, file: keepSeenRoomNames},
		{from: 1, file: (*fileCampaign).inferRevisions},
		{from: 1, file: keepDawnBearings},
		{from: 1, campaign: (*campaign.Campaign).HeedingGround},
	} {
		if format <= m.from {
			needed = append(needed, m)
		}
	}
	return needed
}

// giveGroupsThePace gives each group the one pace that all of them shared in format 1.
func giveGroupsThePace(f *fileCampaign) {
	for i := range f.Parties {
		f.Parties[i].Pace = f.Pace
	}
}

// keepDawnBearings keeps a day that is under way from rolling twice, since format 1 rolled at dawn or not at all.
func keepDawnBearings(f *fileCampaign) {
	for i, p := range f.Parties {
		f.Parties[i].Today.Navigated = p.Today.Dawned
	}
}

// migrateAndBuild makes the campaign that a file of any format describes.
func (f fileCampaign) migrateAndBuild(pictures *album) (*campaign.Campaign, error) {
	migrations := migrationsFrom(f.Version)
	for _, m := range migrations {
		if m.file != nil {
			m.file(&f)
		}
	}
	c, err := f.build(pictures)
	if err != nil {
		return nil, err
	}
	for _, m := range migrations {
		if m.campaign != nil {
			c = m.campaign(c)
		}
	}
	return c, nil
}
