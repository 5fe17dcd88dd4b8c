package render

import (
	"math"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

// planOf numbers features in order, on a sheet of a setting that has testSheet's frame.
// A dungeon has squares of 6 ft, and a town is in metres, with no grid.
func planOf(setting atlas.Setting, features ...atlas.Feature) *atlas.Atlas {
	sheet := testSheet().WithShape(hex.Squares)
	sheet.Name, sheet.Setting, sheet.Unit = "The Proving Ground", setting, atlas.Feet
	if setting == atlas.TownMap {
		sheet.Unit, sheet.Grid.Shape, sheet.Grid.Size = atlas.Metres, hex.None, 15
	}
	return atlasOf(features...).WithSheet(sheet)
}

func floor(kind atlas.Kind, left, bottom, right, top float64) atlas.Feature {
	return atlas.Feature{Kind: kind, Area: geo.NewArea(orb.Polygon{oblong(left, bottom, right, top)})}
}

func stroke(kind atlas.Kind, xy ...float64) atlas.Feature {
	var points []orb.Point
	for i := 0; i < len(xy); i += 2 {
		points = append(points, orb.Point{xy[i], xy[i+1]})
	}
	return atlas.Feature{Kind: kind, Line: geo.NewLine(points...)}
}

func keyed(f atlas.Feature, number int, name string) atlas.Feature {
	f.Number, f.Name = number, name
	return f
}

func secret(f atlas.Feature) atlas.Feature {
	f.Secret = true
	return f
}

func disc(x, y, radius float64) orb.Ring {
	ring := make(orb.Ring, 25)
	for i := range ring {
		sin, cos := math.Sincos(2 * math.Pi * float64(i%24) / 24)
		ring[i] = orb.Point{x + radius*cos, y + radius*sin}
	}
	return ring
}

func glimpsed(t testing.TB, f atlas.Feature, from orb.Point, reach float64) atlas.Feature {
	t.Helper()
	var err error
	if f.Area, err = f.Area.Cut(geo.NewLine(from, orb.Point{from[0] + 1, from[1]}), reach); err != nil {
		t.Fatal(err)
	}
	return f
}

// dungeon has something of every kind that is found underground, some of it half known.
func dungeon(t testing.TB, style Style) Scene {
	t.Helper()
	hall, way, crack := keyed(floor(atlas.Room, 18, 42, 48, 66), 1, "Great Hall"), stroke(atlas.Stairs, 6, 51, 18, 51), stroke(atlas.Pen, 22, 63, 30, 61, 36, 64)
	way.LeadsTo, crack.CutEnd = "Above", true
	features := []atlas.Feature{
		hall, way, crack,
		stroke(atlas.Opening, 18, 48, 18, 54),
		floor(atlas.Corridor, 48, 48, 72, 54), stroke(atlas.Door, 48, 48, 48, 54), stroke(atlas.Opening, 72, 48, 72, 54),
		floor(atlas.Corridor, 60, 30, 66, 48), stroke(atlas.Opening, 60, 48, 66, 48), stroke(atlas.Door, 60, 30, 66, 30),
		stroke(atlas.Stairs, 63, 45, 63, 33),
		keyed(atlas.Feature{Kind: atlas.Room, Area: geo.NewArea(orb.Polygon{{
			{72, 48}, {76, 38}, {88, 33}, {101, 37}, {108, 50}, {103, 63}, {90, 69}, {78, 64}, {72, 54},
		}})}, 2, "Grotto"),
		glimpsed(t, keyed(floor(atlas.Room, 48, 6, 90, 30), 3, ""), orb.Point{60, 28}, 15),
		secret(keyed(floor(atlas.Room, 24, 30, 36, 42), 12, "Hoard of the Ninth King")), secret(stroke(atlas.Door, 30, 42, 36, 42)),
		stroke(atlas.Opening, 36, 66, 42, 66),
		stroke(atlas.Wall, 42, 42, 42, 48),
		{Kind: atlas.Pen, Line: geo.NewLine(disc(24, 57, 1.6)...)},
		{Kind: atlas.Lake, Area: blob(97, 44, 6, 4)},
		stroke(atlas.River, 100, 44, 108, 38, 125, 36),
		{Kind: atlas.Lair, Tier: atlas.Local, Point: orb.Point{90, 62}, Name: "Nest"},
	}
	return Scene{Atlas: planOf(atlas.DungeonMap, features...), Marks: planOf(atlas.DungeonMap), Party: []orb.Point{hall.Spot()}, Style: style, Furniture: true}
}

// town has something of every kind that is found in one, some of it half known.
func town(t testing.TB, style Style) Scene {
	t.Helper()
	way := func(tier atlas.Tier, name string, xy ...float64) atlas.Feature {
		f := stroke(atlas.Path, xy...)
		f.Tier, f.Name, f.CutEnd = tier, name, name == ""
		return f
	}
	gate, brook := keyed(floor(atlas.Building, 8, 38, 18, 54), 1, "Gate"), stroke(atlas.River, 110, 10, 70, 14, 30, 10)
	gate.LeadsTo, brook.Name, brook.CutEnd = "Outside", "Mill Race", true
	features := []atlas.Feature{
		floor(atlas.Land, -20, -20, 100, 110), gate, brook,
		{Kind: atlas.Forest, Area: blob(84, 72, 13, 10)},
		way(atlas.Major, "High Street", -5, 45, 50, 47, 94, 44), way(atlas.Local, "Quay Lane", 94, 44, 113, 42),
		way(atlas.Major, "", 58, 47, 56, 0), way(atlas.Local, "", 50, 47, 52, 76),
		stroke(atlas.Wall, 13, 20, 13, 70, 40, 82),
		{Kind: atlas.Building, Area: geo.NewArea(orb.Polygon{disc(13, 70, 5)})},
		keyed(atlas.Feature{Kind: atlas.Building, Area: geo.NewArea(orb.Polygon{{{22, 52}, {46, 52}, {46, 70}, {37, 70}, {37, 61}, {22, 61}}})}, 2, "The Crown"),
		secret(floor(atlas.Building, 56, 53, 65, 62)),
		glimpsed(t, floor(atlas.Building, 66, 24, 90, 39), orb.Point{66, 39}, 14),
		stroke(atlas.Door, 28, 52, 30, 52),
	}
	for i := range 4 {
		left := 20 + 8*float64(i)
		features = append(features, floor(atlas.Building, left, 30-float64(i%3), left+7.5, 41))
	}
	return Scene{Atlas: planOf(atlas.TownMap, features...), Marks: planOf(atlas.TownMap), Style: style, Distances: true, Furniture: true}
}
