package mapedit

import (
	"errors"
	"fmt"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// RealmOptions say how a stroke becomes a realm.
type RealmOptions struct {
	// Reach is how far the stroke's edge may stray from a line that the border is to follow. With zero, nothing is followed.
	Reach float64
	// Realm is what a new realm starts as. It is given its kind, its area, and a tint if it has none.
	Realm atlas.Feature
	// New makes a new realm even of a stroke that was begun inside another.
	New bool
}

// PaintRealm adds a stroke to the realm in which it started, and takes that ground from the neighbours. A stroke begun in no
// realm makes a new one, which stops at them. Either stops at the coast, and its border follows whatever river, barrier,
// shore or border its edge runs along. It returns the realm.
//
// No secret shapes a realm that is not one: a secret realm lies over the others, and takes nothing from them.
func PaintRealm(c *campaign.Campaign, stroke *geo.Area, start orb.Point, o RealmOptions) (*campaign.Campaign, atlas.ID, error) {
	realm, inside := realmAt(c, start)
	if !inside || o.New || o.Realm.Secret && !realm.Secret {
		realm = o.Realm
		realm.ID, realm.Kind, realm.Area = 0, atlas.Realm, nil
	}
	s := survey(c, realm, stroke, o.Reach)
	claim, err := s.claim(stroke, inside)
	if err != nil {
		return nil, 0, err
	}
	if inside {
		if c, err = takeFrom(c, s.rivals(), claim); err != nil {
			return nil, 0, err
		}
	}
	if realm.ID != 0 {
		next, err := growRealm(c, realm, claim)
		return next, realm.ID, err
	}
	realm.Area = claim
	if realm.Colour == "" {
		realm.Colour = TintFor(c, realm)
	}
	next, ids, err := c.Add(realm)
	if err != nil {
		return nil, 0, err
	}
	return next, ids[0], nil
}

// realmAt is the smallest realm that covers a point.
func realmAt(c *campaign.Campaign, p orb.Point) (realm atlas.Feature, found bool) {
	realms := slices.DeleteFunc(c.Atlas().Within(p.Bound(), atlas.Realm), func(f atlas.Feature) bool { return !f.Area.Covers(p) })
	if len(realms) == 0 {
		return realm, false
	}
	return slices.MinFunc(realms, func(a, b atlas.Feature) int { return bySize(a.Area, b.Area) }), true
}

func growRealm(c *campaign.Campaign, realm atlas.Feature, claim *geo.Area) (*campaign.Campaign, error) {
	grown, err := tidied(realm.Area.Union(claim))
	if err != nil || grown == nil || sameSize(realm.Area, grown) {
		return c, err
	}
	realm.Area = grown
	return c.Change(realm)
}

// takeFrom takes some ground from realms. It refuses to take the whole of one that has a name, a key or encounters.
func takeFrom(c *campaign.Campaign, realms []atlas.Feature, ground *geo.Area) (next *campaign.Campaign, err error) {
	for _, f := range realms {
		hasZone := slices.ContainsFunc(c.Map(c.Open).Zones, campaign.Zone{ID: f.ID}.Is)
		if c, err = shrinkRealm(c, f, ground); err != nil {
			return nil, err
		}
		if _, left := c.Atlas().Get(f.ID); !left && (hasZone || f.Name+f.PlayerName+f.Notes+f.GMNotes != "") {
			return nil, fmt.Errorf("that would leave nothing of %s: delete it first, if it is to go", f.Title())
		}
	}
	return c, nil
}

func shrinkRealm(c *campaign.Campaign, realm atlas.Feature, ground *geo.Area) (*campaign.Campaign, error) {
	left, err := tidied(realm.Area.Difference(ground))
	switch {
	case err != nil:
		return nil, err
	case left == nil:
		return c.Delete(realm.ID)
	case sameSize(realm.Area, left):
		return c, nil
	}
	realm.Area = left
	return c.Change(realm)
}

// EraseRealms takes a stroke out of every realm. The new border follows lines within reach, as in PaintRealm, and a
// realm that is cut in two is still one realm.
func EraseRealms(c *campaign.Campaign, stroke *geo.Area, reach float64) (*campaign.Campaign, error) {
	b := survey(c, atlas.Feature{}, stroke, reach)
	cut, err := b.follow(stroke)
	if err == nil {
		cut, err = b.withCrumbsOf(b.ofKind(atlas.Realm), cut)
	}
	if err != nil {
		return nil, err
	}
	for _, f := range Touching(c, cut, func(k atlas.Kind) bool { return k == atlas.Realm }) {
		if c, err = shrinkRealm(c, f, cut); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// tidied takes the slivers out of a result of area algebra.
func tidied(area *geo.Area, err error) (*geo.Area, error) {
	if err != nil {
		return nil, err
	}
	return area.WithoutSlivers()
}

var (
	errRealmAtSea = errors.New("that is all sea, and a realm stops at the coast: draw the land there first")
	errRealmTaken = errors.New("all that land is in other realms: begin the stroke inside a realm to make it grow")
)
