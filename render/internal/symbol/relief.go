package symbol

import (
	"slices"
)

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
