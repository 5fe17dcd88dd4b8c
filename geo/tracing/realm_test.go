package tracing

import (
	"math"
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestAHalfKnownRealmHasItsNameAndNoBorderButTheOneThatWasSeen(t *testing.T) {
	realm := box(atlas.Realm, 30, 10, 90, 110)
	realm.Name, realm.PlayerName = "Usurper's Land", "Brenn"
	crossed := walked(must(New(mapOf(realm))), lineOf(10, 60, 50, 60))
	revealed := must(crossed.Reveal(1, 1))
	for name, c := range map[string]struct {
		tracing *Tracing
		border  float64
	}{
		"walked":        {crossed, 6},
		"brushed in":    {must(crossed.BrushIn(lineOf(30, 20), 4, 1)), 6 + 8},
		"revealed":      {revealed, 320},
		"brushed out":   {must(revealed.BrushOut(lineOf(30, 20), 4, 1)), 320 - 8},
		"seen from out": {walked(must(New(mapOf(realm))), lineOf(28, 0, 28, 120)), 100 + 2},
	} {
		shown := c.tracing.Shown(1)[0]
		var border float64
		for _, edge := range shown.Area.Edge() {
			border += edge.Length()
		}
		if shown.Name != "Brenn" || math.Abs(border-c.border) > 0.05 {
			t.Errorf("%s: %q has %.2f miles of border, want %v", name, shown.Name, border, c.border)
		}
	}
	if must(revealed.Conceal(1, 1)).Knows(1) || walked(must(New(mapOf(secret(realm)))), lineOf(10, 60, 50, 60)).Knows(1) {
		t.Error("a concealed or a secret realm is known")
	}
}

func TestASecretBarrierIsTracedWithoutItsNameOnceThePartyHasMetIt(t *testing.T) {
	cliff := atlas.Feature{Kind: atlas.Cliff, Name: "The Step", Notes: "Carved.", Line: lineOf(50, 0, 50, 120)}
	unmet := walked(must(New(mapOf(secret(cliff)))), lineOf(40, 60, 50, 60))
	met := must(unmet.Meet(1, orb.Point{50, 60}, 1))
	for got, want := range map[*Tracing]string{
		unmet: "", met: "cliff 50,42-50,78", walked(met, lineOf(50, 60, 50, 80)): "cliff 50,42-50,83",
		must(met.Reveal(1, 2)): "cliff The Step keyed 50,0-50,120",
	} {
		if sheet(got) != want {
			t.Errorf("they have %q, want %q", sheet(got), want)
		}
	}
	if must(met.Meet(1, orb.Point{50, 60}, 2)) != met {
		t.Error("meeting it again at the same place added a piece")
	}
}

// astrayNorth is a tracing after a party has truly gone east along y = 70, in the belief that it was on y = 60.
func astrayNorth(t *Tracing) *Tracing {
	stretch := Stretch{Day: 1, Believed: lineOf(10, 60, 60, 60), True: lineOf(10, 70, 60, 70)}
	return must(t.Astray([]Stretch{stretch}, func(p orb.Point) orb.Point { return orb.Point{p[0], p[1] - 10} }))
}

func TestALostPartyDrawsRealmsAndBarriersWhereItBelievesThatItIs(t *testing.T) {
	for want, f := range map[string]atlas.Feature{
		"canyon 40,57-40,63": {Kind: atlas.Canyon, Line: lineOf(40, 0, 40, 120)},
		"realm 30,57-50,63":  box(atlas.Realm, 30, 10, 50, 110),
		"":                   secret(box(atlas.Realm, 30, 10, 50, 110)),
	} {
		if got := sheet(astrayNorth(must(New(mapOf(f))))); got != want {
			t.Errorf("they have %q, want %q", got, want)
		}
	}
}

func TestAnOrnamentIsKnownFromTheStartOrElseSeenAsALabelIs(t *testing.T) {
	near, far := atlas.Feature{Kind: atlas.Ornament, Point: orb.Point{20, 62}}, atlas.Feature{Kind: atlas.Ornament, Point: orb.Point{20, 90}}
	unknown := func(f atlas.Feature) atlas.Feature {
		f.Known = atlas.KnownNo
		return f
	}
	tr := walked(must(New(mapOf(far, unknown(near), unknown(far), secret(near)))), lineOf(10, 60, 50, 60))
	if got := []bool{tr.Knows(1), tr.Knows(2), tr.Knows(3), tr.Knows(4)}; !slices.Equal(got, []bool{true, true, false, false}) {
		t.Errorf("they know %v", got)
	}
}

func TestThePlayersTableHoldsOnlyTheKindsThatTheirMapShows(t *testing.T) {
	kinds, err := atlas.NewKindTable([]atlas.OwnKind{
		{Name: "wyrm den", Like: atlas.Lair}, {Name: "portal ring", Like: atlas.Ruin},
		{Name: "glass waste", Like: atlas.Desert}, {Name: "unused", Like: atlas.Forest},
	})
	if err != nil {
		t.Fatal(err)
	}
	start := must(New(mapOf(site("wyrm den", atlas.Spotted, 20, 62), site("portal ring", atlas.Spotted, 30, 62), box("glass waste", 30, 68, 40, 80)).WithKinds(kinds)))
	passed := walked(start, lineOf(10, 60, 50, 60))
	visited, _, err := passed.Walk(geo.NewLine(orb.Point{20, 62}), 2, nil)
	for name, c := range map[string]struct {
		tracing *Tracing
		want    []atlas.Kind
	}{
		"at the start":             {start, nil},
		"the den seen as a cave":   {passed, []atlas.Kind{"portal ring"}},
		"the den visited":          {must(visited, err), []atlas.Kind{"portal ring", "wyrm den"}},
		"the day before the visit": {must(visited.AsOfDay(1)), []atlas.Kind{"portal ring"}},
		"the last ring concealed":  {must(passed.Conceal(2, 1)), nil},
		"lost":                     {astrayNorth(start), []atlas.Kind{"glass waste"}},
	} {
		var got []atlas.Kind
		for _, own := range c.tracing.Players().Kinds().Own() {
			got = append(got, own.Name)
		}
		if slices.Sort(got); !slices.Equal(got, c.want) || len(c.tracing.Marks().Kinds().Own()) > 0 {
			t.Errorf("%s: their table has %q, want %q", name, got, c.want)
		}
	}
}
