package generate_test

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/generate"
	"pathcrawl/app/internal/generate/land"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

func blank() *campaign.Campaign {
	return ct.Must(campaign.New(generate.UsualSheet("", atlas.Miles, 6), 1))
}

func region(t *testing.T, choices generate.Choices) *campaign.Campaign {
	return ct.Must(generate.Region(t.Context(), blank(), choices))
}

func savedBytes(t rapid.TB, c *campaign.Campaign) []byte {
	t.Helper()
	data, err := store.Encode(c)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestTheSameSeedGivesTheSameSavedBytesAndAnotherDoesNot(t *testing.T) {
	t.Parallel()
	for i, shape := range land.Shapes() {
		choices := generate.Choices{Seed: uint64(i), Land: shape}
		first := savedBytes(t, region(t, choices))
		if !bytes.Equal(first, savedBytes(t, region(t, choices))) {
			t.Errorf("%+v gave two regions", choices)
		}
		if !bytes.Equal(first, savedBytes(t, ct.Must(store.Decode(first)))) {
			t.Errorf("%+v is not the same once it has been saved and opened", choices)
		}
		choices.Seed += 100
		if bytes.Equal(first, savedBytes(t, region(t, choices))) {
			t.Errorf("%+v gave the region of another seed", choices)
		}
	}
}

func TestARegionHasATitleAndAPartyInATown(t *testing.T) {
	t.Parallel()
	c := region(t, generate.Choices{Seed: 3})
	party, placed := c.Party()
	here := c.Atlas().SitesWithin(party.At.Bound())
	if c.Sheet().Name == "" || c.InPlay() || !placed || len(here) != 1 || !c.Kinds().Row(here[0].Kind).Settlement || here[0].Name == "" {
		t.Errorf("the title is %q and the party is at %+v, want a title, and a named settlement before day 1", c.Sheet().Name, here)
	}
}

func TestAPreviewHasItsRegionsTitleAndGround(t *testing.T) {
	t.Parallel()
	choices := generate.Choices{Seed: 5}
	whole, preview := region(t, choices), ct.Must(generate.Preview(t.Context(), blank(), choices))
	if preview.Sheet() != whole.Sheet() || preview.Atlas().Len() == 0 {
		t.Fatalf("the preview has %d features on %+v, want some on %+v", preview.Atlas().Len(), preview.Sheet(), whole.Sheet())
	}
	for f := range preview.Atlas().All() {
		if same, _ := whole.Atlas().Get(f.ID); f.IsGround() && !same.Area.Equal(f.Area) {
			t.Errorf("the preview's %s is not the region's", f.Title())
		}
	}
}

func TestACancelledRunGivesNothing(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if c, err := generate.Region(ctx, blank(), generate.Choices{}); c != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("the region's error is %v", err)
	}
	if c, _, err := generate.Fill(ctx, ct.ProvingGround(), generate.Filling{}); c != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("filling's error is %v", err)
	}
}

func TestARegionIsNotGeneratedOverTheGMsWork(t *testing.T) {
	t.Parallel()
	if _, err := generate.Region(t.Context(), ct.ProvingGround(), generate.Choices{}); err == nil || !strings.Contains(err.Error(), "empty map") {
		t.Errorf("the error is %v", err)
	}
}

func TestThePartyOfASavedRegionCanTravelToTheNearestTownAtOnce(t *testing.T) {
	t.Parallel()
	c := ct.Must(store.Decode(savedBytes(t, region(t, generate.Choices{Seed: 1, Land: land.Inland}))))
	party, _ := c.Party()
	towns := slices.DeleteFunc(c.Atlas().SitesWithin(c.Sheet().Frame), func(f atlas.Feature) bool { return f.Tier != atlas.Major || f.Point == party.At })
	goal := slices.MinFunc(towns, func(a, b atlas.Feature) int {
		return cmp.Compare(geo.Distance(a.Point, party.At), geo.Distance(b.Point, party.At))
	})
	if party, _ = ct.Travelled(c, route.Coordinates(party.At), "to "+goal.Name, 30).Party(); geo.Distance(party.At, goal.Point) > 0.01 {
		t.Errorf("the party is at %v, want %s at %v", party.At, goal.Name, goal.Point)
	}
}
