package render

import (
	"image"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

func TestAnOverlayOutsideTheViewIsNil(t *testing.T) {
	t.Parallel()
	for _, o := range []Overlay{{}, {Ticks: []orb.Point{{500, 500}}}} {
		if img, at := o.Draw(testZoom(), testView()); img != nil || !at.Empty() {
			t.Errorf("%v covers %v", o, at)
		}
	}
}

func TestAnOverlayIsPackedAndCoversOnlyWhatItDraws(t *testing.T) {
	t.Parallel()
	grid, middle := testSheet().Grid, orb.Point{60, 42}
	for name, o := range map[string]Overlay{
		"a hex":  {Grid: grid, Lit: []hex.Cell{grid.At(middle)}},
		"a tick": {Ticks: []orb.Point{middle}},
		"a site": {Selected: []atlas.Feature{{Kind: atlas.Inn, Point: middle}}},
		"a lake": {Selected: []atlas.Feature{{Kind: atlas.Lake, Area: blob(60, 42, 4, 4)}}},
	} {
		img, at := o.Draw(testZoom(), testView())
		if !image.Pt(360, 252).In(at) || at.Dx() > 120 || img.Rect != at.Sub(at.Min) || img.Stride != 4*at.Dx() {
			t.Errorf("%s covers %v, in an image of %v", name, at, img.Rect)
		}
		if count(img, func(_, _, _, a int) bool { return a > 0 }) == 0 {
			t.Errorf("%s is blank", name)
		}
	}
}

func TestARouteIsDashedOffTheTrailAndRedOverWater(t *testing.T) {
	t.Parallel()
	line := geo.NewLine(orb.Point{-9e6, 42}, orb.Point{9e6, 42})
	colours := func(leg RouteLeg) (blue, red int) {
		img, _ := Overlay{Route: []RouteLeg{leg}}.Draw(testZoom(), testView())
		return count(img, func(r, _, b, _ int) bool { return b > r+100 }), count(img, func(r, _, b, _ int) bool { return r > b+100 })
	}
	solid, _ := colours(RouteLeg{Line: line})
	dashed, _ := colours(RouteLeg{Line: line, OffTrail: true})
	if solid < 2*720 || dashed < solid/3 || dashed > solid*4/5 {
		t.Errorf("a solid leg has %d blue pixels, and a dashed one %d", solid, dashed)
	}
	if blue, red := colours(RouteLeg{Line: line, Blocked: true}); blue > 0 || red < 2*720 {
		t.Errorf("a blocked leg has %d blue pixels and %d red", blue, red)
	}
}

func TestAHandleIsWhiteWithABlueEdgeOverAllElse(t *testing.T) {
	t.Parallel()
	p := orb.Point{60, 42}
	img, at := Overlay{Handles: []orb.Point{p}}.Draw(testZoom(), testView())
	if inked := count(img, func(_, _, _, a int) bool { return a > 127 }); inked < 30 || inked > 55 {
		t.Errorf("it covers %d pixels, and a disc 7 across has 38", inked)
	}
	if edge := img.RGBAAt(362-at.Min.X, 253-at.Min.Y); edge.R > 128 || edge.B < 200 {
		t.Errorf("its edge is %v", edge)
	}
	route := []RouteLeg{{Line: geo.NewLine(orb.Point{50, 42}, orb.Point{70, 42})}}
	img, at = Overlay{Handles: []orb.Point{p}, Route: route}.Draw(testZoom(), testView())
	if middle := img.RGBAAt(360-at.Min.X, 252-at.Min.Y); middle.R != 255 {
		t.Errorf("over a route its middle is %v", middle)
	}
}

func TestSelectingASiteLeavesItsNameClear(t *testing.T) {
	t.Parallel()
	for _, kind := range atlas.BuiltInKinds().Sites() {
		site := atlas.Feature{Kind: kind, Tier: atlas.Major, Point: orb.Point{60, 42}}
		bare := patch(Scene{Atlas: atlasOf(site)}, site.Point, 60)
		site.Name = "Little Hallowfield"
		named := patch(Scene{Atlas: atlasOf(site)}, site.Point, 60)
		img, at := Overlay{Grid: testSheet().Grid, Selected: []atlas.Feature{site}}.Draw(testZoom(), testView())
		covered := 0
		for i := range 120 * 120 {
			x, y := i%120, i/120
			if named.RGBAAt(x, y).R < 128 && bare.RGBAAt(x, y).R > 160 && img.RGBAAt(300+x-at.Min.X, 192+y-at.Min.Y).A > 127 {
				covered++
			}
		}
		if covered > 3 {
			t.Errorf("%d pixels of the name of a %s are covered", covered, kind)
		}
	}
}
