package render

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
	"pathcrawl/render/backdrop"
)

func TestTheTilesOfAPlanMatchTheViewDrawnWhole(t *testing.T) {
	t.Parallel()
	for i, zoom := range []Zoom{
		{Origin: orb.Point{47.3, 44.1}, Scale: 6},
		{Origin: orb.Point{62, 28}, Scale: 13.7, Ink: 2, Turn: 1},
		{Origin: orb.Point{40, 50}, Scale: 1.9, Turn: 2},
		{Origin: orb.Point{98, 43}, Scale: 47, Turn: 3},
		{Origin: orb.Point{18, 51}, Scale: 30},
		{Origin: orb.Point{37, 63}, Scale: 21},
	} {
		for _, scene := range []Scene{dungeon(t, []Style{Watercolour, Tracing, Ink}[i%3]), town(t, []Style{Tracing, Ink, Watercolour}[i%3])} {
			view := image.Rect(-256, -256, 300, 256)
			scene.Hexes = true
			if most, at := difference(Draw(scene, zoom, view), scene.painter(zoom).Paint(view).Image); most > 8 {
				t.Errorf("a %s at %v differs by %d at %v", scene.Atlas.Sheet().Setting, zoom, most, at.Add(view.Min))
			}
		}
	}
}

func TestAPlanIsDrawnAtAnyZoomOnAnySheet(t *testing.T) {
	t.Parallel()
	for _, scene := range []Scene{dungeon(t, Watercolour), town(t, Watercolour)} {
		sheet := scene.Atlas.Sheet()
		for _, sheet.Setting = range atlas.Settings() {
			scene.Atlas = scene.Atlas.WithSheet(sheet)
			for _, scale := range []float64{1e-9, 0.01, 6, 1e4, 1e7} {
				img := Draw(scene, Zoom{Origin: orb.Point{48, 48}, Scale: scale}, image.Rect(-20, -20, 20, 20))
				if opaque := count(img, func(_, _, _, a int) bool { return a == 255 }); opaque != 40*40 {
					t.Errorf("on a %s map at scale %v only %d pixels are drawn", sheet.Setting.Word(), scale, opaque)
				}
			}
		}
	}
}

func isTimber(r, g, b, _ int) bool { return r > 150 && r > g+35 && g > b+35 }

func TestADoorwayLeavesAGapInBothItsWalls(t *testing.T) {
	t.Parallel()
	rooms := []atlas.Feature{floor(atlas.Room, 30, 30, 60, 60), floor(atlas.Corridor, 60, 42, 90, 48)}
	look := func(at orb.Point, doorways ...atlas.Feature) *image.RGBA {
		return patch(Scene{Atlas: planOf(atlas.DungeonMap, slices.Concat(rooms, doorways)...)}, at, 6)
	}
	sill, opening := orb.Point{60, 45}, stroke(atlas.Opening, 60, 42, 60, 48)
	if count(look(sill), isDark) == 0 {
		t.Error("with no doorway there is no wall")
	}
	if n := count(look(sill, opening), isDark); n > 0 {
		t.Errorf("an opening has %d pixels of ink across it", n)
	}
	for _, beside := range []orb.Point{{60, 50}, {61.5, 48}, {61.5, 42}} {
		if count(look(beside, opening), isDark) == 0 {
			t.Errorf("an opening took the wall at %v", beside)
		}
	}
	if count(look(sill, stroke(atlas.Door, 60, 42, 60, 48)), isTimber) < 30 {
		t.Error("a door has no leaf")
	}
	if count(look(sill, secret(stroke(atlas.Door, 60, 42, 60, 48))), isViolet) == 0 {
		t.Error("a secret door is not violet")
	}
}

func TestHatchingLiesOnRockAloneAndLeavesAWayOnClear(t *testing.T) {
	t.Parallel()
	scene := Scene{Style: Ink, Atlas: planOf(atlas.DungeonMap,
		floor(atlas.Room, 30, 30, 60, 60), floor(atlas.Room, 24, 60, 66, 72), stroke(atlas.Opening, 60, 42, 60, 48))}
	for place, c := range map[string]struct {
		at      orb.Point
		hatched bool
	}{
		"the rock by a wall":       {orb.Point{28.5, 45}, true},
		"the rock far from one":    {orb.Point{15, 45}, false},
		"the next room's floor":    {orb.Point{45, 61.5}, false},
		"the far side of a way on": {orb.Point{61.5, 45}, false},
	} {
		if hatched := count(patch(scene, c.at, 5), isDark) > 0; hatched != c.hatched {
			t.Errorf("%s is hatched: %v", place, hatched)
		}
	}
}

