package filler_test

import (
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/desk/background"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/desk/filler"
	"pathcrawl/app/internal/generate"
	"pathcrawl/geo/atlas"
)

// A rig fills in the major sites of bare land.
type rig struct {
	*filler.Filler
	editor *edit.Editor
	woken  chan struct{}
}

func newRig() rig {
	c := ct.With(ct.Must(campaign.New(campaign.BlankSheet("", atlas.Miles, 6), 1)), atlas.Feature{Kind: atlas.Land, Area: ct.Box(0, 0, 130, 105)})
	woken := make(chan struct{})
	jobs := &background.Runner{Wake: func() { woken <- struct{}{} }}
	editor := edit.New(c, func() edit.SizeCheck { return func(*campaign.Campaign) error { return nil } }, jobs, func(*campaign.Campaign) {})
	r := rig{filler.New(editor, jobs), editor, woken}
	r.Step = generate.MajorSites
	return r
}

func (r rig) await() {
	<-r.woken
	r.Poll()
}

func (r rig) drawLake() *campaign.Campaign {
	r.editor.Do("draw a lake", func(c *campaign.Campaign) (*campaign.Campaign, error) {
		return ct.With(c, atlas.Feature{Kind: atlas.Lake, Area: ct.Box(1, 1, 3, 3)}), nil
	})
	return r.editor.Campaign()
}

func TestTheGMsWorkIsNeverLostToARollThatItOvertakes(t *testing.T) {
	for name, begin := range map[string]func(rig){
		"a first roll": func(r rig) { r.Fill(nil) },
		"another":      func(r rig) { r.Fill(nil); r.await(); r.Another() },
	} {
		r := newRig()
		begin(r)
		drawn := r.drawLake()
		r.await()
		if r.editor.Campaign() != drawn || r.CanRollAgain() || !strings.Contains(r.editor.Notice().Text, "nothing was added") {
			t.Errorf("after %s the map is not as the GM left it, or they were told only %q", name, r.editor.Notice().Text)
		}
	}
}

func TestAFillingThatIsStoppedAddsNothing(t *testing.T) {
	r := newRig()
	before := r.editor.Campaign()
	r.Fill(nil)
	r.Stop()
	r.await()
	if r.editor.Campaign() != before || r.Busy() || r.editor.Notice().Problem {
		t.Errorf("the map has %d features, and the notice is %q", r.editor.Campaign().Atlas().Len(), r.editor.Notice().Text)
	}
}

func TestAHiddenLayerIsShownWhenSomethingIsAddedToIt(t *testing.T) {
	r := newRig()
	r.editor.Layers.Hidden = atlas.MajorSites | atlas.Trails
	r.Fill(nil)
	r.await()
	if r.editor.Layers.Hidden != atlas.Trails {
		t.Errorf("the hidden layers are %b", r.editor.Layers.Hidden)
	}
}

func TestAFillingThatAddsNothingLeavesTheLastToBeRolledAgain(t *testing.T) {
	r := newRig()
	r.Fill(nil)
	r.await()
	first := r.editor.Campaign()
	r.Fill(ct.Box(135, 10, 145, 20)) // open sea
	r.await()
	if r.editor.Campaign() != first || !r.CanRollAgain() || !strings.HasPrefix(r.editor.Notice().Text, "Nothing was added") {
		t.Errorf("another is offered: %v, and the notice is %q", r.CanRollAgain(), r.editor.Notice().Text)
	}
}
