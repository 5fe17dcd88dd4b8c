package paint

import (
	"cmp"
	"slices"

	"pathcrawl/render/internal/ink"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/symbol"
)

// A fitting is a tower, a gate or a boat, and where it stands on its line.
type fitting struct {
	symbol.Fitting
	at plane.Point
}

func (c *canvas) stampFittings(fittings []fitting) {
	slices.SortFunc(fittings, func(a, b fitting) int { return cmp.Or(backToFront(a.at, b.at), cmp.Compare(a.Motif, b.Motif)) })
	for _, f := range fittings {
		ink.Stamp(c.image, c.painter.symbols.Fitting(f.Fitting), f.at.Pixel(), 1)
	}
}

// backToFront orders places down the plane, and then across it.
func backToFront(a, b plane.Point) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }
