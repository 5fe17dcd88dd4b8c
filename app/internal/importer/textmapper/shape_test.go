package textmapper_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

func TestEveryHexKeepsItsNumberAndItsMiddleAndMostOfItsGround(t *testing.T) {
	kinds := []atlas.Kind{atlas.Sea, atlas.Plains, atlas.Forest, atlas.Hills, atlas.Mountains, atlas.Swamp}
	rapid.Check(t, func(t *rapid.T) {
		west, north := rapid.IntRange(1, 60).Draw(t, "west"), rapid.IntRange(1, 60).Draw(t, "north")
		want, text := map[string]atlas.Kind{}, ""
		for i := range 25 {
			number := fmt.Sprintf("%02d%02d", west+i/5, north+i%5)
			want[number] = rapid.SampledFrom(kinds).Draw(t, number)
			text += fmt.Sprintln(number, want[number])
		}
		m := mustImport(t, text, format.Options{Unit: atlas.Kilometres, Hex: rapid.Float64Range(0.5, 50).Draw(t, "hex")})
		kept, tried := 0, 0
		for number, kind := range want {
			// The rings are spaced so that each stands for an equal part of the hex.
			for ring := range 8 {
				for degrees := 190.0 + float64(ring); degrees < 550 && (degrees < 350 || number[2:] != "01"); degrees += 30 {
					share := 0.525 * math.Sqrt((float64(ring)+0.5)/8)
					if number[:2] == "01" || number[:2] == fmt.Sprintf("%02d", west+4) {
						share = min(share, 0.27)
					}
					got := m.ground(number, share, degrees)
					if tried++; got == kind {
						kept++
					} else if ring == 0 {
						t.Fatalf("the middle of %s is %s, want %s", number, got, kind)
					}
				}
			}
		}
		if kept < tried*85/100 {
			t.Fatalf("the hexes keep %d%% of their ground", 100*kept/tried)
		}
	})
}

func TestRegionsMergeHexesAndFillTheFrameWithNoGapOverlapOrHexagonsCorner(t *testing.T) {
	var text strings.Builder
	for i := range 64 {
		fmt.Fprintf(&text, "%02d%02d %s\n", 1+i/8, 1+i%8, []string{"forest", "hill", "swamp"}[min(i/8/4+i%8/4, 2)])
	}
	m, size := mustImport(t, text.String(), format.Options{}), 0.0
	for _, f := range m.Features {
		size += f.Area.Size()
		ring, sharp := f.Area.Polygons()[0][0], 0
		for i := 2; i < len(ring); i++ {
			bearing := func(a, b orb.Point) float64 { return math.Atan2(b[1]-a[1], b[0]-a[0]) }
			if turn := math.Remainder(bearing(ring[i-2], ring[i-1])-bearing(ring[i-1], ring[i]), 2*math.Pi); math.Abs(turn) > math.Pi/3.5 {
				sharp++
			}
		}
		// As hexagons each would have more than twenty.
		if sharp > 7 {
			t.Errorf("the %s has %d sharp corners", f.Kind, sharp)
		}
	}
	if frame := m.Sheet.Frame; len(m.Features) > 4 || math.Abs(size-frame.Max[0]*frame.Max[1]) > 0.01 {
		t.Errorf("%d regions cover %v of %v", len(m.Features), size, frame)
	}
}

func TestWaterIsSeaAtTheEdgeAndALakeWithinUnlessItsWordSaysWhich(t *testing.T) {
	var text strings.Builder
	said := map[string]string{"0101": "water", "0303": "water", "0701": "lake", "0505": "ocean", "0304": "water island", "0603": "island", "0205": "coast hill"}
	for i := range 49 {
		number := fmt.Sprintf("%02d%02d", 1+i/7, 1+i%7)
		fmt.Fprintln(&text, number, "green", said[number])
	}
	m := mustImport(t, text.String(), format.Options{})
	for number, want := range map[string]atlas.Kind{
		"0101": atlas.Sea, "0303": atlas.Lake, "0701": atlas.Lake, "0505": atlas.Sea, "0304": atlas.Plains, "0603": atlas.Plains, "0205": atlas.Hills,
	} {
		if got := m.ground(number, 0, 0); got != want {
			t.Errorf("%s is %s, want %s", number, got, want)
		}
	}
	if lakes := m.all("lake"); len(lakes) != 2 || len(lakes[0].Area.Rings()) != 2 {
		t.Errorf("it should have two lakes, the first with an island: %+v", lakes)
	}
}

func TestWaysPassTheCentresOfTheirHexesAndEndOnEachOtherOrAtTheShore(t *testing.T) {
	m := mustImport(t, vale, format.Options{})
	road, trail, river := m.all("road")[0], m.all("trail")[0], m.all("river")[0]
	if got := m.hexesOf(road) + ", " + m.hexesOf(trail); got != "0202 0303 0402 0503, 0402 0401" {
		t.Errorf("the road and the trail pass %s", got)
	}
	for _, number := range []string{"0202", "0303", "0402", "0503"} {
		if _, off := road.Line.Nearest(m.centre(number)); off > 0.001 {
			t.Errorf("the road misses the centre of %s by %v", number, off)
		}
	}
	shore := m.all("land")[0].Area.NearestEdge(river.Line.End())
	if geo.Distance(shore, river.Line.End()) > 0.3 || !route.GroundAt(m.Campaign.Atlas(), river.Line.End()).Wet() {
		t.Errorf("the river ends at %v, and the shore is at %v", river.Line.End(), shore)
	}
	upstream := mustImport(t, strings.Replace(vale, "0501-0302-0102-0101", "0101-0102-0302-0501", 1), format.Options{})
	if got := upstream.hexOf(upstream.all("river")[0].Line.Start()); got != "0501" {
		t.Errorf("a river that is written from the sea rises in %s", got)
	}
}

func TestAPartyTravelsByTheRoadAndTheTrailAndFindsWhatIsThere(t *testing.T) {
	m, planner := mustImport(t, vale, format.Options{}), new(planning.Planner)
	plan, err := planner.Plan(m.Campaign, planning.Request{From: "Ham", Route: "to orc chief"})
	if err != nil {
		t.Fatal(err)
	}
	byWay := map[route.Way]float64{}
	for _, leg := range plan.Legs {
		byWay[leg.Way] += leg.Distance
	}
	// Two hexes of road and one of trail, each a little longer for its bends.
	if math.Abs(byWay[route.Road]-12.4) > 0.5 || math.Abs(byWay[route.Trail]-6.1) > 0.4 || byWay[route.OffTrail] > 0.01 {
		t.Errorf("the way is %v", byWay)
	}
	after, _, err := play.Travel(ct.Must(play.SetOut(planner, m.Campaign, plan)), plan.WholeDays, false)
	if cave := ct.Named(m.Campaign, "orc chief").ID; err != nil || m.Campaign.Tracing().Knows(cave) || !after.Tracing().Knows(cave) {
		t.Fatalf("the party should have come to know the cave: %v", err)
	}
	var names []string
	for f := range views.Players(after).Atlas.All() {
		if f.Name != "" && f.Kind != atlas.NightCamp {
			names = append(names, f.Name+f.GMNotes)
		}
	}
	if slices.Sort(names); strings.Join(names, ", ") != "Aa, Cave, Ham, King's Road, Wick" {
		t.Errorf("the players know of %q", names)
	}
	if plan, err := planner.Plan(m.Campaign, planning.Request{From: "hex 0401", Route: "downstream to hex 0302"}); err != nil || !plan.Walkable() {
		t.Errorf("the river cannot be followed: %v", err)
	}
}
