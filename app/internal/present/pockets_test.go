package present_test

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/contribute"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/app/internal/pocket/pockettest"
	"pathcrawl/app/internal/present"
	"pathcrawl/app/internal/record"
	"pathcrawl/app/internal/roster"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/rules"
)

// A table is a presenter with a pocket, and the campaign as it stands.
type table struct {
	present.Presenter
	t    rapid.TB
	c    *campaign.Campaign
	copy atomic.Pointer[pocket.Copy]
}

type pocketFunc func(*pocket.Copy)

func (f pocketFunc) Show(c *pocket.Copy) { f(c) }

func seated(t rapid.TB, c *campaign.Campaign) *table {
	tb := &table{t: t}
	tb.Failed = func(err error) { t.Error(err) }
	tb.Start(c, false)
	tb.AttachPocket(pocketFunc(tb.copy.Store))
	tb.change(c)
	return tb
}

func (tb *table) change(c *campaign.Campaign) {
	tb.c = c
	if err := tb.Follow(c); err != nil {
		tb.t.Fatal(err)
	}
	tb.Publish()
	tb.Settle()
}

func (tb *table) show() {
	tb.Show(tb.c)
	tb.change(tb.c)
}

func (tb *table) text() string { return pockettest.Text(tb.t, tb.copy.Load()) }

func (tb *table) want(words string, there, waiting bool) {
	tb.t.Helper()
	if got := strings.Contains(tb.text(), words); got != there || tb.Waiting() != waiting {
		tb.t.Fatalf("the pocket has %q: %v, want %v. Something waits: %v, want %v", words, got, there, tb.Waiting(), waiting)
	}
}

func (tb *table) act(a pocket.Act) {
	a.ID, a.By, a.Map = fmt.Sprint("act", len(tb.c.Record.Writings)), "Jo", tb.copy.Load().Shown
	next, _, err := contribute.Do(tb.c, a, play.Manner{})
	if err != nil {
		tb.t.Fatal(err)
	}
	tb.change(next)
}

func oakfordKeyed(c *campaign.Campaign, notes string) *campaign.Campaign {
	return pockettest.WithKey(c, campaign.FeaturePlace(c.Open, ct.Named(c, "Oakford").ID), notes)
}

func recorded(c *campaign.Campaign, change func(*campaign.Record)) *campaign.Campaign {
	return ct.Must(c.ChangeRecord(func(r *campaign.Record) error { change(r); return nil }))
}

func onTheRoad() *campaign.Campaign {
	return oakfordKeyed(ct.Travelled(playtest.QuietRoad(), "Oakford", "to Highkeep", 1), "Walled.")
}

func cairn(c *campaign.Campaign) campaign.Place {
	return keys.CellAt(c, campaign.Spot{At: orb.Point{50, 30}})
}

