package stage

import (
	"testing"

	"pathcrawl/geo/atlas"
)

func TestAPortIsAsGreatAsATownWhereSitesAreCrowded(t *testing.T) {
	local := func(kind atlas.Kind) atlas.Feature { return atlas.Feature{Kind: kind, Tier: atlas.Local} }
	if CompareSites(local("port"), local(atlas.Village)) >= 0 || CompareSites(local("port"), local(atlas.City)) <= 0 {
		t.Error("a port should give way to a city, and not to a village")
	}
}
