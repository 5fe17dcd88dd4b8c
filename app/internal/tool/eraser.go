package tool

import (
	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo/atlas"
)

// Eraser takes one material away from an area.
const Eraser Name = "Eraser"

func eraserSpec() Spec {
	return Spec{
		Name: Eraser, Key: "E",
		icon:       `<path d="M3.5 15L14 4.5l6.5 6.5-8.5 8.5H8z" fill="#f0b9ae" stroke="#a8695c"/><path d="M8 10.5l6.5 6.5M8 19.5h12" stroke="#a8695c"/>`,
		Controls:   EraserChoice | BrushChoice | RoughSlider,
		newGesture: func() gesture { return &eraseGesture{} },
	}
}

// A Material is what the eraser can take away. Picking the tool that draws one chooses it.
type Material string

// The materials.
const (
	TerrainMaterial Material = "terrain"
	LakeMaterial    Material = "lake"
	LandMaterial    Material = "land"
	RealmMaterial   Material = "realm"
	PenMaterial     Material = "pen"
)

// Materials lists them, in the order of the options bar.
func Materials() []Material {
	return []Material{TerrainMaterial, LakeMaterial, LandMaterial, RealmMaterial, PenMaterial}
}

// kind is the kind of feature that would now be drawn in the material.
func (m Material) kind(o Options) atlas.Kind {
	switch m {
	case LandMaterial:
		return atlas.Land
	case LakeMaterial:
		return atlas.Lake
	case RealmMaterial:
		return atlas.Realm
	case PenMaterial:
		return penKind(o)
	default:
		return o.Terrain
	}
}

type eraseGesture struct{ areaStroke }

func (g *eraseGesture) release(tb *Toolbox, p Pointer) {
	drawn, o := g.take(), tb.Options
	kind := o.Erases.kind(o)
	if !tb.prepareLayerFor(kind) {
		return
	}
	tb.doInBackground("erase", drawn.preview(), func(c *campaign.Campaign) (next *campaign.Campaign, _ []atlas.ID, err error) {
		area, err := drawn.area(c.Sheet(), kind, o.Roughness)
		if err != nil {
			return nil, nil, err
		}
		switch o.Erases {
		case PenMaterial:
			next, err = mapedit.EraseStrokes(c, area)
		case RealmMaterial:
			next, err = mapedit.EraseRealms(c, area, followReach(o, p))
		case TerrainMaterial:
			next, err = mapedit.Erase(c, area, append(c.Kinds().Terrains(), atlas.Plains)...)
		default:
			next, err = mapedit.Erase(c, area, kind)
		}
		return next, nil, err
	})
}

func (*eraseGesture) hint(tb *Toolbox) string {
	switch how := howToMarkArea(tb.Options); tb.Options.Erases {
	case LandMaterial:
		return how + " what should be sea."
	case PenMaterial:
		return how + " the strokes of the pen that should go. Select and Delete takes away a room or a door."
	default:
		return how + " what should go. Choose above what it erases."
	}
}
