package importer_test

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pathcrawl/app/internal/importer"
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// ireland imports Natural Earth's 1:10m files for the island.
func ireland(t *testing.T) *atlas.Atlas {
	t.Helper()
	paths, _ := filepath.Glob("../../../../shared/data/ireland/*.geojson")
	if len(paths) == 0 {
		t.Skip("Natural Earth's files are not in ../shared/data/ireland beside the checkout")
	}
	var all []format.Source
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, format.Source{Name: filepath.Base(path), Data: data})
	}
	r, err := importer.ReadMap(all, format.Options{})
	if err != nil {
		t.Fatal(err)
	}
	wantWords(t, r.Summary(), "13 lake", "1 peak", "1 label", "Left out no features")
	return atlasOf(r.Sheet, r.Features...)
}

func rivers(a *atlas.Atlas, name string) []atlas.Feature {
	return slices.DeleteFunc(a.Named(name), func(f atlas.Feature) bool { return f.Kind != atlas.River })
}

func onLand(a *atlas.Atlas, f atlas.Feature) bool {
	return slices.ContainsFunc(a.Within(f.Bound()), func(l atlas.Feature) bool { return l.Kind == atlas.Land && l.Area.Contains(f.Point) })
}

func TestIrelandsDistancesAreTrue(t *testing.T) {
	a := ireland(t)
	between := func(from, to string) float64 { return geo.Distance(a.Named(from)[0].Point, a.Named(to)[0].Point) }
	for name, miles := range map[string][2]float64{
		"Dublin to Galway":    {between("Dublin", "Galway"), 115.6},
		"Dublin to Cork":      {between("Dublin", "Cork"), 136.8},
		"Belfast to Dublin":   {between("Belfast", "Dublin"), 88.2},
		"Londonderry to Cork": {between("Londonderry", "Cork"), 219.6},
		"Sligo to Waterford":  {between("Sligo", "Waterford"), 149.9},
		"the Suir":            {rivers(a, "Suir")[0].Line.Length(), 88.2},
		"the Barrow":          {rivers(a, "Barrow")[0].Line.Length(), 87.3},
	} {
		t.Logf("%s: %.2f miles", name, miles[0])
		if math.Abs(miles[0]-miles[1]) > 0.1 {
			t.Errorf("%s is %.2f miles, want %v", name, miles[0], miles[1])
		}
	}
}

func TestTheShannonFlowsInOneLinePastLimerickWithOneBranch(t *testing.T) {
	a := ireland(t)
	both := rivers(a, "Shannon")
	if len(both) != 2 {
		t.Fatalf("the Shannon is %d lines", len(both))
	}
	branch, main := both[0], both[1]
	if along, off := main.Line.Nearest(a.Named("Limerick")[0].Point); off > 0.6 || along < 0.9*main.Line.Length() {
		t.Errorf("Limerick is %.1f miles down the river and %.1f off it", along, off)
	}
	if _, gap := main.Line.Nearest(branch.Line.End()); gap > 0.01 || main.Tier != atlas.Major {
		t.Errorf("the branch ends %.2f miles from a river of tier %d", gap, main.Tier)
	}
}

func TestIrelandsOtherRiversFlowInOneLineToTheCoast(t *testing.T) {
	a := ireland(t)
	for _, name := range []string{"Annalee", "Blackwater", "Suir", "Barrow"} {
		found, gap := rivers(a, name), math.Inf(1)
		for f := range a.All() {
			if f.Kind != atlas.Land {
				continue
			}
			for _, coast := range f.Area.Rings() {
				_, d := coast.Nearest(found[0].Line.End())
				gap = min(gap, d)
			}
		}
		if len(found) != 1 || gap > 1 {
			t.Errorf("the %s is %d lines, and ends %.1f miles from the coast", name, len(found), gap)
		}
	}
}

func TestPlayersKnowIrelandsGreatPlacesAndNotItsSmallOnes(t *testing.T) {
	a := ireland(t)
	for name, want := range map[string]bool{
		"Dublin": true, "Galway": true, "Limerick": true, "Cork": true, "Belfast": true, "Lough Neagh": true, "Lough Derg": true,
		"Donegal": false, "Killarney": false, "Pollaphuca Reservoir": false, "Suir": false,
	} {
		if got := a.Named(name)[0].KnownFromStart(); got != want {
			t.Errorf("%s is known: %v", name, got)
		}
	}
	if f := a.Named("Ireland")[0]; f.Kind != atlas.Label || !onLand(a, f) {
		t.Errorf("the island's name is a %s at %v", f.Kind, f.Point)
	}
}

func TestIrelandHasAllItsParts(t *testing.T) {
	a := ireland(t)
	counts, named := map[string]int{}, map[string]bool{}
	for f := range a.All() {
		switch {
		case f.Kind == atlas.City || f.Kind == atlas.Town || f.Kind == atlas.Village:
			counts["town"]++
		case f.Kind == atlas.Land:
			counts["land"] += len(f.Area.Polygons())
		case f.Kind == atlas.River && f.Name != "":
			named[f.Name] = true
		case f.Name == "null":
			t.Errorf("a %s is named null", f.Kind)
		default:
			counts[string(f.Kind)]++
		}
	}
	counts["named river"] = len(named)
	for what, want := range map[string]int{"town": 19, "lake": 13, "peak": 1, "land": 8, "named river": 5} {
		if counts[what] != want {
			t.Errorf("it has %d of %s, want %d", counts[what], what, want)
		}
	}
	if both := a.Named("Shannon"); len(both)-len(rivers(a, "Shannon")) != 1 {
		t.Errorf("the town of Shannon is not beside its river among %d features", len(both))
	}
}

func TestIrelandsLakesAreWetThoughTheyAreNoHolesInItsLand(t *testing.T) {
	a := ireland(t)
	if killarney := a.Named("Killarney")[0]; !onLand(a, killarney) || route.GroundAt(a, killarney.Point).Kind() != atlas.Lake {
		t.Errorf("Killarney stands on %v", route.GroundAt(a, killarney.Point).Kind())
	}
	for _, ends := range [][2]string{{"Dublin", "Galway"}, {"Dublin", "Cork"}, {"Belfast", "Dublin"}, {"Londonderry", "Cork"}, {"Sligo", "Waterford"}} {
		straight, wet := geo.NewLine(a.Named(ends[0])[0].Point, a.Named(ends[1])[0].Point), 0.0
		const step = 0.02
		for along := 0.0; along < straight.Length(); along += step {
			if route.GroundAt(a, straight.At(along)).Wet() {
				wet += step
			}
		}
		if wet == 0 || wet > straight.Length()/2 {
			t.Errorf("%.1f miles from %s to %s are water", wet, ends[0], ends[1])
		}
	}
}
