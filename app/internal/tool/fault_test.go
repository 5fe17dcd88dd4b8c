package tool

import (
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/planning"
	"pathcrawl/geo/atlas"
)

func listening() (d *Desk, failures chan error) {
	d, failures = NewDesk(ct.ProvingGround()), make(chan error, 2)
	d.Failed = func(err error) { failures <- err }
	return d, failures
}

func TestAPanicInASlowChangeIsReportedAndChangesNothing(t *testing.T) {
	d, failures := listening()
	before := d.Campaign()
	d.doAside("paint", Preview{}, func(*campaign.Campaign) (*campaign.Campaign, []atlas.ID, error) { panic("spilt ink") })
	d.Settle()
	if err := <-failures; !strings.Contains(err.Error(), "spilt ink") || d.Campaign() != before || !d.Notice().Problem {
		t.Errorf("it reported %v, and says %+v", err, d.Notice())
	}
}

func TestAnAdviserThatPanicsGivesNoAnswerAndTakesTheNextQuestion(t *testing.T) {
	d, failures := listening()
	woken := make(chan struct{})
	d.Wake = func() { woken <- struct{}{} }
	var a adviser[Glance]
	broken := func(*planning.Planner) Glance { panic("lost") }
	a.ask(d, question{draft: 1}, broken)
	<-woken
	if _, ready := a.ask(d, question{draft: 1}, broken); ready || a.working != nil || len(failures) != 1 {
		t.Errorf("ready is %v, after %d reports", ready, len(failures))
	}
	sound := func(*planning.Planner) Glance { return Glance{Text: "2 days"} }
	a.ask(d, question{draft: 2}, sound)
	<-woken
	if answer, ready := a.ask(d, question{draft: 2}, sound); !ready || answer.Text != "2 days" {
		t.Errorf("got %+v, %v", answer, ready)
	}
}
