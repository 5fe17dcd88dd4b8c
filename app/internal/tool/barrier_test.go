package tool_test

import (
	"testing"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func lineOf(kind atlas.Kind, name string, xy ...float64) atlas.Feature {
	return atlas.Feature{Kind: kind, Name: name, Line: geo.NewLine(points(xy...)...)}
}

func TestABarriersEndsJoinAShoreAndAnotherBarrierAndFollowThem(t *testing.T) {
	land := atlas.Feature{Kind: atlas.Land, Name: "Isle", Area: ct.Box(10, 10, 140, 95)}
	h := newHand(t, ct.With(blank(), land, lineOf(atlas.Canyon, "Gash", 60, 20, 60, 80)), tool.Barrier)
	h.Options.Barrier = atlas.GreatWall
	h.drag(11.3, 50, 58.7, 50)
	h.wantEnds(h.last(atlas.GreatWall, 1), 10, 50, 60, 50)

	h.Pick(tool.Select)
	h.choose("Gash")
	h.drag(60, 50, 65, 50)
	end := h.last(atlas.GreatWall, 1).Line.End()
	if h.wantThrough(h.named("Gash"), end[0], end[1], 1e-3); end[0] < 64 {
		t.Errorf("the wall ends at %v", end)
	}

	h.Pick(tool.Barrier)
	h.keys.Free = true
	h.drag(11.3, 30, 58.7, 30)
	h.wantEnds(h.last(atlas.GreatWall, 2), 11.3, 30, 58.7, 30)
}

func TestABarrierThatComesBackToItsStartIsARingAndStaysOne(t *testing.T) {
	h := newHand(t, blank(), tool.Barrier)
	h.drag(20, 20, 40, 20, 40, 40, 20, 40, 20, 21.2)
	h.wantEnds(h.last(atlas.Cliff, 1), 20, 20, 20, 20)
	h.click(70, 20, 90, 20, 90, 40, 70.8, 20.8)
	h.wantEnds(h.last(atlas.Cliff, 2), 70, 20, 70, 20)

	h.Pick(tool.Select)
	h.drag(70, 20, 66, 18)
	ring := h.last(atlas.Cliff, 2)
	h.wantThrough(ring, 66, 18, 1e-3)
	want(t, "its end", ring.Line.End(), ring.Line.Start())
}

func TestACliffIsSplitTurnedAndJoinedOnlyToOneThatFacesItsWay(t *testing.T) {
	h := newHand(t, ct.With(blank(), lineOf(atlas.Cliff, "", 20, 50, 80, 50)), tool.Split)
	h.click(50, 50)
	h.Selection.TurnCliffs()
	halves := h.all(atlas.Cliff, 2)
	h.wantEnds(halves[1], 80, 50, 50, 50)
	h.Selection.Select(halves[0].ID, halves[1].ID)
	h.Selection.Join()
	h.wantRefusal("face opposite ways")
	h.Undo()
	h.Selection.Join()
	h.wantEnds(h.last(atlas.Cliff, 1), 20, 50, 80, 50)
}
