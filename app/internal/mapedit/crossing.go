package mapedit

import (
	"cmp"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// CrossingKinds lists the ways over a river.
func CrossingKinds() []atlas.Kind { return []atlas.Kind{atlas.Bridge, atlas.Ford, atlas.Ferry} }

// SetCrossing makes the crossing at a meeting one of CrossingKinds, or with no kind takes it away. One that is there already keeps its name and its key.
func SetCrossing(c *campaign.Campaign, m Meeting, kind atlas.Kind) (*campaign.Campaign, error) {
	site, found := m.Crossing(c)
	switch {
	case c.Kinds().Row(site.Kind).Crossing == kind:
		return c, nil
	case kind == "":
		return c.Delete(site.ID)
	case found:
		return c.Change(site.As(kind))
	}
	next, _, err := AddAtMeeting(c, m, kind)
	return next, err
}

// AddAtMeeting puts a site at a meeting, with the tier and the secrecy of its path. The players get it only if they have that part of the path.
func AddAtMeeting(c *campaign.Campaign, m Meeting, kind atlas.Kind) (*campaign.Campaign, atlas.ID, error) {
	site := atlas.Feature{Kind: kind, Point: m.At, Tier: m.Path.Tier, Known: m.Path.Known, Secret: m.Path.Secret}
	known := slices.ContainsFunc(c.Tracing().Shown(m.Path.ID), func(shown atlas.Feature) bool {
		return passesWithin(shown, m.At, c.Sheet().Ranges.Join)
	})
	if c.InPlay() || site.KnownFromStart() && !known {
		site.Known = atlas.KnownNo
	}
	next, ids, err := c.AddAsGiven([]atlas.Feature{site})
	if err != nil {
		return nil, 0, err
	}
	if known && !site.KnownFromStart() {
		t, err := next.Tracing().Reveal(ids[0], c.Today())
		if err != nil {
			return nil, 0, err
		}
		next = next.WithTracing(t)
	}
	return next, ids[0], nil
}

// ChangeWithCrossings is Change. A crossing that serves only one path, and has its tier and its secrecy, changes with it in those.
func ChangeWithCrossings(c *campaign.Campaign, features ...atlas.Feature) (*campaign.Campaign, error) {
	alike := func(a, b atlas.Feature) bool { return a.Tier == b.Tier && a.Secret == b.Secret }
	changed := slices.Clone(features)
	for _, path := range features {
		old, _ := c.Atlas().Get(path.ID)
		if old.Kind != atlas.Path || path.Kind != atlas.Path || alike(old, path) && old.Known == path.Known {
			continue
		}
		for _, m := range Meetings(c, old) {
			site, found := m.Crossing(c)
			if !found || !alike(site, old) || len(pathsBy(c, site.Point)) > 1 || slices.Contains(IDsOf(changed), site.ID) {
				continue
			}
			if site.Known == old.Known {
				site.Known = path.Known
			}
			site.Tier, site.Secret = path.Tier, path.Secret
			changed = append(changed, site)
		}
	}
	return c.Change(changed...)
}

// keepCrossings moves each crossing, pass or gate that an edit of lines has left behind to where the same two lines now meet.
// One that the players have does not follow a line whose place they must not learn.
func keepCrossings(before, c *campaign.Campaign, spared Spared) (*campaign.Campaign, error) {
	for _, site := range sitesOnChangedLines(before, c) {
		m, stood := meetingUnder(before, site)
		if _, stands := meetingUnder(c, site); !stood || stands || spared.spares(site) {
			continue
		}
		hidden := c.Tracing().Knows(site.ID) && (moveIsHidden(before, m.Path, m.At) || moveIsHidden(before, m.Over, m.At))
		next, found := m.nowIn(c)
		if hidden || !found {
			continue
		}
		site.Point = next.At
		var err error
		if c, err = c.Change(site); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// sitesOnChangedLines lists the sites that belong at meetings, and that an edit has left alone while it changed a line under them.
func sitesOnChangedLines(before, after *campaign.Campaign) (sites []atlas.Feature) {
	join, kinds := before.Sheet().Ranges.Join, before.Kinds()
	for change := range after.Atlas().Since(before.Atlas()) {
		old := change.Old
		if old.Line == nil || old.Line == change.New.Line {
			continue
		}
		for _, f := range after.Atlas().Within(old.Bound().Pad(join)) {
			if !f.IsSite() || !BelongsAtMeetings(kinds, f.Kind) || !passesWithin(old, f.Point, join) {
				continue
			}
			if was, _ := before.Atlas().Get(f.ID); was == f && !slices.Contains(sites, f) {
				sites = append(sites, f)
			}
		}
	}
	return sites
}

// meetingUnder finds the meeting that a site stands at and suits.
func meetingUnder(c *campaign.Campaign, site atlas.Feature) (Meeting, bool) {
	for _, m := range MeetingsNear(c, site.Point, c.Sheet().Ranges.Join) {
		if m.Suits(c.Kinds(), site.Kind) {
			return m, true
		}
	}
	return Meeting{}, false
}

// nowIn finds the nearest meeting of the same two lines in a later campaign, unless that has another crossing.
func (m Meeting) nowIn(c *campaign.Campaign) (next Meeting, found bool) {
	path, _ := c.Atlas().Get(m.Path.ID)
	over, _ := c.Atlas().Get(m.Over.ID)
	all := meetingsOf(c, path, over)
	if len(all) == 0 {
		return next, false
	}
	next = slices.MinFunc(all, func(a, b Meeting) int { return cmp.Compare(geo.Distance(a.At, m.At), geo.Distance(b.At, m.At)) })
	there, taken := next.Crossing(c)
	return next, !taken || geo.Distance(there.Point, m.At) <= c.Sheet().Ranges.Join
}
