package handout_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/handout"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/record"
	"pathcrawl/geo/atlas"
)

func playersHandouts() map[string]handout.Choices {
	return map[string]handout.Choices{"narrative": {}, "phases": {Kind: handout.Phases}, "first": mission(1), "second": mission(2), "gazetteer": gazetteer(false)}
}

// withSecrets adds one of every kind of secret, and changes those that are there. Each number gives others.
func withSecrets(c *campaign.Campaign, n int) *campaign.Campaign {
	words := fmt.Sprint("Ξyzzy ", n, ": Old Meg lies")
	c = ct.Must(record.AddEntry(c, words, true))
	c, card, err := record.MeetPerson(c, words, true)
	c = ct.Must(c, err)
	c = recorded(c, func(r *campaign.Record) {
		r.People[card].Notes, r.People[card].Missions = words, []int{1}[:min(1, len(r.Missions))]
		for i := range r.People {
			r.People[i].GMNotes, r.People[i].Stats = words, words
		}
		for i := range r.Items {
			r.Items[i].GMNotes = words
		}
	})
	for _, marked := range c.Record.Keys {
		key := keys.Of(c, marked.Place)
		key.GMNotes = words
		c = ct.Must(keys.Put(c, key))
	}
	// The players come to write about the last two of these places.
	inn, far := ct.Named(c, "Wayside Inn"), orb.Point{110 - float64(n), 85}
	for _, at := range []orb.Point{{far[0], 5}, {76.2, 22.2}, inn.Point} {
		c = keyed(c, at, "", words)
	}
	inn.GMNotes = words
	c = ct.With(ct.Must(c.Change(inn)), atlas.Feature{Kind: atlas.Lair, Tier: atlas.Local, Name: words, Point: far, Secret: true})
	c = keyed(c, far, words, "")
	c = ct.Must(c.AddMap(campaign.NewSheet(words, atlas.DungeonMap, "")))
	return keyed(c, orb.Point{15, 15}, words, words).WithOpen(0)
}

func playersFiles(t *testing.T, c *campaign.Campaign, extensions ...string) map[string]string {
	t.Helper()
	folder := t.TempDir()
	for name, choices := range playersHandouts() {
		for _, extension := range extensions {
			write(t, c, choices, filepath.Join(folder, name+extension))
		}
	}
	return filesIn(t, folder)
}

func TestNoSecretKeptAtAnyPointOfPlayChangesAByteOfThePlayersHandouts(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("so many maps are slow to draw under the race detector")
	}
	secretive := ct.ProvingGround()
	for n, step := range evenings() {
		secretive = step(withSecrets(secretive, n))
	}
	secretive = withSecrets(withPhase(secretive), 50)
	// Stats are rolled last, since the GM's dice also decide what happens in play.
	secretive = ct.Must(record.RollStats(secretive, secretive.Record.PersonNamed("Old Meg")))
	// The GM has turned to a map that the players do not know of.
	secretive = secretive.WithOpen(secretive.NextMapID() - 1)
	wantInOrder(t, markdown(t, secretive, handout.Choices{Kind: handout.Mission, Mission: 1, ForGM: true}), "Ξyzzy 4")

	want, got := playersFiles(t, withPhase(played()), handout.Extensions()...), playersFiles(t, secretive, handout.Extensions()...)
	if names := slices.Sorted(maps.Keys(got)); len(want) != 20 || !slices.Equal(names, slices.Sorted(maps.Keys(want))) {
		t.Errorf("the files are %q, want 15 handouts and 5 pictures, with the names that they have with no secrets", names)
	}
	for name := range want {
		if got[name] != want[name] {
			t.Errorf("the players' %s changed", name)
			if filepath.Ext(name) == ".md" {
				t.Log(cmp.Diff(want[name], got[name]))
			}
		}
	}
}

func TestWhatThePlayersLearnDoesChangeTheirHandouts(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("so many maps are slow to draw under the race detector")
	}
	c := withSecrets(ct.Must(record.StartMission(played(), campaign.Mission{}, false)), 1)
	files := func(c *campaign.Campaign, extension string) map[string]string {
		return filesIn(t, filepath.Dir(write(t, c, mission(3), filepath.Join(t.TempDir(), "out"+extension))))
	}
	for _, extension := range handout.Extensions() {
		before := files(c, extension)
		for what, learnt := range map[string]*campaign.Campaign{
			"an entry": ct.Must(record.AddEntry(c, "It rained.", false)),
			"a card":   indexed(record.MeetPerson(c, "Ξyzzy 1", false)),
			"a note":   keyed(c, orb.Point{76, 22}, "It leaks.", ""),
			"a site":   ct.Must(disclose.Reveal(c, ct.Named(c, "Ξyzzy 1: Old Meg lies").ID)),
		} {
			if maps.Equal(files(learnt, extension), before) {
				t.Errorf("%s does not change the %s", what, extension)
			}
		}
	}
}

func TestAMissionsMapIsNotChangedByLaterTravel(t *testing.T) {
	t.Parallel()
	pictures := func(c *campaign.Campaign, n int) map[string]string {
		return filesIn(t, handout.PictureFolder(write(t, c, mission(n), filepath.Join(t.TempDir(), "out.md"))))
	}
	c := played()
	if second := pictures(c, 2); !maps.Equal(second, pictures(ct.Travelled(c, "", "to Oakford", 0), 2)) || maps.Equal(second, pictures(c, 1)) {
		t.Error("the second mission's map must stay as it was, and differ from the first's")
	}
}
