package ways_test

import (
	"testing"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/generate/job"
	"pathcrawl/app/internal/generate/judge"
	"pathcrawl/app/internal/generate/ways"
	"pathcrawl/app/internal/names"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/atlas"
	samples "pathcrawl/sample-maps"
)

func fillWithin(t testing.TB, c *campaign.Campaign, scope job.Scope, seed uint64) *campaign.Campaign {
	t.Helper()
	j := job.New(c, scope, names.Peoples()[0], seed)
	ways.Roads(j)
	ways.Trails(j)
	ways.SightLines(j)
	c, err := j.Result()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func fill(t testing.TB, c *campaign.Campaign, seed uint64) *campaign.Campaign {
	t.Helper()
	return fillWithin(t, c, job.Whole(c.Sheet().Frame), seed)
}

// pathless is a sample with no paths, and with no barriers, which only its paths crossed.
func pathless(t testing.TB, name string) *campaign.Campaign {
	t.Helper()
	c, err := store.OpenSample(name, 1)
	if err != nil {
		t.Fatal(err)
	}
	var ids []atlas.ID
	for f := range c.Atlas().All() {
		if f.Kind == atlas.Path || f.Kind.IsBarrier() {
			ids = append(ids, f.ID)
		}
	}
	if c, err = c.Delete(ids...); err != nil {
		t.Fatal(err)
	}
	return c
}

func TestASampleThatHasLostItsPathsIsMadeFitToPlayAndThenNeedsNoMore(t *testing.T) {
	t.Parallel()
	for _, name := range samples.Names() {
		c := fill(t, pathless(t, name), 1)
		v, err := judge.Map(c)
		if err != nil {
			t.Fatal(err)
		}
		for _, fault := range v.Faults {
			if fault.Rule != judge.Unique && fault.Rule != judge.Drained {
				t.Errorf("%s: %s", name, fault.Text)
			}
		}
		if more := fill(t, c, 2).Atlas().Len() - c.Atlas().Len(); more > 1 {
			t.Errorf("%s: a second filling adds %d features", name, more)
		}
	}
}

func TestAFinishedSampleGainsNoWaysideSites(t *testing.T) {
	t.Parallel()
	c, err := store.OpenSample("greywater", 1)
	if err != nil {
		t.Fatal(err)
	}
	j := job.New(c, job.Whole(c.Sheet().Frame), names.Peoples()[0], 1)
	ways.SightLines(j)
	for change := range j.Atlas().Since(c.Atlas()) {
		if change.New.IsSite() {
			t.Errorf("it gains a %s", change.New.Word())
		}
	}
}

func BenchmarkWaysOfASample(b *testing.B) {
	c := pathless(b, "greywater")
	for b.Loop() {
		fill(b, c, 1)
	}
}
