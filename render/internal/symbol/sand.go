package symbol

import (
	"slices"

	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/theme"
)

// A duneDrawing is a long back of sand, and a crest that winds down from its top with the lee in shadow.
type duneDrawing struct {
	*pen
	width, rise      float64
	back, lee, crest path
}

func drawDune(p *pen, width float64) {
	rise, top := width*p.jitter(0.14, 0.02), width*p.jitter(0.06, 0.1)
	d := duneDrawing{
		pen: p, width: width, rise: rise,
		back:  polyline(-width/2, rise*0.7, -width*0.3, rise*0.35, top-width*0.14, -rise*0.62, top, -rise*0.66).smooth(),
		lee:   polyline(top, -rise*0.66, top+width*0.12, -rise*0.45, width*0.36, rise*0.4, width/2, rise*0.55).smooth(),
		crest: polyline(top, -rise*0.66, top+width*0.09, -rise*0.15, top-width*0.16, rise*0.55, top-width*0.03, rise*1.35).smooth(),
	}
	if !p.sketch && p.Plants.Hand != theme.Surveyed {
		p.wash(slices.Concat(d.back, d.crest), p.Ground.Straw, 0.85, -rise*0.3, rise*1.1)
	}
	switch p.Plants.Hand {
	case theme.Painted:
		d.paint()
	case theme.Engraved:
		d.engrave()
	case theme.Brushed:
		d.brush()
	case theme.Cut:
		d.cut()
	case theme.Surveyed:
		d.survey()
	}
}

// slipFace is the side that is in shadow.
func (d duneDrawing) slipFace() path {
	foot := polyline(d.width/2, d.rise*0.55, d.width*0.22, d.rise*0.8, d.crest[len(d.crest)-1].X, d.rise*1.35).smooth()
	return slices.Concat(d.lee, foot, d.crest.reversed())
}

func (d duneDrawing) skyline() path { return slices.Concat(d.back, d.lee[1:]) }

func (d duneDrawing) grain(at plane.Point, radius float64) {
	d.fill(arc(at.X, at.Y, radius, radius, 0, 1), d.Ground.RoadInk, 0.7)
}

func (d duneDrawing) paint() {
	if !d.sketch {
		d.wash(d.slipFace(), d.Relief.DuneShade, 0.49, -d.rise*0.2, d.rise*1.6)
	}
	for t := 0.15; t < 0.8; t += 1.9 / d.width {
		d.grain(d.crest.at(t).Lerp(d.lee.at(t), d.jitter(0.4, 0.3)).Add(plane.XY(0, 0.4)), 0.32)
	}
	line := d.Ink.Mix(d.Relief.DuneShade, 0.6)
	d.taperedLine(d.skyline(), line, 0.8, 0.05, 0.45, 0.7, 0.5, 0.05)
	d.taperedLine(d.crest, line, 0.9, 0.8, 0.6, 0.05)
}

func (d duneDrawing) engrave() {
	for t := 0.12; t < 0.9 && !d.sketch; t += 3.4 / d.width {
		from := d.crest.at(t)
		d.taperedLine(path{from, from.Lerp(d.lee.at(min(t+0.25, 1)), d.jitter(0.72, 0.14))}, d.Ink, 0.8, 0.5, 0.1)
	}
	for t := 0.1; t < 0.8; t += 3 / d.width {
		d.grain(d.back.at(t).Add(plane.XY(1, d.jitter(2.2, 1))), 0.28)
	}
	d.taperedLine(d.skyline(), d.Ink, 0.9, 0.05, 0.4, 0.6, 0.4, 0.05)
	d.taperedLine(d.crest, d.Ink, 0.9, 0.6, 0.5, 0.05)
}

func (d duneDrawing) brush() {
	line := d.Ink.Mix(d.Relief.DuneShade, 0.45)
	if !d.sketch {
		d.fill(d.slipFace(), d.Relief.DuneShade.Mix(d.Relief.Clay, 0.5), 0.49)
		d.taperedLine(d.crest.moved(0.03*d.width, 0.2), d.Relief.DuneShade, 0.45, 0, 0.08*d.width, 0.06*d.width, 0)
		for i := 1.0; i <= 2; i++ {
			ripple := d.back[2:len(d.back)-3-2*int(i)].moved(0.035*d.width*i, 0.3*d.rise*i)
			d.taperedLine(ripple, d.Relief.DuneShade, 0.4, 0, 0.7, 0)
		}
	}
	d.taperedLine(d.back, line, 0.85, 0, 0.4, 0.9, 1.1)
	d.taperedLine(d.crest, line, 0.92, 1, 0.7+0.025*d.width, 0.8, 0)
}

func (d duneDrawing) cut() {
	for t := 0.1; t < 0.85 && !d.sketch; t += 5.2 / d.width {
		from := d.crest.at(t)
		d.taperedLine(path{from, from.Lerp(d.lee.at(min(t+0.3, 1)), 0.8)}, d.Ink, 1, 1.4, 0.1)
	}
	d.taperedLine(d.skyline(), d.Ink, 1, 0.1, 0.9, 1.4, 0.9, 0.1)
	d.taperedLine(d.crest, d.Ink, 1, 1.3, 1.2, 0.1)
}

// survey draws the dune from above, as a crescent of dots that thin out downwind.
func (d duneDrawing) survey() {
	for row := range 3 {
		behind := float64(row)
		crescent := arc(0, 0.12*d.width+1.5*behind, d.width*(0.4-0.05*behind), 0.2*d.width, 0.54, 0.96)
		for t := 0.0; t <= 1; t += (1.7 + 1.2*behind) / d.width {
			d.grain(crescent.at(t), 0.5-0.07*behind)
		}
	}
}
