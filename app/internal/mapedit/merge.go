package mapedit

import (
	"cmp"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// mergeUnseen makes one feature of two, unless that would tell the players anything new. What they have traced of one may
// overlap the other, so it tries the merge and compares what they see before and after. The argument bridge is the length that
// a join adds.
func mergeUnseen(c *campaign.Campaign, merged, other atlas.Feature, bridge float64) (*campaign.Campaign, bool) {
	t := c.Tracing()
	host, _ := c.Atlas().Get(merged.ID)
	if host.Secret != other.Secret || t.Whole(host.ID) != t.Whole(other.ID) {
		return nil, false
	}
	next, err := absorb(c, merged, other.ID)
	if err != nil || t.Whole(host.ID) {
		return next, err == nil
	}
	before, after := slices.Concat(t.Shown(host.ID), t.Shown(other.ID)), next.Tracing().Shown(host.ID)
	if !t.Knows(host.ID) || !t.Knows(other.ID) {
		return next, slices.EqualFunc(before, after, atlas.Feature.Equal)
	}
	slack := c.Sheet().Ranges.Join
	if host.Area != nil {
		slack *= slack
	}
	return next, textIsKnown(c, host) && textIsKnown(c, other) && looseEnds(after) <= looseEnds(before) && extent(after) <= extent(before)+bridge+slack
}

// textIsKnown reports whether the players have whatever name and notes a feature holds for them. A stub has neither.
func textIsKnown(c *campaign.Campaign, f atlas.Feature) bool {
	return slices.ContainsFunc(c.Tracing().Shown(f.ID), func(shown atlas.Feature) bool {
		return shown.Name == f.PublicName() && (shown.HasKey || f.Notes == "")
	})
}

// looseEnds counts the places where the players can see that a line goes on.
func looseEnds(shown []atlas.Feature) (count int) {
	for _, f := range shown {
		for _, cut := range [2]bool{f.CutStart, f.CutEnd} {
			if cut {
				count++
			}
		}
	}
	return count
}

// extent is the length of some lines, or the ground under some areas.
func extent(shown []atlas.Feature) (total float64) {
	var areas []*geo.Area
	for _, f := range shown {
		if f.Line != nil {
			total += f.Line.Length()
		} else {
			areas = append(areas, f.Area)
		}
	}
	ground := geo.Overlay(areas...)
	if polygons, err := ground.Dissolve(); err == nil && len(polygons) > 0 {
		ground = geo.NewArea(polygons...)
	}
	return total + ground.Size()
}

// mergeText gives a feature another's names and notes, unless both have different ones.
func mergeText(into, other atlas.Feature) (merged atlas.Feature, ok bool) {
	ok = true
	for _, pair := range [][2]*string{
		{&into.Name, &other.Name}, {&into.PlayerName, &other.PlayerName}, {&into.Notes, &other.Notes}, {&into.GMNotes, &other.GMNotes},
	} {
		*pair[0] = cmp.Or(*pair[0], *pair[1])
		ok = ok && (*pair[1] == "" || *pair[0] == *pair[1])
	}
	return into, ok
}

// absorb changes a feature, hands it the tracing of some others, and deletes them.
func absorb(c *campaign.Campaign, host atlas.Feature, others ...atlas.ID) (*campaign.Campaign, error) {
	next, err := c.Change(host)
	if err != nil {
		return nil, err
	}
	for _, id := range others {
		t, err := next.Tracing().Inherit(host.ID, id)
		if err != nil {
			return nil, err
		}
		next = next.WithTracing(t)
	}
	return next.Delete(others...)
}

// divide changes a feature, and adds the parts split from it, which inherit its tracing.
func divide(c *campaign.Campaign, kept atlas.Feature, parts ...atlas.Feature) (*campaign.Campaign, []atlas.ID, error) {
	next, err := c.Change(kept)
	if err != nil {
		return nil, nil, err
	}
	next, ids, err := next.AddAsGiven(parts)
	if err != nil {
		return nil, nil, err
	}
	for _, id := range ids {
		t, err := next.Tracing().Inherit(id, kept.ID)
		if err != nil {
			return nil, nil, err
		}
		next = next.WithTracing(t)
	}
	return next, ids, nil
}
