package tracing

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func ends(tr *Tracing, id atlas.ID) (xs []float64) {
	for _, run := range tr.Shown(id) {
		xs = append(xs, run.Line.Start()[0], run.Line.End()[0])
	}
	return xs
}

func wantEnds(t *testing.T, what string, tr *Tracing, want ...float64) {
	t.Helper()
	if got := ends(tr, 1); !slices.Equal(got, want) {
		t.Errorf("%s, the way is known between x = %v, want %v", what, got, want)
	}
}

func TestBrushingOutCutsARoadKnownFromTheStartAndWalkingOrBrushingRestoresIt(t *testing.T) {
	first := must(New(mapOf(path(atlas.Major, 10, 50, 90, 50))))
	out := must(first.BrushOut(lineOf(40, 50, 60, 50), 5, 1))
	wantEnds(t, "brushed out", out, 10, 35, 65, 90)
	wantEnds(t, "walked a little", walked(out, lineOf(20, 50, 45, 50)), 10, 45, 65, 90)
	wantEnds(t, "walked through", walked(out, lineOf(20, 50, 80, 50)), 10, 90)
	wantEnds(t, "dabbed in", must(out.BrushIn(lineOf(50, 53), 5, 1)), 10, 35, 46, 54, 65, 90)
	back := must(out.BrushIn(lineOf(40, 50, 60, 50), 5, 1))
	for c := range back.Players().Since(first.Players()) {
		t.Errorf("brushed in again, %+v became %+v", c.Old, c.New)
	}
}

func TestBrushingOutMakesAHoleInAForestThatASecondWalkFills(t *testing.T) {
	line := lineOf(20, 50, 80, 50)
	out := must(walked(must(New(mapOf(box(atlas.Forest, 10, 10, 90, 90)))), line).BrushOut(lineOf(50, 40, 50, 60), 5, 1))
	// The strip is 60 by 6 with round ends, less 10 by 6.
	if got, want := out.Shown(1)[0].Area.Size(), 300+9*math.Pi; math.Abs(got-want) > 0.3 {
		t.Errorf("%v square miles are left, want %v", got, want)
	}
	if edge := out.Shown(1)[0].Area.Edge(); len(edge) > 0 {
		t.Errorf("the cuts count as the forest's own edge: %v", edge[0].Points())
	}
	if !walked(out, line).Shown(1)[0].Area.Covers(orb.Point{50, 50}) {
		t.Error("the same walk did not trace it again")
	}
}

func TestBrushingOutTakesOnlyTheCoastOfLand(t *testing.T) {
	first := must(New(mapOf(box(atlas.Land, 10, 10, 90, 90))))
	if must(first.BrushOut(lineOf(40, 50, 60, 50), 5, 1)) != first {
		t.Error("a stroke inland changed the tracing")
	}
	stroke := lineOf(40, 50, 99, 50)
	out := must(first.BrushOut(stroke, 5, 1))
	if land := out.Shown(1)[0].Area; land.Covers(orb.Point{89, 50}) || !land.Covers(orb.Point{70, 50}) {
		t.Error("the coast should go, and the land behind it stay")
	}
	if !must(out.BrushIn(stroke, 5, 1)).Whole(1) {
		t.Error("the same stroke did not brush the coast in again")
	}
}

func TestASiteBrushedOutAndInComesBackAsItWas(t *testing.T) {
	gm := mapOf(site(atlas.Lair, atlas.Local, 50, 50), site(atlas.Tower, atlas.Spotted, 50, 52), site(atlas.Inn, atlas.Local, 50, 48))
	first := must(walked(must(New(gm)), lineOf(40, 50, 60, 50)).Direct(3, 1))
	out := must(first.BrushOut(lineOf(50, 50), 4, 1))
	if n := out.Players().Len(); n != 0 {
		t.Fatalf("%d sites are left", n)
	}
	for c := range must(out.BrushIn(lineOf(50, 50), 4, 1)).Players().Since(first.Players()) {
		t.Errorf("%+v became %+v", c.Old, c.New)
	}
	if again := walked(out, lineOf(40, 50, 60, 50)); !again.Knows(1) || !again.Knows(2) || again.Knows(3) {
		t.Error("a second walk should find the lair and the tower, and not the inn")
	}
}

