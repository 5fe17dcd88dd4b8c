package naming_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/generate/job"
	"pathcrawl/app/internal/generate/naming"
	"pathcrawl/app/internal/names"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func box(west, south, east, north float64) orb.Bound {
	return orb.Bound{Min: orb.Point{west, south}, Max: orb.Point{east, north}}
}

func area(kind atlas.Kind, b orb.Bound) atlas.Feature {
	return atlas.Feature{Kind: kind, Area: geo.NewArea(b.ToPolygon())}
}

func line(kind atlas.Kind, points ...orb.Point) atlas.Feature {
	return atlas.Feature{Kind: kind, Tier: atlas.Major, Line: geo.NewLine(points...)}
}

func town(name string, x, y float64) atlas.Feature {
	return atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Name: name, Point: orb.Point{x, y}}
}

func blank(frame orb.Bound) *campaign.Campaign {
	return must(campaign.New(atlas.NewSheet("Test", atlas.Miles, frame, 6), 1))
}

func sketch(t *testing.T, features ...atlas.Feature) *campaign.Campaign {
	t.Helper()
	c, _, err := blank(box(0, 0, 200, 140)).Add(features...)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func start(c *campaign.Campaign, seed uint64) *job.Job {
	return job.New(c, job.Whole(c.Sheet().Frame), "shire", seed)
}

func filled(j *job.Job) *campaign.Campaign {
	naming.Fill(j)
	return must(j.Result())
}

// namesOf lists the names of the open map, in the order that its features were added.
func namesOf(c *campaign.Campaign) (all []string) {
	for f := range c.Atlas().All() {
		all = append(all, f.Name)
	}
	return all
}

func TestPiecesOfOneThingShareANameAndScrapsHaveNone(t *testing.T) {
	got := namesOf(filled(start(sketch(t,
		area(atlas.Forest, box(10, 10, 30, 30)), area(atlas.Forest, box(28, 10, 50, 30)), area(atlas.Forest, box(100, 10, 130, 30)), area(atlas.Forest, box(70, 10, 72, 12)),
		line(atlas.River, orb.Point{10, 100}, orb.Point{50, 100}), line(atlas.River, orb.Point{50, 100}, orb.Point{90, 100}), line(atlas.River, orb.Point{50, 130}, orb.Point{50, 100}),
	), 1)))
	if got[0] == "" || got[0] != got[1] || got[2] == "" || got[2] == got[0] || got[3] != "" {
		t.Errorf("two touching woods, one apart and a scrap are %q", got[:4])
	}
	if got[4] == "" || got[4] != got[5] || got[6] == "" || got[6] == got[4] {
		t.Errorf("a river in two pieces and its tributary are %q", got[4:])
	}
}

func TestOnlyTheTownAtARiversMouthIsNamedForIt(t *testing.T) {
	river := line(atlas.River, orb.Point{0, 70}, orb.Point{150, 70})
	river.Name = "River Wend"
	// The land runs off the map in the west, which makes no coast there.
	c := sketch(t, area(atlas.Land, box(0, 0, 150, 140)), river, town("", 149, 71), town("", 1, 71))
	mouths := 0
	for seed := range uint64(30) {
		got := namesOf(filled(start(c, seed)))
		if got[2] == "Wendmouth" {
			mouths++
		}
		if strings.HasSuffix(got[3], "mouth") || strings.HasSuffix(got[3], "Quay") {
			t.Errorf("%s is inland", got[3])
		}
	}
	if mouths < 15 {
		t.Errorf("only %d of 30 are Wendmouth", mouths)
	}
}

func TestNoNameGivesAwayASecret(t *testing.T) {
	hidden, river := town("Zyzzo", 100, 70), line(atlas.River, orb.Point{20, 20}, orb.Point{80, 20})
	hidden.Secret, river.Secret, river.Name = true, true, "Zyzzo"
	mill := atlas.Feature{Kind: "mill", Tier: atlas.Local, Point: orb.Point{50, 20}}
	c := sketch(t, hidden, river, mill, line(atlas.Path, orb.Point{40, 70}, hidden.Point), area(atlas.Realm, box(0, 0, 200, 140)), line(atlas.River, orb.Point{80, 20}, orb.Point{120, 20}))
	for seed := range uint64(30) {
		if got := namesOf(filled(start(c, seed)))[2:]; slices.Contains(got, "") || strings.Contains(strings.Join(got, " "), "Zyzzo") {
			t.Fatalf("the names are %q", got)
		}
	}
}

func TestOnlyWhatIsInScopeIsNamed(t *testing.T) {
	c := sketch(t, town("", 20, 20), town("", 150, 20), town("Mine", 30, 30))
	if got := namesOf(filled(job.New(c, job.Whole(box(0, 0, 100, 100)), "shire", 1))); got[0] == "" || got[1] != "" || got[2] != "Mine" {
		t.Errorf("the names are %q", got)
	}
}

func TestInPlayNothingThatThePlayersKnowIsNamed(t *testing.T) {
	unknown := town("", 150, 20)
	unknown.Known = atlas.KnownNo
	c := sketch(t, town("", 20, 20), unknown).Draft()
	c.Days = 1
	if got := namesOf(filled(start(c, 1))); got[0] != "" || got[1] == "" {
		t.Errorf("a known town and an unknown one are %q", got)
	}
}

func TestASampleLosesNoNameAndASecondFillingAddsNone(t *testing.T) {
	c := must(store.OpenSample("ombrava", 1))
	once := filled(start(c, 1))
	for i, name := range namesOf(c) {
		if got := namesOf(once)[i]; name != "" && got != name {
			t.Errorf("%s became %s", name, got)
		}
	}
	if !slices.Equal(namesOf(once), namesOf(filled(start(c, 1)))) {
		t.Error("the same seed gave other names")
	}
	if !slices.Equal(namesOf(once), namesOf(filled(start(once, 2)))) {
		t.Error("the second filling changed the names")
	}
}

func TestAGeneratedCoastHasLabelsOnItsSeaAndItsBay(t *testing.T) {
	coast := atlas.Feature{Kind: atlas.Land, Area: geo.NewArea(orb.Polygon{{{0, 0}, {130, 0}, {130, 55}, {60, 55}, {60, 85}, {130, 85}, {130, 140}, {0, 140}}})}
	j := start(blank(box(0, 0, 200, 140)), 1)
	j.Add(coast)
	labels := filled(j).Atlas().Within(box(0, 0, 200, 140), atlas.Label)
	if len(labels) != 2 || !box(150, 20, 180, 120).Contains(labels[0].Point) || !strings.Contains(labels[0].Name, "Sea") || !box(68, 63, 125, 77).Contains(labels[1].Point) {
		t.Errorf("the labels are %v", labels)
	}
	if got := namesOf(filled(start(sketch(t, coast), 1))); len(got) != 1 {
		t.Errorf("the GM's own coast has %q", got)
	}
}

func TestARolledNameSoundsLikeTheMapAndIsNew(t *testing.T) {
	c := must(store.OpenSample("skarnmark", 1))
	var rolled []string
	for seed := range uint64(20) {
		name := naming.Feature(c, town("", 60, 40), rand.New(rand.NewPCG(seed, 0)))
		if rolled = append(rolled, name); name == "" || len(c.Atlas().WithName(name)) > 0 {
			t.Errorf("rolled %q", name)
		}
	}
	if people, _ := names.Likest(rolled); people != "fjord" {
		t.Errorf("%q sound like %s", rolled, people)
	}
	dice := rand.New(rand.NewPCG(1, 0))
	if person, title := naming.Person(c, dice), naming.Map(nil, atlas.DungeonMap, dice); !strings.Contains(person, " ") || title == "" {
		t.Errorf("rolled %q and %q", person, title)
	}
}

// continent is a job that has made 3,000 towns in six realms.
func continent() *job.Job {
	j := start(blank(box(0, 0, 1200, 1000)), 1)
	var features []atlas.Feature
	for i := range 6 {
		features = append(features, area(atlas.Realm, box(200*float64(i), 0, 200*float64(i+1), 1000)))
	}
	for i := range 3000 {
		features = append(features, town("", 10+20*float64(i/50), 10+20*float64(i%50)))
	}
	j.Add(features...)
	return j
}

func TestAContinentsRealmsAreOfSeveralPeoplesAndShareNoName(t *testing.T) {
	all := namesOf(filled(continent()))
	west, _ := names.Likest(all[6:506])
	next, _ := names.Likest(all[506:1006])
	if west != "shire" || next == west {
		t.Errorf("the first two realms sound like %s and %s", west, next)
	}
	if slices.Sort(all); len(slices.Compact(all)) != 3006 {
		t.Error("a name is used twice")
	}
}

func BenchmarkFillAContinent(b *testing.B) {
	for b.Loop() {
		naming.Fill(continent())
	}
}

func BenchmarkRollANameOnAContinent(b *testing.B) {
	c, dice := filled(continent()), rand.New(rand.NewPCG(1, 0))
	for b.Loop() {
		naming.Feature(c, town("", 600, 500), dice)
	}
}
