package symbol

import (
	"math"
	"slices"

	"pathcrawl/render/internal/plane"
)

// peak is a mountain, centred on the bulk of it, often with a lesser summit
// behind its shoulder and a spur at its foot.
func (p *pen) peak(width float64) {
	height := width * p.about(0.58, 0.08)
	foot := 0.36 * height
	side := math.Copysign(1, p.about(0, 1))
	if width > 24 && p.about(0, 1) > -0.4 {
		p.crag(side*width*p.about(0.24, 0.04), foot-0.08*height, width*0.6, height*p.about(0.64, 0.1))
	}
	p.crag(0, foot, width, height)
	if width > 38 && p.about(0, 1) > -0.2 {
		p.crag(-side*width*p.about(0.24, 0.05), foot+0.1*height, width*0.48, height*p.about(0.44, 0.06))
	}
}

func (p *pen) crag(x, foot, width, height float64) {
	top := plane.XY(x+width*p.about(0, 0.06), foot-height)
	left := p.slope(top, plane.XY(x-width/2, foot))
	right := p.slope(top, plane.XY(x+width/2, foot))
	ridge := p.ridge(top, width, height)
	base := ridge[len(ridge)-1]
	body := slices.Concat(left.reversed(), right, path{base})
	shadow := slices.Concat(right, path{plane.XY(x+width*0.3, base.Y)}, ridge.reversed())

	if p.sketch {
		p.wash(body, p.Paper, 0.9, foot-0.4*height, foot)
	} else {
		p.wash(body, p.Rock, 1, foot-0.28*height, foot+0.08*height)
		if height > 19 {
			p.wash(body, p.Snow, 1, top.Y+0.22*height, top.Y+0.55*height)
		}
		p.wash(shadow, p.RockShade, 0.86, foot-0.45*height, foot+0.14*height)
	}
	p.hatch(ridge, right, height)
	for i := 2; i < len(ridge)-1; i += 2 {
		gully := through(0, 0, -width*0.06, height*p.about(0.08, 0.02), -width*p.about(0.11, 0.04), height*p.about(0.2, 0.04))
		p.nib(gully.moved(ridge[i].X, ridge[i].Y), p.Ink, 0.7, 0.6, 0.1)
	}
	if width > 20 {
		at := left.at(p.about(0.45, 0.12))
		p.nib(through(0, 0, width*0.025, height*0.12, -width*0.02, height*0.27).moved(at.X, at.Y), p.Ink, 0.7, 0.7, 0.1)
	}
	weight := 0.62 + width/75
	p.nib(ridge, p.Ink, 0.95, weight*0.8, weight*0.65, 0.1)
	p.nib(slices.Concat(left.reversed(), right[1:]), p.Ink, 1, 0.1, weight*0.75, weight*1.1, weight*1.1, 0.15)
}

// slope is a ragged skyline: steep under the summit, easing toward the foot.
func (p *pen) slope(top, foot plane.Point) path {
	fall := foot.Sub(top)
	steps := 3 + int(fall.Y/5.5)
	line := path{top}
	for i := 1; i < steps; i++ {
		t := (float64(i) + p.about(0, 0.25)) / float64(steps)
		ledge := float64(i%2*2-1) * p.about(0.13, 0.13) / float64(steps)
		line = append(line, top.Add(plane.XY(fall.X*(t-ledge/2), fall.Y*(1-math.Pow(1-t, 1.25)+ledge))))
	}
	return append(line, foot)
}

func (p *pen) ridge(top plane.Point, width, height float64) path {
	steps := 3 + int(height/8)
	lean := p.about(0.03, 0.08)
	line := path{top}
	for i := 1; i <= steps; i++ {
		t := (float64(i) + p.about(0, 0.2)) / float64(steps)
		crook := float64(1-i%2*2) * p.about(0.05, 0.025) * (0.45 + t)
		line = append(line, top.Add(plane.XY(width*(lean*t+crook), height*1.04*t)))
	}
	return line
}

// hatch shades the face between a ridge and the skyline with strokes that run downhill.
func (p *pen) hatch(ridge, skyline path, height float64) {
	const gap = 2.1
	for t := gap / height; t < 0.82; t += gap / height * p.about(1, 0.2) {
		from, edge := ridge.at(t), skyline.at(min(t+0.2, 1))
		toward := plane.XY(edge.X, max(edge.Y+0.5, from.Y+0.6*(edge.X-from.X)))
		to := from.Toward(toward, p.about(0.85, 0.12)*(1-0.6*t*t))
		p.nib(path{from, from.Toward(to, 0.5).Add(plane.XY(0, 0.25)), to}, p.Ink, 0.66, 0.62, 0.45, 0.1)
	}
}

func (p *pen) hill(width float64) {
	height := width * p.about(0.36, 0.05)
	if p.about(0, 1) > 0.3 {
		p.knoll(width*math.Copysign(0.3, p.about(0, 1)), 0.2*height, width*0.7, height*0.75)
	}
	p.knoll(0, 0.45*height, width, height)
}

func (p *pen) knoll(x, foot, width, height float64) {
	crest := x + width*p.about(-0.03, 0.06)
	brow := through(x-width/2, foot, x-width*0.33, foot-height*0.42, crest-width*0.13, foot-height*1.03,
		crest+width*0.14, foot-height*1.03, x+width*0.34, foot-height*0.42, x+width/2, foot).smooth()
	if !p.sketch {
		p.wash(brow, p.Turf, 1, foot-0.5*height, foot+0.1*height)
		flank := through(x+width*0.05, foot+1, x+width*0.17, foot-height*0.45, crest, foot-height).smooth()
		p.wash(slices.Concat(brow[len(brow)/2:], flank), p.TurfShade, 0.85, foot-0.5*height, foot+0.3*height)
	}
	for t := 0.58; t < 0.86; t += 1.35 / width {
		from := brow.at(t)
		drop := (foot - from.Y) * p.about(0.62, 0.14)
		p.nib(through(0, 0, 0, drop*0.5, -drop*0.28, drop).moved(from.X, from.Y), p.Ink, 0.6, 0.6, 0.1)
	}
	p.nib(brow, p.Ink.Mix(p.TurfShade, 0.2), 0.95, 0.1, 0.65, 0.9, 1, 0.15)
}

func (p *pen) dune(width float64) {
	const umber = 0x96602a
	rise := width * p.about(0.2, 0.04)
	back := through(-width/2, rise/2, -width*0.25, rise*0.25, -width*0.05, -rise*0.55, width*0.08, -rise*0.6).smooth()
	lee := through(width*0.08, -rise*0.6, width*0.22, -rise*0.2, width*0.34, rise*0.3, width/2, rise/2).smooth()
	crest := through(width*0.08, -rise*0.6, width*0.13, -rise*0.1, -width*0.03, rise*0.4, width*0.06, rise).smooth()
	if !p.sketch {
		p.wash(slices.Concat(lee, crest.reversed()), umber, 0.4, -rise/2, rise*1.2)
	}
	p.nib(slices.Concat(back, lee[1:]), p.Ink.Mix(umber, 0.6), 0.95, 0.1, 0.7, 1, 0.6, 0.1)
	p.nib(crest, p.Ink.Mix(umber, 0.6), 0.9, 0.8, 0.1)
}
