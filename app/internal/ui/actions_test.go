package ui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
)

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

func TestEveryTipIsOfAnAction(t *testing.T) {
	actions := newBench(t).actions.all()
	for name := range menus.Tips() {
		if !slices.ContainsFunc(actions, func(a kit.Action) bool { return a.Name == name }) {
			t.Errorf("menus.Tips explains %q, which is no action's name", name)
		}
	}
}

func TestTheCommandSearchPutsEachActionFirstForItsName(t *testing.T) {
	b := newBench(t)
	var ran string
	for i, a := range b.actions.list {
		if a.Name != menus.FindCommand {
			b.actions.list[i].Run = func() { ran = a.Name }
		}
	}
	for _, a := range b.actions.list {
		if a.Name == menus.FindCommand {
			continue
		}
		b.Runner(b.Action(menus.FindCommand))()
		b.Canvas().Focused().(interface{ SetText(string) }).SetText(a.Name)
		b.typeText("\n")
		if ran != a.Name {
			t.Errorf("a search for %q ran %q", a.Name, ran)
		}
	}
}

func TestShiftWithAFunctionKeyDoesNotLeaveThePlayersView(t *testing.T) {
	b := newBench(t)
	b.keyboard.typedKey(fyne.KeyF4, 0)
	b.keyboard.typedKey(fyne.KeyF4, kit.Shift)
	if !b.mode.Has(kit.PlayersPanel) {
		t.Error("the GM's map is on show")
	}
}
