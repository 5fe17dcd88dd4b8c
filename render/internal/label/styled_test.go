package label

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/letter"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
	"pathcrawl/render/internal/theme"
)

func styled(style atlas.Style) atlas.Feature {
	return atlas.Feature{Kind: atlas.Label, Name: "Hollow Marsh", Point: orb.Point{75, 54}, Style: style}
}

// degrees is how far anticlockwise a letter is turned.
func degrees(l letter.Letter) float64 { return -math.Atan2(l.Heading.Y, l.Heading.X) * 180 / math.Pi }

func lettersOf(t *testing.T, style atlas.Style, turn int) letter.Lettering {
	t.Helper()
	return slices.Concat(sole(t, staged(6, turn, styled(style)), "Hollow Marsh").Lines...)
}

func TestALabelHasItsSizeAndItsAngle(t *testing.T) {
	usual := lettersOf(t, atlas.Style{Size: 1}, 0)[0].Size()
	for _, style := range []atlas.Style{{Size: 0.5, Angle: 30}, {Size: 3, Angle: -75}, {Size: 1, Angle: 170}} {
		for _, l := range lettersOf(t, style, 0) {
			if math.Abs(l.Size()-style.Size*usual) > 1e-6 || math.Abs(degrees(l)-style.Angle) > 1e-6 {
				t.Fatalf("%+v has a letter %v times the usual, at %v degrees", style, l.Size()/usual, degrees(l))
			}
		}
	}
}

func TestAStyledLabelKeepsItsSizeOnTheMapUntilTheViewIsClose(t *testing.T) {
	onMap := func(scale float64) float64 {
		return sole(t, staged(scale, 0, styled(atlas.Style{Size: 2})), "Hollow Marsh").Lines[0][0].Size() / scale
	}
	if math.Abs(onMap(4)/onMap(11)-1) > 1e-6 || onMap(60) > onMap(11)/3 {
		t.Errorf("at three zooms its letters are %v, %v and %v miles high", onMap(4), onMap(11), onMap(60))
	}
}

func TestACurvedLabelLiesOnAnArcOfSoManyDegreesWhoseMiddleIsItsPoint(t *testing.T) {
	for _, curve := range []float64{40, -90, 270} {
		s := staged(6, 0, styled(atlas.Style{Curve: curve}))
		all := slices.Concat(sole(t, s, "Hollow Marsh").Lines...)
		first, last := all[0], all[len(all)-1]
		// The first and last letters' middles are half a letter short of the ends.
		if share := (degrees(first) - degrees(last)) / curve; share < 0.9 || share > 1 {
			t.Errorf("a curve of %v turns through %v of that", curve, share)
		}
		// A circle through the point, level there, has its centre straight below or above it.
		top := s.Zoom.ToPixel(orb.Point{75, 54})
		off := first.Centre.Sub(top)
		radius := off.Dot(off) / (2 * off.Y)
		for _, l := range all {
			if miss := l.Centre.Sub(top.Add(plane.XY(0, radius))).Len() - math.Abs(radius); math.Abs(miss) > 0.1 || radius*curve < 0 {
				t.Fatalf("with a curve of %v, a letter is %v pixels off a circle of radius %v", curve, miss, radius)
			}
		}
	}
}

func TestASlantedLabelTurnsWithTheMapAndALevelOneStaysLevel(t *testing.T) {
	for turn, want := range []float64{30, -60, 30, -60} {
		if got := degrees(lettersOf(t, atlas.Style{Angle: 30}, turn)[0]); math.Abs(got-want) > 1e-6 {
			t.Errorf("after %d turns it lies at %v degrees, not %v", turn, got, want)
		}
		if got := degrees(lettersOf(t, atlas.Style{Size: 2}, turn)[0]); got != 0 {
			t.Errorf("after %d turns a level label lies at %v degrees", turn, got)
		}
	}
}

func TestAStyledLabelGivesWayToNothingAndOtherNamesKeepOffIt(t *testing.T) {
	label := styled(atlas.Style{Size: 2})
	label.Tier = atlas.Spotted
	for _, scale := range []float64{0.7, 6, 40} {
		alone := sole(t, staged(scale, 0, label), "Hollow Marsh")
		s := staged(scale, 0, label, town("Ashby", 75, 55), town("Brill", 80, 54).WithNameAt(orb.Point{76, 54}))
		names := namesOf(s, alone.box)
		if top := names[len(names)-1]; !slices.Equal(top.Boxes, alone.Boxes) || top.Middle != s.Zoom.ToPixel(label.Point) {
			t.Errorf("at scale %v, the label has moved or is not on top", scale)
		}
		for _, other := range names[:len(names)-1] {
			if slices.ContainsFunc(other.Boxes, alone.Overlaps) {
				t.Errorf("at scale %v, %q lies on the label", scale, other.Words)
			}
		}
	}
}

