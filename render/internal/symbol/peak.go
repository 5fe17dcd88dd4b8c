package symbol

import (
	"math"
	"slices"

	"pathcrawl/render/internal/plane"
)

// peak is a mountain, centred on the bulk of it, often with a lesser summit
// behind its shoulder and a buttress at its foot.
func (p *pen) peak(width float64) {
	height := width * p.jitter(0.5+width/1100, 0.06)
	foot := 0.36 * height
	side := math.Copysign(1, p.jitter(0, 1))
	if !p.sketch {
		p.fill(arc(width*0.2, foot-0.02*height, width*0.42, height*0.15, 0, 1), p.Relief.RockShade, 0.13)
	}
	if width > 30 && p.jitter(0, 1) > 0 {
		p.crag(side*width*p.jitter(0.25, 0.04), foot-0.14*height, width*0.58, height*p.jitter(0.6, 0.08), width)
	}
	p.crag(0, foot, width, height, width)
	if width > 52 && p.jitter(0, 1) > 0.1 {
		p.crag(-side*width*p.jitter(0.2, 0.07), foot+0.14*height, width*0.46, height*p.jitter(0.36, 0.05), 0)
	}
}

// A flank is one side of a skyline, from the summit down.
type flank struct {
	line path
	// shoulders are the places in line of its lesser summits. A saddle lies just before each.
	shoulders []int
}

// crag is one summit. It has snow if the whole mountain's width is great enough.
func (p *pen) crag(x, foot, width, height, whole float64) {
	const snowyWidth = 44
	top := plane.XY(x+width*p.jitter(0, 0.08), foot-height)
	left, right := p.flank(top, plane.XY(x-width/2, foot)), p.flank(top, plane.XY(x+width/2, foot))
	ridge := p.spur(top, plane.XY(top.X+width*p.jitter(0.04, 0.09), foot+0.07*height), width*0.05)
	base := ridge[len(ridge)-1]
	skyline := slices.Concat(left.line.reversed(), right.line[1:])
	body := append(slices.Clone(skyline), base)

	shadows := []path{slices.Concat(right.line, polyline(x+width*0.3, base.Y), ridge.reversed())}
	var spurs, lights []path
	for _, i := range left.shoulders {
		from, saddle := left.line[i], left.line[i-1]
		spur := p.spur(from, plane.XY(from.X+width*p.jitter(-0.02, 0.03), from.Y+(foot-from.Y)*p.jitter(0.8, 0.1)), width*0.022)
		gully := saddle.Lerp(spur[len(spur)-1], 0.45).Add(plane.XY(width*0.045, 0))
		spurs, shadows = append(spurs, spur), append(shadows, slices.Concat(spur, path{gully, saddle}))
	}
	for _, i := range right.shoulders {
		from, saddle := right.line[i], right.line[i-1]
		spur := p.spur(from, plane.XY(from.X+width*p.jitter(0, 0.03), from.Y+(foot-from.Y)*p.jitter(0.8, 0.1)), width*0.02)
		gully := saddle.Lerp(spur[len(spur)-1], 0.4).Sub(plane.XY(width*0.04, 0))
		spurs, lights = append(spurs, spur), append(lights, slices.Concat(spur, path{gully, saddle}))
	}
	// Where the ridge turns toward the light, a rib runs out with shadow under it.
	for i := 2; i < len(ridge)-1 && height > 12; i += 2 {
		reach := plane.XY(-width*p.jitter(0.12, 0.04), height*p.jitter(0.22, 0.05))
		rib := polyline(0, 0, reach.X*0.55, reach.Y*0.35, reach.X, reach.Y).moved(ridge[i].X, ridge[i].Y)
		spurs, shadows = append(spurs, rib), append(shadows, append(slices.Clone(rib), ridge[i].Lerp(ridge[i+1], 0.45)))
	}

	if p.sketch {
		p.wash(body, p.Paper, 0.9, foot-0.4*height, foot)
	} else {
		p.wash(body, p.Relief.Rock.Mix(p.ground, 0.55), 1, foot-0.2*height, foot+0.09*height)
		p.wash(body, p.Relief.Rock, 1, foot-0.6*height, foot-0.1*height)
		if whole > snowyWidth {
			p.snow(body, top.Y+height*p.jitter(0.2+whole/300, 0.04), height*0.1)
		}
		for _, shadow := range shadows {
			p.wash(shadow, p.Relief.RockShade, 0.74, foot-0.5*height, foot+0.16*height)
		}
	}
	p.hatch(ridge, right.line, height)
	for _, light := range lights {
		p.fill(light, p.Relief.Rock, 0.85)
	}
	weight := 0.6 + width/95
	for _, spur := range spurs {
		p.taperedLine(spur, p.Ink, 0.8, weight*0.6, weight*0.4, 0.1)
	}
	p.taperedLine(ridge, p.Ink, 0.95, weight*0.85, weight*0.7, 0.1)
	p.taperedLine(skyline, p.Ink, 1, 0.1, weight*0.7, weight, weight*1.15, 0.15)
}

