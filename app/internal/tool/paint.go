package tool

import (
	"errors"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk/selection"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo/atlas"
)

// Land, Lake and Terrain paint areas, with a lasso or a brush.
const (
	Land    Name = "Land"
	Lake    Name = "Lake"
	Terrain Name = "Terrain"
)

func landSpec() Spec {
	return Spec{
		Name: Land, Key: "L", StartsGroup: true,
		icon:       `<path d="M4 13c-2-5 3-6 5-7s4-4 8-2 1 5 3 8-1 6-4 6-3 3-7 2-4-4-5-7z" fill="#dcc98f" stroke="#8f7a45"/>`,
		Controls:   BrushChoice | RoughSlider,
		suits:      exceptOn(atlas.DungeonMap),
		draws:      always(atlas.Land),
		picked:     func(o *Options) { o.Erases = LandMaterial },
		newGesture: func() gesture { return &paintGesture{} },
	}
}

func lakeSpec() Spec {
	return Spec{
		Name: Lake, Key: "K",
		icon:       `<path d="M3 13c0-4 4-4 6-6s8-2 11 1-1 5-2 8-6 3-9 2-6-1-6-5z" fill="#a5cde0" stroke="#4a86a6"/><path d="M8 13q2-2 4 0t4 0" stroke="#4a86a6"/>`,
		Controls:   BrushChoice | RoughSlider | MajorCheck,
		draws:      always(atlas.Lake),
		picked:     func(o *Options) { o.Erases = LakeMaterial },
		newGesture: func() gesture { return &paintGesture{} },
	}
}

func terrainSpec() Spec {
	return Spec{
		Name: Terrain, Key: "T",
		icon:       `<path d="M8 19L15 5l7 14z" fill="#c9bba6" stroke="#85745f"/><circle cx="7" cy="13" r="4.5" fill="#8db56b" stroke="#567f3c"/><path d="M7 17.5V21" stroke="#85745f"/>`,
		Controls:   TerrainChoice | BrushChoice | RoughSlider | MajorCheck,
		suits:      exceptOn(atlas.DungeonMap),
		draws:      func(o Options) atlas.Kind { return o.Terrain },
		picked:     func(o *Options) { o.Erases = TerrainMaterial },
		newGesture: func() gesture { return &paintGesture{} },
	}
}

// A paintGesture adds an area of the kind that its tool draws.
type paintGesture struct{ areaStroke }

func (g *paintGesture) release(tb *Toolbox, _ Pointer) {
	drawn, f, roughness := g.take(), tb.nextFeature(), tb.Options.Roughness
	if !tb.prepareLayerFor(f.Kind) {
		return
	}
	tb.doInBackground("draw "+f.Word(), drawn.preview(), func(c *campaign.Campaign) (*campaign.Campaign, []atlas.ID, error) {
		area, err := drawn.area(c.Sheet(), f.Kind, roughness)
		if err != nil {
			return nil, nil, err
		}
		f.Area = area
		next, id, err := mapedit.Paint(c, f, drawn.drag.points[0])
		return next, []atlas.ID{id}, err
	})
}

func (*paintGesture) hint(tb *Toolbox) string {
	f := tb.nextFeature()
	if f.Kind == atlas.Land && !tb.Desk.Campaign().Atlas().HasLand() {
		return howToMarkArea(tb.Options) + " the land, and the rest becomes sea. An inland map needs none."
	}
	return howToMarkArea(tb.Options) + " the " + f.Word() + ". It merges with more of the same."
}

// Roughen gives the selected land and lakes ragged shores, with bays that suit the present zoom.
func (tb *Toolbox) Roughen(pixel float64) {
	tb.Desk.Settle()
	features := slices.DeleteFunc(tb.Desk.Selection.Features(), func(f atlas.Feature) bool { return !f.Kind.HasShore() })
	amount, fixed := tb.Options.Roughness, fixedWays(tb.Desk.Layers, Pointer{})
	if len(features) == 0 || amount == 0 {
		tb.Desk.Refuse(errors.New("select some land or a lake, and set Rough above zero"))
		return
	}
	tb.doInBackground("roughen "+selection.Title(features), Preview{}, func(c *campaign.Campaign) (*campaign.Campaign, []atlas.ID, error) {
		for _, f := range features {
			// The seed follows the shape, so that roughening twice does not deepen the same bays.
			rough, err := f.Area.Roughen(bayWidth*pixel, amount, uint64(f.Area.Size()*1000))
			if rough != nil {
				f.Area = rough
				c, err = mapedit.Reshape(c, f, fixed)
			}
			if err != nil {
				return nil, nil, err
			}
		}
		return c, mapedit.IDsOf(features), nil
	})
}
