package contribute

import "pathcrawl/app/internal/campaign"

// CatchUp gives a campaign each writing of a later one that it lacks, and withdraws those that have been withdrawn there.
// The GM's strikes are not carried back, so that they can be undone. With nothing to do, it returns the same campaign.
func CatchUp(c, later *campaign.Campaign) *campaign.Campaign {
	return datedAsIn(c, follow(c, later, func(w campaign.Writing) bool { return w.State == campaign.Withdrawn }), later)
}

// Mirror is CatchUp with the GM's strikes too. It is for a campaign that the players were shown earlier, so it tells of no later place.
func Mirror(c, later *campaign.Campaign) *campaign.Campaign {
	return follow(c, later, campaign.Writing.IsRemoved)
}

// follow adds the writings that a campaign lacks, and removes those of its own that are gone in the later one.
func follow(c, later *campaign.Campaign, gone func(campaign.Writing) bool) *campaign.Campaign {
	own, all := c.Record.Writings, later.Record.Writings
	if len(all) == 0 || len(own) == len(all) && &own[0] == &all[0] {
		return c
	}
	for i, w := range all {
		// Writings are only ever added at the end, so one is nearly always at the same index in both.
		at := i
		if i >= len(own) || own[i].ID != w.ID {
			at = c.Record.WritingWithID(w.ID)
		}
		if at < 0 {
			c = carried(c, later, w)
		} else if gone(w) {
			c = removed(c, at, w.State)
		}
	}
	return c
}

// carried is a campaign with one of a later one's writings. If that cannot take effect, its words are kept.
func carried(c, later *campaign.Campaign, w campaign.Writing) *campaign.Campaign {
	if w.Spot != nil && !sameGround(c, later, w.Spot.Map) {
		w.Spot = nil
	}
	if w.IsRemoved() {
		return listed(c, w)
	}
	if next, _, err := add(c, w); err == nil {
		return next
	}
	w.State, w.Effect = campaign.Lapsed, campaign.Effect{}
	return listed(c, w)
}

// sameGround reports whether a point on a map is one place in both campaigns. A picture of another size may have changed the scale.
func sameGround(c, later *campaign.Campaign, id campaign.MapID) bool {
	return c.HasMap(id) && later.HasMap(id) && c.Map(id).Backdrop.Bound == later.Map(id).Backdrop.Bound
}
