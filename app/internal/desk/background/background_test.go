package background

import "testing"

func TestAWorkerThatPanicsGivesNoAnswerAndTakesTheNextQuestionWithAFreshCache(t *testing.T) {
	woken, failures := make(chan struct{}), make(chan error, 2)
	r := &Runner{Wake: func() { woken <- struct{}{} }, Failed: func(err error) { failures <- err }}
	var w Worker[string, int, string]
	broken := func(cache *string) string {
		*cache = "half "
		panic("lost")
	}
	w.Ask(r, 1, broken)
	<-woken
	if _, ready := w.Ask(r, 1, broken); ready || w.working != nil || len(failures) != 1 {
		t.Errorf("ready is %v, after %d reports", ready, len(failures))
	}
	sound := func(cache *string) string { return *cache + "2 days" }
	w.Ask(r, 2, sound)
	<-woken
	if answer, ready := w.Ask(r, 2, sound); !ready || answer != "2 days" {
		t.Errorf("got %q, %v", answer, ready)
	}
}
