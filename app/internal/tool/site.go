package tool

import (
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// Site places a site and asks for its name.
const Site Name = "Site"

func siteSpec() Spec {
	return Spec{
		Name: Site, Key: "S", StartsGroup: true,
		icon:       `<path d="M6 21V5h2.5v2.5h2.2V5h2.6v2.5h2.2V5H18v16z" fill="#e2d3b8" stroke="#85745f"/><path d="M10 21v-4a2 2 0 0 1 4 0v4z" fill="#85745f"/>`,
		Traits:     YieldsToRoute,
		Controls:   SiteTierChoice | SiteKindChoice,
		newGesture: func() gesture { return &siteGesture{} },
	}
}

// AddLair readies the Site tool to draw a lair and its trail in one drag.
func (tb *Toolbox) AddLair() {
	tb.Pick(Site)
	tb.Options.Site, tb.Options.SiteTier = atlas.Lair, atlas.NoTier
}

// place adds features as one step, and asks for the name of the first.
func place(tb *Toolbox, features ...atlas.Feature) {
	if ids := tb.Desk.Selection.Add("place "+features[0].Word(), features...); ids != nil {
		tb.Desk.Names.AskNew(ids[0])
	}
}

// A siteGesture places a site where it is clicked. A drag between open ground
// and a way, a site or the party places one with its path.
type siteGesture struct {
	drag          stroke
	start, target snap
	// fromParty is set if the drag began on the party, out in the open.
	fromParty bool
	// meeting is set if the target is where a path goes over a river or a barrier, and the site belongs there.
	meeting *mapedit.Meeting
}

func (s *siteGesture) busy() bool { return s.drag.points != nil }

func (s *siteGesture) press(tb *Toolbox, p Pointer) {
	s.drag, s.start = stroke{lag: tb.Options.Steadying}, tb.finder().snap(p, siteOrWay)
	party, placed := tb.Desk.Day.Now().Party()
	s.fromParty = placed && !s.start.snapped() && geo.Distance(party.At, p.At) <= 2*siteMargin*p.Pixel
	if s.fromParty {
		s.start.at = party.At
	}
	s.move(tb, p, true)
}

func (s *siteGesture) move(tb *Toolbox, p Pointer, down bool) {
	if down {
		s.drag.add(p)
	}
	if s.drag.dragged {
		s.target, s.meeting = tb.finder().snap(p, siteOrWay), nil
	} else {
		s.target, s.meeting = tb.finder().snapSite(tb.Options.Site, p)
	}
}

func (s *siteGesture) release(tb *Toolbox, p Pointer) {
	drag, from, to, fromParty, meeting := s.drag, s.start, s.target, s.fromParty, s.meeting
	*s = siteGesture{}
	site := atlas.Feature{Kind: tb.Options.Site, Tier: tb.siteTier(), Point: to.at}
	site.Secret = tb.siteRow().StartsSecret && tb.Desk.Campaign().InPlay()
	other, taken := tb.finder().siteAt(p.At, p.Pixel)
	if !taken {
		other, taken = tb.finder().siteAt(to.at, p.Pixel)
	}
	line := geo.NewLine(smoothed(withEnds(from.at, drag.points, to.at, p.Pixel), p.Pixel)...)
	switch long := drag.dragged && line.Length() > siteMargin*p.Pixel; {
	case long && from.to.IsSite() && to.to.IsSite():
		tb.Desk.Selection.Add("draw path", newPath(tb, line, p, from.to, to.to))
	case long && (from.snapped() || to.snapped() || fromParty):
		foot := from.to
		if !from.snapped() && !fromParty || to.to.IsSite() {
			site.Point, foot = from.at, to.to
		}
		path := newPath(tb, line, p, site, foot)
		path.Tier = Options{}.pathTier(site, foot)
		place(tb, site, path)
	case !taken && meeting != nil && tb.Options.SiteTier == atlas.NoTier:
		placeAtMeeting(tb, *meeting, site.Kind)
	case !taken:
		site.Secret = site.Secret || meeting != nil && tb.Desk.Campaign().Tracing().Withholds(meeting.Path)
		place(tb, site)
	case tb.Desk.PrepareLayer(other):
		tb.Desk.Selection.Select(other.ID)
		tb.Desk.Names.Ask(other.ID)
	}
}

func (s *siteGesture) preview() Preview {
	if !s.drag.dragged {
		return Preview{Snaps: s.target.marks()}
	}
	return Preview{Stroke: s.drag.upTo(s.target.at), Snaps: append(s.start.marks(), s.target.marks()...)}
}

func (s *siteGesture) hint(tb *Toolbox) string {
	return "Click to place the " + string(tb.Options.Site) + ", or drag out from a way to give it a path too. Then type its name."
}
