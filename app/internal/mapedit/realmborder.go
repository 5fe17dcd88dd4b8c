package mapedit

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// A borderland is what lies round a stroke, and may shape the border of one realm.
type borderland struct {
	c     *campaign.Campaign
	realm atlas.Feature
	reach float64
	box   orb.Bound
	// near holds the other features in the box. It has secrets only if the realm is one.
	near []atlas.Feature
}

func survey(c *campaign.Campaign, realm atlas.Feature, stroke *geo.Area, reach float64) borderland {
	// A followed line may wander some way beyond the stroke.
	const margin = 8
	b := borderland{c: c, realm: realm, reach: reach, box: stroke.Bound().Pad(margin * reach)}
	b.near = slices.DeleteFunc(c.Atlas().Within(b.box), func(f atlas.Feature) bool {
		return f.ID == realm.ID || c.Tracing().Withholds(f) && !c.Tracing().Withholds(realm)
	})
	b.leaveOutUnknownLand(stroke)
	return b
}

// leaveOutUnknownLand keeps an island that the players do not know out of a realm that they have whole, whose
// outline would show it. A stroke that touches no land that they know is meant for the island.
func (b *borderland) leaveOutUnknownLand(stroke *geo.Area) {
	t := b.c.Tracing()
	hadWhole := t.Whole(b.realm.ID) || b.realm.ID == 0 && b.realm.KnownFromStart()
	onKnownLand := slices.ContainsFunc(b.ofKind(atlas.Land), func(f atlas.Feature) bool { return t.Knows(f.ID) && f.Area.Touches(stroke) })
	if hadWhole && onKnownLand {
		b.near = slices.DeleteFunc(b.near, func(f atlas.Feature) bool { return f.Kind == atlas.Land && !t.Knows(f.ID) })
	}
}

func (b borderland) ofKind(kind atlas.Kind) []atlas.Feature {
	return slices.DeleteFunc(slices.Clone(b.near), func(f atlas.Feature) bool { return f.Kind != kind })
}

// rivals are the realms that can lose ground to this one: those that are as secret as it is.
func (b borderland) rivals() []atlas.Feature {
	t := b.c.Tracing()
	return slices.DeleteFunc(b.ofKind(atlas.Realm), func(f atlas.Feature) bool { return t.Withholds(f) != t.Withholds(b.realm) })
}

// follow fits a stroke's edge to the rivers, barriers, shores and borders that it runs along.
func (b borderland) follow(stroke *geo.Area) (*geo.Area, error) {
	var guides []*geo.Line
	for _, f := range b.near {
		switch {
		case f.Kind == atlas.River || f.Kind.IsBarrier():
			guides = append(guides, f.Line)
		case f.Kind.HasShore() || f.Kind == atlas.Realm:
			guides = append(guides, f.Area.Rings()...)
		}
	}
	return stroke.Follow(guides, b.reach)
}

// claim is the land that a stroke gives to the realm. Only a conquest includes any of another realm's.
func (b borderland) claim(stroke *geo.Area, conquest bool) (*geo.Area, error) {
	followed, err := b.follow(stroke)
	if err != nil {
		return nil, err
	}
	claim, err := b.onLand(followed)
	if err != nil {
		return nil, err
	}
	if claim == nil {
		return nil, errRealmAtSea
	}
	if !conquest {
		if claim, err = without(claim, areasOf(b.ofKind(atlas.Realm))); err != nil {
			return nil, err
		}
		if claim == nil {
			return nil, errRealmTaken
		}
	}
	if b.reach == 0 {
		return claim, nil
	}
	claim = geo.Overlay(slices.DeleteFunc(claim.Parts(), b.crumbsOf(claim, followed))...)
	scraps, err := b.scraps(stroke, claim)
	if err != nil {
		return nil, err
	}
	if len(scraps) > 0 {
		if claim, err = tidied(claim.Union(geo.Overlay(scraps...))); err != nil {
			return nil, err
		}
	}
	if !conquest {
		return claim, nil
	}
	return b.withCrumbsOf(b.rivals(), claim)
}

