package csvlist_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/csvlist"
	"pathcrawl/app/internal/fuzzseed"
	"pathcrawl/app/internal/store"
)

func FuzzASheet(f *testing.F) { fuzzseed.Fuzz(f, someSheets(), sheetIsRefusedOrComesBackTheSame()) }

func TestAGarbledSheetIsRefusedOrComesBackTheSame(t *testing.T) {
	fuzzseed.Run(t, someSheets(), sheetIsRefusedOrComesBackTheSame())
}

func someSheets() []string {
	return []string{
		"name,notes,gm_notes,stats,secret,day,missions,where,map,at\nOld Meg,sells eels,a spy,STR 9,no,1,1,at Oakford,,\nTam,\"two\nlines\",,,yes,,,,,\"@20,61\"\n",
		"Our friends\n\nName;Notes;Missions;Where\r\nZo\xeb;'=1+1;\"1; 1\";hex 0407\r\n",
		"\ufeffname,count,carrier,share,mission,notes,gm_notes\ntorches,\"1,200\",Ansa,to be sold,1,damp,cursed\n(rations),3,Mule,group,,,\nTotal,1203,,,,,\n",
		"name\tcount\n5\" nail\t2,00\n\u200b1/2\t1 000\n",
		"name,notes,gm_notes,map,at\nOakford,Good ale,,,\nhex 0407,,A pit,Proving Ground,\nHall,Bones,x,The Crypt,\n\"@3,4\",here,,,\n",
		"name|notes\nWayside Inn|closed\n0909|a ford\n",
	}
}

func sheetIsRefusedOrComesBackTheSame() func(*testing.T, []byte) {
	c := ct.Must(ct.WithCrypt(ct.Travelled(ct.ProvingGround(), "Oakford", "to Wayside Inn", 0)).WithOpen(0).ChangeRecord(func(r *campaign.Record) error {
		r.Missions, r.People = []campaign.Mission{{}}, []campaign.Person{{Name: "Tam", GMNotes: "waits", Secret: true}}
		return nil
	}))
	return func(t *testing.T, data []byte) {
		for _, list := range lists {
			next, _, err := csvlist.Merge(c, list, data, csvlist.PreferNeither)
			if err != nil {
				fuzzseed.Readable(t, err)
				continue
			}
			for _, forGM := range []bool{true, false} {
				again, summary := merged(t, next, list, written(t, next, list, forGM))
				if diff := cmp.Diff(next.Record, again.Record, cmpopts.EquateEmpty()); diff != "" || !strings.HasPrefix(summary, "0 added, 0 changed") {
					t.Fatalf("%s, written and merged again: %s\n%s", list, summary, diff)
				}
			}
			saved, err := store.Encode(next)
			if err == nil {
				_, err = store.Decode(saved)
			}
			if err != nil {
				t.Fatalf("with these %s the campaign cannot be saved and opened: %v", list, err)
			}
		}
	}
}
