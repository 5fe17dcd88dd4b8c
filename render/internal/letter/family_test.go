package letter

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestOneShaperTellsFamiliesApartAndFallsBackOnAlegreya(t *testing.T) {
	var s Shaper
	for _, face := range []Face{Roman, Bold} {
		var widths []float64
		for _, name := range FamilyNames() {
			own := s.In(FamilyNamed(name))
			width := own.Shape("Saltmouth", face).ems
			if slices.Contains(widths, width) {
				t.Errorf("%s is set as another family is", name)
			}
			widths = append(widths, width)
			if got, want := own.Shape("Москва", face).ems, s.Shape("Москва", face).ems; got != want || own.system != nil {
				t.Errorf("in %s, Cyrillic is %v ems wide, and in Alegreya %v", name, got, want)
			}
		}
	}
}

func TestADamagedFontIsRefusedOrSetsTextWithoutPanicking(t *testing.T) {
	whole, random := fontFile("Messiri-Bold"), rand.New(rand.NewPCG(1, 2))
	if _, err := ParseFamily(whole); err != nil {
		t.Fatal(err)
	}
	refused := 0
	for range 400 {
		file := slices.Clone(whole)
		for range 60 {
			file[random.IntN(len(file))] = byte(random.IntN(256))
		}
		family, err := ParseFamily(file)
		if err != nil {
			refused++
			continue
		}
		if text := new(Shaper).In(family).Shape("Ye Łódź, Jaffa & Vík’s AVOWAL", Bold); len(text.glyphs) == 0 {
			t.Error("an accepted font sets nothing")
		}
	}
	if refused == 0 {
		t.Error("none was refused")
	}
}

func TestAFontOfHugeLettersIsRefused(t *testing.T) {
	// The units to an em come six bytes after the magic number in the font's header.
	file := fontFile("Uncial")
	at := bytes.Index(file, []byte{0x5f, 0x0f, 0x3c, 0xf5}) + 6
	file[at], file[at+1] = 0, 16
	if _, err := ParseFamily(file); err == nil || !strings.Contains(err.Error(), "far too large") {
		t.Errorf("it gives %v", err)
	}
}
