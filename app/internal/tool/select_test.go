package tool_test

import (
	"math"
	"slices"
	"testing"

	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/desk/selection"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func selecting(t *testing.T) *hand { return newHand(t, ct.ProvingGround(), tool.Select) }

func TestAClickSelectsASiteBeforeALineAndTheSmallestAreaLast(t *testing.T) {
	h := selecting(t)
	for name, at := range map[string]orb.Point{
		"Wayside Inn": {45, 61}, "King's Road": {55, 61.5}, "Mirk": {36, 70}, "The Downs": {57, 70}, "The Proving Ground": {107.5, 45},
	} {
		h.Selection.Clear()
		h.click(at[0], at[1])
		h.wantSelected(name)
	}
	h.click(115, 50)
	h.wantSelected()
}

func TestASiteCanBeClickedUnderAHandleOfTheSelectedPath(t *testing.T) {
	h := selecting(t)
	h.choose("King's Road")
	h.doubleClick(14, 61)
	h.wantSelected("Oakford")
	named, _ := askedName(h.Desk)
	want(t, "to be renamed", named.Name, "Oakford")
}

func TestShiftAddsAndRemovesAndABoxTakesWhatIsWhollyInside(t *testing.T) {
	h := selecting(t)
	h.drag(40, 58, 48, 83)
	h.wantSelected("Wayside Inn", "Old Mill", "Mill Trail")
	h.keys.Shift = true
	h.click(14, 61, 44, 79)
	h.drag(21, 66, 27, 62)
	h.wantSelected("Wayside Inn", "Mill Trail", "Oakford", "Hermit's Cell")
	h.Cancel()
	h.wantSelected()
}

func TestADragMovesTheWholeSelection(t *testing.T) {
	h := selecting(t)
	h.choose("Stillwater", "Hermit's Cell")
	end := h.hold(79, 49, 82, 45)
	want(t, "the ghost", h.Preview().Ghosts[1].Point, orb.Point{27, 59})
	h.Release(end)
	want(t, "the shrine", h.named("Hermit's Cell").Point, orb.Point{27, 59})
	want(t, "the lake", h.named("Stillwater").Bound(), orb.Bound{Min: orb.Point{75, 40}, Max: orb.Point{89, 50}})
}

func TestEveryPathOfASiteFollowsItWhereverItGoes(t *testing.T) {
	for _, to := range points(103, 66, 93, 56, 104, 55, 92, 70, 98, 50, 80, 40) {
		h := selecting(t)
		h.drag(98, 61, to[0], to[1])
		want(t, "Highkeep", h.named("Highkeep").Point, to)
		h.wantEnds(h.named("King's Road"), 14, 61, to[0], to[1])
		h.wantEnds(h.named("Coast Road"), to[0], to[1], 106, 16)
	}
}

func TestARoadDoesNotBendForAnInnButItsTrailDoes(t *testing.T) {
	h := selecting(t)
	road := h.named("King's Road")
	h.drag(44, 61, 47, 65)
	want(t, "the road", h.named("King's Road"), road)
	h.wantEnds(h.named("Mill Trail"), 47, 65, 44, 79)
}

func TestASiteLeavesItsPathsBehindWithCtrlOrIfTheyAreLocked(t *testing.T) {
	free, locked := selecting(t), selecting(t)
	free.keys.Free, locked.Layers.Locked = true, atlas.Roads
	for _, h := range []*hand{free, locked} {
		h.drag(14, 61, 14, 55)
		want(t, "Oakford", h.named("Oakford").Point, orb.Point{14, 55})
		h.wantEnds(h.named("King's Road"), 14, 61, 98, 61)
	}
}

func TestADraggedSiteSnapsToAWay(t *testing.T) {
	h := selecting(t)
	h.drag(24, 63, 26, 61.5)
	wantNear(t, "how far off", geo.Distance(h.named("Hermit's Cell").Point, orb.Point{26, 61}), 0, 1e-9)
}

func TestAHandleOfALineMovesItsCornerAndAnEndSnaps(t *testing.T) {
	h := selecting(t)
	h.click(60, 79)
	handles := h.Handles(h.Campaign().Sheet().Frame, pixel)
	for _, corner := range points(44, 79, 79, 79, 91, 63, 91, 52) {
		want(t, "a handle at a corner", slices.Contains(handles, corner), true)
	}
	h.drag(79, 79, 82, 84)
	h.wantThrough(h.named("Drovers' Trail"), 82, 84, 0)
	h.wantThrough(h.named("Drovers' Trail"), 50, 79, 0)
	h.drag(91, 52, 97.5, 50)
	h.wantEnds(h.named("Drovers' Trail"), 44, 79, 98, 50)
	h.keys.Free = true
	h.drag(98, 50, 97.5, 45)
	h.wantEnds(h.named("Drovers' Trail"), 44, 79, 97.5, 45)
}

func TestAHandleOfARingMovesItsCornerEvenTheFirstOrAHoles(t *testing.T) {
	for _, stroke := range [][]float64{{30, 40, 27, 37}, {60, 80, 63, 83}, {50, 42, 52, 44}} {
		h := selecting(t)
		h.choose("Mirk")
		h.drag(stroke...)
		forest := h.named("Mirk")
		h.wantCover(forest, true, (stroke[0]+stroke[2])/2, (stroke[1]+stroke[3])/2, 59, 41, 31, 79)
		h.wantCover(forest, false, 54, 46, 29, 70)
	}
}

func TestAStrokeOverALineReplacesThatPartAndKeepsItsDirection(t *testing.T) {
	for _, stroke := range [][]float64{{30, 28, 40, 18, 50, 28}, {50, 28.9, 40, 18, 30, 27.3}} {
		h := newHand(t, ct.ProvingGround(), tool.Reshape)
		length := h.named("Silverrun").Line.Length()
		h.drag(stroke...)
		h.wantEnds(h.named("Silverrun"), 4, 84, 108, 16)
		h.wantThrough(h.named("Silverrun"), 40, 18, 1)
		wantNear(t, "its length", h.named("Silverrun").Line.Length(), length-20+20*math.Sqrt2, 1.5)
	}
}

func TestAPathThatEndedOnAReshapedRoadStaysOnIt(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Reshape)
	h.drag(66, 61, 67, 58, 73, 58, 74, 61)
	foot := h.named("Tower Sight").Line.Start()
	want(t, "the foot has moved", foot != orb.Point{70, 61}, true)
	h.wantThrough(h.named("King's Road"), foot[0], foot[1], 1e-6)
}

