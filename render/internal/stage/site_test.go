package stage

import (
	"testing"

	"pathcrawl/geo/atlas"
)

func TestAPortIsAsGreatAsATownWhereSitesAreCrowded(t *testing.T) {
	s := &Stage{Scene: Scene{Atlas: atlas.New(atlas.Sheet{})}}
	local := func(kind atlas.Kind) atlas.Feature { return atlas.Feature{Kind: kind, Tier: atlas.Local} }
	if s.CompareSites(local("port"), local(atlas.Village)) >= 0 || s.CompareSites(local("port"), local(atlas.City)) <= 0 {
		t.Error("a port should give way to a city, and not to a village")
	}
}
