package files

import (
	"testing"

	wt "pathcrawl/app/internal/contribute/contributetest"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/app/internal/ui/kit"
)

func TestAnImportKeepsAWritingThatCameMeanwhileAndIsRefusedAfterAnyOtherChange(t *testing.T) {
	b := newFileBench(t)
	version, imported := b.Desk().Version(), b.Desk().Campaign().WithSeed(5).Draft()
	imported.Record.FoodCarrier = "the mule"
	_, err := b.Desk().Receive(wt.Line(pocket.MeetPerson, "Tam: rows the ferry"))
	b.must(err)
	b.must(kit.CommitImport(b.Shell, "import", version, imported))
	if r := b.Desk().Campaign().Record; r.FoodCarrier != "the mule" || r.PersonNamed("Tam") < 0 {
		t.Errorf("the record is %+v", r)
	}
	if kit.CommitImport(b.Shell, "import", version, imported) == nil {
		t.Error("an import from before the GM's last step was taken")
	}
}
