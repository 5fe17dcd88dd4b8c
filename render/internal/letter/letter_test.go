package letter

import (
	"math"
	"slices"
	"testing"

	"pathcrawl/render/internal/plane"
)

func TestAccentedLatinGreekAndCyrillicNeedNoSystemFont(t *testing.T) {
	var s Shaper
	for _, words := range []string{
		"Ísafjörður", "Łódź Şanlıurfa Győr", "Thừa Thiên Huế ĐẮK LẮK", "Ḱṍṕ", "Θεσσαλονίκη", "Ἀθῆναι ᾨδεῖον ῥᾷστος", "Москва Київ Ђердап Қазақ",
	} {
		for _, face := range []Face{Roman, Italic, Bold} {
			s.Shape(words, face)
		}
		if s.system != nil {
			t.Fatalf("%q sent for the system's fonts", words)
		}
	}
	for key := range s.outlines {
		if key.id == 0 {
			t.Error("a letter is drawn as the sign for a missing one")
		}
	}
}

// foreign shapes words in the system's fonts, and skips the test if they lack a letter.
func foreign(t *testing.T, words string) *Text {
	t.Helper()
	var s Shaper
	text := s.Shape(words, Italic)
	for _, r := range words {
		if _, ok := (fallback{&s, Italic}).ResolveFace(r).NominalGlyph(r); !ok {
			t.Skipf("no font on this system has %q", r)
		}
	}
	for key := range s.outlines {
		if key.id == 0 {
			t.Fatalf("%q has a missing letter, though the system has them all", words)
		}
	}
	return text
}

// wheel is a curve of 60 pixels' radius.
func wheel(x float64) plane.Point { return plane.Polar(60, x/60-math.Pi/2) }

// tears counts the places where a letter does not start exactly where the last one ends.
func tears(l Lettering) (count int) {
	end := func(l Letter, side float64) plane.Point {
		return l.Centre.Add(l.Heading.Mul(side * l.glyph.advance * l.size / 2))
	}
	for i := 1; i < len(l); i++ {
		if end(l[i-1], 1).Sub(end(l[i], -1)).Len() > 1e-6 || l[i].Heading != l[i-1].Heading {
			count++
		}
	}
	return count
}

func TestSpacingAndCurvesPartOnlyLettersThatStandAlone(t *testing.T) {
	// A joined script parts only at each side of a space.
	for words, want := range map[string]int{"京都": 1, "ירדן": 3, "نهر النيل": 2, "हिमालय पर्वत": 2, "Nil النيل": 4} {
		t.Run(words, func(t *testing.T) {
			line := Setting{foreign(t, words), 16, 0.5}.Along(wheel)
			if got := tears(line); got != want {
				t.Errorf("it parts in %d places, want %d", got, want)
			}
			if !slices.ContainsFunc(line, func(l Letter) bool { return len(l.glyph.outline) > 0 }) {
				t.Error("it has no outlines")
			}
		})
	}
}

func TestAnAccentStaysOnItsLetterOnACurve(t *testing.T) {
	line := Setting{new(Shaper).Shape("Ḱa", Roman), 16, 0.5}.Along(wheel)
	if len(line) != 3 || tears(line) != 1 {
		t.Errorf("%d glyphs part in %d places, want 3 and 1", len(line), tears(line))
	}
}

func TestRightToLeftWordsRunFromTheRightRoundANumber(t *testing.T) {
	advances := func(words string) (all []float64) {
		for _, g := range foreign(t, words).glyphs {
			if len(g.outline) > 0 {
				all = append(all, g.advance)
			}
		}
		return all
	}
	// From the left: the last word, the number as it is written, and the first word from its end.
	want := slices.Concat(advances("ן"), advances("1"), advances("0"), advances("ו"), advances("ש"))
	if got := advances("שו 10 ן"); !slices.Equal(got, want) {
		t.Errorf("the letters' widths are %v, want %v", got, want)
	}
}

func TestALettersBoxHoldsItsStackedAccents(t *testing.T) {
	for _, l := range (Setting{Text: new(Shaper).Shape("ẪỆ", Bold), Size: 100}).At(plane.Point{}) {
		for _, segment := range l.glyph.outline {
			points := segment.ArgsSlice()
			if p := l.place(points[len(points)-1]); p.Y < l.Box().Min.Y-1 || p.Y > l.Box().Max.Y+1 {
				t.Fatalf("the outline reaches %v, outside %v", p, l.Box())
			}
		}
	}
}
