package land_test

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/generate/job"
	"pathcrawl/app/internal/generate/land"
	"pathcrawl/app/internal/names"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

var seeds = flag.Int("seeds", 1, "how many seeds to try of each shape in each climate")

func blank(width, height, hex float64, climate atlas.Climate) *campaign.Campaign {
	sheet := atlas.NewSheet("Test", atlas.Miles, orb.Bound{Max: orb.Point{width, height}}, hex)
	sheet.Climate = climate
	return ct.Must(campaign.New(sheet, 1))
}

func raised(c *campaign.Campaign, shape land.Shape, seed uint64) *campaign.Campaign {
	j := job.New(c, job.Whole(c.Sheet().Frame), names.Peoples()[0], seed)
	land.Raise(j, shape)
	return ct.Must(j.Result())
}

// filled is the map after filling in a scope, and what that added.
func filled(c *campaign.Campaign, scope job.Scope, seed uint64) (after *atlas.Atlas, added []atlas.Feature) {
	j := job.New(c, scope, names.Peoples()[0], seed)
	land.Fill(j)
	after = ct.Must(j.Result()).Atlas()
	return after, slices.DeleteFunc(slices.Collect(after.All()), func(f atlas.Feature) bool { return !j.Made(f.ID) })
}

func ofKind(features []atlas.Feature, kind atlas.Kind) []atlas.Feature {
	return slices.DeleteFunc(slices.Clone(features), func(f atlas.Feature) bool { return f.Kind != kind })
}

// eachPoint visits points all over a box.
func eachPoint(box orb.Bound, visit func(orb.Point)) (count float64) {
	const across = 50
	for col := range across {
		for row := range across {
			visit(orb.Point{box.Min[0] + (box.Max[0]-box.Min[0])*(float64(col)+0.5)/across, box.Min[1] + (box.Max[1]-box.Min[1])*(float64(row)+0.5)/across})
		}
	}
	return across * across
}

func dryShare(a *atlas.Atlas, box orb.Bound) float64 {
	dry := 0.0
	count := eachPoint(box, func(p orb.Point) {
		if route.GroundAt(a, p).Kind() != atlas.Sea {
			dry++
		}
	})
	return dry / count
}

// wantSound checks that new terrain and lakes lie on land and on nothing else, and that new rivers behave.
func wantSound(t *testing.T, a *atlas.Atlas, added []atlas.Feature) {
	t.Helper()
	hex := a.Sheet().Grid.Size
	for _, fault := range land.RiverFaults(a) {
		t.Errorf("river %d %s at %v", fault.River, fault.Text, fault.At)
	}
	for _, f := range added {
		for _, other := range a.Within(f.Bound()) {
			switch {
			case other.ID == f.ID || f.Kind == atlas.Land || other.Kind == atlas.Land || !other.IsGround():
			case f.Area != nil:
				if shared, _ := f.Area.Intersection(other.Area); shared != nil && shared.Size() > hex*hex/100 {
					t.Errorf("%s %d overlaps %s %d", f.Kind, f.ID, other.Kind, other.ID)
				}
			case other.Kind == atlas.Mountains:
				if slices.ContainsFunc(f.Line.Points(), func(p orb.Point) bool {
					return other.Area.Contains(p) && geo.Distance(p, other.Area.NearestEdge(p)) > 0.8*hex
				}) {
					t.Errorf("river %d runs deep in mountains", f.ID)
				}
			}
		}
		if f.Area != nil && f.Kind != atlas.Land && slices.ContainsFunc(f.Area.Rings()[0].Points(), func(p orb.Point) bool {
			return a.Sheet().Frame.Contains(p) && (route.GroundAt(a, p).Kind() == atlas.Sea) != (f.Kind == atlas.Reef)
		}) {
			t.Errorf("%s %d is on the wrong side of the shore", f.Kind, f.ID)
		}
	}
}

func eachRegion(t *testing.T, test func(t *testing.T, c *campaign.Campaign, shape land.Shape)) {
	for s, shape := range land.Shapes() {
		for k, climate := range atlas.Climates() {
			for n := range *seeds {
				if seed := uint64(16*n + 4*s + k); s == k || !testing.Short() {
					t.Run(fmt.Sprint(shape, " ", climate.Word(), " ", seed), func(t *testing.T) { test(t, raised(blank(200, 140, 6, climate), shape, seed), shape) })
				}
			}
		}
	}
}