// wordings are the ways in which the GM can give the players the word "Plugh", each with a way of taking it away.
func wordings() map[string][2]func(*campaign.Campaign) *campaign.Campaign {
	type change = func(*campaign.Campaign) *campaign.Campaign
	inKey := func(c *campaign.Campaign) *campaign.Campaign { return oakfordKeyed(c, "Plugh") }
	inHex := func(c *campaign.Campaign) *campaign.Campaign { return pockettest.WithKey(c, cairn(c), "Plugh") }
	onCard := func(c *campaign.Campaign) *campaign.Campaign {
		return recorded(c, func(r *campaign.Record) { r.People = append(r.People, campaign.Person{Name: "Plugh"}) })
	}
	inReport := func(c *campaign.Campaign) *campaign.Campaign { return ct.Must(record.AddEntry(c, "Plugh", false)) }
	onMap := func(c *campaign.Campaign) *campaign.Campaign {
		return ct.With(c, atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Known: atlas.KnownYes, Name: "Plugh", Point: orb.Point{30, 30}})
	}
	town := func(c *campaign.Campaign) *campaign.Campaign {
		return ct.Must(c.AddMap(campaign.NewSheet("Yonder", atlas.TownMap, ""))).AsIfKnown()
	}
	inTown := func(c *campaign.Campaign) *campaign.Campaign { return onMap(town(c)).WithOpen(0) }
	return map[string][2]change{
		"a key wiped": {inKey, func(c *campaign.Campaign) *campaign.Campaign { return oakfordKeyed(c, "") }},
		"a key's site": {inKey, func(c *campaign.Campaign) *campaign.Campaign {
			return ct.Must(disclose.Conceal(c, ct.Named(c, "Oakford").ID))
		}},
		"a site deleted": {onMap, func(c *campaign.Campaign) *campaign.Campaign { return ct.Must(c.Delete(ct.Named(c, "Plugh").ID)) }},
		"a hex withheld": {inHex, func(c *campaign.Campaign) *campaign.Campaign {
			return recorded(c, func(r *campaign.Record) { r.Keys[0].Withheld = true })
		}},
		"a hex wiped": {inHex, func(c *campaign.Campaign) *campaign.Campaign { return pockettest.WithKey(c, cairn(c), "") }},
		"a card made secret": {onCard, func(c *campaign.Campaign) *campaign.Campaign {
			return recorded(c, func(r *campaign.Record) { r.People[0].Secret = true })
		}},
		"an item deleted": {
			func(c *campaign.Campaign) *campaign.Campaign {
				return recorded(c, func(r *campaign.Record) { r.Items = []campaign.Item{{Name: "Plugh", Share: campaign.Group}} })
			},
			func(c *campaign.Campaign) *campaign.Campaign {
				return recorded(c, func(r *campaign.Record) { r.Items = nil })
			},
		},
		"an entry made the GM's": {inReport, func(c *campaign.Campaign) *campaign.Campaign {
			entries := chronicle.Entries(c, 0, c.Log.Len(), true)
			entry := entries[slices.IndexFunc(entries, func(e chronicle.Entry) bool { return e.Text == "Plugh" })]
			entry.GMOnly = true
			return chronicle.ChangeEntry(c, entry, "")
		}},
		"a site on another map made secret": {inTown, func(c *campaign.Campaign) *campaign.Campaign {
			f := ct.Named(c.WithOpen(1), "Plugh")
			f.Secret = true
			return ct.Must(c.WithOpen(1).Change(f)).WithOpen(0)
		}},
		"a map deleted": {inTown, func(c *campaign.Campaign) *campaign.Campaign { return ct.Must(c.WithOpen(1).DeleteMap()) }},
	}
}

func TestWordsWaitForAShowingAndGoAtOnceWhileOthersStillWait(t *testing.T) {
	for name, changes := range wordings() {
		t.Run(name, func(t *testing.T) {
			tb := seated(t, onTheRoad())
			tb.want("Plugh", false, false)
			tb.change(changes[0](tb.c))
			tb.want("Plugh", false, true)
			tb.show()
			tb.want("Plugh", true, false)
			shown := tb.c
			tb.change(changes[1](tb.c))
			tb.want("Plugh", false, false)

			tb = seated(t, shown)
			tb.change(ct.Must(record.AddEntry(tb.c, "Plover", false)))
			tb.change(changes[1](tb.c))
			tb.want("Plugh", false, true)
			tb.want("Plover", false, true)
		})
	}
}

func TestAnUndoTakesAwayALineThatWasShownByMistake(t *testing.T) {
	before := onTheRoad()
	tb := seated(t, ct.Must(record.AddEntry(before, "Plugh", false)))
	tb.change(before)
	tb.want("Plugh", false, false)
}

func TestTheDayShowsAtOnceAndItsTracingAndReportWait(t *testing.T) {
	tb := seated(t, onTheRoad())
	before := tb.copy.Load()
	next, _ := playtest.Travelled(t, tb.c, 1, false)
	tb.change(next)
	tb.want("Wayside Inn", false, true)
	if got := tb.copy.Load(); got.Today.Day != 2 || !got.ReadsLike(before) {
		t.Errorf("it is day %d, and the rest reads alike: %v", got.Today.Day, got.ReadsLike(before))
	}
	tb.show()
	playtest.WantEqual(t, "once shown", tb.text(), pockettest.Text(t, pocket.Of(next, false)))
}

