package cli_test

import (
	"path/filepath"
	"strings"
	"testing"

	pt "pathcrawl/app/internal/campaign/playtest"
	wt "pathcrawl/app/internal/contribute/contributetest"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/app/internal/store"
)

func TestThePlayersWritingsAreListedAndStruckByNumber(t *testing.T) {
	c, file := wt.Table(), filepath.Join(t.TempDir(), "table.pathcrawl")
	if err := store.Save(file, wt.Done(t, c, wt.Note(c, "good ale", 14, 61), wt.Line(pocket.StowGear, "3 torches"))); err != nil {
		t.Fatal(err)
	}
	if _, complaint, code := run("writings", file, "--strike", "1,3"); code != 1 || !strings.Contains(complaint, `there is no writing "3"`) {
		t.Errorf("a number too high gave %d, %q", code, complaint)
	}
	out, _, _ := run("writings", file, "--strike", "2")
	pt.WantEqual(t, "the list", out, "1. Ann (Oakford): good ale\n2. Ann (gear, struck): 3 torches\n")
	out, _, _ = run("writings", file, "--json")
	pt.WantEqual(t, "the JSON", out, `{"writings":[{"number":1,"by":"Ann","kind":"note","day":0,"words":"good ale","state":"stands","map":"Proving Ground","position":[14.000,61.000]},`+
		`{"number":2,"by":"Ann","kind":"gear","day":0,"words":"3 torches","state":"struck"}]}`+"\n")
	if out, _, _ = run("inventory", file); !strings.Contains(out, "There are no items") {
		t.Errorf("the gear is %q", out)
	}
}
