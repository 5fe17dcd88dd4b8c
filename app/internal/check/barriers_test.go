package check_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/check"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestAPassageOrACrossingThatLetsNobodyOverIsFound(t *testing.T) {
	type features = []atlas.Feature
	eastWest := geo.NewLine(orb.Point{0, 100}, orb.Point{300, 100})
	canyon, river := atlas.Feature{Kind: atlas.Canyon, Line: eastWest}, atlas.Feature{Kind: atlas.River, Name: "Ouse", Line: eastWest}
	upTo, over := path(1, "", 50, 80, 50, 100), path(1, "", 50, 80, 50, 120)
	lake, ferry := atlas.Feature{Kind: atlas.Lake, Area: ct.Box(0, 90, 99, 110)}, over
	ferry.Ferry = true
	for words, c := range map[string]struct{ slip, near features }{
		"Span stands on a canyon, but no path crosses there": {features{canyon, site(atlas.Bridge, 2, "Span", 50, 100), upTo}, features{canyon, site(atlas.Bridge, 2, "Span", 50, 100), over}},
		"a pass stands on a canyon":                          {features{canyon, site("pass", 2, "", 70, 100.5), over}, features{canyon, site("pass", 2, "", 70, 102), over}},
		"a gate stands on a canyon":                          {features{canyon, site("gate", 2, "", 50, 100)}, features{canyon, site(atlas.Tower, 2, "", 50, 100)}},
		"a ford just misses Ouse, by 0.5 mi":                 {features{river, site(atlas.Ford, 2, "", 50, 100.5), over}, features{river, site(atlas.Ford, 2, "", 50, 100.2), over}},
		"of open water":                                      {features{lake, over}, features{lake, ferry}},
	} {
		finds := func(on features) bool {
			return slices.ContainsFunc(check.Map(playtest.Prairie(ct.Rules("pathcrawl"), on...)), func(f check.Finding) bool { return strings.Contains(f.Text, words) })
		}
		if !finds(c.slip) || finds(c.near) {
			t.Errorf("%q: found in the slip: %v, and in its near case: %v", words, finds(c.slip), finds(c.near))
		}
	}
}
