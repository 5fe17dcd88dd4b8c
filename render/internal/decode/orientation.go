package decode

import "image"

// An orientation stands a stored picture upright: its rows become columns if it
// is transposed, and it is then mirrored from side to side, or from top to bottom.
type orientation struct{ transposed, mirrorX, mirrorY bool }

// numbered is the orientation that EXIF gives a number from 1 to 8. Any other changes nothing.
func numbered(n uint16) orientation {
	if n > 8 {
		return orientation{}
	}
	return orientation{n >= 5, n == 2 || n == 3 || n == 6 || n == 7, n == 3 || n == 4 || n == 7 || n == 8}
}

func (o orientation) swap(p image.Point) image.Point {
	if o.transposed {
		return image.Pt(p.Y, p.X)
	}
	return p
}

// upright reads rectangles of a picture of some upright size from its stored rows.
func (o orientation) upright(size image.Point, read rowReader) func(image.Rectangle, []uint8) {
	return func(r image.Rectangle, rgb []uint8) {
		// first is the place in rgb of the first stored pixel, and step leads to the next of each axis.
		first, step := 0, image.Pt(3, 3*r.Dx())
		if o.mirrorX {
			first, step.X = first+step.X*(r.Dx()-1), -step.X
			r.Min.X, r.Max.X = size.X-r.Max.X, size.X-r.Min.X
		}
		if o.mirrorY {
			first, step.Y = first+step.Y*(r.Dy()-1), -step.Y
			r.Min.Y, r.Max.Y = size.Y-r.Max.Y, size.Y-r.Min.Y
		}
		r, step = image.Rectangle{Min: o.swap(r.Min), Max: o.swap(r.Max)}, o.swap(step)
		row := make([]uint8, 3*r.Dx())
		for y := r.Min.Y; y < r.Max.Y; y, first = y+1, first+step.Y {
			if step.X == 3 {
				read(r.Min.X, y, rgb[first:][:len(row)])
				continue
			}
			read(r.Min.X, y, row)
			for i, at := 0, first; i < len(row); i, at = i+3, at+step.X {
				*(*[3]uint8)(rgb[at:]) = [3]uint8(row[i:])
			}
		}
	}
}
