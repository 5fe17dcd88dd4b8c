package store

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestEachLaterLineOfAnOldFilesTextsIsTakenToHaveBeenAddedInPlay(t *testing.T) {
	var f fileCampaign
	f.People = []filePerson{{Name: "Old Meg", Notes: "eels\na boat\na mule", GMNotes: "a hag"}}
	f.Items = []fileItem{{Name: "Rope", Count: 2, GMNotes: "frayed\ncursed"}}
	f.inferRevisions()
	want := []fileRevision{
		{Person: "old meg", Field: "notes", Was: "eels", Inferred: true},
		{Person: "old meg", Field: "notes", Was: "eels\na boat", Inferred: true},
		{Item: "rope", Field: "gm_notes", Was: "frayed", Inferred: true},
		{Item: "rope", Field: "count", Inferred: true},
	}
	if diff := cmp.Diff(want, f.Revisions); diff != "" {
		t.Error(diff)
	}
}
