package letter

import (
	"slices"

	"github.com/go-text/typesetting/shaping"
)

// Lacks reports whether neither the embedded lettering nor any of the system's fonts can draw a character.
func (s *Shaper) Lacks(r rune) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.ContainsFunc(s.runs([]rune{r}, Roman), func(run shaping.Input) bool {
		return slices.ContainsFunc(s.harfbuzz.Shape(run).Glyphs, func(g shaping.Glyph) bool { return g.GlyphID == 0 })
	})
}
