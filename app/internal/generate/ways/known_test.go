package ways_test

import (
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/generate/job"
	"pathcrawl/app/internal/generate/judge"
	"pathcrawl/app/internal/generate/ways"
	"pathcrawl/app/internal/names"
	"pathcrawl/geo/atlas"
)

func lesser(tier atlas.Tier, x1, y1, x2, y2 float64) atlas.Feature {
	f := line(atlas.Path, x1, y1, x2, y2)
	f.Tier = tier
	return f
}

func TestARoadThatThePlayersKnowNeverEndsOnBlankPaper(t *testing.T) {
	t.Parallel()
	unknown := town(60, 20)
	unknown.Known = atlas.KnownNo
	for name, more := range map[string][]atlas.Feature{
		"a trail from a town":   {site(atlas.Village, atlas.Local, 60, 45), lesser(atlas.Local, 60, 45, 95, 45)},
		"a trail between towns": {site(atlas.Village, atlas.Local, 45, 45), site(atlas.Village, atlas.Local, 75, 45), lesser(atlas.Local, 45, 45, 75, 45)},
		"an unknown town":       {unknown},
	} {
		for seed := range uint64(3) {
			c := fill(t, sketch(t, append(more, town(25, 45), town(95, 45))...), seed)
			known := slices.DeleteFunc(c.Atlas().Within(c.Sheet().Frame), func(f atlas.Feature) bool { return !f.KnownFromStart() })
			roads := slices.DeleteFunc(slices.Clone(known), func(f atlas.Feature) bool { return f.Kind != atlas.Path })
			if len(roads) == 0 {
				t.Errorf("with %s, the players know no road", name)
			}
			for _, road := range roads {
				for _, end := range []orb.Point{road.Line.Start(), road.Line.End()} {
					meets := func(f atlas.Feature) bool { return f.ID != road.ID && campaign.DistanceTo(f, end) < 0.3 }
					if c.Sheet().Frame.Pad(-0.3).Contains(end) && !slices.ContainsFunc(known, meets) {
						t.Errorf("with %s and seed %d, a road ends at %v", name, seed, end)
					}
				}
			}
		}
	}
}

func TestASightLineJustBeyondAForkIsNotCountedForThoseWhoTurnOff(t *testing.T) {
	t.Parallel()
	// The tower's sight line leaves the road half a mile past the trail, in the same cell of the lattice.
	c := sketch(t, town(42, 45.7), town(78, 45.7), site(atlas.Ruin, atlas.Local, 60.3, 60), site(atlas.Tower, atlas.Spotted, 60.9, 35),
		line(atlas.Path, 42, 45.7, 78, 45.7))
	j := job.New(c, job.Whole(c.Sheet().Frame), names.Peoples()[0], 1)
	j.Add(lesser(atlas.Local, 60.3, 60, 60.3, 45.7), lesser(atlas.Spotted, 60.9, 45.7, 60.9, 35))
	ways.SightLines(j)
	c, err := j.Result()
	if err != nil {
		t.Fatal(err)
	}
	if v, err := judge.Map(c); err != nil || v.LongestEmpty > 1 {
		t.Errorf("%.2f days pass with nothing (%v)", v.LongestEmpty, err)
	}
}
