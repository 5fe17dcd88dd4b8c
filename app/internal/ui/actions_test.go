package ui

import "testing"

func TestEveryActionHasAMenuAndSharesNoNameOrKey(t *testing.T) {
	owners := map[string]string{}
	for _, a := range newBench(t).actions.all() {
		if a.Section.Menu() == "" || a.Run == nil {
			t.Errorf("%s lacks a menu or something to do", a.Name)
		}
		for _, id := range []string{a.KeyText(), "the name " + a.Name} {
			if other, taken := owners[id]; taken && id != "" {
				t.Errorf("%s belongs to both %s and %s", id, other, a.Name)
			}
			owners[id] = a.Name
		}
	}
}
