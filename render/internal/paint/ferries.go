package paint

import (
	"slices"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/internal/symbol"
)

// A ferryWay is a path that carries a party over water, and the stretches of it that are afloat, in map units.
type ferryWay struct {
	atlas.Feature
	afloat []geo.Span
}

// ferryWayOf finds where a ferry is afloat. A bought map's water is not known to the atlas, so there a ferry that
// crosses none is afloat all the way.
func (c *canvas) ferryWayOf(f atlas.Feature) ferryWay {
	ferry := ferryWay{f, c.Afloat(f)}
	crosses := func(river atlas.Feature) bool { return len(f.Line.Crossings(river.Line)) > 0 }
	if len(ferry.afloat) == 0 && c.OnPicture() && !slices.ContainsFunc(c.Features(f.Bound(), atlas.River), crosses) {
		ferry.afloat = []geo.Span{{To: f.Line.Length()}}
	}
	return ferry
}

// ashore returns the stretches that are not afloat, each as a path of its own.
func (f ferryWay) ashore() (paths []atlas.Feature) {
	length := f.Line.Length()
	for _, span := range geo.SubtractSpans([]geo.Span{{To: length}}, f.afloat) {
		if span.Length() > geo.Epsilon {
			part := f.Feature
			part.Line, part.CutStart, part.CutEnd = f.Line.Slice(span.From, span.To), f.CutStart && span.From == 0, f.CutEnd && span.To == length
			paths = append(paths, part)
		}
	}
	return paths
}

// drawAfloat draws each stretch that is afloat as a string of floats from one landing to the next, with the boat half way.
func (c *canvas) drawAfloat() {
	u, scale := max(c.TypeUnit, c.Unit), c.Zoom.Scale
	var boats []fitting
	for _, secret := range []bool{false, true} {
		for _, f := range c.ferries {
			if f.Secret != secret {
				continue
			}
			for along := range c.Zoom.Intervals(f.Line, c.box.Pad(6*u), 5.2*u) {
				if slices.ContainsFunc(f.afloat, func(s geo.Span) bool { return s.From*scale <= along && along <= s.To*scale }) {
					at, presence := c.Zoom.Along(f.Line, along), c.opacityAlong(f.Feature, along)
					c.mask.Dot(at, 3.2*u, presence)
					c.scratch.Dot(at, 1.6*u, presence)
				}
			}
			for _, span := range f.afloat {
				for _, end := range []float64{span.From, span.To} {
					if end > 0 && end < f.Line.Length() {
						at, half := c.Zoom.ToPixel(f.Line.At(end)), c.Zoom.Heading(f.Line, end*scale, 4*u).Mul(2.8*u)
						c.mask.Bar(at.Sub(half), at.Add(half), 5.2*u, 1)
						c.scratch.Bar(at.Sub(half.Mul(0.72)), at.Add(half.Mul(0.72)), 3.6*u, 1)
					}
				}
				if span.Length()*scale > 16*u {
					boats = append(boats, fitting{symbol.Fitting{Motif: symbol.Ferryboat, Secret: secret, Size: 1.1 * u}, c.Zoom.ToPixel(f.Line.At(span.Middle()))})
				}
			}
			if secret && c.Style.Marks.PatternedSecrets {
				c.secretRails(f.Feature)
			}
		}
		c.mask.Paint(c.image, c.Style.InkFor(secret, c.Style.Ground.RoadInk), 1)
		c.scratch.Paint(c.image, c.Style.Ground.Road, 1)
	}
	c.stampFittings(boats)
}
