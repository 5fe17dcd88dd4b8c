package tool

import "pathcrawl/geo/atlas"

// Options say what the drawing tools draw, and how.
type Options struct {
	ZoneAction             ZoneAction
	RoomShape              RoomShape
	PictureAction          PictureAction
	Terrain, Site, Barrier atlas.Kind
	// Heavy makes the pen draw a wall.
	Heavy bool
	// With no SiteTier a site takes the usual one for its kind, and with no
	// PathTier a path takes that of the lesser site at its ends.
	SiteTier, PathTier atlas.Tier
	// Major marks new geography as tier 1, which the players know from the start.
	// The first stroke sets majorKind, and after that Major applies to that kind alone.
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
	// Follows makes a realm's border keep to the rivers, shores, barriers and borders that a stroke runs along.
	Follows bool
	// Erases is what the eraser takes away.
	Erases Material

	// Symbol is what the Ornament tool stamps. It is nil until the GM has chosen one.
	Symbol *atlas.Symbol
	// A click stamps it OrnamentSize pixels wide, turned OrnamentTurn degrees anticlockwise, with any OrnamentTint.
	OrnamentSize, OrnamentTurn float64
	OrnamentTint               string
}

// The limits of the options, in pixels. With the zoom, they give a brush of any size on the map.
const (
	LeastBrush    = 4
	LargestBrush  = 300
	MostSteadying = 30

	LeastOrnament   = 8
	LargestOrnament = 400
)

func usualOptions() Options {
	return Options{
		Terrain: atlas.Forest, Site: atlas.Town, BrushSize: 60, Roughness: 0.65, Winding: 0.6, Steadying: 5, Erases: TerrainMaterial,
		Barrier: atlas.Cliff, Follows: true, OrnamentSize: 64,
	}
}

// dropMajor clears every choice of tier 1. The players know such things at once, so a
// choice left over from earlier work could give away the next thing drawn.
func (o *Options) dropMajor() {
	o.Major, o.majorKind = false, ""
	if o.SiteTier == atlas.Major {
		o.SiteTier = atlas.NoTier
	}
	if o.PathTier == atlas.Major {
		o.PathTier = atlas.NoTier
	}
}

// ChooseSite sets the kind of the next site. Changing to an underground one clears any choice of tier 1.
func (tb *Toolbox) ChooseSite(kind atlas.Kind) {
	o := &tb.Options
	if kind != o.Site && tb.Desk.Campaign().Kinds().Row(kind).Underground {
		o.dropMajor()
	}
	o.Site = kind
}

// siteRow describes the kind of the next site.
func (tb *Toolbox) siteRow() atlas.Row { return tb.Desk.Campaign().Kinds().Row(tb.Options.Site) }

func (tb *Toolbox) siteTier() atlas.Tier {
	o, row := tb.Options, tb.siteRow()
	switch {
	case o.SiteTier != atlas.NoTier:
		return o.SiteTier
	case row.Underground:
		// A GM who draws a cave means a trail to lead to it.
		return min(row.Tier, atlas.Local)
	default:
		return row.Tier
	}
}

// pathTier is the tier of a path between two features, either of which may be the zero Feature.
func (o Options) pathTier(ends ...atlas.Feature) atlas.Tier {
	if o.PathTier != atlas.NoTier {
		return o.PathTier
	}
	tier := atlas.Major
	for _, f := range ends {
		if f.IsSite() {
			tier = max(tier, f.Tier)
		} else if f.Kind == atlas.Path {
			tier = max(tier, min(f.Tier, atlas.Local))
		}
	}
	return tier
}

// nextFeature is a feature of the kind that the tool in hand draws next, with no shape yet.
func (tb *Toolbox) nextFeature() atlas.Feature {
	if tb.spec.draws == nil {
		return atlas.Feature{}
	}
	o := &tb.Options
	f := atlas.Feature{Kind: tb.spec.draws(*o)}
	if o.Major && f.Kind != atlas.Land && (o.majorKind == "" || o.majorKind == f.Kind) {
		f.Tier = atlas.Major
	}
	return f
}

// DrawsMajor reports whether the geography that the tool in hand draws next is of tier 1.
func (tb *Toolbox) DrawsMajor() bool { return tb.nextFeature().Tier == atlas.Major }

// SetMajor ticks or unticks Major for the tool in hand.
func (tb *Toolbox) SetMajor(on bool) { tb.Options.Major, tb.Options.majorKind = on, "" }

// SetTier sets the tier of what the tool in hand draws. If it has no such option, it sets the selection's.
func (tb *Toolbox) SetTier(tier atlas.Tier) {
	switch {
	case tb.Shows(SiteTierChoice):
		tb.Options.SiteTier = tier
	case tb.Shows(PathTierChoice):
		tb.Options.PathTier = tier
	case tb.Shows(MajorCheck):
		tb.SetMajor(tier == atlas.Major)
	case len(tb.Desk.Selection.Require("change")) > 0:
		tb.Desk.Selection.SetField("tier", false, func(f *atlas.Feature) {
			f.Tier = tier
			*f = f.As(f.Kind)
		})
	}
}

// Resize multiplies the size of the next ornament if that is what the tool in hand makes, and otherwise the brush's.
func (tb *Toolbox) Resize(by float64) {
	o := &tb.Options
	if tb.Shows(OrnamentBar) {
		o.OrnamentSize = min(LargestOrnament, max(LeastOrnament, o.OrnamentSize*by))
	} else {
		o.BrushSize = min(LargestBrush, max(LeastBrush, o.BrushSize*by))
	}
}
