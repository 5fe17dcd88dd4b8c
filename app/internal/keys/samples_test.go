package keys_test

import (
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/store"
	samples "pathcrawl/sample-maps"
)

func inEachSample(t *testing.T, test func(t *testing.T, c *campaign.Campaign)) {
	for _, name := range samples.Names() {
		t.Run(name, func(t *testing.T) { test(t, ct.Must(store.OpenSample(name, 1))) })
	}
}

func TestEverySiteAndNumberedFloorOfASampleHasBothPartsOfAKey(t *testing.T) {
	inEachSample(t, func(t *testing.T, c *campaign.Campaign) {
		sites := 0
		for id, m := range c.Maps() {
			for f := range m.Tracing.GM().All() {
				if !f.IsSite() && f.Number == 0 {
					continue
				}
				sites++
				if k := keys.Of(c, campaign.FeaturePlace(id, f.ID)); f.Name == "" || k.Notes == "" || k.GMNotes == "" {
					t.Errorf("%s, at %v, lacks a name or a part of its key", f.Title(), f.Spot())
				}
			}
		}
		if sites < 25 {
			t.Errorf("it has only %d sites", sites)
		}
	})
}

func TestEveryLinkOfASampleLeadsToSomethingWritten(t *testing.T) {
	inEachSample(t, func(t *testing.T, c *campaign.Campaign) {
		book, reached := keys.For(c, true), map[keys.TargetKind]int{}
		for _, e := range book.Everything() {
			players, gm := book.Read(e.Place)
			for _, target := range append(players.Targets(), gm.Targets()...) {
				reached[target.Kind]++
				switch {
				case target.Kind == keys.NoTarget:
					t.Errorf("in %s, %s", e.Title, target.Problem)
				case target.Kind == keys.PlaceTarget && keys.Of(c, target.Place).GMNotes == "":
					t.Errorf("%s links to %+v, which has no key", e.Title, target.Place)
				}
			}
		}
		for _, kind := range []keys.TargetKind{keys.PlaceTarget, keys.PersonTarget, keys.TableTarget} {
			if reached[kind] == 0 {
				t.Errorf("nothing links to a %s", kind)
			}
		}
	})
}

// Keys that the players have yet to come by are read too, as they may get any of them first.
func TestThePlayersPartsOfASampleHaveNoGaps(t *testing.T) {
	inEachSample(t, func(t *testing.T, c *campaign.Campaign) {
		theirs := keys.For(c, false)
		for _, e := range keys.For(c, true).Everything() {
			if text := theirs.Parse(e.Place.Map, e.Notes).Plain(); strings.Contains(text, keys.Unknown) {
				t.Errorf("of %s they would read %q", e.Title, text)
			}
		}
	})
}

func TestASamplesKeyedHexesAreKeptFromThePlayersUntilTheyGoThere(t *testing.T) {
	inEachSample(t, func(t *testing.T, c *campaign.Campaign) {
		hexes := 0
		for _, e := range keys.For(c, true).Everything() {
			if e.Place.Feature == 0 {
				hexes++
				if !e.GMOnly {
					t.Errorf("the players have the key of %s", e.Title)
				}
			}
		}
		if hexes < 4 {
			t.Errorf("it has only %d keyed hexes", hexes)
		}
	})
}

func TestASamplesTablesAreSoundAndEachIsLinkedTo(t *testing.T) {
	inEachSample(t, func(t *testing.T, c *campaign.Campaign) {
		book := keys.For(c, true)
		for _, table := range c.Shelf.Tables() {
			if _, err := table.Parse(); err != nil {
				t.Errorf("%s: %v", table.Name, err)
			}
			if len(book.LinksTo(keys.Target{Kind: keys.TableTarget, Name: table.Name})) == 0 {
				t.Errorf("no key links to %s", table.Name)
			}
		}
	})
}
