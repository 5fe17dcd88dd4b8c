package kit

import "testing"

func TestClosingAPanelGoesBackToTheOneBeneath(t *testing.T) {
	m := NewMode(true)
	for _, name := range []PanelName{"Record", PlayersPanel, StartScreen} {
		m.Open(name)
	}
	for _, want := range []PanelName{StartScreen, PlayersPanel, "Record", PlayPanel, PlayPanel} {
		if got := m.Top(); got != want || m.UsesTools() != (want == PlayPanel) {
			t.Fatalf("the top is %s, want %s; the tools are in use: %v", got, want, m.UsesTools())
		}
		m.Close(want)
	}
}

func TestShowingPlayClosesRecordButNeverLeavesThePlayersView(t *testing.T) {
	m := NewMode(false)
	m.Open("Record")
	m.Open(PlayersPanel)
	m.Show(PlayPanel)
	if m.Top() != PlayersPanel || m.GMPanel() != PlayPanel || m.Has(DrawPanel) {
		t.Errorf("the mode is %v", m)
	}
}
