package pyramid

import (
	"crypto/sha256"
	"image"
	"math"

	"github.com/paulmach/orb"
)

// A donor is open ground that a hole is filled from.
type donor struct {
	// shift leads from the hole to it, in the picture's own pixels.
	shift image.Point
	// tints are added to its colours, so that they meet those round the hole: one for each
	// corner of the hole, row by row.
	tints [4]colour
}

// A surveyKey is all that the choice of a hole's donors depends on, besides the picture.
type surveyKey struct {
	box    image.Rectangle
	level  int
	states [sha256.Size]byte
}

// choose finds a hole's donors. The picture remembers them, since each change to the map makes a new view.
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
	o.donors = h.donors.Get(surveyKey{box, level, sha256.Sum256(packed)}, func() []donor {
		return newSurvey(h.Pyramid, level, r, states, box).donors()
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
		for _, d := range o.donors {
			if len(texels) > 0 {
				texels = h.clone(w, level, o, d, texels, shares)
			}
		}
	}
	return looked
}

// clone copies a donor to some texels of a window, and returns those for which it has no open ground.
func (h *holes) clone(w *window, level int, o *hole, d donor, texels []image.Point, shares []int) (rest []image.Point) {
	side := float64(int(1) << level)
	shift := image.Pt(int(math.Round(float64(d.shift.X)/side)), int(math.Round(float64(d.shift.Y)/side)))
	var from window
	for _, at := range texels {
		from.Rectangle = from.Union(square(at.Add(shift), 0))
	}
	if from.Rectangle = from.Intersect(h.levels[level].bounds()); from.Empty() {
		return texels
	}
	states := h.states(h.screen, from.Rectangle, level)
	from.texels = h.levels[level].read(from.Rectangle)
	box := scaled(o.cells, 1<<(h.level+cellBits))
	for _, at := range texels {
		source := at.Add(shift)
		if !source.In(from.Rectangle) || states[from.index(source.X, source.Y)] != open {
			rest = append(rest, at)
			continue
		}
		across := float32(min(max(at.X<<level-box.Min.X, 0), box.Dx())) / float32(box.Dx())
		down := float32(min(max(at.Y<<level-box.Min.Y, 0), box.Dy())) / float32(box.Dy())
		tint := d.tints[0].toward(d.tints[1], across).toward(d.tints[2].toward(d.tints[3], across), down)
		var rgb [3]uint8
		for channel, value := range colourOf(from.texels[from.index(source.X, source.Y)]) {
			rgb[channel] = uint8(min(max(value+tint[channel]+0.5, 0), 255))
		}
		i := w.index(at.X, at.Y)
		w.texels[i], shares[i] = w.texels[i].toward(texelOf(rgb[:]), shares[i]), 0
	}
	return rest
}
