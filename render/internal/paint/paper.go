package paint

import (
	"image"
	"math"

	"pathcrawl/render/internal/plane"
)

// A paper is two textures that repeat without a seam: the tooth of the sheet,
// and the strokes of a pencil.
type paper struct {
	side int
	// tooth darkens each pixel by so many 256ths, and strokes scales a pencil's colour.
	tooth   []uint8
	strokes []float32
}

func newPaper(inkSize float64) *paper {
	const side = 256
	p := &paper{side: side, tooth: make([]uint8, side*side), strokes: make([]float32, side*side)}
	cells := func(size float64) int { return max(2, int(side/(size*inkSize))) }
	fine, coarse := newWeave(1, cells(1.3), cells(1.3)), newWeave(2, cells(4), cells(3))
	streaks := newWeave(3, cells(1.9), cells(30))
	for y := range side {
		for x := range side {
			u, v := float64(x)/side, float64(y)/side
			grain := 0.65*fine.at(u, v) + 0.35*coarse.at(u, v)
			p.tooth[y*side+x] = uint8(8 * grain)
			p.strokes[y*side+x] = float32(0.3 + 1.05*streaks.at(u+v, 1+u-v) + 0.35*grain)
		}
	}
	return p
}

// A weave is noise from 0 to 1 that repeats at each whole number.
type weave struct {
	cols, rows int
	values     []float64
}

func newWeave(chance plane.Chance, cols, rows int) weave {
	w := weave{cols, rows, make([]float64, cols*rows)}
	for i := range w.values {
		w.values[i] = chance.Between(0, 1)
	}
	return w
}

func (w weave) at(u, v float64) float64 {
	u, v = u*float64(w.cols), v*float64(w.rows)
	col, row := int(u), int(v)
	u, v = u-math.Floor(u), v-math.Floor(v)
	across := func(row int) float64 {
		values := w.values[row%w.rows*w.cols:]
		return values[col%w.cols]*(1-u) + values[(col+1)%w.cols]*u
	}
	return across(row)*(1-v) + across(row+1)*v
}

// stroke is the pencil's weight at a pixel: about 1.
func (p *paper) stroke(x, y int) float32 { return p.strokes[y&(p.side-1)*p.side+x&(p.side-1)] }

// roughen lets the paper's tooth show through what has been painted.
func (p *paper) roughen(img *image.RGBA) {
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		row := img.Pix[img.PixOffset(img.Rect.Min.X, y):][:4*img.Rect.Dx()]
		tooth := p.tooth[y&(p.side-1)*p.side:][:p.side]
		for i, x := 0, img.Rect.Min.X; i < len(row); i, x = i+4, x+1 {
			keep, pixel := 256-uint32(tooth[x&(p.side-1)]), row[i:i+3:i+3]
			pixel[0], pixel[1], pixel[2] = uint8(uint32(pixel[0])*keep>>8), uint8(uint32(pixel[1])*keep>>8), uint8(uint32(pixel[2])*keep>>8)
		}
	}
}