// flank is a ragged skyline: steep under the summit, easing toward the foot, and
// broken by shoulders if it is long enough.
func (p *pen) flank(top, foot plane.Point) flank {
	fall := foot.Sub(top)
	at := func(t, lift float64) plane.Point {
		return top.Add(plane.XY(fall.X*t, fall.Y*(1-math.Pow(1-t, 1.3)-lift)))
	}
	f := flank{line: path{top}}
	steps := 3 + int(fall.Y/4.6)
	step, next := 1/float64(steps), p.jitter(0.36, 0.16)
	for i := 1; i < steps; i++ {
		t := (float64(i) + p.jitter(0, 0.2)) * step
		if t > next && t < 0.76 && fall.Y > 15 {
			lift := p.jitter(0.15, 0.035)
			f.line = append(f.line, at(t-0.04, 0.01), at(t+0.07, lift))
			f.shoulders = append(f.shoulders, len(f.line)-1)
			next = t + p.jitter(0.36, 0.1)
			i++
			continue
		}
		f.line = append(f.line, at(t, float64(i%2*2-1)*p.jitter(0.1, 0.1)*step))
	}
	f.line = append(f.line, foot)
	return f
}

// spur is a crooked line downhill, which sways by some units.
func (p *pen) spur(top, foot plane.Point, sway float64) path {
	steps := 3 + int((foot.Y-top.Y)/7)
	line := path{top}
	for i := 1; i <= steps; i++ {
		t := (float64(i) + p.jitter(0, 0.22)) / float64(steps)
		crook := float64(i%2*2-1) * sway * p.jitter(0.9, 0.5) * (0.45 + t)
		line = append(line, top.Lerp(foot, t).Add(plane.XY(crook, 0)))
	}
	return line
}

// snow whitens a shape down to a level, from which it hangs in tongues of some length.
func (p *pen) snow(shape path, level, tongue float64) {
	phase := p.jitter(0, 50)
	p.fillAbove(shape, p.Relief.Snow, func(x float64) float64 {
		saw := func(period float64) float64 { return 2*math.Abs(math.Remainder((x+phase)/period, 1)) - 0.5 }
		return level + tongue*(saw(4.3)+saw(10.1))
	})
}

// hatch shades the face between a ridge and the skyline with strokes that run downhill.
func (p *pen) hatch(ridge, skyline path, height float64) {
	gap, opacity := p.Relief.HatchGap, 0.52
	for t := gap / height; t < 0.84; t += gap / height * p.jitter(1, 0.2) {
		from, edge := ridge.at(t), skyline.at(min(t+0.16, 1))
		toward := plane.XY(edge.X, max(edge.Y+0.8, from.Y+0.6*(edge.X-from.X)))
		to := from.Lerp(toward, p.jitter(0.82, 0.14)*(1-0.6*t*t))
		p.taperedLine(path{from, from.Lerp(to, 0.5).Add(plane.XY(0, 0.25)), to}, p.Ink, opacity, 0.62, 0.42, 0.1)
	}
}