func TestARegionHasItsShapeWithRangesAndSoundRivers(t *testing.T) {
	shares := map[land.Shape][2]float64{land.Coast: {0.5, 0.88}, land.Island: {0.3, 0.6}, land.Isles: {0.18, 0.5}, land.Inland: {1, 1}}
	eachRegion(t, func(t *testing.T, c *campaign.Campaign, shape land.Shape) {
		a, frame := c.Atlas(), c.Sheet().Frame
		all := slices.Collect(a.All())
		wantSound(t, a, all)
		if dry := dryShare(a, frame); dry < shares[shape][0] || dry > shares[shape][1] {
			t.Errorf("%.2f of it is land", dry)
		}
		rivers := ofKind(all, atlas.River)
		if len(ofKind(all, atlas.Mountains)) == 0 || len(rivers) == 0 && shape != land.Isles {
			t.Error("it lacks mountains or rivers")
		}
		for _, f := range ofKind(all, atlas.Land) {
			if (shape == land.Island || shape == land.Isles) && frame.Union(f.Bound()) != frame {
				t.Errorf("island %d runs off the map", f.ID)
			}
		}
		for _, lake := range ofKind(all, atlas.Lake) {
			if !slices.ContainsFunc(rivers, func(f atlas.Feature) bool {
				return geo.Distance(f.Line.Start(), lake.Area.NearestEdge(f.Line.Start())) < 0.01
			}) {
				t.Errorf("lake %d has no outflow", lake.ID)
			}
		}
	})
}

func TestFillingAFinishedRegionAddsNextToNothing(t *testing.T) {
	eachRegion(t, func(t *testing.T, c *campaign.Campaign, _ land.Shape) {
		if _, added := filled(c, job.Whole(c.Sheet().Frame), 99); len(added) > 4 {
			kinds := map[atlas.Kind]int{}
			for _, f := range added {
				kinds[f.Kind]++
			}
			t.Errorf("it added %v", kinds)
		}
	})
}

func TestASeedGivesOneRegion(t *testing.T) {
	of := func(seed uint64) []atlas.Feature {
		return slices.Collect(raised(blank(200, 140, 6, atlas.Hot), land.Coast, seed).Atlas().All())
	}
	if first := of(5); !slices.EqualFunc(first, of(5), atlas.Feature.Equal) || slices.EqualFunc(first, of(6), atlas.Feature.Equal) {
		t.Error("the region does not follow the seed")
	}
}

func TestAMapOfAnySizeGetsGeography(t *testing.T) {
	for _, size := range [][3]float64{{30, 20, 6}, {600, 40, 6}, {10, 7, 0.25}, {9000, 7000, 500}} {
		for _, shape := range land.Shapes() {
			a := raised(blank(size[0], size[1], size[2], atlas.Temperate), shape, 3).Atlas()
			if faults := land.RiverFaults(a); a.Len() < 5 || len(faults) > 0 || dryShare(a, a.Sheet().Frame) < 0.1 {
				t.Errorf("%v %s: %d features, %.2f land, faults %v", size, shape, a.Len(), dryShare(a, a.Sheet().Frame), faults)
			}
		}
	}
}

func oval(x, y, width, height float64) *geo.Area {
	var ring orb.Ring
	for k := range 40 {
		sin, cos := math.Sincos(2 * math.Pi * float64(k) / 40)
		ring = append(ring, orb.Point{x + width*cos, y + height*sin})
	}
	return geo.NewArea(orb.Polygon{ring})
}

// sketch is an island with a range, a wood, a lake, a river that stops short, and a road between two towns.
func sketch() *campaign.Campaign {
	return ct.With(blank(200, 140, 6, atlas.Temperate),
		atlas.Feature{Kind: atlas.Land, Area: oval(100, 70, 92, 62)},
		atlas.Feature{Kind: atlas.Mountains, Area: oval(85, 100, 45, 9)},
		atlas.Feature{Kind: atlas.Forest, Area: oval(50, 50, 16, 11)},
		atlas.Feature{Kind: atlas.Lake, Area: oval(140, 65, 9, 6)},
		atlas.Feature{Kind: atlas.River, Name: "Short", Line: geo.NewLine(orb.Point{90, 92}, orb.Point{94, 78}, orb.Point{90, 62})},
		atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Point: orb.Point{70, 35}},
		atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Point: orb.Point{130, 40}},
		atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Line: geo.NewLine(orb.Point{70, 35}, orb.Point{130, 40})})
}

func TestASketchGetsRiversFoothillsAndWoodsRoundWhatIsDrawn(t *testing.T) {
	c := sketch()
	mountains, road := oval(85, 100, 48, 14), geo.NewLine(orb.Point{70, 35}, orb.Point{130, 40})
	for seed := range uint64(3 * *seeds) {
		a, added := filled(c, job.Whole(c.Sheet().Frame), seed)
		wantSound(t, a, added)
		if !slices.ContainsFunc(ofKind(added, atlas.River), func(f atlas.Feature) bool { return mountains.Covers(f.Line.Start()) }) {
			t.Errorf("seed %d: no river rises in the range", seed)
		}
		if !slices.ContainsFunc(ofKind(added, atlas.Hills), func(f atlas.Feature) bool { return mountains.Touches(f.Area) }) {
			t.Errorf("seed %d: the range has no foothills", seed)
		}
		if len(ofKind(added, atlas.Forest)) == 0 || len(ofKind(added, atlas.Land)) > 0 {
			t.Errorf("seed %d: it added no woods, or changed the coast", seed)
		}
		if _, more := filled(ct.With(c, added...), job.Whole(c.Sheet().Frame), seed+100); len(more) > 2 {
			t.Errorf("seed %d: a second filling added %d features", seed, len(more))
		}
		for _, f := range added {
			if (f.Kind == atlas.Lake || f.Kind == atlas.Mountains || f.Kind == atlas.Swamp) && len(road.Inside(f.Area)) > 0 {
				t.Errorf("seed %d: %s lies on the road", seed, f.Kind)
			}
		}
	}
}

