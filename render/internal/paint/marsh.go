package paint

import (
	"pathcrawl/render/internal/field"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/symbol"
	"pathcrawl/render/internal/theme"
)

// A marsh draws one swamp: beds of reeds with pools between, which run out along its rivers.
type marsh struct {
	*scatter
	terrain *terrain
	meres   field.Pattern
}

func newMarsh(s *scatter, t *terrain) *marsh {
	anchor := anchorOf(s.Stage)
	return &marsh{s, t, anchor.Between(90, 24*s.Unit, 170*s.Unit)}
}

// hasPools reports whether open water is painted, and not stamped.
func (m *marsh) hasPools() bool {
	return closeness(m.Stage) > 0.3 && m.Style.HasWashes() && m.Style.Plants.Hand != theme.Surveyed
}

// water is about the pixels by which a place lies inside a pool. Pools are far smaller than any lake, and lie level.
func (m *marsh) water(p plane.Point) float64 {
	u := m.Unit
	room := min(m.terrain.Depth(p), m.landscape.clearance(p)+4*u, -m.depthIn(p, theme.Peaks, theme.Hills))
	if room < 0 {
		return -4 * u
	}
	ripple := m.Random.With(91).Cloud(plane.XY(0.33*p.X, p.Y), 6*u)
	return 7 * u * (ripple + 0.2*m.meres.At(p) - 0.19 - 0.7*plane.Ramp(room, 13*u, 0))
}

func (m *marsh) paintPools() {
	style, u := m.Style.ForTerrain(m.terrain.look.Paint), m.Unit
	water := m.washes.Sample(m.water)
	// The far bank shows as a dark line above each pool.
	bank := m.washes.Sample(func(p plane.Point) float64 { return m.water(p.Add(plane.XY(0, 0.9*u))) })
	within := func(f *field.Field, opacity float64) *field.Field {
		return f.Map(func(_ plane.Point, depth float64) float64 { return opacity * plane.Ramp(depth, -3.5*u, -2*u) })
	}
	m.wash(style.Water.Ink.Mix(style.Plants.Shade, 0.5), bank, within(bank, 0.62))
	m.wash(style.Water.Shallows.Mix(style.Water.Deeps, 0.5), water, within(water, 1.1))
}

func (m *marsh) plant() {
	spots, pools := m.spots(16, 9.5, 16), m.hasPools()
	switch {
	case m.Style.Plants.Hand == theme.Surveyed:
		spots = m.rows(17, 10)
	case pools && m.terrain.IsNear(m.box, 4*m.Unit):
		m.paintPools()
		fallthrough
	case pools:
		spots = m.spots(10.5, 7, 16)
	}
	for p := range spots {
		st, ok := m.stamp(p, m.terrain, fringeReach)
		if !ok || m.landscape.clearance(p.at) < 3.5*m.Unit || m.under(p.at, 0, theme.Peaks) {
			continue
		}
		switch wet := m.meres.At(p.at); {
		case m.terrain.Depth(p.at) < 2*m.Unit && !st.Sketch:
			m.stray(p, st)
		case m.Style.Plants.Hand == theme.Surveyed:
			m.add(st, symbol.Reeds, flat)
		case pools:
			if water := m.water(p.at.Add(plane.XY(0, 2*m.Unit))) / m.Unit; water < 0.3 && p.chance(0.2+0.5*plane.Ramp(water, -2.6, -0.4)) {
				m.add(st, symbol.Reeds, upright)
			}
		case p.chance(0.5 - 0.45*wet):
			m.add(st, symbol.Reeds, upright)
		case m.landscape.inland(p.at) > 9*m.Unit && m.landscape.clearance(p.at) > 5*m.Unit && p.chance(0.6+0.7*wet):
			m.add(st, symbol.Pool, flat)
		}
	}
}

// stray now and then sets reeds outside the marsh, and mostly by water.
func (m *marsh) stray(p *spot, st stamp) {
	fringe := m.terrain.fringe(m.scatter, p.at)
	waterside := plane.Ramp(min(m.landscape.banks.At(p.at), m.landscape.inland(p.at)), 17*m.Unit, 7*m.Unit)
	st.opacity *= 0.55 + 0.4*fringe
	if fringe > 0 && p.chance(waterside*(0.5+0.5*fringe)) {
		m.add(st, symbol.Reeds, upright)
	} else if p.chance(0.4 * fringe * fringe) {
		m.add(st, symbol.Tuft, flat)
	}
}
