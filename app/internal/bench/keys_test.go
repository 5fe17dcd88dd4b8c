package bench

import (
	"fmt"
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/keys"
)

// BenchmarkKeys works on a map of 8,000 sites, each with a key of 100 words and three links. The baseline is an edit that no link follows.
func BenchmarkKeys(b *testing.B) {
	c := ct.Continent()
	var all []campaign.Key
	for col := range 100 {
		for row := range 80 {
			links := fmt.Sprintf("[[%s]], [[%s]] and [[%s]]", ct.Site((col+1)%100, row), ct.Site(col, (row+1)%80), ct.Site(row, col%80))
			all = append(all, campaign.Key{
				Place: campaign.FeaturePlace(0, ct.Named(c, ct.Site(col, row)).ID), Notes: strings.Repeat("Rain on slate. ", 16), GMNotes: strings.Repeat("A debt is owed. ", 12) + links,
			})
		}
	}
	c = ct.Must(keys.Put(c, all...))
	key, site := all[4040], ct.Named(c, ct.Site(50, 40))
	run := func(name string, job func()) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				job()
			}
		})
	}
	moved, renamed := site.Moved(1, 0), site
	renamed.Name, key.Notes = "Newstead", "Sleet."
	run("move a site", func() { ct.Must(keys.FollowRenames(c, ct.Must(c.Change(moved)))) })
	run("rename a site", func() { ct.Must(keys.FollowRenames(c, ct.Must(c.Change(renamed)))) })
	run("type a letter", func() { ct.Must(keys.FollowRenames(c, ct.Must(keys.Put(c, key)))) })
	run("what links here", func() { keys.For(c, true).LinksTo(keys.ToPlace(key.Place)) })
	suggester := keys.NewSuggester(c, 0)
	run("offer names", func() { suggester.Suggest("stead 99-7", 4) })
}
