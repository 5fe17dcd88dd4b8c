package tool

import (
	"errors"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/mapedit"
	"pathcrawl/geo/atlas"
)

// Split cuts a path, a river or a barrier in two where it is clicked.
const Split Name = "Split"

func splitSpec() Spec {
	return Spec{
		Name: Split, Key: "J",
		icon:       `<path d="M3 17l6-3.5M15 10.5l6-3.5" stroke="#b06a35" stroke-width="2.4"/><path d="M9 4l6 16" stroke="#94836d"/>`,
		hint:       "Click a path, a river or a barrier to split it there. To join two, select both and press Join.",
		suits:      exceptOn(atlas.DungeonMap),
		newGesture: func() gesture { return &splitGesture{} },
	}
}

// CanSplit reports whether the Split tool takes a feature.
func CanSplit(f atlas.Feature) bool { return isWay(f) || isBarrier(f) }

// A splitGesture follows the way under the pointer, and splits it at the release.
type splitGesture struct {
	noGesture
	target snap
}

func (g *splitGesture) move(tb *Toolbox, p Pointer, _ bool) {
	p.Free = false
	g.target = tb.finder().snap(p, func(f atlas.Feature) bool { return CanSplit(f) && !tb.Desk.Layers.Frozen(f) })
	// Where one way ends on another, it is the other that can be split.
	if way := g.target.to; g.target.snapped() && (g.target.at == way.Line.Start() || g.target.at == way.Line.End()) {
		p.At = g.target.at
		if other := tb.finder().snap(p, func(f atlas.Feature) bool { return CanSplit(f) && !tb.Desk.Layers.Frozen(f) && f.ID != way.ID }); other.snapped() {
			g.target = other
		}
	}
}

func (g *splitGesture) release(tb *Toolbox, _ Pointer) {
	if !g.target.snapped() {
		tb.Desk.Refuse(errors.New("click on a path, a river or a barrier to split it"))
		return
	}
	var ids []atlas.ID
	if tb.Desk.Do("split "+g.target.to.Title(), func(c *campaign.Campaign) (next *campaign.Campaign, err error) {
		next, ids, err = mapedit.Split(c, g.target.to.ID, g.target.at)
		return next, err
	}) {
		tb.Desk.Selection.Select(ids[1])
	}
}

func (g *splitGesture) preview() Preview { return Preview{Snaps: g.target.marks()} }
