package label

import (
	"math"
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
	"pathcrawl/render/internal/theme"
)

// staged is some features on a sheet of 150 miles by 108, at so many pixels to a mile.
func staged(scale float64, turn int, features ...atlas.Feature) *stage.Stage {
	a := atlas.New(atlas.NewSheet("", atlas.Miles, orb.Bound{Max: orb.Point{150, 108}}, 6))
	for i, f := range features {
		f.ID = atlas.ID(i + 1)
		a = a.Put(f)
	}
	return stage.New(stage.Scene{Style: theme.BuiltIn().GM, Atlas: a, Distances: true}, plane.Zoom{Scale: scale, Ink: 1, Turn: turn})
}

func saying(s *stage.Stage, words string) []*Name {
	return slices.DeleteFunc(namesOf(s), func(n *Name) bool { return n.Words != words })
}

func sole(t *testing.T, s *stage.Stage, words string) *Name {
	t.Helper()
	names := saying(s, words)
	if len(names) != 1 {
		t.Fatalf("at scale %v and turn %d, %q shows %d times", s.Zoom.Scale, s.Zoom.Turn, words, len(names))
	}
	return names[0]
}

// letters is where a name's letters are, in miles.
func letters(s *stage.Stage, n *Name) (points []orb.Point) {
	for _, l := range slices.Concat(n.Lines...) {
		points = append(points, s.Zoom.FromPixel(l.Centre))
	}
	return points
}

func town(name string, x, y float64) atlas.Feature {
	return atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Name: name, Point: orb.Point{x, y}}
}

func oblong(west, south, east, north float64) *geo.Area {
	return geo.NewArea(orb.Bound{Min: orb.Point{west, south}, Max: orb.Point{east, north}}.ToPolygon())
}

func band(t *testing.T, radius float64, points ...orb.Point) *geo.Area {
	area, err := geo.NewLine(points...).Widen(radius)
	if err != nil {
		t.Fatal(err)
	}
	return area
}

func TestAPathHasAFigureForEachLegUnlessItsCountIsWritten(t *testing.T) {
	for hexes, want := range map[float64][]string{0: {"4.5", "6", "9.5"}, 33: {"33"}} {
		road := atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Hexes: hexes, Line: geo.NewLine(orb.Point{10, 50}, orb.Point{130, 50})}
		var got []string
		for _, name := range namesOf(staged(8, 0, road, town("", 10, 50), town("", 37, 50), town("", 73, 50), town("", 100, 58))) {
			got = append(got, name.Words)
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("with a count of %v the figures are %v, want %v", hexes, got, want)
		}
	}
}

func TestOnlyALongSeaRouteHasAFigure(t *testing.T) {
	for miles, want := range map[float64]int{12: 0, 60: 1} {
		lane := atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Boat: true, Line: geo.NewLine(orb.Point{10, 50}, orb.Point{10 + miles, 50})}
		if got := len(namesOf(staged(8, 0, lane))); got != want {
			t.Errorf("a sea route of %v miles has %d figures", miles, got)
		}
	}
}

func TestAMeanderingRiverIsNamedAgainAndAgainCloseUpAndNeverCramped(t *testing.T) {
	var points []orb.Point
	for x := 5.0; x < 145; x += 0.2 {
		points = append(points, orb.Point{x, 50 + 8*math.Sin(x/9) + 0.5*math.Sin(2*x)})
	}
	river := atlas.Feature{Kind: atlas.River, Name: "Long Silver Water", Line: geo.NewLine(points...)}
	for scale, least := range map[float64]int{6: 1, 24: 5} {
		names := saying(staged(scale, 0, river), river.Name)
		if len(names) < least {
			t.Errorf("at scale %v it is named %d times, want %d or more", scale, len(names), least)
		}
		for _, name := range names {
			for i, l := range name.Lines[0][1:] {
				if turn := math.Acos(min(1, l.Heading.Dot(name.Lines[0][i].Heading))); turn > 0.16 {
					t.Errorf("at scale %v one letter turns %.2f radians from the last", scale, turn)
				}
			}
		}
	}
}

func TestARangesNameCurvesAlongIt(t *testing.T) {
	var spine []orb.Point
	for angle := -0.9; angle <= 0.9; angle += 0.1 {
		spine = append(spine, orb.Point{75 + 40*math.Sin(angle), 80 - 40*math.Cos(angle)})
	}
	wall := atlas.Feature{Kind: atlas.Mountains, Name: "The Sickle Peaks", Area: band(t, 3.5, spine...)}
	s := staged(7, 0, wall)
	points := letters(s, sole(t, s, wall.Name))
	// The range lies from 36.5 to 43.5 miles from the centre of its curve.
	astray := func(p orb.Point) bool { return math.Abs(geo.Distance(p, orb.Point{75, 80})-40) > 3.5 }
	if length := geo.NewLine(points...).Length(); length < 18 || slices.ContainsFunc(points, astray) {
		t.Errorf("its letters run %.0f miles, through %v", length, points)
	}
}

