package present

import (
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
)

// takeBack returns a campaign that has been shown, less what has been concealed, made secret or deleted between two later ones.
// The map on show is opened, and stays known unless it is deleted. The themes and the active group are the latest.
func takeBack(shown, before, now *campaign.Campaign, onShow campaign.MapID) (*campaign.Campaign, error) {
	next := shown.Draft()
	next.Open, next.OwnThemes = onShow, now.OwnThemes
	for id, m := range shown.Maps() {
		switch {
		case !now.HasMap(id) || !before.HasMap(id) || now.Map(id).Unknown && id != onShow:
			m.Unknown, m.Theme = true, ""
		case m.Unknown:
			m.Theme = ""
		default:
			var err error
			if m.Tracing, err = tracingLess(m.Tracing, before.Map(id).Tracing, now.Map(id).Tracing); err != nil {
				return nil, err
			}
			m.Theme, m.Backdrop = now.Map(id).Theme, backdropLess(m.Backdrop, now.Map(id).Backdrop)
		}
		*next.Map(id) = m
	}
	concealed := func(s campaign.Sighting) bool {
		_, revealed := now.Forces.Sightings.Of(s.Force)
		return !revealed
	}
	if slices.ContainsFunc(shown.Forces.Sightings.All(), concealed) {
		next.Forces.Sightings = shown.Forces.Sightings.Without(concealed)
	}
	if now.Active < len(now.Parties) {
		if group, err := shown.Group(now.Parties[now.Active].Name); err == nil {
			next.Active = group
		}
	}
	next.Record = recordLess(shown.Record, before.Record, now.Record)
	if now.Log != before.Log {
		next = logLess(next, now.Log.Events())
	}
	return next, nil
}

// tracingLess is Tracing.TakeBack, which also takes off the features and the keys that have been deleted.
func tracingLess(shown, before, now *tracing.Tracing) (*tracing.Tracing, error) {
	if before == now {
		return shown, nil
	}
	shown, err := shown.TakeBack(before, now)
	if err != nil {
		return nil, err
	}
	// What is joined or merged is deleted too, but lives on in a new feature of its kind, which waits to be shown.
	grown := map[atlas.Kind]bool{}
	for c := range now.Players().Since(before.Players()) {
		grown[c.New.Kind] = true
	}
	var gone []atlas.ID
	var changed []atlas.Feature
	for c := range now.GM().Since(before.GM()) {
		f, had := shown.GM().Get(c.Old.ID)
		switch {
		case !had:
		case c.New.ID == 0:
			if !grown[f.Kind] && hasLeft(f.ID, before, now) {
				gone = append(gone, f.ID)
			}
		case c.New.Secret && !c.Old.Secret:
			// A lost party's sketch is drawn from the GM's atlas, so concealing is not enough.
			f.Secret = true
			changed = append(changed, f)
		case c.New.Notes == "" && f.Notes != "":
			f.Notes = ""
			changed = append(changed, f)
		}
	}
	return shown.Follow(shown.GM().Delete(gone...).Put(changed...), 0)
}

// hasLeft reports whether the players' map had something of a feature, and now has none of that.
func hasLeft(id atlas.ID, before, now *tracing.Tracing) bool {
	return before.Knows(id) && !slices.ContainsFunc(before.Shown(id), func(f atlas.Feature) bool {
		_, there := now.Players().Get(f.ID)
		return there
	})
}

// backdropLess is masked, for a campaign's backdrop.
func backdropLess(shown, now campaign.Backdrop) campaign.Backdrop {
	if shown.Picture != now.Picture || shown.Bound != now.Bound || !now.PlayedOn() {
		return campaign.Backdrop{}
	}
	shown.Masks = withMasks(shown.Masks, now.Masks)
	return shown
}

