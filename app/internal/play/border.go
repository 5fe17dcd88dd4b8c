package play

import (
	"cmp"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/travel"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// crossBorders tells of the realms that the party has just left and come into, by the line that it truly walked over some strides.
// The clock stood at began when it set off.
func (d *dayInPlay) crossBorders(line *geo.Line, strides []stride, began float64) {
	if d.Underground() {
		return
	}
	var events []campaign.Event
	for _, realm := range d.Atlas().Within(line.Bound().Pad(2*d.Sheet().Ranges.Stub), atlas.Realm) {
		f := frontierOf(d.Tracing(), realm, line)
		in := d.wasIn(f)
		for _, s := range f.sides(d.party.Journey == nil) {
			if (s.side == inside) == in {
				continue
			}
			in = !in
			e := d.borderEvent(realm, in)
			// A crossing at a watch's very end is told before that watch's check.
			e.At, e.Clock = line.At(s.along), min(max(began+travel.Instant/10, began+daysTo(strides, s.along)-2*travel.Instant), e.Clock)
			events = append(events, e)
		}
	}
	slices.SortStableFunc(events, func(a, b campaign.Event) int { return cmp.Compare(a.Clock, b.Clock) })
	for i, e := range events {
		// Where two realms share a border, the one is left before the other is entered, though it be a few yards later.
		next := slices.IndexFunc(events[i:], func(left campaign.Event) bool {
			asSecret := (left.PlayerName == "") == (e.PlayerName == "")
			return left.Kind == campaign.LeftRealm && left.Feature != e.Feature && asSecret && geo.Distance(left.At, e.At) <= d.Sheet().Ranges.Stub
		})
		if e.Kind == campaign.EnteredRealm && next > 0 {
			left := &events[i+next]
			e.Clock, left.Clock = left.Clock, e.Clock
			events[i], *left = *left, e
		}
		d.addEvent(events[i])
	}
}

// borderEvent is for the players too, unless the realm is secret, or the party is lost: where it met a border would tell them that.
func (d *dayInPlay) borderEvent(realm atlas.Feature, entered bool) campaign.Event {
	e := d.NewEvent(campaign.LeftRealm, campaign.GMOnly)
	if entered {
		e.Kind = campaign.EnteredRealm
	}
	const nameless = "a realm"
	e.Feature, e.Name = realm.ID, cmp.Or(realm.Name, realm.PlayerName, nameless)
	if d.Tracing().Withholds(realm) {
		return e
	}
	e.PlayerName = cmp.Or(realm.PublicName(), nameless)
	if d.party.Lost == nil {
		e.Audience = campaign.Everyone
	}
	return e
}

// wasIn reports whether the party counted as being in a realm before a walk. If the walk starts in the
// borderland, the log says which side the party was last on.
func (d *dayInPlay) wasIn(f frontier) bool {
	if side := f.sideAt(f.walk.Start()); side != between {
		return side == inside
	}
	for e := range d.ownEvents() {
		switch {
		case e.IsBorder() && e.Feature == f.realm.ID:
			return e.Kind == campaign.EnteredRealm
		case e.Kind == campaign.Placed || e.Kind == campaign.Entered:
			return frontierOf(d.Tracing(), f.realm, geo.NewLine(e.At)).holds(e.At)
		case e.Kind == campaign.SetOut || e.Kind == campaign.HexesEntered:
			// These are logged where the party truly was, even if it was lost.
			if side := frontierOf(d.Tracing(), f.realm, geo.NewLine(e.At)).sideAt(e.At); side != between {
				return side == inside
			}
		}
	}
	return f.holds(f.walk.Start())
}

// tellBordersCrossedAstray gives the players the crossings of a party that was lost, now that it knows where it has been.
func (d *dayInPlay) tellBordersCrossedAstray(lost *travel.Lost) {
	if len(lost.Strays) == 0 {
		return
	}
	untold := func(e campaign.Event) bool {
		own := e.Map == d.Open && (e.Party == "" || e.Party == d.party.Name)
		return own && e.IsBorder() && e.Audience == campaign.GMOnly && e.PlayerName != "" && e.Day >= lost.Strays[0].Day
	}
	var indexes []int
	for i, e := range d.Log.Events() {
		if untold(e) {
			indexes = append(indexes, i)
		}
	}
	d.Log = d.ChangeEvents(indexes, func(e *campaign.Event) { e.Audience = campaign.Everyone }).Log
	for i, e := range d.report.Events {
		if untold(e) {
			d.report.Events[i].Audience = campaign.Everyone
		}
	}
}
