package symbol

import (
	"math"
	"slices"
)

func (p *pen) hill(width float64) {
	height := width * p.about(0.31, 0.04)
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
	for t := 0.58; t < 0.86; t += 1.5 / width {
		from := brow.at(t)
		drop := (foot - from.Y) * p.about(0.62, 0.14)
		p.nib(through(0, 0, 0, drop*0.5, -drop*0.28, drop).moved(from.X, from.Y), p.Ink, 0.5, 0.55, 0.1)
	}
	p.nib(brow, p.Ink.Mix(p.TurfShade, 0.25), 0.95, 0.1, 0.55, 0.8, 0.95, 0.15)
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
	p.nib(slices.Concat(back, lee[1:]), p.Ink.Mix(umber, 0.55), 0.95, 0.1, 0.7, 1, 0.6, 0.1)
	p.nib(crest, p.Ink.Mix(umber, 0.55), 0.9, 0.8, 0.1)
}
