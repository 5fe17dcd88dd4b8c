package tool_test

import (
	"slices"
	"testing"

	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo/atlas"
)

// groundPaths is the number of paths on the proving ground.
const groundPaths = 6

func TestARiverEndsNeatlyAndFlowsToTheWater(t *testing.T) {
	for name, c := range map[string]struct{ stroke, ends []float64 }{
		"short of a river": {[]float64{40, 5, 40, 27.5}, []float64{40, 5, 40, 28}},
		"past a river":     {[]float64{40, 5, 40, 30}, []float64{40, 5, 40, 28}},
		"short of a lake":  {[]float64{79, 58, 79, 54.5}, []float64{79, 58, 79, 54}},
		"into a lake":      {[]float64{79, 58, 79, 48}, []float64{79, 58, 79, 54}},
		"out of a lake":    {[]float64{79, 48, 79, 58}, []float64{79, 54, 79, 58}},
		"short of the sea": {[]float64{90, 80, 107.5, 80}, []float64{90, 80, 108, 80}},
		"out to sea":       {[]float64{90, 80, 116, 80}, []float64{90, 80, 108, 80}},
		"from the sea":     {[]float64{116, 80, 90, 80}, []float64{90, 80, 108, 80}},
		"from a river":     {[]float64{40, 28, 40, 5}, []float64{40, 5, 40, 28}},
		"lake to sea":      {[]float64{80, 50, 116, 50}, []float64{86, 50, 108, 50}},
		"to a river mouth": {[]float64{100, 5, 108, 16}, []float64{100, 5, 108, 16}},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHand(t, ct.ProvingGround(), tool.River)
			h.drag(c.stroke...)
			h.wantEnds(h.last(atlas.River, 2), c.ends...)
		})
	}
}

func TestARiverIsExtendedAtItsSourceAndCanBeReversed(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.River)
	h.drag(4, 84, 12, 88)
	h.wantEnds(h.last(atlas.River, 1), 12, 88, 108, 16)
	h.Selection.Reverse()
	h.wantEnds(h.named("Silverrun"), 108, 16, 12, 88)
	h.choose("King's Road")
	h.Selection.Reverse()
	h.wantRefusal("river")
}

func TestSteadyingTakesTheShakeOutOfAFreehandLine(t *testing.T) {
	var shaky []float64
	for i := range 101 {
		shaky = append(shaky, 20+0.4*float64(i), 20+0.4*float64(i%2))
	}
	length := func(steadying float64) float64 {
		h := newHand(t, blank(), tool.Path)
		h.Options.Steadying = steadying
		h.drag(shaky...)
		h.wantEnds(h.last(atlas.Path, 1), 20, 20, 60, 20)
		return h.last(atlas.Path, 1).Line.Length()
	}
	wantNear(t, "steadied", length(15), 40, 0.1)
	want(t, "longer with no steadying", length(0) > 42, true)
}

func TestALineClickedOutHasJustThosePointsAndIsOneStep(t *testing.T) {
	for name, finish := range map[string]func(*hand){
		"Enter":          func(h *hand) { h.click(40, 40); h.Finish() },
		"a double click": func(h *hand) { h.doubleClick(40, 40) },
		"another tool":   func(h *hand) { h.click(40, 40); h.Pick(tool.Select) },
	} {
		h := newHand(t, blank(), tool.Path)
		h.click(20, 20, 40, 20)
		finish(h)
		want(t, name, slices.Equal(h.last(atlas.Path, 1).Line.Points(), points(20, 20, 40, 20, 40, 40)), true)
		want(t, name+": steps", h.steps(), 1)
	}
}

func TestEscDropsALineThatIsBeingClickedOut(t *testing.T) {
	h := newHand(t, blank(), tool.Path)
	h.click(20, 20, 40, 20)
	h.Cancel()
	want(t, "a line to finish", h.Finish(), false)
	h.all(atlas.Path, 0)
}

func TestADoubleClickOnASiteEndsThePathAndStartsNoOther(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Path)
	h.click(14, 61, 18, 70)
	h.doubleClick(24.2, 63)
	h.wantEnds(h.last(atlas.Path, groundPaths+1), 14, 61, 24, 63)
	want(t, "a line to finish", h.Finish(), false)
}

func TestEndsSnapWithACueUnlessThatIsSuppressed(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Path)
	for _, c := range []struct{ at, cue []float64 }{
		{[]float64{24.8, 63.8}, []float64{24, 63}},
		{[]float64{80, 61.6}, []float64{80, 61}},
		{[]float64{80, 62}, nil},
		{[]float64{70.5, 60.7}, []float64{70, 61}},
		{[]float64{40, 27.5}, []float64{40, 28}},
	} {
		if h.hover(c.at[0], c.at[1]); !slices.Equal(h.Preview().Snaps, points(c.cue...)) {
			t.Errorf("at %v the cue is %v, want %v", c.at, h.Preview().Snaps, c.cue)
		}
	}
	h.drag(14.5, 60, 30, 28.5)
	h.wantEnds(h.last(atlas.Path, groundPaths+1), 14, 61, 30, 28)
	h.keys.Free = true
	h.drag(14.5, 60, 30, 28.5)
	h.wantEnds(h.last(atlas.Path, groundPaths+2), 14.5, 60, 30, 28.5)
	want(t, "cues", len(h.Preview().Snaps), 0)
}

