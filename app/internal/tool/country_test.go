package tool_test

import (
	"strings"
	"testing"

	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/tool"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// proposing is a desk that has just been asked for the paths to two sites, and a channel that tells when they are ready.
func proposing() (*tool.Desk, chan bool) {
	d, woken := tool.NewDesk(ct.With(blank(),
		atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Line: geo.NewLine(points(0, 20, 150, 20)...)},
		atlas.Feature{Kind: atlas.Village, Tier: atlas.Local, Point: orb.Point{30, 40}},
		atlas.Feature{Kind: atlas.Tower, Tier: atlas.Spotted, Point: orb.Point{90, 30}})), make(chan bool, 1)
	d.Wake = func() { woken <- true }
	d.ProposePaths()
	return d, woken
}

func TestProposedPathsAreSelectedAndOneUndoTakesThemBack(t *testing.T) {
	d, woken := proposing()
	before := d.Campaign()
	<-woken
	if d.Poll(); len(d.Selection()) != 2 || d.Notice().Text != "Added 1 trail and 1 sight line." {
		t.Errorf("%d are selected, and the notice is %q", len(d.Selection()), d.Notice().Text)
	}
	if d.Undo(); d.Campaign() != before {
		t.Error("one undo did not bring the map back")
	}
}

func TestAProposalNeverOverwritesWorkDoneMeanwhile(t *testing.T) {
	d, woken := proposing()
	d.SelectOnly(2)
	d.Delete()
	<-woken
	if d.Poll(); d.Campaign().Atlas().Len() != 2 || !strings.Contains(d.Notice().Text, "ask again") {
		t.Errorf("the map has %d features, and the notice is %q", d.Campaign().Atlas().Len(), d.Notice().Text)
	}
}
