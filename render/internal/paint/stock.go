package paint

import (
	"math"

	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/theme"
)

// ofStock gives new paper the texture of a stock, and returns it.
func (p *paper) ofStock(stock theme.Stock, inkSize float64) *paper {
	if stock == theme.Wove {
		return p
	}
	cells := func(size float64) int { return max(2, int(float64(p.side)/(size*inkSize))) }
	level, upright := newTiledNoise(4, cells(26), cells(1.6)), newTiledNoise(5, cells(1.8), cells(34))
	mottle := newTiledNoise(6, cells(7), cells(6))
	wires, chains := float64(cells(3.2)), float64(cells(64))
	for i := range p.grain {
		u, v := float64(i%p.side)/float64(p.side), float64(i/p.side)/float64(p.side)
		grain := float64(p.grain[i])
		switch stock {
		case theme.Parchment:
			grain = 1.2*grain + 5*mottle.at(u, v)
		case theme.Bleached:
			grain = 0.4*grain + 7*level.at(u, v) + 5*upright.at(u, v)
		case theme.Laid:
			chain := plane.Ramp(math.Cos(2*math.Pi*chains*u), 0.985, 1)
			grain = 1.5*grain + (1-chain)*(3+3*math.Sin(2*math.Pi*wires*v)+5*level.at(u, v))
		default:
			grain = 0
			p.absorbency[i] = 1 + 0.25*(p.absorbency[i]-1)
		}
		p.grain[i] = uint8(grain)
	}
	return p
}

// blemish is how deeply a stock is stained at a point, away from the sheet's edge.
func (c *canvas) blemish(p plane.Point) float64 {
	u, random := c.Zoom.Ink, c.Random.With(16)
	switch c.Style.Medium.Stock {
	case theme.Parchment:
		damp := random.Cloud(p, 210*u)
		// Damp leaves a darker line where it dried.
		tide := plane.Ramp(math.Abs(damp-0.3), 0.05, 0)
		return 0.13*plane.Ramp(damp, -0.3, 0.8) + 0.035*tide + 0.04*(random+1).Noise(p, 22*u)
	case theme.Bleached:
		return 0.07 + 0.09*random.Cloud(plane.XY(p.X/3, p.Y), 70*u)
	default:
		return 0
	}
}

// fox spots parchment with rust. The spots are faint, so that none is taken for a mark on the map.
func (c *canvas) fox() {
	const spacing, widest = 46, 7
	u := c.Zoom.Ink
	cells := plane.Box{Min: c.box.Min.Mul(1 / (spacing * u)), Max: c.box.Max.Mul(1 / (spacing * u))}.Pad(1).Pixels()
	for row := cells.Min.Y; row < cells.Max.Y; row++ {
		for col := cells.Min.X; col < cells.Max.X; col++ {
			random := c.Random.With(17).With(row).With(col)
			at := plane.XY(float64(col)+random.Between(0, 1), float64(row)+random.Between(0, 1)).Mul(spacing * u)
			if c.Random.With(18).Noise(at, 190*u) < random.Between(0, 0.9) {
				continue
			}
			for range 3 {
				spot, width := at.Add(plane.Polar(random.Between(0, 12*u), random.Between(0, 2*math.Pi))), random.Between(1.5, widest)*u
				c.mask.Dot(spot, width, 0.4)
				c.mask.Dot(spot, 0.55*width, 1)
			}
		}
	}
	c.mask.Paint(c.image, c.Style.Medium.Age, 0.2)
}
