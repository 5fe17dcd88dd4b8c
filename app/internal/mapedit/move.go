package mapedit

import (
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// Move shifts features east by dx and north by dy. The paths of a site that moves
// stay attached to it, and crossings keep to their meetings, unless they are spared.
func Move(c *campaign.Campaign, ids []atlas.ID, dx, dy float64, spared Spared) (*campaign.Campaign, error) {
	if dx == 0 && dy == 0 {
		return c, nil
	}
	features := c.Features(ids)
	attached := map[atlas.ID]bool{}
	moved := make([]atlas.Feature, len(features))
	for i, f := range features {
		moved[i] = f.Moved(dx, dy)
		if f.IsSite() {
			for _, path := range PathsOf(c, f) {
				attached[path.ID] = true
			}
		}
	}
	next, err := c.Put(moved)
	stays := func(f atlas.Feature) bool { return spared.spares(f) || slices.Contains(ids, f.ID) }
	// A path that follows a site must not also follow the others that meet it there.
	noBranch := func(f atlas.Feature) bool { return stays(f) || attached[f.ID] }
	for i, site := range features {
		if !site.IsSite() {
			continue
		}
		for _, path := range PathsOf(c, site) {
			if err == nil && !stays(path) {
				along, _ := path.Line.Nearest(site.Point)
				next, err = tow(next, path.ID, path.Line.At(along), moved[i].Point, moveIsHidden(c, site, site.Point), noBranch)
			}
		}
	}
	if err != nil {
		return nil, err
	}
	return keepCrossings(c, next, spared)
}

// PathsOf returns the paths that end at a site, and those that run through it and
// are of its tier or a lesser one: a road bends for a town, but not for an inn.
func PathsOf(c *campaign.Campaign, site atlas.Feature) []atlas.Feature {
	join := c.Sheet().Ranges.Join
	return slices.DeleteFunc(c.Atlas().Within(site.Point.Bound().Pad(join)), func(f atlas.Feature) bool {
		if f.Kind != atlas.Path {
			return true
		}
		along, gap := f.Line.Nearest(site.Point)
		return gap > join || min(along, f.Line.Length()-along) > join && f.Tier < site.Tier
	})
}

// moveIsHidden reports whether the players must not learn that a feature has moved from a point.
func moveIsHidden(c *campaign.Campaign, f atlas.Feature, at orb.Point) bool {
	return (f.Secret || c.InPlay()) && !slices.ContainsFunc(c.Tracing().Shown(f.ID), func(shown atlas.Feature) bool {
		return shown.Line == nil && shown.Roughly == 0 || shown.Line != nil && len(shown.Line.Near(geo.NewLine(at), c.Sheet().Ranges.Join)) > 0
	})
}

// tow pulls one point of a way from one place to another, to follow a feature that has moved. It bends as little of the way as
// looks natural. If stays is not nil, it also pulls the ways that end on the bent part, except those that stays spares. If the
// move is hidden, what the players have of the way never changes.
func tow(c *campaign.Campaign, id atlas.ID, from, to orb.Point, hidden bool, stays Spared) (*campaign.Campaign, error) {
	way, _ := c.Atlas().Get(id)
	line, join := way.Line, c.Sheet().Ranges.Join
	along, _ := line.Nearest(from)
	switch _, gap := line.Nearest(to); {
	case along <= join:
		along = 0
	case along >= line.Length()-join:
		along = line.Length()
	case gap <= join:
		return c, nil // it has only slid along the way
	}
	reaches := []float64{max(2.5*geo.Distance(from, to), c.Sheet().Grid.Size), join}
	if way.Kind == atlas.Path && way.Tier == atlas.Spotted {
		reaches = slices.Insert(reaches, 0, line.Length()) // a sight line swings whole
	}
	for _, reach := range reaches {
		bent := way
		bent.Line = line.Pull(along, geo.Span{From: max(0, along-reach), To: min(line.Length(), along+reach)}, to)
		if bent.Check(c.Kinds()) != nil {
			continue
		}
		next, err := c.Change(bent)
		if err != nil {
			return nil, err
		}
		if hidden && !slices.EqualFunc(c.Tracing().Shown(id), next.Tracing().Shown(id), atlas.Feature.Equal) {
			continue
		}
		if stays == nil {
			return next, nil
		}
		return towBranches(next, way, bent.Line, func(at orb.Point) bool { return hidden || moveIsHidden(c, way, at) }, stays)
	}
	return c, nil
}

// Reshape gives a feature a new line or area. The ways and barriers that ended on its line or its shore stay on it,
// and crossings keep to their meetings, unless they are spared. A realm takes its new ground from its neighbours.
func Reshape(c *campaign.Campaign, f atlas.Feature, spared Spared) (*campaign.Campaign, error) {
	old, _ := c.Atlas().Get(f.ID)
	next, err := c.Change(f)
	if err != nil || next == c {
		return next, err
	}
	switch {
	case f.Kind == atlas.Realm:
		return pushNeighbours(next, old, f.Area)
	case f.Area != nil:
		next, err = towMouths(next, old, f.Area, c.InPlay() && !c.Tracing().Whole(f.ID) || f.Secret, spared)
	default:
		next, err = towBranches(next, old, f.Line, func(at orb.Point) bool { return moveIsHidden(c, old, at) }, spared)
	}
	if err != nil {
		return nil, err
	}
	return keepCrossings(c, next, spared)
}

// pushNeighbours takes from other realms the ground that one has gained.
func pushNeighbours(c *campaign.Campaign, old atlas.Feature, now *geo.Area) (*campaign.Campaign, error) {
	gained, err := now.Difference(old.Area)
	if gained == nil || err != nil {
		return c, err
	}
	return takeFrom(c, survey(c, old, gained, 0).rivals(), gained)
}

// followsLine reports whether a line of one kind that ends on a line of another should stay on it.
func followsLine(branch, trunk atlas.Kind) bool {
	return branch == atlas.Path || branch == atlas.River && trunk == atlas.River || branch.IsBarrier() && trunk.IsBarrier()
}

// towBranches brings the ends that lay on a way's old line to its new one. A way's end at a site stays there.
func towBranches(c *campaign.Campaign, old atlas.Feature, now *geo.Line, hidden func(orb.Point) bool, spared Spared) (*campaign.Campaign, error) {
	join := c.Sheet().Ranges.Join
	for _, branch := range c.Atlas().Within(old.Bound().Pad(join)) {
		if !followsLine(branch.Kind, old.Kind) || branch.ID == old.ID || spared.spares(branch) {
			continue
		}
		for _, end := range [2]orb.Point{branch.Line.Start(), branch.Line.End()} {
			_, was := old.Line.Nearest(end)
			along, gap := now.Nearest(end)
			atSite := slices.ContainsFunc(c.Atlas().Within(end.Bound().Pad(join)), func(f atlas.Feature) bool { return f.IsSite() })
			if was > join || gap <= was+geo.Epsilon || atSite && branch.Kind.IsWay() {
				continue
			}
			var err error
			if c, err = tow(c, branch.ID, end, now.At(along), hidden(end), nil); err != nil {
				return nil, err
			}
		}
	}
	return c, nil
}

// towMouths brings to a new shore the rivers and barriers that ended on the old one and now end on dry ground.
func towMouths(c *campaign.Campaign, old atlas.Feature, now *geo.Area, hidden bool, spared Spared) (*campaign.Campaign, error) {
	if !old.Kind.HasShore() {
		return c, nil
	}
	join := c.Sheet().Ranges.Join
	for _, f := range c.Atlas().Within(old.Bound().Pad(join)) {
		if f.Kind != atlas.River && !f.Kind.IsBarrier() || spared.spares(f) {
			continue
		}
		for _, end := range [2]orb.Point{f.Line.Start(), f.Line.End()} {
			was, shore := old.Area.NearestEdge(end), now.NearestEdge(end)
			if geo.Distance(was, end) > join || geo.Distance(shore, end) <= geo.Distance(was, end)+geo.Epsilon || route.GroundAt(c.Atlas(), end).Wet() {
				continue
			}
			var err error
			if c, err = tow(c, f.ID, end, shore, hidden, nil); err != nil {
				return nil, err
			}
		}
	}
	return c, nil
}

// Signposts returns the paths that the players know whole and that end at a site which is secret from them.
func Signposts(c *campaign.Campaign, site atlas.Feature) []atlas.Feature {
	if !site.IsSite() || !c.Tracing().Withholds(site) {
		return nil
	}
	return slices.DeleteFunc(PathsOf(c, site), func(path atlas.Feature) bool {
		gap := min(geo.Distance(path.Line.Start(), site.Point), geo.Distance(path.Line.End(), site.Point))
		return gap > c.Sheet().Ranges.Join || !c.Tracing().Whole(path.ID)
	})
}
