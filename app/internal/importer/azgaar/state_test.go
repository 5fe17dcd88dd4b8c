package azgaar_test

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
)

func TestEachStateIsARealmOfItsColourThatHoldsItsSettlements(t *testing.T) {
	for _, name := range []string{"mones", "seed-7"} {
		t.Run(name, func(t *testing.T) {
			m := realMap(t, name)
			var file struct {
				Pack struct {
					States []struct{ FullName, Color string }
					Burgs  []json.RawMessage
				}
			}
			if err := json.Unmarshal(m.source, &file); err != nil {
				t.Fatal(err)
			}
			realms := m.all("realm")
			for i, s := range file.Pack.States[1:] {
				if realms[i].Name != s.FullName || realms[i].Colour != s.Color {
					t.Errorf("state %d is %s in %s, want %s in %s", i+1, realms[i].Name, realms[i].Colour, s.FullName, s.Color)
				}
			}
			for _, data := range file.Pack.Burgs[1:] {
				var b struct {
					Name  string
					State int
				}
				if err := json.Unmarshal(data, &b); err != nil {
					t.Fatal(err)
				}
				inState := func(f atlas.Feature) bool { return f.IsSite() && realms[b.State-1].Area.Covers(f.Point) }
				if towns := m.WithName(b.Name); b.State > 0 && len(towns) > 0 && !slices.ContainsFunc(towns, inState) {
					t.Errorf("%s lies outside %s", b.Name, realms[b.State-1].Name)
				}
			}
		})
	}
}

func TestStatesShareTheirBordersPointForPointAndFillTheLand(t *testing.T) {
	// This map has no land that is in no state.
	m := realMap(t, "seed-7")
	uses := map[orb.Point]int{}
	var land, held float64
	for _, f := range slices.Concat(m.all("land"), m.all("realm")) {
		if f.Kind == atlas.Land {
			land += f.Area.Size()
		} else {
			held += f.Area.Size()
		}
		for _, ring := range f.Area.Rings() {
			for _, p := range ring.Points()[1:] {
				uses[p]++
			}
		}
	}
	for _, f := range m.all("realm") {
		for _, ring := range f.Area.Rings() {
			if i := slices.IndexFunc(ring.Points(), func(p orb.Point) bool { return uses[p] < 2 }); i >= 0 {
				t.Errorf("%s has the point %v, which no neighbour and no coast has", f.Name, ring.Points()[i])
			}
		}
	}
	if math.Abs(held-land) > 1 {
		t.Errorf("the realms cover %.1f square miles of %.1f", held, land)
	}
}
