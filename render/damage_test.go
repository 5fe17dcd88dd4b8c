package render

import (
	"image"
	"slices"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/paint"
	"pathcrawl/render/internal/stage"
)

func edit(t *rapid.T, scene Scene) Scene {
	at := orb.Point{float64(rapid.IntRange(0, 120).Draw(t, "x")), float64(rapid.IntRange(0, 84).Draw(t, "y"))}
	name := rapid.SampledFrom([]string{"", "Ash", "The Very Long Barrow of Kings"}).Draw(t, "name")
	fresh := atlas.Feature{ID: atlas.ID(rapid.IntRange(100, 105).Draw(t, "id")), Tier: atlas.Major, Name: name}
	old := rapid.SampledFrom(slices.Collect(scene.Atlas.All())).Draw(t, "feature")
	switch rapid.IntRange(0, 13).Draw(t, "edit") {
	case 0:
		scene.Atlas = scene.Atlas.Delete(old.ID)
	case 1:
		scene.Atlas = scene.Atlas.Put(old.Moved(at[0]/10-6, at[1]/10-4))
	case 2:
		old.Name = name
		scene.Atlas = scene.Atlas.Put(old)
	case 3:
		fresh.Kind, fresh.Point = atlas.City, at
		scene.Atlas = scene.Atlas.Put(fresh)
	case 4:
		fresh.Kind, fresh.Area = rapid.SampledFrom([]atlas.Kind{atlas.Mountains, atlas.Lake, atlas.Forest}).Draw(t, "kind"), blob(at[0], at[1], 7, 4)
		scene.Atlas = scene.Atlas.Put(fresh)
	case 5:
		fresh.Kind, fresh.Line = atlas.Path, winding(at, orb.Point{at[0] + 15, at[1] - 6})
		scene.Atlas = scene.Atlas.Put(fresh)
	case 6:
		scene.Marks = scene.Marks.Put(atlas.Feature{ID: fresh.ID, Kind: atlas.NightCamp, Point: at, Name: "3"})
	case 7:
		if scene.Party, scene.PartyNames = []orb.Point{at}, nil; name != "" {
			scene.Party, scene.PartyNames = []orb.Point{{60, 42}, {61, 42}, at}, []string{name, "Scouts", name}
		}
	case 8:
		scene.Hidden ^= atlas.Geography << rapid.IntRange(0, 7).Draw(t, "layer")
	case 9:
		scene.Flow = !scene.Flow
	case 10:
		scene.Atlas = scene.Atlas.WithSheet(resheeted(t, scene.Atlas.Sheet()))
	case 11:
		fresh.Kind, fresh.Point, fresh.Standing, fresh.Roughly = atlas.Ruin, at, atlas.Rumoured, 6
		scene.Atlas = scene.Atlas.Put(fresh)
	case 12:
		scene.Marks = scene.Marks.Put(atlas.Feature{ID: fresh.ID, Kind: atlas.RoughPlace, Point: at, Roughly: 6})
	default:
		scene.Distances = !scene.Distances
	}
	return scene
}

func resheeted(t *rapid.T, sheet atlas.Sheet) atlas.Sheet {
	switch rapid.IntRange(0, 3).Draw(t, "sheet") {
	case 0:
		sheet.Frame = sheet.Frame.Pad(9)
	case 1:
		sheet.Grid.Origin[0] += 2
	case 2:
		sheet.Grid.Size *= 1.25
	default:
		sheet.Grid.Pointy = !sheet.Grid.Pointy
	}
	return sheet
}

// brushed merges a stroke into an area.
func brushed(t rapid.TB, area, stroke *geo.Area) *geo.Area {
	polygons, err := geo.Overlay(area, stroke).Dissolve()
	if err != nil {
		t.Fatal(err)
	}
	return geo.NewArea(polygons...)
}

// reshape changes one part of a line or an area.
func reshape(t *rapid.T, a *atlas.Atlas) *atlas.Atlas {
	shapes := slices.DeleteFunc(slices.Collect(a.All()), func(f atlas.Feature) bool { return f.Line == nil && f.Area == nil })
	if len(shapes) == 0 {
		return a
	}
	f := rapid.SampledFrom(shapes).Draw(t, "shape")
	line := f.Line
	if f.Area != nil {
		line = f.Area.Rings()[0]
	}
	along := line.Length() * float64(rapid.IntRange(1, 20).Draw(t, "along")) / 20
	at := line.At(along)
	nudge := func(p orb.Point) orb.Point {
		if geo.Distance(p, at) < 4 {
			p[0], p[1] = p[0]+0.7, p[1]+0.9
		}
		return p
	}
	switch how := rapid.IntRange(0, 3).Draw(t, "how"); {
	case f.Line != nil:
		f.Line = [...]*geo.Line{line.Map(nudge), line.Slice(0, along), line.Slice(along/2, line.Length()), line.Reverse()}[how]
	case how == 0:
		f.Area = f.Area.Map(nudge)
	case how == 1:
		f.Area = brushed(t, f.Area, blob(at[0], at[1], 5, 3))
	case how == 2:
		f.Area = geo.Overlay(f.Area, blob(at[0], at[1], 5, 3))
	default:
		polygons := f.Area.Polygons()
		slices.Reverse(polygons[0][0])
		f.Area = geo.NewArea(polygons...)
	}
	return a.Put(f)
}

func TestAViewAfterEditsEqualsOneDrawnFromCold(t *testing.T) {
	t.Parallel()
	checkEdits(t, region(t, Watercolour), region(t, Tracing))
}