func TestAPathDrawnFromTheFreeEndOfOneLikeItExtendsIt(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Path)
	h.drag(91, 52, 91, 42)
	h.all(atlas.Path, groundPaths)
	h.wantEnds(h.named("Drovers' Trail"), 44, 79, 91, 42)
	h.Options.PathTier = atlas.Major
	h.drag(91, 42, 88, 38)
	h.all(atlas.Path, groundPaths+1)
}

func TestInPlayCarryingOnATrailThatThePlayersWalkedTellsThemNothing(t *testing.T) {
	h := newHand(t, ct.Travelled(ct.ProvingGround(), "Old Mill", "to @91,52", 0), tool.Path)
	before := h.Campaign().Tracing().Players()
	h.drag(91, 52, 91, 42)
	want(t, "steps", h.steps(), 1)
	for change := range h.Campaign().Tracing().Players().Since(before) {
		t.Errorf("the players' map changed: %+v", change)
	}
}

func TestAPathTakesItsTierAndItsSecrecyFromItsEnds(t *testing.T) {
	for name, c := range map[string]struct {
		stroke []float64
		tier   atlas.Tier
		secret bool
	}{
		"town to city":   {[]float64{14, 61, 106, 16}, atlas.Major, false},
		"town to shrine": {[]float64{14, 61, 24, 63}, atlas.Local, false},
		"road to trail":  {[]float64{55, 61, 55, 79}, atlas.Local, false},
		"road to tower":  {[]float64{78, 61, 70, 69}, atlas.Spotted, false},
		"river to lair":  {[]float64{36, 28, 36, 60}, atlas.Spotted, true},
	} {
		h := newHand(t, ct.ProvingGround(), tool.Path)
		h.drag(c.stroke...)
		want(t, name+": tier", h.last(atlas.Path, groundPaths+1).Tier, c.tier)
		want(t, name+": secret", h.last(atlas.Path, groundPaths+1).Secret, c.secret)
	}
}

func TestASiteIsPlacedAndNamedInOneStep(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Site)
	h.doubleClick(20, 61.5)
	site, asked := askedName(h.Desk)
	want(t, "asked for a name", asked, true)
	h.Names.Rename(site.ID, " Ash ")
	want(t, "the site", h.named("Ash"), atlas.Feature{ID: site.ID, Kind: atlas.Town, Tier: atlas.Major, Name: "Ash", Point: points(20, 61)[0]})
	want(t, "steps", h.steps(), 1)
	h.Names.Rename(site.ID, "Elm")
	want(t, "steps after a second name", h.steps(), 2)
}

func TestADragBetweenAWayAndOpenGroundPlacesASiteWithItsPath(t *testing.T) {
	for _, stroke := range [][]float64{{20, 61, 20, 50}, {20, 50, 20, 61}} {
		h := newHand(t, ct.ProvingGround(), tool.Site)
		h.Options.Site = atlas.Ruin
		h.drag(stroke...)
		want(t, "the ruin", h.last(atlas.Ruin, 1).Point, points(20, 50)[0])
		h.wantEnds(h.last(atlas.Path, groundPaths+1), stroke...)
		want(t, "its way", h.last(atlas.Path, groundPaths+1).Word(), "trail")
	}
}

func TestALairAndItsTrailAddedInPlayAreSecretAndOneStep(t *testing.T) {
	h := newHand(t, inPlay(), tool.Route)
	before := h.Campaign().Tracing().Players()
	h.AddLair()
	h.drag(20, 61, 20, 50)
	lair, _ := askedName(h.Desk)
	h.Names.Rename(lair.ID, "Den")
	want(t, "the lair is secret", h.named("Den").Secret, true)
	want(t, "its trail is secret", h.last(atlas.Path, groundPaths+1).Secret, true)
	want(t, "the players' features", h.Campaign().Tracing().Players().Len(), before.Len())
	want(t, "steps", h.steps(), 1)
}

func TestALabelIsPlacedByItsWordsAndGoesWithThem(t *testing.T) {
	h := newHand(t, blank(), tool.Label)
	h.click(20, 20)
	label, _ := askedName(h.Desk)
	h.Names.Rename(label.ID, " ")
	want(t, "steps for a label with no words", h.steps(), 0)

	h.doubleClick(20.00001, 20)
	label, _ = askedName(h.Desk)
	h.Names.Rename(label.ID, "Here be dragons")
	want(t, "its words", h.last(atlas.Label, 1).Name, "Here be dragons")
	want(t, "steps", h.steps(), 1)
	h.keys.On = tool.PlacedName{Feature: label.ID, Middle: label.Point}
	h.click(25, 20)
	again, _ := askedName(h.Desk)
	want(t, "a click on its words means", again.ID, label.ID)
	h.Names.Rename(label.ID, "")
	h.all(atlas.Label, 0)
}

func TestASiteCanBePlacedOnALabel(t *testing.T) {
	h := newHand(t, ct.With(blank(), atlas.Feature{Kind: atlas.Label, Name: "Here", Point: points(20, 20)[0]}), tool.Site)
	h.click(20, 20)
	h.all(atlas.Town, 1)
}

func TestAWindingRiverIsLongerAndKeepsItsEndsAndItsCourse(t *testing.T) {
	h := newHand(t, blank(), tool.River)
	h.Options.Winding = 1
	h.drag(20, 50, 80, 50)
	line := h.Selection.Features()[0].Line
	if b := line.Bound(); line.Length() < 66 || line.Start() != (orb.Point{20, 50}) || line.End() != (orb.Point{80, 50}) || b.Min[1] < 47.8 || b.Max[1] > 52.2 {
		t.Errorf("it is %v miles long, within %v", line.Length(), b)
	}
}