func TestStreetsMeetWithNoKerbBetweenThem(t *testing.T) {
	t.Parallel()
	street, lane := stroke(atlas.Path, 10, 40, 110, 40), stroke(atlas.Path, 60, 40, 60, 80)
	street.Tier, lane.Tier = atlas.Major, atlas.Local
	scene := Scene{Style: Ink, Atlas: planOf(atlas.TownMap, street, lane)}
	// A street is 7.5 m wide.
	if count(patch(scene, orb.Point{40, 43.75}, 6), isDark) == 0 {
		t.Error("the street has no kerb")
	}
	if n := count(patch(scene, orb.Point{60, 43.75}, 6), isDark); n > 0 {
		t.Errorf("the lane's mouth has %d pixels of kerb", n)
	}
}

func TestPlainsAndPicturesAreNeitherDrawnNorNamed(t *testing.T) {
	t.Parallel()
	for _, setting := range atlas.Settings() {
		marked := planOf(setting, secret(keyed(floor(atlas.Plains, 10, 10, 90, 70), 0, "Lea")), keyed(floor(atlas.Picture, 20, 20, 100, 60), 0, "Scan"))
		if most, at := difference(Draw(Scene{Atlas: marked}, testZoom(), testView()), Draw(Scene{Atlas: planOf(setting)}, testZoom(), testView())); most > 0 {
			t.Errorf("on a %s map they change %v by %d", setting.Word(), at, most)
		}
	}
}