func TestWithCtrlAReshapedRoadLeavesItsBranchesWhereTheyAre(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Reshape)
	h.keys.Free = true
	h.drag(66, 61, 67, 58, 73, 58, 74, 61)
	h.wantThrough(h.named("King's Road"), 70, 58, 0.2)
	h.wantEnds(h.named("Tower Sight"), 70, 61, 70, 69)
}

func TestAStrokeOverAnOutlineAddsOrCutsAway(t *testing.T) {
	for stroke, change := range map[[6]float64]float64{{74, 44, 79, 38, 84, 44}: 30, {84, 44, 79, 50, 74, 44}: -30, {72, 50, 68, 40, 78, 44}: 24} {
		h := newHand(t, ct.ProvingGround(), tool.Reshape)
		h.drag(stroke[:]...)
		wantNear(t, "the lake", h.named("Stillwater").Area.Size(), 140+change, 3)
	}
}

func TestAPathIsSplitWhereAnotherEndsOnItAndJoinedAgain(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Split)
	h.click(70, 61.3)
	halves := h.Campaign().Atlas().Named("King's Road")
	if len(halves) != 2 {
		t.Fatalf("the road is in %d parts: %+v", len(halves), h.Notice())
	}
	h.wantEnds(halves[0], 14, 61, 70, 61)
	h.wantEnds(halves[1], 70, 61, 98, 61)
	h.Pick(tool.Select)
	h.keys.Shift = true
	h.click(20, 61)
	h.Selection.Join()
	h.wantEnds(h.named("King's Road"), 14, 61, 98, 61)
	want(t, "it has handles", len(h.Handles(h.Campaign().Sheet().Frame, pixel)) > 0, true)
	want(t, "steps", h.steps(), 2)
}

func TestCopiesArePastedAtThePointerWithoutANameThatIsTaken(t *testing.T) {
	h, other := selecting(t), newHand(t, blank(), tool.Path)
	var clipboard desk.Clipboard
	want(t, "nothing copied", clipboard.Copy(h.Desk), false)
	h.choose("Old Mill", "Mill Trail")
	clipboard.Copy(h.Desk)
	for _, h := range []*hand{h, other} {
		clipboard.Paste(h.Desk, orb.Point{20, 20})
		want(t, "the village", h.Selection.Features()[0].Point, orb.Point{20, 29})
		h.wantEnds(h.Selection.Features()[1], 20, 11, 20, 29)
		want(t, "steps", h.steps(), 1)
	}
	h.wantSelected("village", "trail")
	other.wantSelected("Old Mill", "Mill Trail")
}

