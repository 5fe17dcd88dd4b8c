package tool

import "pathcrawl/geo/atlas"

// Options say what the drawing tools draw, and how.
type Options struct {
	Zoning        Zoning
	Build         Build
	Picturing     Picturing
	Terrain, Site atlas.Kind
	// Heavy makes the pen draw a wall.
	Heavy bool
	// With no SiteTier a site takes the usual one for its kind, and with no
	// PathTier a path takes that of the lesser site at its ends.
	SiteTier, PathTier atlas.Tier
	// Major marks new geography as tier 1, which the players know from the start.
	// It holds only for majorKind, once the first stroke has set that.
	Major     bool
	majorKind atlas.Kind

	// Brush paints areas with a round brush, in place of the lasso. BrushSize is its width in pixels.
	Brush     bool
	BrushSize float64
	// BrushOut makes the Reveal tool take away.
	BrushOut bool
	// Roughness, from 0 to 1, is how ragged the edges of new areas are.
	Roughness float64
	// Winding, from 0 to 1, is how much a freehand river meanders.
	Winding float64
	// Steadying is how far, in pixels, a freehand line trails behind the hand.
	Steadying float64
	// Erases is the tool whose work the eraser takes away: Land, Lake, Terrain or Pen.
	Erases Name
}

// The limits of the options, in pixels. With the zoom, they give a brush of any size on the map.
const (
	LeastBrush    = 4
	LargestBrush  = 300
	MostSteadying = 30
)

func usualOptions() Options {
	return Options{Terrain: atlas.Forest, Site: atlas.Town, BrushSize: 60, Roughness: 0.65, Winding: 0.6, Steadying: 5, Erases: Terrain}
}

// ResizeBrush multiplies the brush's size, within its limits.
func (o *Options) ResizeBrush(by float64) {
	o.BrushSize = min(LargestBrush, max(LeastBrush, o.BrushSize*by))
}

// dropMajor takes back every choice of tier 1, so that one made for some things never gives away the next.
func (o *Options) dropMajor() {
	o.Major, o.majorKind = false, ""
	if o.SiteTier == atlas.Major {
		o.SiteTier = atlas.NoTier
	}
	if o.PathTier == atlas.Major {
		o.PathTier = atlas.NoTier
	}
}

// ChooseSite sets the kind of the next site. An underground site does not take over tier 1 from the last kind.
func (o *Options) ChooseSite(kind atlas.Kind) {
	if kind != o.Site && kind.Row().Underground {
		o.dropMajor()
	}
	o.Site = kind
}

func (o Options) siteTier() atlas.Tier {
	switch {
	case o.SiteTier != atlas.NoTier:
		return o.SiteTier
	case o.Site.Row().Underground:
		// A GM who draws a cave means a trail to lead to it.
		return min(o.Site.Row().Tier, atlas.Local)
	default:
		return o.Site.Row().Tier
	}
}

// pathTier is the tier of a path between two things, either of which may be nothing.
func (o Options) pathTier(ends ...atlas.Feature) atlas.Tier {
	if o.PathTier != atlas.NoTier {
		return o.PathTier
	}
	tier := atlas.Major
	for _, f := range ends {
		if f.Kind.IsSite() {
			tier = max(tier, f.Tier)
		} else if f.Kind == atlas.Path {
			tier = max(tier, min(f.Tier, atlas.Local))
		}
	}
	return tier
}
