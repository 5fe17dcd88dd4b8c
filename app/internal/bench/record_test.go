package bench

import (
	"bytes"
	"errors"
	"path/filepath"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/csvlist"
	"pathcrawl/app/internal/record"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/views"
)

// BenchmarkRecord works on a campaign of 100 missions, 400 days and 2,000 people.
func BenchmarkRecord(b *testing.B) {
	c := ct.Must(record.StartMission(ct.LongPlayed(100, 2000), campaign.Mission{}, false))
	file := filepath.Join(b.TempDir(), "long.pathcrawl")
	var rolodex bytes.Buffer
	if err := errors.Join(store.Save(file, c), csvlist.Write(&rolodex, c, csvlist.People, true)); err != nil {
		b.Fatal(err)
	}
	nobody := ct.Must(c.ChangeRecord(func(r *campaign.Record) error { r.People = nil; return nil }))
	var finder chronicle.Finder
	search := func(c *campaign.Campaign) error {
		if _, total := finder.Find(c, "isafjordur eels", 50); total == 0 {
			return errors.New("nothing was found")
		}
		return nil
	}
	run := func(name string, job func() error) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := job(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	changed := [2]*campaign.Campaign{ct.Must(record.AddEntry(c, "It rained.", true)), c}
	run("open", func() error { _, err := store.Open(file); return err })
	run("save", func() error { return store.Save(file, c) })
	run("first search of all", func() error {
		finder = chronicle.Finder{}
		return search(c)
	})
	run("first search after a change", func() error {
		changed[0], changed[1] = changed[1], changed[0]
		return search(changed[0])
	})
	run("further search", func() error { return search(changed[0]) })
	run("add a person", func() error { _, _, err := record.MeetPerson(c, "Old Meg: sells eels", false); return err })
	run("add an entry", func() error { _, err := record.AddEntry(c, "We paid the ferryman.", false); return err })
	run("chronicle", func() error { chronicle.Of(c, true); return nil })
	run("as of day 200", func() error { _, err := views.AsOfDay(c, 200); return err })
	run("merge 2000 people", func() error {
		_, _, err := csvlist.Merge(nobody, csvlist.People, rolodex.Bytes(), csvlist.PreferNeither)
		return err
	})
}
