package job

import (
	"cmp"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// MayName reports whether a feature may be given a name: it has none, and it is new, or in the GM's lasso and unknown to the players.
func (j *Job) MayName(f atlas.Feature) bool {
	return f.Name == "" && (j.Made(f.ID) || j.mayWriteOn(f) && !j.Scope.Locked.Has(atlas.Names))
}

// MayKey is MayName for a key. A feature has one if either part has any words.
func (j *Job) MayKey(f atlas.Feature) bool {
	return strings.TrimSpace(f.Notes+f.GMNotes) == "" && (j.Made(f.ID) || j.mayWriteOn(f))
}

func (j *Job) mayWriteOn(f atlas.Feature) bool {
	return !j.told[f.ID] && !j.Scope.Locked.Has(f.Layer()) && j.Scope.touches(f)
}

// admit is as much of a new or changed feature as the promises allow, or false if that is nothing.
func (j *Job) admit(f atlas.Feature) (atlas.Feature, bool) {
	old, exists := j.atlas.Get(f.ID)
	if !j.Made(f.ID) {
		return j.withWords(old, f), exists
	}
	if err := f.Check(j.atlas.Kinds()); err != nil {
		j.Fail(err)
		return f, false
	}
	if j.watched {
		f.Known = atlas.KnownNo
	}
	if exists && old.Kind == f.Kind && old.Area == f.Area && old.Line == f.Line && old.Point == f.Point && old.Sight == f.Sight {
		return f, true
	}
	return j.fit(f)
}

// withWords is one of the GM's features with the name and the key of another version, if it may have them.
func (j *Job) withWords(old, wanted atlas.Feature) atlas.Feature {
	f := old
	if j.MayName(old) {
		f.Name = wanted.Name
	}
	// A step may write again the key that it gave.
	if given, _ := j.start.Atlas().Get(old.ID); j.MayKey(given) && wanted.Notes+wanted.GMNotes != "" {
		f.Notes, f.GMNotes = wanted.Notes, wanted.GMNotes
	}
	return f
}

// fit is the part of a new feature that lies in the scope. An area is cut, and anything else is taken whole or not at all.
func (j *Job) fit(f atlas.Feature) (atlas.Feature, bool) {
	scope := j.Scope
	switch {
	case scope.Locked.Has(f.Layer()):
		return f, false
	case f.Kind == atlas.Land && !j.start.Atlas().HasLand() && (scope.lasso != nil || scope.barred != nil || j.watched):
		// The first land turns all the rest of the map to sea.
		return f, false
	case f.Kind == atlas.Land:
		scope = scope.ForLand()
	case j.atlas.Kinds().Row(f.Kind).SeenFromAfar:
		scope = scope.ForPeaks()
	}
	switch {
	case f.Area != nil:
		var err error
		f.Area, err = scope.Cut(f.Area)
		j.Fail(err)
		return f, err == nil && f.Area != nil && f.Area.Touches(geo.NewArea(scope.frame.ToPolygon()))
	case f.Line != nil:
		return f, scope.HoldsLine(f.Line)
	}
	// A landmark is not seen from further off than the party has been.
	f.Sight = min(f.Sight, math.Floor(100*scope.barred.toTrodden(f.Point, f.Sight*clearance)/clearance)/100)
	return f, scope.Holds(f.Point)
}

// withRecordKept is a campaign that a step has changed, with the players told nothing by it. It fails if the step has rewritten the GM's work.
func (j *Job) withRecordKept(changed *campaign.Campaign) (*campaign.Campaign, error) {
	start, next := j.start, changed.Draft()
	zoneKept := func(old campaign.Zone) bool {
		return slices.ContainsFunc(next.Map(next.Open).Zones, func(z campaign.Zone) bool {
			old := old
			old.Encounters, old.Peculiarities = cmp.Or(old.Encounters, z.Encounters), cmp.Or(old.Peculiarities, z.Peculiarities)
			return reflect.DeepEqual(old, z)
		})
	}
	people := len(start.Record.People)
	if len(next.Record.People) < people || people > 0 && !reflect.DeepEqual(start.Record.People, next.Record.People[:people]) ||
		slices.ContainsFunc(start.Map(start.Open).Zones, func(z campaign.Zone) bool { return !zoneKept(z) }) {
		return nil, errors.New("filling in would have rewritten one of your people or zones, so nothing was changed")
	}
	if j.watched {
		next.Log, next.Parties, next.Dice = start.Log, j.campaign.Parties, start.Dice
		next.Map(next.Open).Tracing = j.campaign.Tracing()
		next.Record.People = slices.Clone(next.Record.People)
		for i := people; i < len(next.Record.People); i++ {
			next.Record.People[i].Secret = true
		}
	}
	return next, nil
}

// withLandJoinedOn notes where the job's land carries on from the players', so that they never take the old edge for a coast.
func (j *Job) withLandJoinedOn(c *campaign.Campaign) *campaign.Campaign {
	if !j.watched || j.err != nil {
		return c
	}
	var made []*geo.Area
	for f := range c.Atlas().All() {
		if f.Kind == atlas.Land && j.Made(f.ID) {
			made = append(made, f.Area)
		}
	}
	if len(made) == 0 {
		return c
	}
	joined, err := c.Tracing().JoinOn(geo.Overlay(made...))
	if j.Fail(err); err != nil {
		return c
	}
	next := c.Draft()
	next.Map(next.Open).Tracing = joined
	return next
}

// checkUnseen fails if the players' map is not as it was when the job began.
func (j *Job) checkUnseen(c *campaign.Campaign) error {
	if !j.watched {
		return nil
	}
	for range c.BelievedTracing().Players().Since(j.start.BelievedTracing().Players()) {
		return errors.New("what was rolled would have shown on the players' map, so nothing was changed: try again")
	}
	return nil
}
