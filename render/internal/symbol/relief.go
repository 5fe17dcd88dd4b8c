package symbol

import (
	"math"
	"slices"
)

func (p *pen) hill(width float64) {
	height := width * p.jitter(0.31, 0.04)
	if p.jitter(0, 1) > 0.3 {
		p.knoll(width*math.Copysign(0.3, p.jitter(0, 1)), 0.2*height, width*0.7, height*0.75)
	}
	p.knoll(0, 0.45*height, width, height)
}

func (p *pen) knoll(x, foot, width, height float64) {
	crest := x + width*p.jitter(-0.03, 0.06)
	brow := polyline(x-width/2, foot, x-width*0.33, foot-height*0.42, crest-width*0.13, foot-height*1.03,
		crest+width*0.14, foot-height*1.03, x+width*0.34, foot-height*0.42, x+width/2, foot).smooth()
	if !p.sketch {
		p.wash(brow, p.Relief.Turf, 1, foot-0.5*height, foot+0.1*height)
		flank := polyline(x+width*0.05, foot+1, x+width*0.17, foot-height*0.45, crest, foot-height).smooth()
		p.wash(slices.Concat(brow[len(brow)/2:], flank), p.Relief.TurfShade, 0.85, foot-0.5*height, foot+0.3*height)
	}
	for t := 0.58; t < 0.86; t += 1.5 / width {
		from := brow.at(t)
		drop := (foot - from.Y) * p.jitter(0.62, 0.14)
		p.taperedLine(polyline(0, 0, 0, drop*0.5, -drop*0.28, drop).moved(from.X, from.Y), p.Ink, 0.5, 0.55, 0.1)
	}
	p.taperedLine(brow, p.Ink.Mix(p.Relief.TurfShade, 0.25), 0.95, 0.1, 0.55, 0.8, 0.95, 0.15)
}

// dune is a long back of sand, and a crest that winds down from its top with the lee in shadow.
func (p *pen) dune(width float64) {
	rise, top := width*p.jitter(0.13, 0.02), width*p.jitter(0.06, 0.1)
	back := polyline(-width/2, rise*0.7, -width*0.3, rise*0.35, top-width*0.14, -rise*0.62, top, -rise*0.66).smooth()
	lee := polyline(top, -rise*0.66, top+width*0.12, -rise*0.45, width*0.36, rise*0.4, width/2, rise*0.55).smooth()
	crest := polyline(top, -rise*0.66, top+width*0.09, -rise*0.15, top-width*0.16, rise*0.55, top-width*0.03, rise*1.35).smooth()
	if !p.sketch {
		p.wash(slices.Concat(back, crest), p.Ground.Straw, 0.8, -rise*0.3, rise*1.1)
		p.wash(slices.Concat(lee, polyline(width*0.3, rise*1.3), crest.reversed()), p.Relief.DuneShade, 0.42, -rise*0.3, rise*1.4)
	}
	for t := 0.15; t < 0.8; t += 1.9 / width {
		grain := crest.at(t).Lerp(lee.at(t), p.jitter(0.4, 0.3))
		p.fill(arc(grain.X, grain.Y+0.4, 0.34, 0.34, 0, 1), p.Ground.RoadInk, 0.55)
	}
	line := p.Ink.Mix(p.Relief.DuneShade, 0.6)
	p.taperedLine(slices.Concat(back, lee[1:]), line, 0.8, 0.05, 0.45, 0.7, 0.5, 0.05)
	p.taperedLine(crest, line, 0.9, 0.8, 0.6, 0.05)
}
