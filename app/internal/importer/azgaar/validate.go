package azgaar

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
)

// size is the picture's width and height in pixels.
func (f *file) size() orb.Point {
	if f.Info.Width != 0 || f.Info.Height != 0 {
		return orb.Point{float64(f.Info.Width), float64(f.Info.Height)}
	}
	// An older file gives no size, but its grid is fenced by points equally far outside each edge.
	fence := orb.MultiPoint(f.Grid.Boundary)
	if len(fence) == 0 {
		for _, c := range f.Pack.Cells {
			fence = append(fence, c.P)
		}
	}
	b := fence.Bound()
	return orb.Point{b.Max[0] + b.Min[0], b.Max[1] + b.Min[1]}
}

// validate checks every index and position, so that later code can use them unchecked.
func (f *file) validate() error {
	const minPixels, maxPixels = 10, 1e6
	size := f.size()
	switch {
	case min(size[0], size[1]) < minPixels || max(size[0], size[1]) > maxPixels:
		return fmt.Errorf("its size is %v by %v pixels", size[0], size[1])
	case f.Settings.DistanceScale <= 0:
		return errors.New(`its "settings" have no "distanceScale" above zero`)
	}
	v := validator{file: f, reach: orb.Bound{Max: size}.Pad(max(size[0], size[1]))}
	for i, c := range f.Pack.Cells {
		v.place("cell", i, c.P)
		v.corners("cell", i, c.V)
	}
	for i, s := range f.Pack.Features {
		if s.item != nil {
			v.outline(i, s.item)
		}
	}
	for _, b := range items(f.Pack.Burgs) {
		v.cell("burg", b.I, b.Cell)
		v.place("burg", b.I, orb.Point{float64(b.X), float64(b.Y)})
	}
	for i, s := range f.Pack.States {
		if s.item != nil {
			v.cell("state", i, s.item.Center)
			if s.item.Pole != nil {
				v.place("state", i, *s.item.Pole)
			}
		}
	}
	for _, r := range items(f.Pack.Rivers) {
		v.river(r)
	}
	for _, r := range items(f.Pack.Routes) {
		for _, p := range r.Points {
			v.cell("route", r.I, int(min(max(p[2], math.MinInt32), math.MaxInt32)))
			v.place("route", r.I, orb.Point{p[0], p[1]})
		}
	}
	for _, m := range items(f.Pack.Markers) {
		v.place("marker", m.I, orb.Point{float64(m.X), float64(m.Y)})
	}
	return v.err
}

// checkLengths refuses shores, rivers or routes that would cover the map several times over. The
// generator makes none such, and the work of drawing them would grow as the square of their length.
func (w *world) checkLengths() error {
	const coats, leastStep = 4, 0.25
	lengths := map[string]float64{}
	walk := func(what string, points int, at func(int) orb.Point) {
		for i := range points {
			lengths[what] += max(geo.Distance(at(max(i-1, 0)), at(i))/w.span, leastStep)
		}
	}
	for _, b := range items(w.Pack.Features) {
		if b.Type != "ocean" {
			walk("shores", len(b.Vertices), func(i int) orb.Point { return w.Pack.Vertices[b.Vertices[i]].P })
		}
	}
	for _, r := range items(w.Pack.Rivers) {
		cells := slices.DeleteFunc(slices.Clone(r.Cells), func(id int) bool { return id == offMap })
		walk("rivers", len(cells), func(i int) orb.Point { return w.Pack.Cells[cells[i]].P })
		walk("rivers", len(r.Points), func(i int) orb.Point { return r.Points[i] })
	}
	for _, r := range items(w.Pack.Routes) {
		walk("routes", len(r.Points), func(i int) orb.Point { return orb.Point{r.Points[i][0], r.Points[i][1]} })
	}
	for _, what := range []string{"shores", "rivers", "routes"} {
		if lengths[what] > coats*w.frame.Max[0]*w.frame.Max[1]/w.span/w.span {
			return fmt.Errorf("its %s are long enough to pass through every cell %d times", what, coats)
		}
	}
	return nil
}

// A validator keeps the first fault that it is shown.
type validator struct {
	*file
	reach orb.Bound
	err   error
}

func (v *validator) place(what string, id int, p orb.Point) {
	if v.err == nil && !v.reach.Contains(p) {
		v.err = fmt.Errorf("%s %d has the point [%v, %v], far off the map", what, id, p[0], p[1])
	}
}

func (v *validator) cell(what string, id, cell int) {
	if v.err == nil && (cell < 0 || cell >= len(v.Pack.Cells)) {
		v.err = fmt.Errorf("%s %d names cell %d, and there are %d cells", what, id, cell, len(v.Pack.Cells))
	}
}

func (v *validator) outline(id int, b *body) {
	if b.Type == "ocean" {
		return
	}
	if v.err == nil && b.Type != "island" && b.Type != "lake" {
		v.err = fmt.Errorf("feature %d has the type %.40q, which is not ocean, island or lake", id, b.Type)
	}
	v.corners(string(b.Type), id, b.Vertices)
}

func (v *validator) corners(what string, id int, vertices []int) {
	for _, vertex := range vertices {
		if vertex >= 0 && vertex < len(v.Pack.Vertices) {
			v.place(what, id, v.Pack.Vertices[vertex].P)
		} else if v.err == nil {
			v.err = fmt.Errorf("%s %d names vertex %d, and there are %d vertices", what, id, vertex, len(v.Pack.Vertices))
		}
	}
}

func (v *validator) river(r *river) {
	for i, cell := range r.Cells {
		if cell != offMap || i == 0 {
			v.cell("river", r.I, cell)
		}
	}
	for _, p := range r.Points {
		v.place("river", r.I, p)
	}
}
