package render

import (
	"fmt"
	"math"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func realmOver(ring orb.Ring, colour string) atlas.Feature {
	return atlas.Feature{Kind: atlas.Realm, Area: geo.NewArea(orb.Polygon{ring}), Style: atlas.Style{Colour: colour}}
}

// isInk tells a line's ink from any ribbon.
func isInk(r, g, b, _ int) bool { return r+g+b < 290 }

func TestASharedBorderHasBothRibbonsAndOneLine(t *testing.T) {
	t.Parallel()
	west, east := realmOver(oblong(0, 0, 60, 84), "#e02020"), realmOver(oblong(60, 1, 110, 83), "#2040e0")
	alone, both := middleOf(Scene{Atlas: atlasOf(west)}), middleOf(Scene{Atlas: atlasOf(west, east)})
	if one, two := count(alone, isInk), count(both, isInk); one < 30 || two > one*13/10 {
		t.Errorf("the border has %d pixels of ink, and with a neighbour %d", one, two)
	}
	if red, blue := count(both, isRed), count(both, isBlue); red < 200 || blue < 200 {
		t.Errorf("the ribbons have %d red pixels and %d blue", red, blue)
	}
	if n := count(patch(Scene{Atlas: atlasOf(west)}, orb.Point{30, 42}, 40), isRed); n > 0 {
		t.Errorf("the heart of the realm has %d red pixels", n)
	}
	if !alike(middleOf(Scene{Atlas: atlasOf(west, east), Hidden: atlas.Realms}), middleOf(Scene{Atlas: atlasOf()})) {
		t.Error("a hidden realm shows")
	}
}

func TestABorderIsNotDashedAlongACoastOrARiverOrWhereSightEnded(t *testing.T) {
	t.Parallel()
	realm := realmOver(oblong(0, 0, 60, 84), "#e0c020")
	// The yellow ribbon takes blue from every pixel, and only the pale casing of a dash adds any.
	paled := func(under ...atlas.Feature) (n int) {
		without, with := middleOf(Scene{Atlas: atlasOf(under...)}), middleOf(Scene{Atlas: atlasOf(append(under, realm)...)})
		for i := 2; i < len(with.Pix); i += 4 {
			if int(with.Pix[i]) > int(without.Pix[i])+5 {
				n++
			}
		}
		return n
	}
	coast, river := atlas.Feature{Kind: atlas.Land, Area: realm.Area}, atlas.Feature{Kind: atlas.River, Line: geo.NewLine(orb.Point{60, 84}, orb.Point{60, 0})}
	if open, byCoast, byRiver := paled(), paled(coast), paled(river); open < 20 || byCoast > 0 || byRiver > 0 {
		t.Errorf("dashes pale %d pixels in the open, %d along a coast and %d along a river", open, byCoast, byRiver)
	}
	known, err := realm.Area.Cut(geo.NewLine(orb.Point{10, 42}, orb.Point{70, 42}), 4)
	if err != nil {
		t.Fatal(err)
	}
	realm.Area = known
	scene := Scene{Atlas: atlasOf(realm), Style: Tracing}
	if edge, limit := count(middleOf(scene), isDark), count(patch(scene, orb.Point{35, 42}, 40), isDark); edge == 0 || limit > 0 {
		t.Errorf("the true edge has %d pixels of ink, and the limit of sight %d", edge, limit)
	}
}

// BenchmarkRealms draws a screen of open country, and then the same under twenty realms of 3,000 points each.
func BenchmarkRealms(b *testing.B) {
	var realms []atlas.Feature
	for i := range 20 {
		square := geo.NewLine(oblong(24*float64(i%5), 21*float64(i/5), 24*float64(i%5+1), 21*float64(i/5+1))...)
		ring := make(orb.Ring, 3000)
		for k := range ring {
			p := square.At(square.Length() * float64(k) / 3000)
			ring[k] = orb.Point{p[0] + math.Sin(p[1]) + 0.2*math.Sin(7*p[1]), p[1] + math.Sin(p[0]) + 0.2*math.Sin(7*p[0])}
		}
		realms = append(realms, realmOver(ring, fmt.Sprintf("#%06x", 0x406080+i*0x090201)))
	}
	benchmarkPaint(b, "none", Scene{Atlas: atlasOf()})
	benchmarkPaint(b, "twenty", Scene{Atlas: atlasOf(realms...)})
}