func TestAPlayersWritingReachesThePocketAndTheScreenAtOnceAndBringsNothingWithIt(t *testing.T) {
	for _, a := range []pocket.Act{
		{Kind: pocket.WriteNote, Text: "Plugh", At: orb.Point{50, 30}}, {Kind: pocket.WriteNote, Text: "Plugh", At: orb.Point{14, 61}},
		{Kind: pocket.WriteNote, Text: "Plugh", At: orb.Point{98, 61}},
		{Kind: pocket.MeetPerson, Text: "Plugh: sells eels"}, {Kind: pocket.WriteEntry, Text: "Plugh"}, {Kind: pocket.StowGear, Text: "3 Plugh"},
	} {
		for _, waits := range []bool{false, true} {
			t.Run(fmt.Sprint(a.Kind, a.At, waits), func(t *testing.T) {
				tb := seated(t, onTheRoad())
				if waits {
					next, _ := playtest.Travelled(t, oakfordKeyed(pockettest.WithKey(tb.c, cairn(tb.c), "Plover"), "Plover"), 1, false)
					tb.change(next)
				}
				tb.act(a)
				tb.want("Plugh", true, waits)
				tb.want("Plover", false, waits)
				tb.want("Wayside Inn", false, waits)
				if slips := len(tb.View().Markers); (slips == 1) != (a.Kind == pocket.WriteNote) {
					t.Errorf("the screen has %d slips", slips)
				}
				tb.change(ct.Must(contribute.Strike(tb.c, "act0")))
				tb.want("Plugh", false, waits)
			})
		}
	}
}

func TestLiveUpdatesShowWordsAtOnceButUncoverNoBoughtMapElsewhere(t *testing.T) {
	c := ct.Must(playtest.Bought().AddMap(campaign.NewSheet("Yonder", atlas.TownMap, ""))).AsIfKnown()
	tb := seated(t, c)
	tb.Live = true
	tb.change(ct.Must(record.AddEntry(c, "Plugh", false)))
	tb.want("Plugh", true, false)
	covered := tb.copy.Load().Maps[0].Edition
	tb.change(ct.Must(play.PlaceParty(tb.c.WithOpen(0), route.Place{Point: c.Map(0).Sheet().Frame.Center()})).WithOpen(1))
	uncovered := tb.c.Draft()
	uncovered.Parties = nil
	tb.change(uncovered)
	if got := tb.copy.Load().Maps[0].Edition; got != covered || !tb.Waiting() {
		t.Fatalf("the bought map went from %s to %s, and something waits: %v", covered, got, tb.Waiting())
	}
	if tb.show(); tb.copy.Load().Maps[0].Edition == covered {
		t.Error("a showing did not uncover it")
	}
}

func TestAPocketThatIsAttachedLateHasNeitherWhatWaitsNorWhatWasTakenBack(t *testing.T) {
	tb := &table{t: t}
	tb.Attach(&watcher{})
	tb.Start(onTheRoad(), true)
	tb.AttachPocket(pocketFunc(tb.copy.Store))
	tb.change(onTheRoad())
	playtest.WantEqual(t, "while withheld", tb.text(), pockettest.Text(t, pocket.Empty()))
	tb.AttachPocket(nil)
	tb.show()
	next, _ := playtest.Travelled(t, tb.c, 1, false)
	tb.change(ct.Must(disclose.Conceal(next, ct.Named(next, "Saltmouth").ID)))
	tb.AttachPocket(pocketFunc(tb.copy.Store))
	tb.change(tb.c)
	tb.want("Walled.", true, true)
	tb.want("Wayside Inn", false, true)
	tb.want("Saltmouth", false, true)
}

func TestAPocketThatHangsHoldsNothingUpAndThenGetsOnlyTheLatest(t *testing.T) {
	var p present.Presenter
	begun, release := make(chan struct{}), make(chan struct{})
	var entries []int
	p.AttachPocket(pocketFunc(func(c *pocket.Copy) {
		if entries = append(entries, len(c.Record.Report[0].Entries)); len(entries) == 1 {
			close(begun)
			<-release
		}
	}))
	c := playtest.QuietRoad()
	for range 5 {
		c = ct.Must(record.AddEntry(c, "It rained.", false))
		p.Show(c)
		p.Publish()
		<-begun
	}
	close(release)
	p.Settle()
	playtest.WantEqual(t, "the entries of each copy", entries, []int{1, 5})
}

func TestAPanicIsReportedAndTheWindowIsToldWhenWordsBeginToWait(t *testing.T) {
	var failures, changes atomic.Int32
	tb := &table{t: t}
	tb.Failed, tb.WaitingChanged = func(error) { failures.Add(1) }, func() { changes.Add(1) }
	tb.Start(onTheRoad(), false)
	tb.AttachPocket(pocketFunc(func(c *pocket.Copy) {
		if len(c.Maps) > 0 && tb.copy.Load() == nil {
			panic("a torn pocket")
		}
		tb.copy.Store(c)
	}))
	tb.change(onTheRoad())
	tb.want("Oakford", false, false)
	tb.change(oakfordKeyed(tb.c, "Plugh"))
	tb.want("Walled.", true, true)
	playtest.WantEqual(t, "the failures and the changes", []int32{failures.Load(), changes.Load()}, []int32{1, 1})
}