func TestAMapInUseWithNoCoastStaysAllLand(t *testing.T) {
	c := ct.With(blank(200, 140, 6, atlas.Cold), atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Point: orb.Point{20, 20}})
	a, added := filled(c, job.Whole(c.Sheet().Frame), 1)
	if wantSound(t, a, added); a.HasLand() || len(ofKind(added, atlas.Mountains)) == 0 || len(ofKind(added, atlas.River)) == 0 {
		t.Error("it gained a sea, or no mountains or rivers")
	}
}

func TestRiversInALassoWithNoWayOutEndInALake(t *testing.T) {
	c, lasso := ct.With(blank(200, 140, 6, atlas.Temperate), atlas.Feature{Kind: atlas.Mountains, Area: oval(100, 100, 30, 8)}), oval(100, 70, 60, 45)
	a, added := filled(c, job.Untraced(c, lasso, c.Sheet().Frame), 1)
	if wantSound(t, a, added); len(ofKind(added, atlas.River)) == 0 || len(ofKind(added, atlas.Lake)) == 0 {
		t.Error("it has no river, or no lake")
	}
}

func TestNewCountryMeetsTheOldWithNoMoatAndCarriesItsRiversOn(t *testing.T) {
	for seed := range uint64(2 * *seeds) {
		c := raised(blank(200, 140, 6, atlas.Temperate), land.Coast, seed)
		former, sheet := c.Sheet().Frame, c.Sheet()
		sheet.Frame = former.Pad(72)
		grown := ct.Must(c.WithAtlas(c.Atlas().WithSheet(sheet)))
		a, added := filled(grown, job.Untraced(grown, geo.NewArea(sheet.Frame.ToPolygon()), former), seed)
		for _, fault := range land.RiverFaults(a) {
			t.Errorf("seed %d: river %d %s at %v", seed, fault.River, fault.Text, fault.At)
		}
		sea := func(a *atlas.Atlas, p orb.Point) bool { return route.GroundAt(a, p).Kind() == atlas.Sea }
		eachPoint(former, func(p orb.Point) {
			if sea(a, p) != sea(c.Atlas(), p) {
				t.Errorf("seed %d: the old coast changed at %v", seed, p)
			}
		})
		inner, outer, steps := geo.NewLine(former.Pad(5.5).ToRing()...), geo.NewLine(former.Pad(6.5).ToRing()...), 0
		for k := range 200 {
			if share := float64(k) / 200; sea(a, inner.At(share*inner.Length())) != sea(a, outer.At(share*outer.Length())) {
				steps++
			}
		}
		if steps > 10 || len(added) < 20 {
			t.Errorf("seed %d: the shore follows the seam at %d of 200 places, and %d features were added", seed, steps, len(added))
		}
	}
}

func TestEachFaultOfARiverIsFound(t *testing.T) {
	river := func(points ...orb.Point) atlas.Feature {
		return atlas.Feature{Kind: atlas.River, Line: geo.NewLine(points...)}
	}
	c := ct.With(blank(100, 100, 6, atlas.Temperate), river(orb.Point{50, 90}, orb.Point{50, 0}), atlas.Feature{Kind: atlas.Lake, Area: ct.Box(10, 10, 20, 20)})
	for want, f := range map[string]atlas.Feature{
		"":                      river(orb.Point{20, 15}, orb.Point{50, 10}),
		"ends on dry land":      river(orb.Point{30, 50}, orb.Point{49, 50}),
		"crosses another river": river(orb.Point{30, 50}, orb.Point{100, 50}),
		"runs on over a shore":  river(orb.Point{15, 50}, orb.Point{15, 0}),
		"crosses itself":        river(orb.Point{70, 50}, orb.Point{90, 50}, orb.Point{80, 60}, orb.Point{80, 0}),
	} {
		got := ""
		for _, fault := range land.RiverFaults(ct.With(c, f).Atlas()) {
			got = fault.Text
		}
		if got != want {
			t.Errorf("found %q, want %q", got, want)
		}
	}
}

func BenchmarkRaise(b *testing.B) {
	for name, width := range map[string]float64{"region": 200, "continent": 1500} {
		b.Run(name, func(b *testing.B) {
			c, seed := blank(width, 0.7*width, 6, atlas.Temperate), uint64(0)
			for b.Loop() {
				seed++
				raised(c, land.Shapes()[seed%4], seed)
			}
		})
	}
}
