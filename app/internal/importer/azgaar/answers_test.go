package azgaar_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/check"
	"pathcrawl/app/internal/export/geojson"
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

func (m imported) wantCounts(t *testing.T, counts map[string]int) {
	t.Helper()
	for word, want := range counts {
		if got := len(m.all(word)); got != want {
			t.Errorf("it has %d of %s, want %d", got, word, want)
		}
	}
}

// wantPlaces counts the settlements, the other points, and the states.
func (m imported) wantPlaces(t *testing.T, settlements, markers, states int) {
	t.Helper()
	if named := len(m.all("realm")); named > 0 && named != states {
		t.Errorf("it has %d realms, want %d", named, states)
	}
	points, towns := len(m.all("realm")), 0
	for f := range m.All() {
		if f.Line == nil && f.Area == nil {
			points++
		}
		if slices.Contains([]atlas.Kind{atlas.City, atlas.Town, atlas.Village, atlas.Stronghold}, atlas.BuiltInKinds().Base(f.Kind)) {
			towns++
		}
	}
	if towns != settlements || points-towns-states != markers {
		t.Errorf("it has %d settlements and %d markers, want %d and %d", towns, points-towns-states, settlements, markers)
	}
}

func (m imported) apart(t *testing.T, a, b string) float64 {
	t.Helper()
	return geo.Distance(m.one(t, a).Point, m.one(t, b).Point)
}

func (m imported) campaign() *campaign.Campaign {
	return ct.With(ct.Must(campaign.New(m.Map.Sheet, 1)), m.Features...)
}

func TestTheNewExportHasItsRightAnswers(t *testing.T) {
	m := realMap(t, "seed-7")
	if s := m.Map.Sheet; s.Name != "Chania" || s.Unit != atlas.Miles || s.Grid.Size != 6 || s.Frame != (orb.Bound{Max: orb.Point{4800, 2700}}) {
		t.Errorf("the sheet is %+v", s)
	}
	m.wantCounts(t, map[string]int{"road": 10, "trail": 458, "sea route": 134, "river": 115, "lake": 2})
	m.wantPlaces(t, 770, 64, 12)
	m.wantCounts(t, map[string]int{"bridge": 2, "battlefield": 3, "mine": 3, "volcano": 1, "waterfall": 1})
	wantNear(t, "Esteras to Cans", m.apart(t, "Esteras", "Cans"), 1926.0, 0.05)
	wantNear(t, "Loyaber to Fischach", m.apart(t, "Loyaber", "Fischach"), 2104.7, 0.05)
	wantNear(t, "Dubkov to Jarkki", m.apart(t, "Dubkov", "Jarkki"), 390.7, 0.05)
	wantNear(t, "the Velvet road", m.one(t, "Velvet road").Line.Length(), 1124, 0.025*1124)
	wantNear(t, "the Barmigosanan trail", m.one(t, "Barmigosanan trail").Line.Length(), 982, 0.025*982)
}

func TestTheOldExportHasItsRightAnswers(t *testing.T) {
	m := realMap(t, "mones")
	m.wantCounts(t, map[string]int{"river": 67, "road": 0, "trail": 0, "sea route": 0})
	m.wantPlaces(t, 121, 29, 5)
	wantNear(t, "Searing to Manching", m.apart(t, "Searing", "Manching"), 4.85, 0.005)
	wantWords(t, m.Summary(), "18.32 by 9.99 km", "hexes are 0.2 km", "no routes before version 1.99")
}

func TestTheRoadsLeadFromOneCapitalToAnother(t *testing.T) {
	m := realMap(t, "seed-7")
	plan, err := new(planning.Planner).Plan(m.campaign(), planning.Request{From: "Loyaber", Route: "to Dubkov"})
	if err != nil {
		t.Fatal(err)
	}
	byWay := map[route.Way]float64{}
	for _, leg := range plan.Legs {
		byWay[leg.Way] += leg.Distance
	}
	straight := m.apart(t, "Loyaber", "Dubkov")
	if d := plan.Distance(); !plan.Walkable() || d < straight || d > 1.5*straight || byWay[route.Road] < d/2 || byWay[route.OffTrail] > 0.01 {
		t.Errorf("capitals %.0f miles apart are joined by %v", straight, byWay)
	}
}

func TestEveryTownOnARiverCanBeReachedDownstreamFromItsSource(t *testing.T) {
	onEveryMap(t, func(t *testing.T, m imported) {
		c, file, planner := m.campaign(), factsOf(t, m), new(planning.Planner)
		for _, r := range m.all("river") {
			for _, town := range file.towns {
				if _, d := r.Line.Nearest(town); d > 0.001 {
					continue
				}
				plan, err := planner.Plan(c, planning.Request{From: route.Coordinates(r.Line.Start()), Route: "downstream to " + route.Coordinates(town)})
				if err != nil || !plan.Walkable() {
					t.Errorf("down the %s to %v: %v %s", r.Name, town, err, plan.Warning())
				}
			}
		}
	})
}

func TestAnImportSavesOpensAndComesBackFromGeoJSON(t *testing.T) {
	onEveryMap(t, func(t *testing.T, m imported) {
		saved, err := store.Encode(m.campaign())
		if err != nil {
			t.Fatal(err)
		}
		var written bytes.Buffer
		if err := geojson.Write(&written, ct.Must(store.Decode(saved)).Atlas(), nil); err != nil {
			t.Fatal(err)
		}
		again := mustImport(t, written.Bytes(), format.Options{})
		if again.Map.Sheet != m.Map.Sheet || !slices.EqualFunc(again.Features, m.Features, atlas.Feature.Equal) {
			t.Error("the map came back changed")
		}
	})
}

func TestAPartyCrossesTheContinentAndTracesWhatItPasses(t *testing.T) {
	m := realMap(t, "seed-7")
	c, planner := m.campaign(), new(planning.Planner)
	plan, err := planner.Plan(c, planning.Request{From: "Dubkov", Route: "to Jarkki"})
	if err != nil {
		t.Fatal(err)
	}
	jarkki := ct.Named(c, "Jarkki")
	after, _, err := play.Travel(ct.Must(play.SetOut(planner, c, plan)), plan.WholeDays, false)
	if err != nil {
		t.Fatal(err)
	}
	if party, _ := after.Party(); geo.Distance(party.At, jarkki.Point) > 0.001 || c.Tracing().Knows(jarkki.ID) || !after.Tracing().Knows(jarkki.ID) {
		t.Errorf("the party is at %v, and should have come to know Jarkki at %v", party.At, jarkki.Point)
	}
}

func TestTheMapCheckFindsNoSlipOfTheImportsMaking(t *testing.T) {
	onEveryMap(t, func(t *testing.T, m imported) {
		c := m.campaign()
		for _, finding := range check.Map(c) {
			f, _ := c.Atlas().Get(finding.Feature)
			// The generator repeats names, and leaves some places far from any way.
			if f.Kind == atlas.Path && len(c.Atlas().Named(f.Name)) < 2 || f.IsSite() && route.GroundAt(c.Atlas(), f.Point).Wet() {
				t.Errorf("hex %s: %s", finding.Hex, finding.Text)
			}
		}
	})
}
