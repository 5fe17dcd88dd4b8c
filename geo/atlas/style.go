package atlas

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// A Style is what the GM has chosen of the look of a realm, a label or an ornament. The zero Style leaves all to the renderer.
type Style struct {
	// Colour is "#rrggbb": a realm's tint, a label's ink, or an ornament's tint.
	Colour string
	// Buildings is how the sites within a realm are drawn.
	Buildings Architecture
	// Size multiplies the usual size of a label's letters. Zero is 1.
	Size float64
	// Angle turns a label or an ornament, in degrees anticlockwise.
	Angle float64
	// Curve is the degrees of arc that a label bends through. Above zero it is an arch, and below zero a bowl.
	Curve float64
	// Symbol is an ornament's picture, and Width how wide it is, in map units.
	Symbol *Symbol
	Width  float64
}

// The limits of a label's Size and Curve.
const (
	MinLabelSize = 0.25
	MaxLabelSize = 8
	MaxCurve     = 270
)

// IsStyledLabel reports whether the feature is a label with a size, an angle, a curve or a colour of the GM's.
func (f Feature) IsStyledLabel() bool { return f.Kind == Label && f.Style != Style{} }

// suiting is the style without whatever a kind cannot have.
func (s Style) suiting(kind Kind) Style {
	switch kind {
	case Realm:
		return Style{Colour: s.Colour, Buildings: s.Buildings}
	case Label:
		return Style{Colour: s.Colour, Size: s.Size, Angle: s.Angle, Curve: s.Curve}
	case Ornament:
		return Style{Colour: s.Colour, Angle: s.Angle, Symbol: s.Symbol, Width: s.Width}
	default:
		return Style{}
	}
}

func (s Style) checkStyle(kind Kind) error {
	switch {
	case s.Colour != "" && !hexColour.MatchString(s.Colour):
		return fmt.Errorf("its colour is %q, and must be written like #d8ecf4", s.Colour)
	case s.Buildings != "" && !slices.Contains(Architectures(), s.Buildings):
		return fmt.Errorf("its buildings are %q, and must be one of %v", s.Buildings, Architectures())
	case s.Size != 0 && !(s.Size >= MinLabelSize && s.Size <= MaxLabelSize):
		return fmt.Errorf("its size is %v, and must be from %v to %v times the usual", s.Size, MinLabelSize, MaxLabelSize)
	case !(math.Abs(s.Angle) <= 360):
		return fmt.Errorf("its angle is %v, and must be from -360 to 360 degrees", s.Angle)
	case !(math.Abs(s.Curve) <= MaxCurve):
		return fmt.Errorf("its curve is %v, and must be from -%v to %v degrees", s.Curve, MaxCurve, MaxCurve)
	case kind == Ornament && s.Symbol == nil:
		return errors.New("an ornament needs a symbol")
	case kind == Ornament && !(s.Width > 0 && s.Width <= MaxCoordinate):
		return fmt.Errorf("its width is %v, and must be more than 0 and at most %.0f", s.Width, MaxCoordinate)
	case s != s.suiting(kind):
		return fmt.Errorf("it has a colour, a size, an angle, a curve, buildings or a symbol that a %s cannot have", kind)
	}
	return nil
}

// symbolReach is how far an ornament's picture can spread from its middle, at any angle. It is zero for all else.
func (s Style) symbolReach() float64 {
	if s.Symbol == nil {
		return 0
	}
	size := s.Symbol.Size()
	return s.Width / 2 * math.Hypot(1, float64(size.Y)/float64(size.X))
}
