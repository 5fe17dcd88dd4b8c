package render

import (
	"bytes"
	"image/png"
	"testing"

	"github.com/fogleman/gg"
	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// drawnSymbol is a picture of some size, drawn in shares of its width and height.
func drawnSymbol(t testing.TB, width, height int, draw func(*gg.Context)) *atlas.Symbol {
	t.Helper()
	c := gg.NewContext(width, height)
	c.Scale(float64(width), float64(height))
	c.SetLineWidth(float64(max(width, height)) / 26)
	draw(c)
	var file bytes.Buffer
	if err := png.Encode(&file, c.Image()); err != nil {
		t.Fatal(err)
	}
	symbol, err := atlas.NewSymbol(file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	return symbol
}

// polygon fills a shape, given as pairs of x and y, and outlines it in black.
func polygon(c *gg.Context, colour string, xy ...float64) {
	for i := 0; i < len(xy); i += 2 {
		c.LineTo(xy[i], xy[i+1])
	}
	c.ClosePath()
	c.SetHexColor(colour)
	c.FillPreserve()
	c.SetHexColor("#000000")
	c.Stroke()
}

// crystal is a picture with a black outline, a lit side and a shaded one.
func crystal(t testing.TB, width, height int, lit, shaded string) *atlas.Symbol {
	return drawnSymbol(t, width, height, func(c *gg.Context) {
		polygon(c, lit, 0.05, 0.96, 0.2, 0.35, 0.5, 0.04, 0.56, 0.96)
		polygon(c, shaded, 0.5, 0.04, 0.82, 0.42, 0.95, 0.96, 0.56, 0.96)
	})
}

// cactus is a black silhouette.
func cactus(t testing.TB) *atlas.Symbol {
	return drawnSymbol(t, 200, 300, func(c *gg.Context) {
		polygon(c, "#000000", 0.4, 0.97, 0.4, 0.66, 0.08, 0.6, 0.06, 0.3, 0.2, 0.3, 0.22, 0.5, 0.4, 0.53, 0.4, 0.04, 0.6, 0.04,
			0.6, 0.43, 0.78, 0.4, 0.8, 0.18, 0.94, 0.18, 0.92, 0.5, 0.6, 0.56, 0.6, 0.97)
	})
}

// damaged is a picture whose header is sound, and whose body is cut short.
func damaged(t testing.TB) *atlas.Symbol {
	t.Helper()
	symbol, err := atlas.NewSymbol(cactus(t).Data()[:60])
	if err != nil {
		t.Fatal(err)
	}
	return symbol
}

func tableOf(t testing.TB, own ...atlas.OwnKind) *atlas.KindTable {
	t.Helper()
	kinds, err := atlas.NewKindTable(own)
	if err != nil {
		t.Fatal(err)
	}
	return kinds
}

// ownWorld has kinds of the GM's own, realms, barriers, crossings and ornaments. On the tracing, some of them are half known.
func ownWorld(t testing.TB, style Style) Scene {
	t.Helper()
	grey, tall, bright := crystal(t, 300, 240, "#ffffff", "#999999"), crystal(t, 90, 200, "#ffffff", "#aaaaaa"), crystal(t, 600, 600, "#f2c14e", "#d1495b")
	kinds := tableOf(t,
		atlas.OwnKind{Name: "gloamwood", Like: atlas.Forest, Colour: "#8a5fb0"},
		atlas.OwnKind{Name: "shards", Like: atlas.Mountains, Colour: "#6fb7c9", Symbols: []*atlas.Symbol{grey, tall}},
		atlas.OwnKind{Name: "thorns", Like: atlas.Forest, Colour: "#b9a552", Symbols: []*atlas.Symbol{cactus(t)}},
		atlas.OwnKind{Name: "kelp", Like: atlas.Reef, Colour: "#4f8f5f", Drawing: atlas.Steppe},
		atlas.OwnKind{Name: "obelisk", Like: atlas.Landmark, Colour: "#d04030", Symbols: []*atlas.Symbol{tall}},
		atlas.OwnKind{Name: "mage tower", Like: atlas.Tower, Colour: "#3060d0"},
	)
	land := blob(45, 40, 52, 62)
	river, frontier := winding(orb.Point{8, 70}, orb.Point{100, 14}), winding(orb.Point{52, 90}, orb.Point{50, 42}).Points()
	meets, _ := river.Nearest(orb.Point{52, 44})
	realmOf := func(ring orb.LineString) *geo.Area {
		area, err := geo.NewArea(orb.Polygon{orb.Ring(append(ring, frontier[:38]...))}).Intersection(land)
		if err != nil {
			t.Fatal(err)
		}
		return area
	}
	west := realmOf(append(river.Slice(meets, 16).Points(), orb.Point{24, 78}, orb.Point{40, 80}))
	east := realmOf(append(river.Slice(meets, river.Length()).Points(), orb.Point{130, 14}, orb.Point{130, 90}))
	road := func(tier atlas.Tier, from, to orb.Point) atlas.Feature {
		return atlas.Feature{Kind: atlas.Path, Tier: tier, Line: winding(from, to)}
	}
	features := []atlas.Feature{
		{Kind: atlas.Land, Area: land},
		{Kind: atlas.Land, Area: blob(114, 46, 5, 7)},
		{Kind: "gloamwood", Area: blob(68, 56, 13, 8)},
		{Kind: "shards", Area: blob(76, 76, 17, 8)},
		{Kind: "thorns", Area: blob(10, 10, 11, 8)},
		{Kind: atlas.Hills, Area: blob(38, 68, 11, 8)},
		{Kind: "kelp", Area: blob(108, 24, 8, 8)},
		{Kind: atlas.River, Tier: atlas.Major, Line: river},
		{Kind: atlas.Realm, Name: "Westmark", Area: west},
		{Kind: atlas.Realm, Name: "Orrin", Area: east, Style: atlas.Style{Colour: "#c8465a"}},
		{Kind: atlas.Cliff, Line: winding(orb.Point{3, 44}, orb.Point{38, 36})},
		{Kind: atlas.Canyon, Line: winding(orb.Point{6, 27}, orb.Point{62, 20})},
		{Kind: atlas.Canyon, Line: winding(orb.Point{24, 17}, orb.Point{18.5, 26.2})},
		{Kind: atlas.River, Line: winding(orb.Point{6, 27}, orb.Point{62, 20}).Slice(30, 60)},
		{Kind: "volcano", Tier: atlas.Local, Point: orb.Point{10, 78}},
		{Kind: atlas.Mountains, Area: blob(8, 78, 11, 6)},
		{Kind: atlas.GreatWall, Line: winding(orb.Point{26, 8}, orb.Point{72, 12}), CutEnd: style == Tracing},
		{Kind: atlas.GreatWall, Line: winding(orb.Point{72, 12}, orb.Point{78, -4}), Secret: style != Tracing},
		{Kind: atlas.Path, Tier: atlas.Major, Line: winding(orb.Point{86, 42}, orb.Point{115, 46}), Ferry: true},
		{Kind: "obelisk", Tier: atlas.Major, Point: orb.Point{8, 54}, Name: "The Needle"},
		{Kind: "mage tower", Tier: atlas.Major, Point: orb.Point{86, 42}, Standing: atlas.Visited},
		{Kind: atlas.Ornament, Point: orb.Point{110, 70}, Style: atlas.Style{Symbol: bright, Width: 11, Angle: 25}},
		{Kind: atlas.Ornament, Point: orb.Point{108, 7}, Style: atlas.Style{Symbol: cactus(t), Width: 6, Colour: "#206080"}, Secret: style != Tracing},
	}
	for i, way := range []atlas.Feature{
		road(atlas.Major, orb.Point{30, 2}, orb.Point{34, 72}), road(atlas.Local, orb.Point{46, 2}, orb.Point{50, 56}),
		road(atlas.Major, orb.Point{66, 22}, orb.Point{86, 42}), road(atlas.Major, orb.Point{14, 50}, orb.Point{18, 80}),
	} {
		if features = append(features, way); i < 3 {
			at := way.Line.At(way.Line.Crossings(river)[0].Along)
			features = append(features, atlas.Feature{Kind: []atlas.Kind{atlas.Bridge, atlas.Ford, atlas.Ferry}[i], Tier: atlas.Local, Point: at})
		}
	}
	if style == Tracing {
		// Two overlapping pieces of a realm, as a walk along its border leaves them.
		var pieces []*geo.Area
		for _, walk := range []*geo.Line{geo.NewLine(orb.Point{20, 70}, orb.Point{34, 78}), geo.NewLine(orb.Point{28, 76}, orb.Point{52, 70})} {
			piece, err := west.Cut(walk, 6)
			if err != nil {
				t.Fatal(err)
			}
			pieces = append(pieces, piece)
		}
		features[8].Area = geo.Overlay(pieces...)
	}
	return Scene{Atlas: atlasOf(features...).WithKinds(kinds), Style: style}
}
