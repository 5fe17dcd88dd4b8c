package sites_test

import (
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/generate/job"
	"pathcrawl/app/internal/generate/land"
	"pathcrawl/app/internal/names"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// raised is a generated land with nothing on it.
func raised(t testing.TB, shape land.Shape, climate atlas.Climate, width, height float64) *campaign.Campaign {
	t.Helper()
	sheet := atlas.NewSheet("Raised", atlas.Miles, orb.Bound{Max: orb.Point{width, height}}, hex)
	sheet.Climate = climate
	c, err := campaign.New(sheet, 1)
	if err == nil {
		j := job.New(c, job.Whole(sheet.Frame), names.Peoples()[0], 1)
		land.Raise(j, shape)
		c, err = j.Result()
	}
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestEveryShapeOfLandHasDrySitesAndRealmsThatDoNotOverlap(t *testing.T) {
	for i, shape := range land.Shapes() {
		c := raised(t, shape, atlas.Climates()[i], 200, 140)
		filled, added := fill(t, c, c.Sheet().Frame, 1)
		dry := only(added, func(f atlas.Feature) bool { return f.IsSite() && !route.GroundAt(filled.Atlas(), f.Point).Wet() })
		realms := only(added, func(f atlas.Feature) bool { return f.Kind == atlas.Realm })
		if all := only(added, atlas.Feature.IsSite); len(dry) != len(all) || len(all) < 25 || len(realms) == 0 {
			t.Errorf("%s has %d sites, of which %d are dry, and %d realms", shape, len(all), len(dry), len(realms))
		}
		for k, realm := range realms {
			for _, other := range realms[:k] {
				if shared, err := realm.Area.Intersection(other.Area); err != nil || shared != nil && shared.Size() > 0.01 {
					t.Errorf("two realms of %s overlap (%v)", shape, err)
				}
			}
		}
	}
}

func TestAMapThatIsAllButSeaGetsNothing(t *testing.T) {
	c, err := campaign.New(atlas.NewSheet("Rock", atlas.Miles, orb.Bound{Max: orb.Point{200, 140}}, hex), 1)
	if err == nil {
		c, _, err = c.Add(atlas.Feature{Kind: atlas.Land, Area: blob(100, 70, 2)})
	}
	if err != nil {
		t.Fatal(err)
	}
	if _, added := fill(t, c, c.Sheet().Frame, 1); len(added) > 0 {
		t.Errorf("%d features were added to a rock", len(added))
	}
}

func benchmarkFilling(b *testing.B, width, height float64) {
	c := raised(b, land.Coast, atlas.Temperate, width, height)
	for b.Loop() {
		fill(b, c, c.Sheet().Frame, 1)
	}
}

func BenchmarkRegion(b *testing.B)    { benchmarkFilling(b, 200, 140) }
func BenchmarkContinent(b *testing.B) { benchmarkFilling(b, 1350, 945) }
