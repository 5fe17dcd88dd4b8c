package search

import (
	"testing"

	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/chronicle"
)

func TestSearchFindsAHexOrAnyPartOfAName(t *testing.T) {
	c, finder := ct.ProvingGround(), &chronicle.Finder{}
	for text, want := range map[string]orb.Point{"0101": {0, 90}, "Hex 0102": {0, 84}, "ÓAK": {14, 61}, "side": {44, 61}} {
		if found, err := search(c, finder, text); err != nil || found[0].At != want {
			t.Errorf("%q found %v, %v", text, found, err)
		}
	}
	for _, text := range []string{"9999", "zzz"} {
		if found, err := search(c, finder, text); err == nil {
			t.Errorf("%q found %v", text, found)
		}
	}
}
