package tool

import (
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo/atlas"
)

// meetingAt finds the nearest meeting on show under the pointer that suits a kind of site.
func (fi finder) meetingAt(p Pointer, site atlas.Kind) (mapedit.Meeting, bool) {
	if !mapedit.BelongsAtMeetings(fi.campaign.Kinds(), site) {
		return mapedit.Meeting{}, false
	}
	near := mapedit.MeetingsNear(fi.campaign, p.At, siteMargin*p.Pixel)
	i := slices.IndexFunc(near, func(m mapedit.Meeting) bool {
		return m.Suits(fi.campaign.Kinds(), site) && !fi.layers.Hidden.Has(m.Path.Layer()|m.Over.Layer())
	})
	if i < 0 {
		return mapedit.Meeting{}, false
	}
	return near[i], true
}

// snapSite snaps a new site to a meeting that suits it, or else a crossing to a river, or else any site to a way.
// The meeting is nil unless it snapped to one.
func (fi finder) snapSite(kind atlas.Kind, p Pointer) (snap, *mapedit.Meeting) {
	if m, ok := fi.meetingAt(p, kind); ok && !p.Free {
		return snap{m.At, m.Path}, &m
	}
	if fi.campaign.Kinds().Row(kind).Crossing != "" {
		if s := fi.snap(p, isRiver); s.snapped() {
			return s, nil
		}
	}
	return fi.snap(p, isWay), nil
}

// RiverMeetingAt finds where a path goes over a river under the pointer.
func (tb *Toolbox) RiverMeetingAt(p Pointer) (mapedit.Meeting, bool) {
	return tb.finder().meetingAt(p, atlas.Ford)
}

// SetCrossing is mapedit.SetCrossing as one step, unless the crossing's layer is locked.
func (tb *Toolbox) SetCrossing(m mapedit.Meeting, kind atlas.Kind) {
	d := tb.Desk
	site, found := m.Crossing(d.Campaign())
	if !found {
		site = atlas.Feature{Kind: kind, Tier: m.Path.Tier}
	}
	name, news := "make a "+string(kind), m.Path.Title()+" now crosses "+m.Over.Title()+" by a "+string(kind)
	if kind == "" {
		name, news = "delete "+site.Title(), "Deleted "+site.Title()
	}
	if d.PrepareLayer(site) && d.Do(name, func(c *campaign.Campaign) (*campaign.Campaign, error) { return mapedit.SetCrossing(c, m, kind) }) {
		d.Tell(phrase.Sentence(news))
	}
}

// placeAtMeeting is place, for a site that takes its tier and its secrecy from the path at a meeting.
func placeAtMeeting(tb *Toolbox, m mapedit.Meeting, kind atlas.Kind) {
	d := tb.Desk
	if !d.PrepareLayer(atlas.Feature{Kind: kind, Tier: m.Path.Tier}) {
		return
	}
	var id atlas.ID
	if d.Do("place "+string(kind), func(c *campaign.Campaign) (next *campaign.Campaign, err error) {
		next, id, err = mapedit.AddAtMeeting(c, m, kind)
		return next, err
	}) {
		d.Selection.Select(id)
		d.Names.AskNew(id)
	}
}
