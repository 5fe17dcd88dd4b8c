package pyramid

import (
	"crypto/sha256"
	"image"
	"math"

	"github.com/paulmach/orb"
)

// A searchKey is all that the choice of a hole's donors depends on, besides the picture.
type searchKey struct {
	box    image.Rectangle
	level  int
	states [sha256.Size]byte
}

// choose makes a hole's quilt. The picture remembers it, since each change to the map makes a new view.
func (h *holes) choose(o *hole) {
	box, level := scaled(o.cells, 1<<cellBits), h.level
	for max(box.Dx(), box.Dy()) > widestHole && level < len(h.levels)-1 {
		box, level = image.Rectangle{Min: box.Min.Div(2), Max: box.Max.Add(image.Pt(1, 1)).Div(2)}, level+1
	}
	r := box.Inset(-farthest).Intersect(h.levels[level].bounds())
	states := h.states(h.screen, r, level)
	o.looked = h.under(r, level)
	packed := make([]byte, len(states))
	for i, s := range states {
		packed[i] = byte(s)
	}
	o.quilt = h.quilts.Get(searchKey{box, level, sha256.Sum256(packed)}, func() quilt {
		return newDonorSearch(h.Pyramid, level, r, states, box).quilt()
	})
}

// fill copies each hole's donors into a window, by the 256ths that shares gives for each texel. It zeroes the
// shares that need no other fill, and returns the part of the map that it looked at.
func (h *holes) fill(w *window, level int, states []state, shares []int) orb.Bound {
	var (
		lastCell = image.Pt(-1, -1)
		owner    *hole
	)
	parts := map[*hole][]image.Point{}
	for i, share := range shares {
		if share == 0 {
			continue
		}
		at := image.Pt(w.Min.X+i%w.Dx(), w.Min.Y+i/w.Dx())
		if c := at.Mul(1 << level).Add(image.Pt(1, 1).Mul(1 << level / 2)).Div(1 << (h.level + cellBits)); c != lastCell {
			lastCell, owner = c, h.at(c)
		}
		if owner != nil {
			parts[owner] = append(parts[owner], at)
		} else if states[i] == open {
			shares[i] = 0
		}
	}
	looked := h.under(w.Inset(-1-2<<(h.level+cellBits)>>level), level)
	for o, texels := range parts {
		o.once.Do(func() { h.choose(o) })
		looked = looked.Union(o.looked)
		for n, b := range h.clone(o.quilt, level, texels) {
			if i := w.index(texels[n].X, texels[n].Y); b.weight > 0 {
				w.texels[i], shares[i] = w.texels[i].toward(b.texel(), shares[i]), 0
			}
		}
	}
	return looked
}

// A mix is the weighted mean of some colours.
type mix struct {
	colour colour
	weight float64
}

func (m *mix) add(c colour, weight float64) {
	m.weight += weight
	m.colour = m.colour.toward(c, float32(weight/m.weight))
}

func (m *mix) texel() texel {
	var rgb [3]uint8
	for channel, value := range m.colour {
		rgb[channel] = uint8(min(max(value+0.5, 0), 255))
	}
	return texelOf(rgb[:])
}

// clone mixes what a quilt's donors have for some texels of a level. It copies only open texels.
func (h *holes) clone(q quilt, level int, texels []image.Point) []mix {
	var wanted image.Rectangle
	for _, at := range texels {
		wanted = wanted.Union(square(at, 0))
	}
	mixes, side := make([]mix, len(texels)), 1<<level
	for i, d := range q.donors {
		shift := image.Pt(int(math.Round(float64(d.shift.X)/float64(side))), int(math.Round(float64(d.shift.Y)/float64(side))))
		from := window{Rectangle: wanted.Add(shift).Intersect(h.levels[level].bounds())}
		if from.Empty() {
			continue
		}
		states := h.states(h.screen, from.Rectangle, level)
		from.texels = h.levels[level].read(from.Rectangle)
		for n, at := range texels {
			source := at.Add(shift)
			if !source.In(from.Rectangle) || states[from.index(source.X, source.Y)] != open {
				continue
			}
			// Beside a donor that has come before, a mere trace would not show.
			if weight := q.weight(i, at.Mul(side)); weight > mixes[n].weight/200 {
				c, tint := colourOf(from.texels[from.index(source.X, source.Y)]), q.tint(d, at.Mul(side))
				mixes[n].add(colour{c[0] + tint[0], c[1] + tint[1], c[2] + tint[2]}, weight)
			}
		}
	}
	return mixes
}