func TestEachLetterOfAHugeLabelIsFoundAndIsWithinItsReach(t *testing.T) {
	label := styled(atlas.Style{Size: 8, Angle: 10, Curve: 20})
	label.Name = "WWWWWW MMMMMM"
	s := staged(40, 0, label)
	reach := s.Zoom.ToBox(Reach(s, label))
	for _, l := range slices.Concat(sole(t, s, label.Name).Lines...) {
		found, _ := New(s, new(letter.Shaper), s.Frame, nil).Within(plane.Around(l.Centre).Pad(1))
		if len(found) != 1 || !reach.Covers(l.Box()) {
			t.Errorf("at %v, %d names are found, and the reach is %v", l.Centre, len(found), reach)
		}
	}
}

func TestALabelHasItsColourOnAHaloThatSetsItOffButIsBlackInInk(t *testing.T) {
	styles := theme.BuiltIn()
	for _, c := range []struct {
		style    *theme.Style
		colour   string
		want     ink.Colour
		darkHalo bool
	}{
		{styles.GM, "#a01020", 0xa01020, false},
		{styles.Players, "#a01020", 0xa01020, false},
		{styles.GM, "#fff0a0", 0xfff0a0, true},
		{styles.Print, "#fff0a0", ink.Black, false},
	} {
		s := staged(6, 0, styled(atlas.Style{Colour: c.colour}))
		pen := sole(t, stage.New(stage.Scene{Style: c.style, Atlas: s.Atlas}, s.Zoom), "Hollow Marsh").Pen
		if pen.Colour != c.want || pen.Halo.IsDark() != c.darkHalo || pen.HaloWidth == 0 {
			t.Errorf("%s is lettered with %+v", c.colour, pen)
		}
	}
}

func TestARealmsNameIsLargeDarkAndInsideItUntilTheViewIsClose(t *testing.T) {
	realm := atlas.Feature{Kind: atlas.Realm, Name: "Varn", Area: oblong(10, 20, 100, 90), Style: atlas.Style{Colour: "#e08080"}}
	for _, scale := range []float64{1, 3, 8} {
		s := staged(scale, 0, realm, town("Ashby", 55, 55))
		name := sole(t, s, "Varn")
		if slices.ContainsFunc(letters(s, name), func(p orb.Point) bool { return !realm.Area.Covers(p) }) {
			t.Errorf("at scale %v it strays outside", scale)
		}
		if rgb := name.Pen.Colour.Alpha(1); rgb.R < rgb.G+30 || !name.Pen.Colour.IsDark() {
			t.Errorf("its ink is %v, which is no dark red", rgb)
		}
		if size := name.Lines[0][0].Size(); scale == 8 && size < 2*sole(t, s, "Ashby").Lines[0][0].Size() {
			t.Errorf("its letters are only %v pixels", size)
		}
	}
	if names := saying(staged(80, 0, realm), "Varn"); len(names) > 0 {
		t.Error("it still shows with two hexes to the screen")
	}
}

func TestABarriersNameRunsAlongItClearOfItsDrawing(t *testing.T) {
	west, east := orb.Point{30, 40}, orb.Point{120, 70}
	for _, kind := range []atlas.Kind{atlas.Cliff, atlas.Canyon, atlas.GreatWall} {
		for _, ends := range [][2]orb.Point{{west, east}, {east, west}} {
			barrier := atlas.Feature{Kind: kind, Name: "The Long Scar", Line: geo.NewLine(ends[0], ends[1])}
			s := staged(6, 0, barrier)
			left, right := s.BarrierReach(barrier)
			start := s.Zoom.ToPixel(ends[0])
			toRight := s.Zoom.ToPixel(ends[1]).Sub(start).Unit().Perpendicular()
			for _, l := range sole(t, s, barrier.Name).Lines[0] {
				off := l.Centre.Sub(start).Dot(toRight)
				if gap := max(off-right, -off-left) - l.Size()/2; gap < 0 || gap > 8 {
					t.Fatalf("a letter is %v pixels from a %s drawn from %v", gap, kind, ends[0])
				}
			}
		}
	}
}

func TestANameKeepsOffAnOrnamentAndABarrier(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 30, 10))); err != nil {
		t.Fatal(err)
	}
	symbol, err := atlas.NewSymbol(file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	site, bare := town("Ashby", 75, 54), staged(6, 0, town("Ashby", 75, 54))
	usual := sole(t, bare, "Ashby")
	at := bare.Zoom.FromPixel(usual.Middle)
	for _, thing := range []atlas.Feature{
		{Kind: atlas.Ornament, Name: "Dragon", Point: at, Style: atlas.Style{Symbol: symbol, Width: 6}},
		{Kind: atlas.Canyon, Line: geo.NewLine(orb.Point{40, at[1]}, orb.Point{110, at[1]})},
	} {
		if names := namesOf(staged(6, 0, site, thing)); len(names) != 1 || names[0].Overlaps(usual.box) {
			t.Errorf("with a %s in the name's usual place, the names are %v", thing.Kind, names)
		}
	}
}
