package judge_test

import (
	"fmt"
	"testing"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/generate"
	"pathcrawl/app/internal/generate/judge"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/atlas"
	samples "pathcrawl/sample-maps"
)

// sketchOf is a sample cut back to what a GM might have drawn of it, with no party.
func sketchOf(name string, keeps func(atlas.Feature) bool) (*campaign.Campaign, error) {
	sample, err := store.OpenSample(name, 1)
	if err != nil {
		return nil, err
	}
	c, err := campaign.New(sample.Sheet(), 1)
	if err != nil {
		return nil, err
	}
	var kept []atlas.Feature
	for f := range sample.Atlas().All() {
		if keeps(f) && c.Kinds().Has(f.Kind) {
			kept = append(kept, atlas.Feature{Kind: f.Kind, Tier: f.Tier, Point: f.Point, Line: f.Line, Area: f.Area, Ferry: f.Ferry, Boat: f.Boat})
		}
	}
	c, _, err = c.Add(kept...)
	return c, err
}

func TestAFilledSketchPlaysWell(t *testing.T) {
	t.Parallel()
	for drawn, keeps := range map[string]func(atlas.Feature) bool{
		"coast and ranges": func(f atlas.Feature) bool { return f.Kind == atlas.Land || f.Kind == atlas.Mountains },
		"geography":        func(f atlas.Feature) bool { return f.IsGround() || f.Kind == atlas.River },
		"major features": func(f atlas.Feature) bool {
			return f.IsGround() || f.Kind == atlas.River || f.Tier == atlas.Major && (f.IsSite() || f.Kind == atlas.Path)
		},
	} {
		for _, name := range samples.Names() {
			// A quarter as many seeds as for a kind of land, since there are more kinds of sketch.
			for seed := *firstSeed; seed < *firstSeed+*seeds/4; seed++ {
				t.Run(fmt.Sprint(drawn, " of ", name, " ", seed), func(t *testing.T) {
					t.Parallel()
					c, err := sketchOf(name, keeps)
					if err == nil {
						c, _, err = generate.Fill(t.Context(), c, generate.Filling{Seed: uint64(seed)})
					}
					if err != nil {
						t.Fatal(err)
					}
					v, err := judge.Map(c)
					if err != nil || len(v.Faults) > 0 {
						t.Errorf("%q (%v)", v.Faults, err)
					}
				})
			}
		}
	}
}
