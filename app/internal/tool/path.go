package tool

import (
	"slices"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// Path draws a road, a trail or a sight line.
const Path Name = "Path"

func pathSpec() Spec {
	return Spec{
		Name: Path, Key: "P",
		icon:       `<path d="M5 19c9 1 4-13 14-14" stroke="#b06a35" stroke-width="2.2"/><circle cx="5" cy="19" r="2.6" fill="#b06a35"/><circle cx="19" cy="5" r="2.6" fill="#b06a35"/>`,
		hint:       "Draw a path, or click it point by point. It joins the sites and ways that it touches, unless you hold Ctrl.",
		Controls:   PathTierChoice | SteadySlider,
		suits:      exceptOn(atlas.DungeonMap),
		draws:      always(atlas.Path),
		newGesture: func() gesture { return &lineGesture{add: addPath} },
	}
}

func addPath(tb *Toolbox, drawn drawnLine) {
	path := newPath(tb, drawn.line, drawn.at, drawn.start.to, drawn.end.to)
	if !extendWay(tb, path, drawn.start, drawn.end) {
		tb.Desk.Selection.Add("draw "+path.Word(), path)
	}
}

// newPath is a path between two features. It joins the sites that it passes through, unless snapping is off.
// One that leads to a secret is secret, or it would give that away.
func newPath(tb *Toolbox, line *geo.Line, p Pointer, ends ...atlas.Feature) atlas.Feature {
	secret := slices.ContainsFunc(ends, tb.Desk.Campaign().Tracing().Withholds)
	path := atlas.Feature{Kind: atlas.Path, Tier: tb.Options.pathTier(ends...), Line: line, Secret: secret}
	if !p.Free {
		path.Line = tb.finder().throughSites(path, p.Pixel)
	}
	return path
}
