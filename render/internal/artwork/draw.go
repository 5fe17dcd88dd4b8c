package artwork

import (
	"image"
	"math"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
)

// A Tint recolours a picture: its black becomes Dark, and its white Light. Keep is the share of its own colours that is then mixed back.
type Tint struct {
	Dark, Light ink.Colour
	Keep        float32
}

// A Placement is where a picture's middle lies on the plane, the pixels to each of its own, and the radians that it is turned clockwise.
type Placement struct {
	Middle       plane.Point
	Scale, Angle float64
}

// Corners lists the corners of a picture of some size, in order round it.
func (at Placement) Corners(size plane.Point) []plane.Point {
	right := plane.Polar(at.Scale, at.Angle)
	corners := plane.Box{Min: size.Mul(-0.5), Max: size.Mul(0.5)}.Corners()
	for i, c := range corners {
		corners[i] = at.Middle.Add(right.Mul(c.X)).Add(right.Perpendicular().Mul(c.Y))
	}
	return corners
}

// levelFor is the halving that has from 1.5 to 3 of its pixels to one that is drawn, which is as many as four samples can take in.
func levelFor(scale float64) int {
	const coarsest = 16
	return int(min(max(math.Log2(1/(1.5*scale)), 0), coarsest))
}

// Draw lays the picture on dst. It costs only the pixels of dst that it covers, however large it is.
func (p *Picture) Draw(dst *image.RGBA, at Placement, tint Tint) {
	level := min(levelFor(at.Scale), len(p.levels)-1)
	from, shrink := p.levels[level], 1/float64(int(1)<<level)
	// These are the steps in the level's pixels for one pixel of dst.
	across := plane.Polar(shrink/at.Scale, -at.Angle)
	down, middle := across.Perpendicular(), p.Size.Mul(shrink/2)
	samples := []plane.Point{{}}
	if across.Len() > 1 {
		a, b := across.Add(down).Mul(0.22), across.Sub(down).Mul(0.22)
		samples = []plane.Point{a, b, a.Mul(-1), b.Mul(-1)}
	}
	dark, light, share := channels(tint.Dark), channels(tint.Light), 1/float32(len(samples))
	r := plane.Around(at.Corners(p.Size)...).Pad(1 + at.Scale).Pixels().Intersect(dst.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := middle.Add(down.Mul(float64(y) + 0.5 - at.Middle.Y))
		for x := r.Min.X; x < r.Max.X; x++ {
			var sum [4]float32
			centre := row.Add(across.Mul(float64(x) + 0.5 - at.Middle.X))
			for _, off := range samples {
				addSample(&sum, from, centre.Add(off), share)
			}
			if sum[3] < 0.5 {
				continue
			}
			pixel, grey, rest := dst.Pix[dst.PixOffset(x, y):][:4], 0.3*sum[0]+0.59*sum[1]+0.11*sum[2], 1-sum[3]/255
			for i := range dark {
				tinted := dark[i]*(sum[3]-grey) + light[i]*grey
				pixel[i] = uint8(min(tinted+(sum[i]-tinted)*tint.Keep+rest*float32(pixel[i])+0.5, 255))
			}
			pixel[3] = uint8(min(sum[3]+rest*float32(pixel[3])+0.5, 255))
		}
	}
}

// channels is a colour's red, green and blue, from 0 to 1.
func channels(c ink.Colour) [3]float32 {
	parts := c.Alpha(1)
	return [3]float32{float32(parts.R) / 255, float32(parts.G) / 255, float32(parts.B) / 255}
}

// addSample adds a share of the colour at a place, blended from the four pixels round it. Beyond its sides a picture is clear.
func addSample(sum *[4]float32, img *image.RGBA, at plane.Point, share float32) {
	width, height := img.Rect.Max.X, img.Rect.Max.Y
	// Adding a half in place of taking one away keeps these positive, so that they round down.
	x, y := at.X+0.5, at.Y+0.5
	if !(x > 0 && y > 0 && x < float64(width+1) && y < float64(height+1)) {
		return
	}
	right, below := int(x), int(y)
	u, v := float32(x-float64(right)), float32(y-float64(below))
	for i, weight := range [4]float32{(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v} {
		if col, row := right-1+i&1, below-1+i>>1; uint(col) < uint(width) && uint(row) < uint(height) {
			pixel, weight := img.Pix[row*img.Stride+4*col:][:4], weight*share
			sum[0] += weight * float32(pixel[0])
			sum[1] += weight * float32(pixel[1])
			sum[2] += weight * float32(pixel[2])
			sum[3] += weight * float32(pixel[3])
		}
	}
}