// recordLess drops the marked keys, the cards and the items that the players no longer have, and the notes that have been wiped.
func recordLess(shown, before, now campaign.Record) campaign.Record {
	if !slices.Equal(before.Keys, now.Keys) {
		shown.Keys = stillMarked(shown.Keys, now.Keys)
	}
	if !sameList(before.People, now.People) {
		notes := map[string]string{}
		for _, p := range now.People {
			if !p.Secret {
				notes[p.Name] = p.Notes
			}
		}
		shown.People = stillListed(shown.People, notes, func(p *campaign.Person) (string, *string) { return p.Name, &p.Notes })
	}
	if !sameList(before.Items, now.Items) {
		notes := map[string]string{}
		for _, item := range now.Items {
			notes[item.Name] = item.Notes
		}
		shown.Items = stillListed(shown.Items, notes, func(item *campaign.Item) (string, *string) { return item.Name, &item.Notes })
	}
	return shown
}

// stillMarked drops the keys that are no longer marked or have no words for the players, and withholds those that now are withheld.
func stillMarked(shown, now []campaign.Key) (kept []campaign.Key) {
	latest := map[campaign.Place]campaign.Key{}
	for _, k := range now {
		latest[k.Place] = k
	}
	for _, k := range shown {
		if l, marked := latest[k.Place]; marked && (k.Feature != 0 || l.Notes != "") {
			k.Withheld = k.Withheld || l.Withheld
			kept = append(kept, k)
		}
	}
	return kept
}

// sameList reports whether two slices are one and the same, and not merely equal.
func sameList[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

// stillListed keeps the entries whose names are among those of some notes, and wipes each one's own if those are empty.
func stillListed[T any](entries []T, notes map[string]string, fields func(*T) (name string, notes *string)) (kept []T) {
	for _, entry := range entries {
		name, own := fields(&entry)
		latest, listed := notes[name]
		if latest == "" {
			*own = ""
		}
		if listed {
			kept = append(kept, entry)
		}
	}
	return kept
}

// logLess keeps from the players the entries that have been made the GM's, and those whose typed words are no longer in the report.
func logLess(shown *campaign.Campaign, now []campaign.Event) *campaign.Campaign {
	typed := map[string]bool{"": true}
	for _, e := range now {
		if e.Retold == campaign.Everyone || e.Retold == "" && e.Audience == campaign.Everyone {
			typed[e.Words] = true
		}
	}
	var hidden []int
	for i, e := range shown.Log.Events() {
		retold := i < len(now) && isSameMoment(e, now[i]) && now[i].Retold != e.Retold &&
			(now[i].Retold == campaign.GMOnly || now[i].Retold == "" && e.Audience == campaign.GMOnly)
		if e.Retold != campaign.GMOnly && (retold || !typed[e.Words]) {
			hidden = append(hidden, i)
		}
	}
	return shown.ChangeEvents(hidden, func(e *campaign.Event) { e.Retold = campaign.GMOnly })
}

// isSameMoment reports whether two events differ only in how the GM has retold them.
func isSameMoment(a, b campaign.Event) bool {
	return a.Kind == b.Kind && a.Day == b.Day && a.Clock == b.Clock && a.Party == b.Party && a.Name == b.Name
}

// withPicturesAsShown is a campaign whose bought maps, but for the one on show, are as they were in another.
func withPicturesAsShown(c, shown *campaign.Campaign, onShow campaign.MapID) *campaign.Campaign {
	next := c.Draft()
	for _, id := range boughtMaps(c, onShow) {
		if shown != nil && shown.HasMap(id) {
			*next.Map(id) = *shown.Map(id)
		} else {
			next.Map(id).Unknown = true
		}
	}
	return next
}

// boughtMaps lists the maps, but for one, whose pictures the players are shown.
func boughtMaps(c *campaign.Campaign, but campaign.MapID) (bought []campaign.MapID) {
	for id, m := range c.Maps() {
		if id != but && !m.Unknown && m.Backdrop.PlayedOn() {
			bought = append(bought, id)
		}
	}
	return bought
}
