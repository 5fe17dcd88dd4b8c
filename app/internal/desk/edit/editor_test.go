package edit_test

import (
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/desk/background"
	"pathcrawl/app/internal/desk/edit"
)

func newEditor(jobs *background.Runner) *edit.Editor {
	anySize := func() edit.SizeCheck { return func(*campaign.Campaign) error { return nil } }
	return edit.New(ct.ProvingGround(), anySize, jobs, func(*campaign.Campaign) {})
}

func TestANewStepAfterAnUndoDropsTheRedo(t *testing.T) {
	e := newEditor(&background.Runner{})
	seed := func(n uint64) edit.Change {
		return func(c *campaign.Campaign) (*campaign.Campaign, error) { return c.WithSeed(n), nil }
	}
	e.Do("first", seed(71))
	e.StepBack()
	e.Do("second", seed(72))
	second := e.Campaign()
	if e.StepForward() || e.Campaign() != second {
		t.Errorf("the redo says %q", e.Notice().Text)
	}
}

func TestAPanicInASlowChangeIsReportedAndChangesNothing(t *testing.T) {
	failures := make(chan error, 2)
	e := newEditor(&background.Runner{Failed: func(err error) { failures <- err }})
	before := e.Campaign()
	e.DoInBackground("paint", func(*campaign.Campaign) (*campaign.Campaign, error) { panic("spilt ink") }, func() { t.Error("it was taken for done") })
	e.Settle()
	if err := <-failures; !strings.Contains(err.Error(), "spilt ink") || e.Campaign() != before || !e.Notice().Problem {
		t.Errorf("it reported %v, and says %+v", err, e.Notice())
	}
}
