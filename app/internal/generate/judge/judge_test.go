package judge_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/generate/judge"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func site(kind atlas.Kind, tier atlas.Tier, x, y float64) atlas.Feature {
	return atlas.Feature{Kind: kind, Tier: tier, Name: fmt.Sprint(kind, " ", x, " ", y), Point: orb.Point{x, y}}
}

func line(kind atlas.Kind, tier atlas.Tier, xy ...float64) atlas.Feature {
	var points []orb.Point
	for pair := range slices.Chunk(xy, 2) {
		points = append(points, orb.Point(pair))
	}
	return atlas.Feature{Kind: kind, Tier: tier, Line: geo.NewLine(points...)}
}

func trail(xy ...float64) atlas.Feature { return line(atlas.Path, atlas.Local, xy...) }

func lake(west, south, east, north float64) atlas.Feature {
	box := orb.Bound{Min: orb.Point{west, south}, Max: orb.Point{east, north}}
	return atlas.Feature{Kind: atlas.Lake, Tier: atlas.Major, Area: geo.NewArea(box.ToPolygon())}
}

// triangle is a sound map with more drawn on it: three villages, 12, 16 and 20 miles apart by trail, and a river that ends in a lake.
func triangle(more ...atlas.Feature) (*campaign.Campaign, error) {
	c, err := campaign.New(atlas.NewSheet("Triangle", atlas.Miles, orb.Bound{Max: orb.Point{120, 120}}, 6), 1)
	if err != nil {
		return nil, err
	}
	c, _, err = c.Add(append([]atlas.Feature{
		site(atlas.Village, atlas.Local, 60, 60), site(atlas.Village, atlas.Local, 48, 60), site(atlas.Village, atlas.Local, 60, 44),
		trail(60, 60, 48, 60), trail(60, 60, 60, 44), trail(48, 60, 60, 44),
		lake(50, 65, 70, 75), line(atlas.River, atlas.Major, 10, 70, 50, 70),
	}, more...)...)
	return c, err
}

func rulesBroken(v judge.Verdict) (rules []judge.Rule) {
	for _, fault := range v.Faults {
		rules = append(rules, fault.Rule)
	}
	return slices.Compact(rules)
}

func TestEachFaultOfASpoiledMapIsCaught(t *testing.T) {
	t.Parallel()
	ruin := func(x, y float64) atlas.Feature { return site(atlas.Ruin, atlas.Local, x, y) }
	tower := func(x, y float64) atlas.Feature { return site(atlas.Tower, atlas.Spotted, x, y) }
	village := func(x, y float64) atlas.Feature { return site(atlas.Village, atlas.Local, x, y) }
	river := func(xy ...float64) atlas.Feature { return line(atlas.River, atlas.Local, xy...) }
	ferry, secretTrail, secretRuin, namesake := trail(60, 60, 60, 80), trail(60, 60, 70, 60), ruin(100, 20), river(10, 20, 0, 20)
	ferry.Ferry, secretTrail.Secret, secretRuin.Secret, namesake.Name = true, true, true, village(60, 60).Name
	long := []atlas.Feature{trail(60, 60, 100, 60), ruin(100, 60)}
	for name, c := range map[string]struct {
		more []atlas.Feature
		want []judge.Rule
	}{
		"nothing wrong":               {nil, nil},
		"a trail that stops short":    {[]atlas.Feature{trail(61, 52, 70, 52)}, []judge.Rule{judge.Checked}},
		"a river that stops":          {[]atlas.Feature{river(10, 20, 30, 20)}, []judge.Rule{judge.Drained}},
		"rivers that feed each other": {[]atlas.Feature{river(10, 20, 20, 30, 30, 20), river(30, 20, 10, 20)}, []judge.Rule{judge.Drained}},
		"a tributary":                 {[]atlas.Feature{river(20, 90, 20, 70)}, nil},
		"a river with a town's name":  {[]atlas.Feature{namesake}, []judge.Rule{judge.Unique}},
		"ruins with their own trail":  {[]atlas.Feature{ruin(90, 20), ruin(100, 20), trail(90, 20, 100, 20)}, []judge.Rule{judge.Reachable}},
		"a ruin by a secret trail":    {[]atlas.Feature{ruin(70, 60), secretTrail}, []judge.Rule{judge.Reachable}},
		"a secret ruin":               {[]atlas.Feature{secretRuin}, nil},
		"a ruin by ferry":             {[]atlas.Feature{ruin(60, 80), ferry}, nil},
		"a ruin with no ferry":        {[]atlas.Feature{ruin(60, 80), trail(60, 60, 60, 80)}, []judge.Rule{judge.Checked, judge.Reachable}},
		"a tower in sight":            {[]atlas.Feature{tower(62, 52)}, nil},
		"a tower out of sight":        {[]atlas.Feature{tower(65, 52)}, []judge.Rule{judge.Checked, judge.Reachable}},
		"a tower by a sight line":     {[]atlas.Feature{tower(65, 52), line(atlas.Path, atlas.Spotted, 60, 52, 65, 52)}, nil},
		"forty empty miles":           {long, []judge.Rule{judge.Eventful}},
		"a tower half way along them": {append(long[:2:2], tower(80, 62)), nil},
		"a tower near their end":      {append(long[:2:2], tower(95, 62)), []judge.Rule{judge.Eventful}},
		"three villages at dead ends": {[]atlas.Feature{
			village(70, 60), trail(60, 60, 70, 60), village(70, 44), trail(60, 44, 70, 44), village(40, 60), trail(48, 60, 40, 60),
		}, []judge.Rule{judge.Looped}},
	} {
		spoiled, err := triangle(c.more...)
		if err != nil {
			t.Fatal(name, err)
		}
		if v, err := judge.Map(spoiled); err != nil || !slices.Equal(rulesBroken(v), c.want) {
			t.Errorf("%s: got %q (%v), want %q", name, v.Faults, err, c.want)
		}
	}
}

func TestARegionIsCountedAndMadeTwice(t *testing.T) {
	t.Parallel()
	v, err := judge.Region(func() (*campaign.Campaign, error) { return triangle() })
	if err != nil || !slices.Equal(rulesBroken(v), []judge.Rule{judge.Peopled}) {
		t.Errorf("a small region has the faults %q (%v)", v.Faults, err)
	}
	// The longest side is 20 miles, and the usual rules give 24 a day.
	if v.Sites != 3 || v.Settlements != 3 || v.TwoWaysOut != 3 || math.Abs(v.LongestEmpty-20.0/24) > 0.01 {
		t.Errorf("its figures are %+v", v)
	}
	y := 20.0
	v, err = judge.Region(func() (*campaign.Campaign, error) {
		y++
		return triangle(line(atlas.River, atlas.Local, 10, y, 0, y))
	})
	if err != nil || !slices.Contains(rulesBroken(v), judge.Repeatable) {
		t.Errorf("a region that differs each time has the faults %q (%v)", v.Faults, err)
	}
}