func TestADuplicateLiesToTheSouthEastAndTellsThePlayersNothingNew(t *testing.T) {
	h := selecting(t)
	h.choose("Oakford")
	desk.Duplicate(h.Desk, 0.25)
	want(t, "the copy", h.last(atlas.Town, 2).Point, orb.Point{20, 55})
	want(t, "its standing", selection.Standing(h.Campaign(), h.last(atlas.Town, 2)), "On the players' map")

	var clipboard desk.Clipboard
	h.Selection.Conceal()
	clipboard.Copy(h.Desk)
	h.Delete()
	clipboard.Paste(h.Desk, orb.Point{20, 20})
	want(t, "a concealed town, cut and pasted", selection.Standing(h.Campaign(), h.last(atlas.Town, 2)), "Unknown to the players")

	h = newHand(t, inPlay(), tool.Select)
	h.choose("Oakford")
	h.Selection.SetField("kind", false, func(f *atlas.Feature) { *f = f.As(atlas.Lair) })
	desk.Duplicate(h.Desk, 0.25)
	want(t, "a lair copied in play", selection.Standing(h.Campaign(), h.last(atlas.Lair, 3)), "Secret from the players")
}

func TestAFieldIsSetOnManyAtOnceAndTypingIsOneStep(t *testing.T) {
	h := selecting(t)
	h.choose("Old Mill", "Mill Trail")
	h.SetTier(atlas.Major)
	h.SetTier(atlas.Major)
	for _, typed := range []string{"F", "Fl", "Flour"} {
		h.Selection.SetField("notes", true, func(f *atlas.Feature) { f.Notes = typed })
	}
	for _, name := range []string{"Old Mill", "Mill Trail"} {
		want(t, name+": tier", h.named(name).Tier, atlas.Major)
		want(t, name+": notes", h.named(name).Notes, "Flour")
	}
	want(t, "steps", h.steps(), 2)
	h.choose("Oakford")
	h.Selection.SetField("secret", false, func(f *atlas.Feature) { f.Secret = true })
	h.wantRefusal("know the road")
}

func TestAHiddenLayerIsNeitherHitNorSnappedToUntilItIsDrawnOn(t *testing.T) {
	h := selecting(t)
	h.Layers.Hidden = atlas.LocalSites
	h.click(44.9, 61)
	h.wantSelected("King's Road")
	h.Pick(tool.Path)
	h.hover(24, 63)
	want(t, "cues", len(h.Preview().Snaps), 0)
	h.TakeStep(tool.Steps()[3])
	h.click(20, 10)
	want(t, "hidden layers", h.Layers.Hidden, 0)
}

func TestALockedLayerIsSnappedToButNotDeleted(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Path)
	h.Layers.Locked = atlas.Roads
	h.drag(24, 63, 28, 61.5)
	h.wantEnds(h.last(atlas.Path, groundPaths+1), 24, 63, 28, 61)
	h.Selection.SelectAll()
	h.Delete()
	want(t, "features left", h.Campaign().Atlas().Len(), 2)
}

func TestADragOnASelectedMainlandDrawsABox(t *testing.T) {
	c := ct.ProvingGround()
	h := newHand(t, c, tool.Select)
	h.Selection.Select(ct.Named(c, "The Proving Ground").ID)
	h.drag(10, 57, 18, 65)
	if selected := h.Selection.Features(); h.Campaign() != c || len(selected) != 1 || selected[0].Name != "Oakford" {
		t.Errorf("the land moved: %v; the selection is %v", h.Campaign() != c, selected)
	}
}

func TestAMainlandIsSelectedByItsCoastFromEitherSide(t *testing.T) {
	for x, selected := range map[float64]int{107.5: 1, 108.5: 1, 104: 0} {
		h := newHand(t, ct.ProvingGround(), tool.Select)
		h.click(x, 80)
		want(t, "features selected", len(h.Selection.Features()), selected)
	}
}

func TestASightLineStaysStraightWhenItsSiteMoves(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Select)
	h.drag(70, 69, 72, 69)
	want(t, "points", len(h.named("Tower Sight").Line.Points()), 2)
}

func TestAChangeThatShowsThePlayersSomethingSaysSo(t *testing.T) {
	h := newHand(t, ct.ProvingGround(), tool.Select)
	h.choose("Old Mill", "Mill Trail", "Oakford")
	h.SetTier(atlas.Major)
	want(t, "the notice", h.Notice().Text, "That puts 2 features on the players' map. Undo takes it back")
}