func TestAPlanAfterEditsEqualsOneDrawnFromCold(t *testing.T) {
	t.Parallel()
	checkEdits(t, dungeon(t, Watercolour), town(t, Tracing))
}

func TestAWorldOfTheGMsOwnAfterEditsEqualsOneDrawnFromCold(t *testing.T) {
	t.Parallel()
	gm, players := ownWorld(t, Watercolour), ownWorld(t, Tracing)
	gm.Marks, players.Marks = atlasOf(), atlasOf()
	checkEdits(t, gm, players)
}

func checkEdits(t *testing.T, starts ...Scene) {
	w := openWindow(t)
	// One tile, with edits all round it, and one kit of symbols keep the trials quick.
	var kit paint.Cache
	rapid.Check(t, func(t *rapid.T) {
		scene, view := starts[rapid.IntRange(0, 1).Draw(t, "style")], image.Rect(0, 0, 256, 256)
		scene.Flow = rapid.Bool().Draw(t, "flow")
		zoom := Zoom{
			Origin: rapid.SampledFrom([]orb.Point{{45, 45}, {75, 30}, {30, 25}}).Draw(t, "origin"),
			Scale:  rapid.SampledFrom([]float64{0.4, 6, 14}).Draw(t, "scale"),
			Turn:   rapid.IntRange(0, 3).Draw(t, "turn"),
		}
		w.settle(scene, zoom, view)
		for range rapid.IntRange(1, 3).Draw(t, "edits") {
			switch rapid.IntRange(0, 5).Draw(t, "sort") {
			case 0, 1, 2:
				scene.Atlas = reshape(t, scene.Atlas)
			case 3:
				scene.Marks = reshape(t, scene.Marks)
			default:
				scene = edit(t, scene)
			}
			if rapid.IntRange(0, 3).Draw(t, "show") == 0 {
				w.Show(scene, zoom, view)
			}
		}
		cold := kit.Painter(stage.New(scene.staged(), zoom.plane())).Paint(view).Image
		if most, at := difference(assemble(w.settle(scene, zoom, view), view), cold); most > 0 {
			t.Fatalf("they differ by %d at %v", most, at)
		}
	})
}

func TestReshapingRedrawsJustWhatDependsOnTheChange(t *testing.T) {
	t.Parallel()
	// The view is a row of six tiles, 32 miles to each.
	zoom, view, w := Zoom{Origin: orb.Point{0, 58}, Scale: 8}, image.Rect(0, 0, 1536, 256), openWindow(t)
	sheet := atlas.NewSheet("", atlas.Miles, orb.Bound{Min: orb.Point{-200, -200}, Max: orb.Point{400, 300}}, 6)
	// A merge starts the ring afresh at its stroke, so the old start is redrawn too.
	wood := brushed(t, blob(96, 42, 85, 12), blob(182, 42, 9, 3))
	straight := geo.NewLine(orb.Point{2, 42}, orb.Point{5, 42}, orb.Point{8, 42}, orb.Point{184, 42}, orb.Point{190, 42})
	bent := func(x float64) atlas.Feature {
		return atlas.Feature{Line: straight.Map(func(p orb.Point) orb.Point {
			if p[0] == x {
				p[1] += 3
			}
			return p
		})}
	}
	area := func(a *geo.Area) atlas.Feature { return atlas.Feature{Area: a} }
	line, square := atlas.Feature{Line: straight}, oblong(-100, -100, 300, 200)
	secretWood := func(x float64) atlas.Feature {
		return area(geo.NewArea(orb.Polygon{{{2, 35}, {5, x}, {8, 35}, {190, 35}, {190, 50}, {2, 50}}}))
	}
	for _, c := range []struct {
		what     string
		kind     atlas.Kind
		tier     atlas.Tier
		secret   bool
		old, now atlas.Feature
		kept     int
	}{
		{"a stroke merged into a forest", atlas.Forest, 0, false, area(wood), area(brushed(t, wood, blob(186, 42, 14, 4))), 5},
		{"a stroke at the far end of the land", atlas.Land, 0, false, area(wood), area(brushed(t, wood, blob(6, 42, 14, 4))), 3},
		{"a hole whose edge is out of sight", atlas.Forest, 0, false, area(geo.NewArea(orb.Polygon{square})), area(geo.NewArea(orb.Polygon{square, oblong(-60, -60, 260, 160)})), 0},
		{"a secret outline's start", atlas.Desert, 0, true, secretWood(35), secretWood(31), 0},
		{"a road's start", atlas.Path, atlas.Major, false, line, bent(5), 5},
		{"a trail's start", atlas.Path, atlas.Local, false, line, bent(5), 0},
		{"a trail's end", atlas.Path, atlas.Local, false, line, bent(190), 5},
		{"a river's source", atlas.River, atlas.Major, false, line, bent(5), 0},
		{"a river's mouth", atlas.River, atlas.Major, false, line, bent(190), 5},
	} {
		sceneOf := func(f atlas.Feature) Scene {
			f.Kind, f.Tier, f.Secret = c.kind, c.tier, c.secret
			return Scene{Atlas: atlasOf(f).WithSheet(sheet), Flow: true}
		}
		before := w.settle(sceneOf(c.old), zoom, view)
		after := w.settle(sceneOf(c.now), zoom, view)
		if kept := shared(after, before); kept != c.kept {
			t.Errorf("%s kept %d tiles, want %d", c.what, kept, c.kept)
		}
		if most, at := difference(assemble(after, view), Draw(sceneOf(c.now), zoom, view)); most > 0 {
			t.Errorf("after %s the view differs from a cold one by %d at %v", c.what, most, at)
		}
	}
}
