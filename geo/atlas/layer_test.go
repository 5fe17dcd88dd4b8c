package atlas

import (
	"slices"
	"testing"
)

func TestAFeaturesLayerFollowsItsKindAndTier(t *testing.T) {
	for f, want := range map[Feature]Layers{
		{Kind: Forest, Tier: Major}: Geography, {Kind: River}: Geography, {Kind: Label}: Names, {Kind: Track}: 0,
		{Kind: Inn, Tier: Major}: MajorSites, {Kind: City, Tier: Local}: LocalSites, {Kind: Lair, Tier: Spotted}: SpottedSites,
		{Kind: Path, Tier: Major}: Roads, {Kind: Path, Tier: Local}: Trails, {Kind: Path, Tier: Spotted}: SightLines,
	} {
		if got := f.Layer(); got != want {
			t.Errorf("a %s of tier %d is on layer %b, want %b", f.Kind, f.Tier, got, want)
		}
	}
}

func TestASearchPutsTheNamesThatStartWithTheTextFirst(t *testing.T) {
	a := blank().Put(
		Feature{ID: 1, Kind: Town, Name: "Old Mill"}, Feature{ID: 2, Kind: Town, Name: "Míllway"}, Feature{ID: 3, Kind: Town, Name: "Ash"},
		Feature{ID: 4, Kind: Lair, Name: "Den", PlayerName: "Ruined mill"}, Feature{ID: 5, Kind: Town, Name: "Mill End"}, Feature{ID: 6, Kind: Inn},
	)
	var got []ID
	for _, f := range a.Search(" MILL") {
		got = append(got, f.ID)
	}
	if want := []ID{5, 2, 4, 1}; !slices.Equal(got, want) {
		t.Errorf("found %v, want %v", got, want)
	}
}