// crumbsOf returns a test for the parts of an area that another's outline has chipped off, and that are too small to have been meant.
func (b borderland) crumbsOf(area, cutter *geo.Area) func(part *geo.Area) bool {
	largest := slices.MaxFunc(area.Parts(), bySize).Size()
	return func(part *geo.Area) bool {
		onCut := func(p orb.Point) bool { return geo.Distance(p, cutter.NearestEdge(p)) < 10*geo.Epsilon }
		return part.Size() < min(largest, b.reach*b.reach) && slices.ContainsFunc(part.Rings()[0].Points(), onCut)
	}
}

// withCrumbsOf is some ground, together with the crumbs that taking it would leave of realms.
func (b borderland) withCrumbsOf(realms []atlas.Feature, ground *geo.Area) (*geo.Area, error) {
	var crumbs []*geo.Area
	for _, f := range realms {
		left, err := tidied(f.Area.Difference(ground))
		if err != nil {
			return nil, err
		}
		if left == nil || sameSize(f.Area, left) {
			continue
		}
		isCrumb := b.crumbsOf(left, ground)
		crumbs = append(crumbs, slices.DeleteFunc(left.Parts(), func(part *geo.Area) bool { return !isCrumb(part) })...)
	}
	if len(crumbs) == 0 {
		return ground, nil
	}
	return tidied(ground.Union(geo.Overlay(crumbs...)))
}

// onLand is the part of an area that is not sea, or nil.
func (b borderland) onLand(area *geo.Area) (*geo.Area, error) {
	if !b.c.Atlas().HasLand() {
		return area, nil
	}
	var parts []*geo.Area
	land := geo.Overlay(areasOf(b.ofKind(atlas.Land))...)
	for _, part := range area.Parts() {
		dry, err := tidied(part.Intersection(land))
		if err != nil {
			return nil, err
		}
		parts = append(parts, campaign.PartsOf(dry)...)
	}
	if len(parts) == 0 {
		return nil, nil
	}
	return geo.Overlay(parts...), nil
}

// scraps finds the no man's land that a claim would leave: thin ground that it shuts in against the coast or a realm,
// and islets that the stroke went round before its edge was drawn in to the coast.
func (b borderland) scraps(stroke, claim *geo.Area) ([]*geo.Area, error) {
	land, err := b.onLand(geo.NewArea(b.box.ToPolygon()))
	if err != nil {
		return nil, err
	}
	held := append(areasOf(b.ofKind(atlas.Realm)), claim)
	if b.realm.Area != nil {
		held = append(held, b.realm.Area)
	}
	free, err := without(land, held)
	return slices.DeleteFunc(campaign.PartsOf(free), func(part *geo.Area) bool {
		if !part.Touches(claim) {
			return slices.ContainsFunc(part.Rings()[0].Points(), func(p orb.Point) bool { return !stroke.Covers(p) })
		}
		return !hugs(part, claim, 2*b.reach)
	}), err
}

// hugs reports whether all of one area lies within reach of another's outline.
func hugs(part, other *geo.Area, reach float64) bool {
	isFar := func(p orb.Point) bool { return geo.Distance(p, other.NearestEdge(p)) > reach }
	return !slices.ContainsFunc(part.Rings()[0].Points(), isFar) && !isFar(part.Heart())
}

// without is an area less some others, or nil.
func without(area *geo.Area, others []*geo.Area) (left *geo.Area, err error) {
	for _, other := range others {
		if area == nil {
			break
		}
		if area, err = tidied(area.Difference(other)); err != nil {
			return nil, err
		}
	}
	return area, nil
}

func areasOf(features []atlas.Feature) []*geo.Area {
	areas := make([]*geo.Area, len(features))
	for i, f := range features {
		areas[i] = f.Area
	}
	return areas
}