func TestNoSecretChangesThePocketOrWhetherAnythingWaits(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		tb := seated(t, pockettest.InPlay(t))
		for range rapid.IntRange(1, 4).Draw(t, "rounds") {
			switch rapid.SampledFrom([]string{"nothing", "change", "change", "words", "write", "show"}).Draw(t, "first") {
			case "change":
				tb.change(ct.Change(t, tb.c.WithOpen(0)))
			case "words":
				tb.change(ct.Must(record.AddEntry(tb.c, "It rained.", false)))
			case "write":
				tb.act(pocket.Act{Kind: pocket.WriteNote, Text: "Eels here", At: ct.Point(t)})
			case "show":
				tb.show()
			}
			q := pockettest.Question(t, tb.copy.Load())
			all := func() string {
				m, _ := tb.copy.Load().Map(tb.copy.Load().Shown)
				if !slices.Equal(m.View.Markers, tb.View().Markers) || len(slices.Collect(m.View.Atlas.Since(tb.View().Atlas))) > 0 {
					t.Fatal("the pocket's map is not the screen's")
				}
				return fmt.Sprintln(tb.text(), pockettest.Answers(tb.copy.Load(), q), tb.Waiting())
			}
			want := all()
			tb.change(pockettest.WithSecret(t, tb.c))
			playtest.WantEqual(t, "the pocket", all(), want)
			if play.Paused(tb.c) {
				return
			}
		}
	})
}

func TestThePocketHasAllThatThePlayersKnowExactlyWhenNothingWaits(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		tb := seated(t, pockettest.InPlay(t))
		history := []*campaign.Campaign{tb.c}
		for range rapid.IntRange(1, 6).Draw(t, "steps") {
			switch rapid.IntRange(0, 4).Draw(t, "step") {
			case 3:
				tb.show()
			case 4:
				tb.change(rapid.SampledFrom(history).Draw(t, "undone to"))
			default:
				tb.change(ct.Change(t, tb.c))
			}
			history = append(history, tb.c)
			got, all := tb.copy.Load(), pocket.Of(tb.c, false)
			if !tb.Waiting() && !got.ReadsLike(all) {
				playtest.WantEqual(t, "with nothing waiting", tb.text(), pockettest.Text(t, all))
			}
			for f := range tb.c.Atlas().All() {
				named := func(p pocket.Place) bool { return p.Title == "Wyrm Lair" && f.Name == p.Title }
				if tb.c.Tracing().Withholds(f) && !tb.c.Tracing().Knows(f.ID) && slices.ContainsFunc(got.Maps[0].Places, named) {
					t.Fatal("the pocket has the lair, which is secret")
				}
			}
		}
	})
}

func TestTheLeadersAndTheQuartermastersChangesShowAtOnceAndLeaveNothingWaiting(t *testing.T) {
	company := rules.Company{Rations: 4, Members: []rules.Member{{Name: "Ann", Role: rules.Character}, {Name: "Bo", Role: rules.Character}}}
	tb := seated(t, ct.Must(roster.WithCompany(onTheRoad(), company)))
	for _, a := range []pocket.Act{
		{Kind: pocket.MoveMember, Name: "Bo", Number: 1}, {Kind: pocket.SetWatch, Name: "Ann", Number: 3},
		{Kind: pocket.StowGear, Text: "2 ropes"}, {Kind: pocket.HandGear, Name: "ropes", Text: "Bo"}, {Kind: pocket.StowGear, Text: "30 gp"},
	} {
		if tb.act(a); tb.Waiting() {
			t.Errorf("something waits after %+v", a)
		}
	}
	r := tb.copy.Load().Record
	playtest.WantEqual(t, "the order", r.Order, []pocket.Member{{Name: "Bo", Character: true}, {Name: "Ann", Character: true, Watch: 3}})
	playtest.WantEqual(t, "the gear", fmt.Sprintf("%d %s, %d gp", r.Gear[0].Count, r.Gear[0].Carrier, r.Haul), "2 Bo, 30 gp")
}