func TestOnABoughtMapThePlayersHaveDoorsButNoWalls(t *testing.T) {
	t.Parallel()
	var file bytes.Buffer
	if err := png.Encode(&file, &image.Gray{Pix: bytes.Repeat([]byte{200}, 120*84), Stride: 120, Rect: image.Rect(0, 0, 120, 84)}); err != nil {
		t.Fatal(err)
	}
	picture, err := backdrop.New(file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	scene := dungeon(t, Tracing)
	for use, outlined := range map[backdrop.Use]bool{backdrop.Revealed: false, backdrop.Whole: true} {
		scene.Backdrop = backdrop.Layer{Picture: picture, Bound: testSheet().Frame, Use: use}
		wall := patch(scene, orb.Point{48, 60}, 12)
		if dark, blue := count(wall, func(r, g, b, a int) bool { return isDark(r, g, b, a) && r > b }), count(wall, isBlue); dark > 0 || blue > 0 != outlined {
			t.Errorf("with use %d a wall has %d pixels of ink and %d of blue", use, dark, blue)
		}
		if count(patch(scene, orb.Point{48, 51}, 6), isTimber) == 0 {
			t.Errorf("with use %d there is no door", use)
		}
	}
}

// warren is a dungeon of small named rooms with nothing between them.
func warren() Scene {
	var rooms []atlas.Feature
	for i := range 63 {
		left, bottom := 6+12*float64(i%9), 10*float64(i/9)+6
		rooms = append(rooms, keyed(floor(atlas.Room, left, bottom, left+12, bottom+10), 90+i, []string{"Pit", "Hall of the Kings"}[i%2]))
	}
	return Scene{Atlas: planOf(atlas.DungeonMap, rooms...)}
}

func TestNoNamesOrNumbersOfAPlanOverlap(t *testing.T) {
	t.Parallel()
	for _, scene := range []Scene{warren(), dungeon(t, Watercolour), town(t, Watercolour)} {
		for _, scale := range []float64{1.2, 3, 6, 14} {
			zoom := Zoom{Origin: orb.Point{0, 84}, Scale: scale}
			names := scene.painter(zoom).NamesNear(scene.shown(zoom).Pixels())
			if len(names) == 0 {
				t.Errorf("at scale %v nothing is lettered", scale)
			}
			for i, name := range names {
				for _, other := range names[:i] {
					if slices.ContainsFunc(name.Boxes, other.Overlaps) {
						t.Errorf("at scale %v %q lies on %q", scale, name.Words, other.Words)
					}
				}
			}
		}
	}
}

func TestARoomsNumberIsAtItsSpotAndClearOfThePennant(t *testing.T) {
	t.Parallel()
	scene, zoom := dungeon(t, Watercolour), testZoom()
	scene.Hidden = atlas.Names
	x, y := zoom.ToPixel(orb.Point{33, 54})
	names := scene.painter(zoom).NamesNear(image.Rect(-1, -1, 1, 1).Add(image.Pt(int(x), int(y))))
	if len(names) != 1 || names[0].Words != "1" || names[0].Middle.X != x || names[0].Middle.Y != y {
		t.Fatalf("the middle of the hall has %+v", names)
	}
	isCrimson := func(r, g, _, _ int) bool { return r > 180 && g < 70 }
	room := names[0].Boxes[0].Rounded()
	if on, near := count(Draw(scene, zoom, room), isCrimson), count(Draw(scene, zoom, room.Inset(-30)), isCrimson); on > 0 || near == 0 {
		t.Errorf("the pennant has %d pixels on the number and %d near it", on, near)
	}
}

func TestARoomsNameCanBeFoundAndMoved(t *testing.T) {
	t.Parallel()
	scene, w := dungeon(t, Watercolour), openWindow(t)
	hall := scene.Atlas.Named("Great Hall")[0]
	placeOf := func() orb.Point {
		names := slices.DeleteFunc(w.Names(scene, testZoom(), testView()), func(n Name) bool { return n.Feature != hall.ID })
		if len(names) != 1 || names[0].Words != hall.Name {
			t.Fatalf("the hall has the names %+v", names)
		}
		return names[0].Middle
	}
	if at := placeOf(); at[0] != 33 || at[1] >= 54 || at[1] < 48 {
		t.Errorf("the name is at %v, and not just under the number", at)
	}
	want := orb.Point{28, 45}
	scene.Atlas = scene.Atlas.Put(hall.WithNameAt(want))
	if at := placeOf(); fmt.Sprintf("%.1f", at) != fmt.Sprintf("%.1f", want) {
		t.Errorf("the name was put at %v, and is at %v", want, at)
	}
}

func TestAPlaceThatLeadsToAnotherMapIsMarked(t *testing.T) {
	t.Parallel()
	for _, f := range []atlas.Feature{
		{Kind: atlas.Ruin, Tier: atlas.Major, Point: orb.Point{60, 40}},
		floor(atlas.Building, 50, 30, 70, 50), keyed(floor(atlas.Room, 50, 30, 70, 50), 7, ""), stroke(atlas.Stairs, 60, 40, 72, 40),
	} {
		plain := patch(Scene{Atlas: planOf(atlas.DungeonMap, f)}, orb.Point{60, 40}, 40)
		f.LeadsTo = "Below"
		if most, _ := difference(plain, patch(Scene{Atlas: planOf(atlas.DungeonMap, f)}, orb.Point{60, 40}, 40)); most < 100 {
			t.Errorf("a %s has no mark", f.Word())
		}
	}
}

func TestDistancesAreWrittenOnlyWhereThereAreCellsToCount(t *testing.T) {
	t.Parallel()
	road, w := stroke(atlas.Path, 12, 40, 108, 40), openWindow(t)
	road.Tier = atlas.Major
	for _, c := range []struct {
		setting atlas.Setting
		shape   hex.Shape
		want    []string
	}{{atlas.RegionMap, hex.Squares, []string{"16"}}, {atlas.RegionMap, hex.None, nil}, {atlas.TownMap, hex.Squares, nil}} {
		sheet := testSheet().WithShape(c.shape)
		sheet.Setting = c.setting
		var got []string
		for _, name := range w.Names(Scene{Atlas: atlasOf(road, stroke(atlas.Pen, 12, 20, 108, 20)).WithSheet(sheet), Distances: true}, testZoom(), testView()) {
			got = append(got, name.Words)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("a %s map with the grid %q has %q, want %q", c.setting.Word(), c.shape, got, c.want)
		}
	}
}

func TestNoGridIsNeitherRuledNorLit(t *testing.T) {
	t.Parallel()
	sheet := testSheet().WithShape(hex.None)
	isInked := func(_, _, _, a int) bool { return a > 0 }
	if n := count(Draw(Scene{Atlas: atlas.New(sheet), Style: GridOnly}, testZoom(), testView()), isInked); n > 0 {
		t.Errorf("%d pixels are ruled", n)
	}
	if img, _ := (Overlay{Grid: sheet.Grid, Lit: []hex.Cell{{Col: 3, Row: 3}}}).Draw(testZoom(), testView()); img != nil && count(img, isInked) > 0 {
		t.Error("a cell is lit")
	}
}

func TestEveryKindOfAPlanCanBeSelectedAndCanWait(t *testing.T) {
	t.Parallel()
	for _, scene := range []Scene{dungeon(t, Watercolour), town(t, Watercolour)} {
		for f := range scene.Atlas.All() {
			for _, o := range []Overlay{{Selected: []atlas.Feature{f}}, {Waiting: []atlas.Feature{f}}} {
				if img, _ := o.Draw(testZoom(), testView()); img == nil || count(img, func(_, _, _, a int) bool { return a > 0 }) == 0 {
					t.Errorf("%s has no highlight", f.Title())
				}
			}
		}
	}
}

func TestATownsRiverHasNoBankOutAtSea(t *testing.T) {
	t.Parallel()
	for _, style := range []Style{Watercolour, Tracing} {
		// The river is 7 m wide, and ends 8 m beyond the shore.
		scene := Scene{Style: style, Atlas: planOf(atlas.TownMap, floor(atlas.Land, -20, -20, 60, 110), stroke(atlas.River, 0, 40, 68, 40))}
		if inland, atSea := count(patch(scene, orb.Point{30, 43.5}, 8), isDark), count(patch(scene, orb.Point{71.5, 40}, 8), isDark); inland == 0 || atSea > 0 {
			t.Errorf("in style %d its bank has %d pixels of ink inland, and %d at sea", style, inland, atSea)
		}
	}
}
