package tool_test

import (
	"math"
	"slices"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

func TestALassoFillsWhatItGoesRound(t *testing.T) {
	for name, kind := range map[tool.Name]atlas.Kind{tool.Land: atlas.Land, tool.Lake: atlas.Lake, tool.Terrain: atlas.Forest} {
		h := newHand(t, blank(), name)
		h.drag(20, 20, 60, 20, 60, 50, 20, 50)
		wantNear(t, string(kind), h.last(kind, 1).Area.Size(), 40*30, 10)
		h.wantSelected(string(kind))
	}
}

func TestABrushLeavesARoundEndedBandOfItsWidth(t *testing.T) {
	h := newHand(t, blank(), tool.Terrain)
	h.Options.Brush, h.Options.BrushSize, h.Options.Terrain, h.Options.Major = true, 100, atlas.Hills, true
	h.click(100, 80)
	h.drag(20, 20, 60, 20)
	hills := h.all(atlas.Hills, 2)
	wantNear(t, "a dab", hills[0].Area.Size(), math.Pi*5*5, 1)
	wantNear(t, "a stroke", hills[1].Area.Size(), 40*10+math.Pi*5*5, 1)
	want(t, "known to the players", h.Campaign().Tracing().Whole(hills[1].ID), true)
}

func TestAStrokeMergesWithTheSameTerrainAndNoOther(t *testing.T) {
	h := newHand(t, blank(), tool.Terrain)
	h.drag(box(20, 20, 40, 40)...)
	h.drag(box(60, 20, 80, 40)...)
	h.Names.Rename(h.last(atlas.Forest, 2).ID, "Mirk")
	h.Options.Terrain = atlas.Hills
	h.drag(box(35, 25, 65, 35)...)
	h.all(atlas.Forest, 2)
	h.Options.Terrain = atlas.Forest
	h.drag(box(35, 25, 65, 35)...)
	forest := h.last(atlas.Forest, 1)
	wantNear(t, "the forest", forest.Area.Size(), 400+200+400, 5)
	want(t, "its name", forest.Name, "Mirk")
	wantNear(t, "the hills", h.last(atlas.Hills, 1).Area.Size(), 300, 3)
}

func TestAStrokeThatCrossesItselfJustWorks(t *testing.T) {
	h := newHand(t, blank(), tool.Lake)
	h.drag(20, 20, 60, 60, 60, 20, 20, 60)
	h.wantCover(h.last(atlas.Lake, 1), true, 25, 40, 55, 40)
	h.wantCover(h.last(atlas.Lake, 1), false, 40, 25, 40, 55)
	h.Options.Brush = true
	h.drag(box(90, 20, 120, 50)...)
	h.wantCover(h.last(atlas.Lake, 2), true, 105, 20, 90, 35)
	h.wantCover(h.last(atlas.Lake, 2), false, 105, 35)
}

func TestTerrainStopsAtTheCoast(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Terrain)
	h.Options.Terrain = atlas.Desert
	h.drag(box(100, 40, 116, 50)...)
	want(t, "its east side", h.last(atlas.Desert, 1).Bound().Max[0], 108)
	h.drag(box(111, 60, 116, 70)...)
	h.wantRefusal("all sea")
}

func TestRoughnessLengthensACoastButLeavesItNearWhereItWasDrawn(t *testing.T) {
	shortest := 0.0
	for _, roughness := range []float64{0, 0.4, 1} {
		h := newHand(t, blank(), tool.Land)
		h.Options.Roughness = roughness
		h.drag(box(30, 30, 90, 70)...)
		land, length := h.last(atlas.Land, 1), 0.0
		for _, ring := range land.Area.Rings() {
			length += ring.Length()
		}
		if length <= 1.02*shortest {
			t.Errorf("at %v the coast is %v long, and a smoother one was %v", roughness, length, shortest)
		}
		shortest = length
		h.wantCover(land, true, 38, 38, 82, 62)
		h.wantCover(land, false, 22, 50, 60, 78)
	}
}

