package store

import "pathcrawl/app/internal/campaign"

// A migration is one named step in bringing a file up from an earlier format.
type migration struct {
	// from is the last format that needs it.
	from int
	// One of these is set: file changes the decoded file, and campaign changes the campaign that is built from it.
	file     func(*fileCampaign)
	campaign func(*campaign.Campaign) *campaign.Campaign
}

// migrationsFrom lists, in order, the migrations that a file of the given format needs.
func migrationsFrom(format int) (needed []migration) {
	for _, m := range []migration{
		{from: 1, file: giveMapsIDs},
		{from: 1, file: giveGroupsThePace},
		{from: 1, file: keepSeenRoomNames},
		{from: 1, file: joinNotesIntoKeys},
		{from: 1, file: (*fileCampaign).inferRevisions},
		{from: 1, file: keepDawnBearings},
		{from: 1, campaign: (*campaign.Campaign).RemeasureJourneys},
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

// keepDawnBearings stops a day that is under way from making its navigation roll twice. Format 1 made it at dawn or not at all.
func keepDawnBearings(f *fileCampaign) {
	for i, p := range f.Parties {
		f.Parties[i].Today.Navigated = p.Today.Dawned
	}
}

// migrateAndBuild makes the campaign that a file of any format describes.
func (f fileCampaign) migrateAndBuild(pictures *pictureLoader) (*campaign.Campaign, error) {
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

// giveMapsIDs migrates format 1, which knew a map by its place in the list. It marked
// the events of any deleted map as mapless, and kept their distances in the first map's unit.
func giveMapsIDs(f *fileCampaign) {
	for i := range f.Maps {
		f.Maps[i].ID = campaign.MapID(i)
	}
	for i, e := range f.Log {
		if e.Mapless && len(f.Maps) > 0 {
			f.DeletedMaps = []fileDeletedMap{{campaign.MapID(len(f.Maps)), f.Maps[0].Unit}}
			f.Log[i].Map, f.Log[i].Mapless = f.DeletedMaps[0].ID, false
		}
	}
}
