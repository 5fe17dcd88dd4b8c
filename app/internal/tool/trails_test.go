package tool_test

import (
	"strings"
	"testing"

	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/desk"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// proposing is a desk that has just been asked for the paths to two sites, and a channel that tells when they are ready.
func proposing() (*desk.Desk, chan bool) {
	d, woken := newToolbox(ct.With(blank(),
		atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Line: geo.NewLine(points(0, 20, 150, 20)...)},
		atlas.Feature{Kind: atlas.Village, Tier: atlas.Local, Point: orb.Point{30, 40}},
		atlas.Feature{Kind: atlas.Tower, Tier: atlas.Spotted, Point: orb.Point{90, 30}})).Desk, make(chan bool, 1)
	d.Jobs.Wake = func() { woken <- true }
	d.Trails.Propose()
	return d, woken
}

func TestProposedPathsAreSelectedAndOneUndoTakesThemBack(t *testing.T) {
	d, woken := proposing()
	before := d.Campaign()
	<-woken
	if d.Poll(); len(d.Selection.Features()) != 2 || d.Notice().Text != "Added 1 trail and 1 sight line." {
		t.Errorf("%d are selected, and the notice is %q", len(d.Selection.Features()), d.Notice().Text)
	}
	if d.Undo(); d.Campaign() != before {
		t.Error("one undo did not bring the map back")
	}
}

func TestAProposalNeverOverwritesWorkDoneMeanwhile(t *testing.T) {
	d, woken := proposing()
	d.Selection.Select(2)
	d.Selection.Delete()
	<-woken
	if d.Poll(); d.Campaign().Atlas().Len() != 2 || !strings.Contains(d.Notice().Text, "ask again") {
		t.Errorf("the map has %d features, and the notice is %q", d.Campaign().Atlas().Len(), d.Notice().Text)
	}
}