func TestANarrowSlantingLakesNameTouchesItsShore(t *testing.T) {
	lake := atlas.Feature{Kind: atlas.Lake, Name: "Lough Derg", Area: band(t, 0.8, orb.Point{60, 40}, orb.Point{72, 58})}
	for turn := range 4 {
		s, gap := staged(5, turn, lake), math.Inf(1)
		for _, p := range letters(s, sole(t, s, lake.Name)) {
			gap = min(gap, geo.Distance(p, lake.Area.NearestEdge(p))*5)
		}
		if gap < 4 || gap > 14 {
			t.Errorf("at turn %d the nearest letter is %.0f pixels from the shore", turn, gap)
		}
	}
}

func TestASeasNameKeepsOffAnIslandHoweverTheMapIsTurned(t *testing.T) {
	island := atlas.Feature{Kind: atlas.Land, Area: oblong(72, 58, 78, 64)}
	for turn := range 4 {
		s := staged(7, turn, island, atlas.Feature{Kind: atlas.Label, Name: "The Sullen Sea", Point: orb.Point{75, 54}})
		if sole(t, s, "The Sullen Sea").Overlaps(s.Zoom.ToBox(island.Bound())) {
			t.Errorf("at turn %d it is printed on the island", turn)
		}
	}
}

func TestASitesMovedNameStaysOnItsSideAndCloseAtAnyZoom(t *testing.T) {
	site := town("Ashby", 75, 54)
	site.NameShift = orb.Point{-4, 3}
	for turn, scale := range []float64{2, 7, 30, 120} {
		s := staged(scale, turn, site)
		name, box := sole(t, s, "Ashby"), s.Query(s.Frame).Sites(s.Frame)[0].Box
		at := s.Zoom.FromPixel(name.Middle)
		if bearing := math.Atan2(at[1]-54, at[0]-75); math.Abs(bearing-math.Atan2(3, -4)) > 0.05 {
			t.Errorf("at scale %v it lies at %.2f radians", scale, bearing)
		}
		if name.Overlaps(box) || !name.Overlaps(box.Pad(15)) {
			t.Errorf("at scale %v it is at %v, and the site at %v", scale, name.box, box)
		}
	}
}

func TestAMovedNameTakesItsRoomBeforeAGreaterOne(t *testing.T) {
	city, inn := town("Highkeep", 75, 54), atlas.Feature{Kind: atlas.Inn, Tier: atlas.Local, Name: "The Bell", Point: orb.Point{68, 51.5}}
	usual := sole(t, staged(7, 0, city), city.Name)
	s := staged(7, 0, city, inn.WithNameAt(orb.Point{74, 51.5}))
	if !sole(t, s, inn.Name).Overlaps(usual.box) || sole(t, s, city.Name).box == usual.box {
		t.Error("the greater name did not give way")
	}
}

func TestARiversMovedNameSlidesAlongItOnTheChosenBank(t *testing.T) {
	line := geo.NewLine(orb.Point{10, 50}, orb.Point{140, 50})
	for turn := range 4 {
		for _, place := range []orb.Point{{30, 70}, {120, 49}} {
			for _, line := range []*geo.Line{line, line.Reverse()} {
				s := staged(6, turn, atlas.Feature{Kind: atlas.River, Name: "Ash Water", Line: line}.WithNameAt(place))
				at := s.Zoom.FromPixel(sole(t, s, "Ash Water").Middle)
				if math.Abs(at[0]-place[0]) > 0.5 || at[1] > 50 != (place[1] > 50) || math.Abs(at[1]-50) > 3 {
					t.Errorf("at turn %d a name put at %v is at %v", turn, place, at)
				}
			}
		}
	}
}

func TestAnAreasMovedNameIsCentredThereOrKeptOnTheSheet(t *testing.T) {
	for _, kind := range []atlas.Kind{atlas.Forest, atlas.Mountains, atlas.Lake} {
		area := atlas.Feature{Kind: kind, Name: "Holt", Area: oblong(0, 20, 90, 80)}
		s := staged(6, 0, area.WithNameAt(orb.Point{55, 35}))
		if at := s.Zoom.FromPixel(sole(t, s, "Holt").Middle); geo.Distance(at, orb.Point{55, 35}) > 0.1 {
			t.Errorf("the %s's name is at %v", kind, at)
		}
		s = staged(6, 0, area.WithNameAt(orb.Point{-500, 35}))
		if name := sole(t, s, "Holt"); !s.Frame.Covers(name.box) {
			t.Errorf("the %s's name is at %v, off the sheet", kind, name.box)
		}
	}
}
