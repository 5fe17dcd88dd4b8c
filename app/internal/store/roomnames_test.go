package store

import (
	"slices"
	"testing"

	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
)

func TestFormatOnePlayersKeepOnlyTheRoomNamesThatTheyHave(t *testing.T) {
	file := fileCampaign{Maps: []fileMap{{
		Features: []fileFeature{
			{ID: 1, Kind: atlas.Room, Name: "Hall"},
			{ID: 2, Kind: atlas.Room, Name: "Pit trap"},
			{ID: 3, Kind: atlas.Room, Name: "Mimic", PlayerName: "Store"},
			{ID: 4, Kind: atlas.Room, Name: "Shown by mistake"},
			{ID: 5, Kind: atlas.Corridor, Name: "Gallery", Known: new(true)},
			{ID: 6, Kind: atlas.Room, Name: "Glimpsed"},
			{ID: 7, Kind: atlas.Building, Name: "Chapel"},
		},
		Tracing: []filePiece{
			{How: tracing.Revealed, Source: 1}, {How: tracing.Revealed, Source: 3}, {How: tracing.Revealed, Source: 4},
			{How: tracing.Concealed, Source: 4}, {How: tracing.Traced, Source: 6}, {How: tracing.Revealed, Source: 7},
		},
	}}}
	keepSeenRoomNames(&file)
	var got []string
	for _, f := range file.Maps[0].Features {
		got = append(got, f.PlayerName)
	}
	if want := []string{"Hall", "", "Store", "", "Gallery", "", ""}; !slices.Equal(got, want) {
		t.Errorf("the players' names are %q", got)
	}
}
