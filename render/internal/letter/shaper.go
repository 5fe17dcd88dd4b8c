// Package letter turns text into glyph outlines, sets them along a curve, and
// inks them over a halo. It knows nothing of maps, or of where a name should go.
package letter

import (
	"io"
	"log"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"
)

// A Face is one of the cuts of a family.
type Face uint8

// The faces.
const (
	Roman Face = iota
	Italic
	Bold
	faceCount = 3
)

// A Shaper shapes text and remembers it. Its zero value is ready, and safe for
// any number of goroutines.
type Shaper struct {
	mu     sync.Mutex
	family *Family
	others map[*Family]*Shaper
	// faces are Alegreya's, and own are the family's.
	faces, own [faceCount]*font.Face
	system     *fontscan.FontMap
	harfbuzz   shaping.HarfbuzzShaper
	splitter   shaping.Segmenter
	texts      map[textKey]*Text
	outlines   map[glyphKey][]opentype.Segment
}

type textKey struct {
	words string
	face  Face
}

type glyphKey struct {
	face *font.Face
	id   font.GID
}

const (
	mostTexts = 20000
	// shapingSize is large so that rounding to pixels loses nothing.
	shapingSize = 1000
)

// Shape lays out one line of text.
func (s *Shaper) Shape(words string, face Face) *Text {
	s.mu.Lock()
	defer s.mu.Unlock()
	key := textKey{words, face}
	if text, ok := s.texts[key]; ok {
		return text
	}
	if s.texts == nil || len(s.texts) >= mostTexts {
		s.texts, s.outlines = map[textKey]*Text{}, map[glyphKey][]opentype.Segment{}
		s.harfbuzz.SetFontCacheSize(8)
	}
	runes := []rune(words)
	text := &Text{joined: slices.ContainsFunc(runes, joins)}
	for _, run := range s.runs(runes, face) {
		scale := 1.0
		if run.Face == s.own[face] {
			scale = s.family.cuts[face].scale
		}
		s.add(text, s.harfbuzz.Shape(run), runes, scale)
	}
	s.texts[key] = text
	return text
}

// joins reports whether a letter is of a script that spacing would tear apart.
func joins(r rune) bool {
	return r == 'ـ' || unicode.In(r, unicode.L, unicode.M) && !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic,
		unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Hebrew, unicode.Armenian, unicode.Georgian, unicode.Common, unicode.Inherited)
}

// runs splits text by script, direction and font, in the order seen from left to right.
func (s *Shaper) runs(runes []rune, face Face) []shaping.Input {
	if len(runes) == 0 {
		return nil
	}
	if s.faces[face] == nil {
		s.faces[face] = font.NewFace(alegreya.cuts[face].font())
		if s.family != nil {
			s.own[face] = font.NewFace(s.family.cuts[face].font())
		}
	}
	main := direction(runes)
	runs := s.splitter.Split(shaping.Input{
		Text: runes, RunEnd: len(runes), Direction: main, Size: fixed.I(shapingSize),
		// Old-style figures are hard to read when small and alone.
		FontFeatures: []shaping.FontFeature{{Tag: opentype.MustNewTag("lnum"), Value: 1}},
	}, fallback{s, face})
	for start := 0; start < len(runs); start++ {
		end := start
		for end < len(runs) && runs[end].Direction != main {
			end++
		}
		slices.Reverse(runs[start:end])
		start = end
	}
	if main == di.DirectionRTL {
		slices.Reverse(runs)
	}
	return runs
}

// direction is that of the first letter that has one.
func direction(runes []rune) di.Direction {
	for _, r := range runes {
		switch properties, _ := bidi.LookupRune(r); properties.Class() {
		case bidi.L:
			return di.DirectionLTR
		case bidi.R, bidi.AL:
			return di.DirectionRTL
		default:
		}
	}
	return di.DirectionLTR
}

func (s *Shaper) add(text *Text, run shaping.Output, runes []rune, scale float64) {
	ems := func(n fixed.Int26_6) float64 { return scale * float64(n) / 64 / shapingSize }
	for i, g := range run.Glyphs {
		key := glyphKey{run.Face, g.GlyphID}
		outline, ok := s.outlines[key]
		if !ok {
			data, _ := run.Face.GlyphData(g.GlyphID).(font.GlyphOutline)
			outline = data.Segments
			s.outlines[key] = outline
		}
		tied := false
		if i > 0 {
			before := run.Glyphs[i-1].ClusterIndex
			tied = before == g.ClusterIndex || joins(runes[before]) && joins(runes[g.ClusterIndex])
		}
		top := ems(g.YBearing+g.YOffset) - middle
		text.add(glyph{
			top: max(halfHeight, top), bottom: max(halfHeight, -top-ems(g.Height)), tied: tied,
			outline: outline, perUnit: scale / float64(run.Face.Upem()),
			advance: ems(g.XAdvance), right: ems(g.XOffset), up: ems(g.YOffset),
		})
	}
}

// fallback finds a font for each letter, and scans the system's only when it must.
type fallback struct {
	shaper *Shaper
	face   Face
}

func (f fallback) ResolveFace(r rune) *font.Face {
	s, first := f.shaper, f.shaper.faces[f.face]
	if own := s.own[f.face]; own != nil && !strings.ContainsRune(s.family.unclear, r) {
		if _, ok := own.NominalGlyph(r); ok {
			return own
		}
	}
	lacks := func(r rune) bool {
		_, ok := first.NominalGlyph(r)
		return !ok
	}
	// The shaper builds a letter that the font lacks from a base and accents that it has.
	if !lacks(r) || !strings.ContainsFunc(norm.NFD.String(string(r)), lacks) {
		return first
	}
	if s.system == nil {
		s.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		// With no system fonts, a missing letter is drawn as a cross.
		_ = s.system.UseSystemFonts("")
	}
	weight := font.WeightMedium
	if f.face == Bold {
		weight = font.WeightBold
	}
	s.system.SetQuery(fontscan.Query{Families: []string{fontscan.Serif}, Aspect: font.Aspect{Weight: weight}})
	if face := s.system.ResolveFace(r); face != nil {
		if _, ok := face.NominalGlyph(r); ok {
			return face
		}
	}
	return first
}
