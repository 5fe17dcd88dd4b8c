package tool_test

import (
	"testing"

	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
)

func TestAPathDrawnThroughASitesSymbolJoinsIt(t *testing.T) {
	site := func(kind atlas.Kind, x, y float64) atlas.Feature {
		return atlas.Feature{Kind: kind, Tier: atlas.Major, Point: orb.Point{x, y}}
	}
	h := newHand(t, ct.With(blank(), site(atlas.Village, 40, 49.2), site(atlas.Village, 43, 50.5), site(atlas.City, 60, 48), site(atlas.Village, 70, 47)), tool.Path)
	h.drag(20, 50, 80, 50)
	path := h.last(atlas.Path, 1)
	h.wantEnds(path, 20, 50, 80, 50)
	for _, p := range points(40, 49.2, 43, 50.5, 60, 48, 70, 50) {
		h.wantThrough(path, p[0], p[1], 0.01)
	}

	h = newHand(t, ct.With(blank(), site(atlas.City, 60, 48)), tool.Path)
	h.drag(60, 70, 60, 50)
	h.wantEnds(h.last(atlas.Path, 1), 60, 70, 60, 48)
}

func TestAPathDoesNotBendToASecretSiteNorWhileSnappingIsOff(t *testing.T) {
	drawn := func(free bool, sites ...atlas.Feature) atlas.Feature {
		h := newHand(t, ct.With(blank(), sites...), tool.Path)
		h.keys.Free = free
		h.drag(20, 50, 80, 50)
		return h.last(atlas.Path, 1)
	}
	cave := atlas.Feature{Kind: atlas.Cave, Tier: atlas.Local, Point: orb.Point{40, 49.4}}
	secret := cave
	secret.Secret = true
	for name, path := range map[string]atlas.Feature{"a secret": drawn(false, secret), "no snapping": drawn(true, cave)} {
		if !path.Line.Equal(drawn(false).Line) || path.Secret {
			t.Errorf("with %s the path is %v", name, path.Line.Points())
		}
	}
}
