package atlas

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/geo"
)

func blank() *Atlas { return New(NewSheet("Test", Miles, orb.Bound{Max: orb.Point{100, 100}}, 6)) }

// mostID is large enough for the spatial index to split and merge its nodes.
const mostID = 300

type version struct {
	atlas *Atlas
	model map[ID]Feature
}

func (v version) edit(r *rand.Rand) version {
	v.model = maps.Clone(v.model)
	names := []string{"", "", "Ash", "ASH", "Elm"}
	var ids []ID
	for range 1 + r.IntN(1<<r.IntN(9)) {
		ids = append(ids, ID(1+r.IntN(mostID)))
	}
	if r.IntN(3) == 0 {
		for _, id := range ids {
			delete(v.model, id)
		}
		return version{v.atlas.Delete(ids...), v.model}
	}
	var features []Feature
	for _, id := range ids {
		x, y := float64(r.IntN(100)), float64(r.IntN(100))
		f := Feature{ID: id, Kind: Town, Point: orb.Point{x, y}, Name: names[r.IntN(5)], PlayerName: names[r.IntN(5)]}
		if r.IntN(9) == 0 {
			f.Kind, f.Area = Land, geo.NewArea(orb.Polygon{{{x, y}, {x + 9, y}, {x, y + 30}}})
		}
		v.model[id], features = f, append(features, f)
	}
	return version{v.atlas.Put(features...), v.model}
}

func (v version) where(keep func(Feature) bool) []Feature {
	var found []Feature
	for _, id := range slices.Sorted(maps.Keys(v.model)) {
		if keep(v.model[id]) {
			found = append(found, v.model[id])
		}
	}
	return found
}

func (v version) check(old version, r *rand.Rand) error {
	box := orb.Point{float64(r.IntN(100)), float64(r.IntN(100))}.Bound().Pad(float64(r.IntN(60)))
	named := v.where(func(f Feature) bool { return strings.EqualFold(f.Name, "ash") })
	if named == nil {
		named = v.where(func(f Feature) bool { return strings.EqualFold(f.PlayerName, "ash") })
	}
	changes, got := map[Change]int{}, map[Change]int{}
	for id := range ID(mostID + 1) {
		if f, ok := v.atlas.Get(id); f != v.model[id] || ok != (f.ID != 0) {
			return fmt.Errorf("Get(%d) differs", id)
		}
		if !old.model[id].Equal(v.model[id]) {
			changes[Change{old.model[id], v.model[id]}]++
		}
	}
	for c := range v.atlas.Since(old.atlas) {
		got[c]++
	}
	for query, same := range map[string]bool{
		"All":     slices.Equal(slices.Collect(v.atlas.All()), v.where(func(Feature) bool { return true })),
		"Within":  slices.Equal(v.atlas.Within(box), v.where(func(f Feature) bool { return f.Bound().Intersects(box) })),
		"Named":   slices.Equal(v.atlas.Named("aSH"), named),
		"Since":   maps.Equal(got, changes),
		"Len":     v.atlas.Len() == len(v.model),
		"HasLand": v.atlas.HasLand() == (v.where(func(f Feature) bool { return f.Kind == Land }) != nil),
	} {
		if !same {
			return fmt.Errorf("%s differs", query)
		}
	}
	return nil
}

func TestEveryVersionOfAnAtlasAgreesWithAPlainMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		versions := []version{{blank(), map[ID]Feature{}}}
		for range 9 {
			versions = append(versions, versions[max(0, len(versions)-1-r.IntN(2))].edit(r))
		}
		for i, v := range versions {
			if err := v.check(versions[r.IntN(len(versions))], r); err != nil {
				t.Fatalf("version %d: %v", i, err)
			}
		}
	})
}

func TestOneAtlasCanBeReadAndEditedByManyGoroutines(t *testing.T) {
	shared := version{blank(), map[ID]Feature{}}
	for r := rand.New(rand.NewPCG(1, 1)); len(shared.model) < 200; {
		shared = shared.edit(r)
	}
	var group sync.WaitGroup
	for seed := range uint64(4) {
		group.Go(func() {
			r := rand.New(rand.NewPCG(seed, 2))
			for range 20 {
				own := shared.edit(r)
				for _, err := range []error{shared.check(own, r), own.check(shared, r)} {
					if err != nil {
						t.Error(err)
					}
				}
			}
		})
	}
	group.Wait()
}

func TestNamesMatchWhateverTheirCaseOrAccents(t *testing.T) {
	for name, typed := range map[string]string{
		"Château Noir": "CHATEAU  noir", "Tromsø": "tromso", "Großberg": "GROSSBERG", "Łódź": "lodz",
		"King’s Ford": "king's ford", "İzmir": "izmir", "Ærø": "aero", "Αθήνα": "ΑΘΗΝΑ", "Cafe\u0301": "Café",
	} {
		if found := blank().Put(Feature{ID: 1, Name: name}, Feature{ID: 2, Name: "Other"}).Named(typed); len(found) != 1 || found[0].ID != 1 {
			t.Errorf("%q finds %v, want %q", typed, found, name)
		}
	}
}

func TestAnUnknownNameGetsTheNearestNamesFirst(t *testing.T) {
	_, err := blank().Put(Feature{ID: 1, Name: "Ashford"}, Feature{ID: 2, Name: "Saltmouth"}).Find("saltmoth")
	if err == nil || !strings.Contains(err.Error(), `"Saltmouth", "Ashford"`) {
		t.Errorf("got %v", err)
	}
}

func TestLandAndTierOneAreKnownFromTheStartUnlessTheySayOtherwise(t *testing.T) {
	for f, want := range map[Feature]bool{
		{Kind: Land}: true, {Kind: Town, Tier: Major}: true, {Kind: Path, Tier: Major}: true, {Kind: Forest, Tier: Major}: true,
		{Kind: Forest}: false, {Kind: River}: false, {Kind: Path, Tier: Local}: false, {Kind: Tower, Tier: Spotted}: false,
		{Kind: Land, Known: KnownNo}: false, {Kind: Lake, Known: KnownYes}: true,
		{Kind: Town, Tier: Major, Known: KnownYes, Secret: true}: false,
	} {
		if f.KnownFromStart() != want {
			t.Errorf("%+v: want %v", f, want)
		}
	}
}
