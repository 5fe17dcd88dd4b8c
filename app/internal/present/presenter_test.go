package present_test

import (
	"reflect"
	"testing"

	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/present"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// A watcher is an outlet that keeps the last view that it was handed.
type watcher struct{ view views.View }

func (w *watcher) Show(v views.View, _ bool) { w.view = v }

func (w *watcher) sees(name string) bool {
	return w.view.Atlas != nil && len(w.view.Atlas.Named(name)) > 0
}

func TestAnOutletGetsNewTracingOnlyWhenItIsShownOrUpdatesAreLive(t *testing.T) {
	first := ct.ProvingGround()
	told := ct.Must(disclose.Reveal(first, ct.Named(first, "Old Mill").ID))
	for _, live := range []bool{false, true} {
		var p present.Presenter
		w := &watcher{}
		p.Attach(w)
		p.Start(first, false)
		p.Live = live
		if err := p.Follow(told); err != nil {
			t.Fatal(err)
		}
		p.Publish()
		if w.view.Atlas == nil || w.sees("Old Mill") != live || p.Waiting() == live {
			t.Errorf("live is %v: the mill is seen: %v, and waits: %v", live, w.sees("Old Mill"), p.Waiting())
		}
		p.Show(told)
		p.Publish()
		if !w.sees("Old Mill") {
			t.Errorf("live is %v: showing it did not reach the outlet", live)
		}
	}
}

func TestAWithheldCampaignClearsTheOutletsAndADetachedOneGetsNothing(t *testing.T) {
	var p present.Presenter
	staying, leaving := &watcher{}, &watcher{}
	p.Attach(staying)
	p.Attach(leaving)
	p.Start(ct.ProvingGround(), false)
	p.Publish()
	p.Detach(leaving)
	p.Start(ct.ProvingGround(), true)
	p.Publish()
	if staying.view.Atlas != nil || leaving.view.Atlas == nil {
		t.Errorf("the attached outlet has %v, and the detached one %v", staying.view.Atlas, leaving.view.Atlas)
	}
}

func TestNeitherLiveUpdatesNorAShowingBetrayAPrivatePause(t *testing.T) {
	den := atlas.Feature{Kind: atlas.Ruin, Tier: atlas.Local, Secret: true, Point: orb.Point{115, 102}}
	first := ct.Must(play.PlaceParty(playtest.Prairie(playtest.NoEncounters("isla-grande"), den), route.Place{Point: orb.Point{100, 100}}))
	paused, _ := playtest.Played(t, ct.Must(ct.SetOut(first, "", "east 60 miles")), play.Order{}, play.Manner{Pause: true, Cues: true})
	for _, live := range []bool{false, true} {
		var p present.Presenter
		p.Attach(&watcher{})
		p.Start(first, false)
		p.Live = live
		before := p.View()
		if err := p.Follow(paused); err != nil || p.Waiting() || !play.Paused(paused) {
			t.Fatalf("live is %v: something waits, or there is no pause: %v", live, err)
		}
		if p.Show(paused); !reflect.DeepEqual(p.View(), before) {
			t.Errorf("live is %v: the view went from %+v to %+v", live, before, p.View())
		}
	}
}
