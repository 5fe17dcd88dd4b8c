package tool

import (
	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo/atlas"
)

// Realm paints a kingdom or any other named country, with a lasso or a brush.
const Realm Name = "Realm"

func realmSpec() Spec {
	return Spec{
		Name: Realm, Key: "A",
		icon:       `<path d="M4 18L3 7l5 4 4-7 4 7 5-4-1 11z" fill="#e6c65c" stroke="#96762a"/><path d="M4 21h16" stroke="#b8504a" stroke-width="2" stroke-dasharray="3 3.5"/>`,
		Controls:   BrushChoice | RoughSlider | FollowCheck | MajorCheck,
		suits:      exceptOn(atlas.DungeonMap),
		draws:      always(atlas.Realm),
		picked:     func(o *Options) { o.Erases = RealmMaterial },
		newGesture: func() gesture { return &realmGesture{} },
	}
}

// followReach is how far, in map units, a stroke may stray from the river, shore or border that it is to follow.
func followReach(o Options, p Pointer) float64 {
	const pixels = 14
	if !o.Follows || p.Free {
		return 0
	}
	return pixels * p.Pixel
}

// A realmGesture makes a realm, or adds to the one in which it starts. A click of the lasso selects the realm there.
type realmGesture struct{ areaStroke }

func (g *realmGesture) release(tb *Toolbox, p Pointer) {
	drawn, roughness := g.take(), tb.Options.Roughness
	if realm, ok := tb.finder().realmAt(p); ok && drawn.width == 0 && !drawn.drag.dragged {
		tb.Desk.Selection.Select(realm.ID)
		return
	}
	o := mapedit.RealmOptions{Reach: followReach(tb.Options, p), Realm: tb.nextFeature(), New: p.Shift}
	if !tb.Desk.PrepareLayer(o.Realm) {
		return
	}
	tb.doInBackground("draw realm", drawn.preview(), func(c *campaign.Campaign) (*campaign.Campaign, []atlas.ID, error) {
		area, err := drawn.area(c.Sheet(), atlas.Realm, roughness)
		if err != nil {
			return nil, nil, err
		}
		next, id, err := mapedit.PaintRealm(c, area, drawn.drag.points[0], o)
		return next, []atlas.ID{id}, err
	})
}

func (*realmGesture) hint(tb *Toolbox) string {
	return howToMarkArea(tb.Options) + " the realm, then type its name. Start inside one to add to it."
}