func TestRougheningChangesTheSelectedShoresAndNoTerrain(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Select)
	forest := h.named("Mirk")
	h.choose("Stillwater", "Mirk")
	h.Roughen(pixel)
	h.wantRefusal("above zero")
	h.Options.Roughness = 1
	h.Roughen(pixel)
	h.Settle()
	want(t, "a longer shore than 48 miles", h.named("Stillwater").Area.Rings()[0].Length() > 50, true)
	want(t, "the forest", h.named("Mirk"), forest)
	want(t, "steps", h.steps(), 1)
}

func TestLandDrawnToTheFrameLeavesNoStripOfSeaThere(t *testing.T) {
	h := newHand(t, blank(), tool.Land)
	h.Options.Roughness = 1
	h.drag(box(1, 1, 80, 104)...)
	land := h.last(atlas.Land, 1)
	for along := 0.0; along <= 70; along += 0.5 {
		h.wantCover(land, true, 0, 1.5*along, along, 0, along, 105)
	}
}

func TestTheEraserCutsHolesAndSplits(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Eraser)
	h.drag(box(35, 65, 40, 70)...)
	wantNear(t, "the holed forest", h.last(atlas.Forest, 1).Area.Size(), 30*40-36-25, 2)
	h.Options.Brush, h.Options.BrushSize = true, 20
	h.drag(25, 53, 65, 53)
	south := h.last(atlas.Forest, 2)
	wantNear(t, "the part cut off", south.Area.Size(), 30*12-36, 0.01)
	want(t, "its name", south.Name, "")
	wantNear(t, "the named part", h.named("Mirk").Area.Size(), 30*26-25, 2)
	h.wantCover(h.named("The Proving Ground"), true, 45, 53)
}

func TestTheEraserTakesAwayTheWorkOfTheLastAreaTool(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Lake)
	h.Pick(tool.Eraser)
	h.drag(box(65, 10, 100, 58)...)
	h.all(atlas.Lake, 0)
	wantNear(t, "the swamp", h.named("Reedmarsh").Area.Size(), 24*20, 0)
}

func TestErasingLandFromAnInlandMapMakesItsFirstSea(t *testing.T) {
	h := newHand(t, blank(), tool.Eraser)
	h.Options.Erases = tool.LandMaterial
	h.drag(box(160, 10, 170, 20)...)
	want(t, "steps for a stroke outside the frame", h.steps(), 0)
	h.drag(box(100, 1, 149, 104)...)
	for _, a := range []*atlas.Atlas{h.Campaign().Atlas(), h.Campaign().Tracing().Players()} {
		for _, p := range points(0, 0, 99, 50, 101, 50, 149.9, 104.9) {
			want(t, "wet", route.GroundAt(a, p).Wet(), p[0] > 100)
		}
	}
	want(t, "steps", h.steps(), 1)
}

func TestAnEditMadeWhileAStrokeIsBeingWorkedOutComesAfterIt(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Terrain)
	h.choose("Mirk")
	h.Release(h.hold(box(35, 45, 20, 35)...))
	h.Selection.SetField("notes", false, func(f *atlas.Feature) { f.Notes = "Dark" })
	h.wantCover(h.named("Mirk"), true, 22, 37)
	want(t, "its notes", h.named("Mirk").Notes, "Dark")

	h.Release(h.hold(box(10, 5, 20, 15)...))
	h.Delete()
	want(t, "the forest that is left", h.last(atlas.Forest, 1).Name, "Mirk")
}

func TestTheWindowIsWokenToPollForAFinishedStroke(t *testing.T) {
	h, woken := newHand(t, blank(), tool.Lake), make(chan struct{})
	h.Jobs.Wake = func() { close(woken) }
	h.Release(h.hold(box(10, 5, 20, 15)...))
	<-woken
	want(t, "the stroke stays on show", len(h.Preview().Stroke) > 0, true)
	h.Poll()
	h.all(atlas.Lake, 1)
	want(t, "points on show", len(h.Preview().Stroke), 0)
}

