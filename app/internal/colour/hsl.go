package colour

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// An HSL is a colour as its hue, in degrees from red, and its saturation and lightness, each from 0 to 1.
type HSL struct{ Hue, Saturation, Lightness float64 }

// HSLOf converts a colour that is written "#rrggbb". Any other text is black.
func HSLOf(hex string) HSL {
	n, _ := strconv.ParseUint(strings.TrimPrefix(hex, "#"), 16, 24)
	r, g, b := float64(n>>16)/255, float64(n>>8&255)/255, float64(n&255)/255
	most, least := max(r, g, b), min(r, g, b)
	c, chroma := HSL{Lightness: (most + least) / 2}, most-least
	switch {
	case chroma == 0:
		return c
	case most == r:
		c.Hue = math.Mod(60*(g-b)/chroma+360, 360)
	case most == g:
		c.Hue = 60*(b-r)/chroma + 120
	default:
		c.Hue = 60*(r-g)/chroma + 240
	}
	c.Saturation = chroma / (1 - math.Abs(2*c.Lightness-1))
	return c
}

// Hex writes the colour as "#rrggbb".
func (c HSL) Hex() string {
	reach := c.Saturation * min(c.Lightness, 1-c.Lightness)
	channel := func(offset float64) int {
		k := math.Mod(offset+c.Hue/30, 12)
		return int(math.Round(255 * (c.Lightness - reach*max(-1, min(k-3, 9-k, 1)))))
	}
	return fmt.Sprintf("#%02x%02x%02x", channel(0), channel(8), channel(4))
}

// Following is the colour changed as another has been, so that the two still go together.
func (c HSL) Following(was, is HSL) HSL {
	// What was above or below the leader stays so, and has the same share of the room that is left.
	follow := func(own, was, is float64) float64 {
		switch {
		case own < was:
			return own * is / was
		case own > was:
			return 1 - (1-own)*(1-is)/(1-was)
		default:
			return is
		}
	}
	return HSL{math.Mod(c.Hue+is.Hue-was.Hue+360, 360), follow(c.Saturation, was.Saturation, is.Saturation), follow(c.Lightness, was.Lightness, is.Lightness)}
}
