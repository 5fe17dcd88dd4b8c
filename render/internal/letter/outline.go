package letter

import (
	"github.com/go-text/typesetting/font/opentype"

	"pathcrawl/render/internal/plane"
)

// File is a copy of the face's TrueType file, in Alegreya.
func (f Face) File() []byte {
	return fontFile(alegreyaFiles[f])
}

// Has reports whether the face has a glyph of its own for a character.
func (f Face) Has(r rune) bool {
	_, ok := alegreya.cuts[f].font().NominalGlyph(r)
	return ok
}

// A Tracer follows outlines.
type Tracer interface {
	MoveTo(x, y float64)
	LineTo(x, y float64)
	CurveBezierCubicTo(x1, y1, x2, y2, x, y float64)
}

// Trace follows the outlines of the text, set level from a point on its baseline, with y running down.
func (s Setting) Trace(t Tracer, from plane.Point) {
	centre := from.Add(plane.XY(s.Width()/2, -middle*s.Size))
	var last plane.Point
	for _, letter := range s.Along(func(x float64) plane.Point { return centre.Add(plane.XY(x, 0)) }) {
		for _, segment := range letter.glyph.outline {
			var p [3]plane.Point
			for i, arg := range segment.ArgsSlice() {
				p[i] = letter.place(arg)
			}
			switch segment.Op {
			case opentype.SegmentOpMoveTo:
				t.MoveTo(p[0].X, p[0].Y)
			case opentype.SegmentOpLineTo:
				t.LineTo(p[0].X, p[0].Y)
			case opentype.SegmentOpQuadTo:
				a, b := last.Add(p[0].Mul(2)).Mul(1.0/3), p[1].Add(p[0].Mul(2)).Mul(1.0/3)
				t.CurveBezierCubicTo(a.X, a.Y, b.X, b.Y, p[1].X, p[1].Y)
			case opentype.SegmentOpCubeTo:
				t.CurveBezierCubicTo(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
			}
			last = p[len(segment.ArgsSlice())-1]
		}
	}
}