func TestAnyRunOfStrokesLeavesValidAreasThatHoldWhatWasBrushedAndNotWhatWasErased(t *testing.T) {
	kinds := map[tool.Name]atlas.Kind{tool.Land: atlas.Land, tool.Lake: atlas.Lake, tool.Terrain: atlas.Forest}
	rapid.Check(t, func(t *rapid.T) {
		tools := newToolbox(blank())
		d := tools.Desk
		covered := func(kind atlas.Kind, p orb.Point) bool {
			return slices.ContainsFunc(d.Campaign().Atlas().Within(p.Bound()), func(f atlas.Feature) bool { return f.Kind == kind && f.Area.Covers(p) })
		}
		// A coarse lattice makes strokes that run along each other, and back along themselves.
		step := rapid.SampledFrom([]int{100, 30, 1}).Draw(t, "lattice")
		coordinate := rapid.Map(rapid.IntRange(0, 300/step), func(n int) float64 { return 20 + float64(n*step)/10 })
		for range rapid.IntRange(1, 6).Draw(t, "strokes") {
			name, erasing := rapid.SampledFrom([]tool.Name{tool.Terrain, tool.Land, tool.Lake}).Draw(t, "tool"), rapid.Bool().Draw(t, "erasing")
			if tools.Pick(name); erasing {
				tools.Pick(tool.Eraser)
			}
			tools.Options.Brush, tools.Options.BrushSize = rapid.Bool().Draw(t, "brush"), rapid.SampledFrom([]float64{50, 20, 7, 130}).Draw(t, "size")
			tools.Options.Roughness = rapid.SampledFrom([]float64{0, 0, 0, 0, 0.5, 1}).Draw(t, "roughness")
			var stroke []orb.Point
			for range rapid.IntRange(1, 6).Draw(t, "points") {
				stroke = append(stroke, orb.Point{coordinate.Draw(t, "x"), coordinate.Draw(t, "y")})
			}
			const pixel = 0.2
			tools.Press(tool.Pointer{At: stroke[0], Pixel: pixel})
			for _, p := range stroke {
				tools.Move(tool.Pointer{At: p, Pixel: pixel})
			}
			tools.Release(tool.Pointer{At: stroke[len(stroke)-1], Pixel: pixel})
			d.Settle()
			wantValid(t, d.Campaign())
			if n := d.Notice(); n.Problem && !slices.Contains([]string{"That encloses", "That is all s"}, n.Text[:13]) {
				t.Fatal(n.Text)
			}
			// Smoothing may take a stroke out from under a fine brush, and so may roughness.
			if !tools.Options.Brush || tools.Options.BrushSize < 20 || tools.Options.Roughness > 0 {
				continue
			}
			line := geo.NewLine(stroke...)
			for along := 0.0; along <= line.Length(); along += 1.7 {
				p := line.At(along)
				p[0], p[1] = p[0]+0.0137, p[1]+0.0071 // off the lattice, and so off any coast
				atSea := name == tool.Terrain && d.Campaign().Atlas().HasLand() && !covered(atlas.Land, p)
				if (erasing || !atSea) && covered(kinds[name], p) == erasing {
					t.Fatalf("%v is covered: %v", p, erasing)
				}
			}
		}
	})
}

func TestLandDrawnOffTheFrameGoesOnWhenTheFrameGrows(t *testing.T) {
	h := newHand(t, blank(), tool.Land)
	h.drag(box(1, 1, 80, 104)...)
	h.wantCover(h.last(atlas.Land, 1), true, -100, 50, 40, 200, 40, -100)
}

func TestARiverStaysOnAShoreThatIsRoughened(t *testing.T) {
	var rivers []atlas.Feature
	for x := 73.0; x < 86; x++ {
		rivers = append(rivers, atlas.Feature{Kind: atlas.River, Line: geo.NewLine(points(x, 44, x, 36)...)})
	}
	h := newHand(t, ct.With(ct.ProvingGround(), rivers...), tool.Select)
	h.choose("Stillwater")
	h.Options.Roughness = 1
	h.Roughen(pixel)
	h.Settle()
	for f := range h.Campaign().Atlas().All() {
		if f.Kind == atlas.River && f.Name == "" && !h.named("Stillwater").Area.Covers(f.Line.Start()) {
			t.Errorf("a river starts on dry ground at %v", f.Line.Start())
		}
	}
}