func TestAStrokeThatChangesNothingLeavesTheSameTracing(t *testing.T) {
	gm := mapOf(path(atlas.Local, 10, 50, 90, 50), box(atlas.Forest, 10, 10, 52, 90), site(atlas.Inn, atlas.Local, 50, 51))
	stroke := lineOf(40, 47, 60, 53)
	in := must(must(New(gm)).BrushIn(stroke, 5, 1))
	if in.Players().Len() != 3 || must(in.BrushIn(stroke, 5, 1)) != in || must(in.BrushIn(stroke, 2, 1)) != in {
		t.Error("brushing in again should add nothing to the three features")
	}
	if out := must(must(in.Reveal(2, 1)).BrushOut(stroke, 5, 1)); must(out.BrushOut(stroke, 5, 1)) != out {
		t.Error("brushing out again added a piece")
	}
}

func TestWhatWasBrushedOutAltogetherStaysUnknownWhenItIsMoved(t *testing.T) {
	out := must(must(New(mapOf(path(atlas.Major, 48, 50, 52, 50), site(atlas.Town, atlas.Major, 50, 50)))).BrushOut(lineOf(50, 50), 5, 1))
	gm := out.GM()
	for f := range out.GM().All() {
		gm = gm.Put(f.Moved(30, 0))
	}
	if n := must(out.Follow(gm, 1)).Players().Len(); n != 0 {
		t.Errorf("the players have %d features", n)
	}
}

func TestTheBrushShowsNothingOfASecret(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := newMaker(t)
		gm := m.atlas()
		other := gm
		for id := range atlas.ID(5) {
			other = other.Put(secret(m.feature(id + 10)))
		}
		want, got := must(New(gm)), must(New(other))
		for range 5 {
			brush, line, reach := pick(m, (*Tracing).BrushIn, (*Tracing).BrushOut), m.line(), pick(m, 0.5, 2, 6)
			want, got = must(brush(want, line, reach, 1)), must(brush(got, line, reach, 1))
		}
		mustMatch(t, got, want)
	})
}

func TestThePlayersAtlasDoesNotDependOnWhatWasBrushedOut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := newMaker(t)
		seed := m.Uint64()
		// The two shapes differ only north of y = 85.
		shape := func() *atlas.Atlas {
			f := halfKnown(maker{rand.New(rand.NewPCG(seed, 0))}, m, 1)
			f.Known = atlas.KnownYes
			return mapOf(f)
		}
		out := must(must(New(shape())).BrushOut(lineOf(-50, 100, 150, 100), 25, 1))
		out = must(out.BrushOut(geo.NewLine(m.point()), 3, 1))
		mustMatch(t, must(out.Follow(shape(), 1)), out)
	})
}

func TestAFalseRumourIsTheSameAsATrueOneUntilThePartyComes(t *testing.T) {
	lair := site(atlas.Lair, atlas.Local, 50, 50)
	lie := lair
	lie.False = true
	told := func(f atlas.Feature) *Tracing {
		return must(must(must(New(mapOf(f))).Direct(1, 0)).BrushIn(lineOf(50, 50), 5, 0))
	}
	for c := range told(lie).Players().Since(told(lair).Players()) {
		t.Errorf("the true one is %+v, and the false %+v", c.Old, c.New)
	}
	if got := walked(must(told(lie).Reveal(1, 0)), lineOf(40, 50, 50, 50), 1).Shown(1)[0]; got.Standing != atlas.Rumoured || got.Kind != atlas.Cave {
		t.Errorf("after a visit the players have %+v", got)
	}
	if untold := must(New(mapOf(lie))); walked(must(untold.BrushIn(lineOf(50, 50), 5, 0)), lineOf(40, 50, 60, 50)).Knows(1) {
		t.Error("a rumour that nobody told was found")
	}
}
