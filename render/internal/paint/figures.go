package paint

import (
	"slices"

	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/symbol"
	"pathcrawl/render/internal/theme"
)

// A figure is one of the pictures that a terrain scatters, and the size in its own pixels of all that is not clear.
type figure struct {
	picture *atlas.Symbol
	size    plane.Point
}

// figuresOf lists those of a terrain's pictures that are not damaged.
func (c *canvas) figuresOf(look *theme.Terrain) (figures []figure) {
	for _, picture := range look.Pictures {
		if decoded := c.painter.cache.pictures.Glance(picture); decoded != nil {
			figures = append(figures, figure{picture, decoded.Used.Size()})
		}
	}
	return figures
}

// A planting is how pictures stand in for one sort of symbol: the room of each and the cells of their lattice, in
// units, and the share of those cells that have one.
type planting struct {
	room, cell plane.Point
	share      float64
}

func plantingFor(replaced theme.TerrainSymbol) planting {
	switch {
	case replaced.Family() == theme.Trees || replaced == theme.Palms:
		return planting{plane.XY(17, 20), plane.XY(12.6, 9.4), 0.92}
	case slices.Contains([]theme.TerrainSymbol{theme.Hills, theme.Buttes, theme.Dunes}, replaced):
		return planting{plane.XY(34, 22), plane.XY(27, 14.5), 0.8}
	default:
		return planting{plane.XY(19, 16), plane.XY(21, 14), 0.66}
	}
}

// plant scatters a terrain's pictures. Those of mountains are set as peaks are.
func (s *scatter) plant(t *terrain) {
	how := plantingFor(t.look.Symbol)
	for p := range s.spots(how.cell.X, how.cell.Y, plantSpread) {
		st, ok := s.stamp(p, t, -2)
		if !ok || !p.chance(how.share+0.3*s.drifts(p.at, 54, 2*how.cell.X)) {
			continue
		}
		// Lesser ones stand at the edge, and wherever a greater would not keep clear.
		room := min(s.landscape.clearance(p.at)/s.Unit/0.42, 0.7*how.room.X+t.Edge(p.at)/s.Unit) / max(how.room.X, 0.9*how.room.Y)
		sizes := [...]float64{1.1, 0.94, 0.8, 0.62}
		if i := slices.IndexFunc(sizes[:], func(size float64) bool { return size <= room }); i >= 0 {
			s.addFigure(st, p, t, how.room.Mul(sizes[max(i, p.Pick(3))]))
		}
	}
}

// addFigure adds any one of a terrain's pictures, as large as fits some units.
func (s *scatter) addFigure(st stamp, p *spot, t *terrain, room plane.Point) {
	f := t.figures[p.Pick(len(t.figures))]
	scale := min(room.X/f.size.X, room.Y/f.size.Y)
	st.figure = s.painter.symbols.Figure(symbol.Figure{Picture: f.picture, Scale: scale, Colour: t.look.Paint.Colour, Sketch: st.Sketch})
	st.foot = st.at.Y + scale*f.size.Y*s.Unit/2
	s.stamps = append(s.stamps, st)
}
