package desk_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	pt "pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/contribute"
	wt "pathcrawl/app/internal/contribute/contributetest"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/app/internal/record"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

func deskOf(c *campaign.Campaign) *desk.Desk {
	return desk.New(c, func() edit.SizeCheck { return new(store.SizeChecker).Check })
}

func receive(t rapid.TB, d *desk.Desk, act pocket.Act) {
	t.Helper()
	if _, err := d.Receive(act); err != nil {
		t.Fatal(err)
	}
}

func entry(text string) pocket.Act { return wt.Line(pocket.WriteEntry, text) }

func renaming(id atlas.ID, name string) edit.Change {
	return func(c *campaign.Campaign) (*campaign.Campaign, error) {
		f, _ := c.Atlas().Get(id)
		f.Name = name
		return c.Change(f)
	}
}

// timesTold counts a text in the players' report, keys and cards.
func timesTold(c *campaign.Campaign, text string) int {
	all := pt.Told(c, false)
	for _, e := range keys.For(c, false).Everything() {
		all = append(all, e.Notes)
	}
	for _, p := range c.Record.People {
		all = append(all, p.Notes)
	}
	return strings.Count(strings.Join(all, "\n"), text)
}

// A tableModel says, apart from the desk, what should have become of each writing.
type tableModel struct {
	sent      []pocket.Act
	withdrawn map[string]bool
	// steps has an entry for each of the GM's steps: the id that it struck, or "". The first done of them have not been undone.
	steps []string
	done  int
}

func (m *tableModel) step(struck string) {
	m.steps = append(m.steps[:m.done], struck)
	m.done++
}

func (m *tableModel) check(t *rapid.T, c *campaign.Campaign) {
	var want, got []string
	for _, act := range m.sent {
		times := 0
		if !m.withdrawn[act.ID] && !slices.Contains(m.steps[:m.done], act.ID) {
			want, times = append(want, act.ID), 1
		}
		if act.Kind == pocket.StowGear {
			pt.WantEqual(t, "the item "+act.ID, c.Record.ItemNamed(act.ID) >= 0, times == 1)
		} else {
			pt.WantEqual(t, "the times that the record has "+act.ID, timesTold(c, act.ID), times)
		}
	}
	for _, w := range pocket.WritingsIn(c) {
		got = append(got, w.ID)
	}
	pt.WantEqual(t, "the writings", got, want)
}

func TestNoOrderOfWritingsEditsDaysAndUndoingLosesAWritingOrDoesItTwice(t *testing.T) {
	first := wt.Table()
	note, town := wt.Note(first, "", 0, 0), ct.Named(first, "Oakford").ID
	rapid.Check(t, func(t *rapid.T) {
		d, m, count := deskOf(first), &tableModel{withdrawn: map[string]bool{}}, 0
		fresh := func() string {
			count++
			return fmt.Sprintf("w%dx", count)
		}
		write := func(t *rapid.T) {
			act := note
			act.ID, act.Kind = fresh(), rapid.SampledFrom([]pocket.ActKind{pocket.WriteNote, pocket.WriteEntry, pocket.MeetPerson, pocket.StowGear}).Draw(t, "kind")
			act.Text, act.At[0], act.At[1] = act.ID, rapid.SampledFrom([]float64{14, 44, 50}).Draw(t, "x"), 61
			if act.Kind == pocket.MeetPerson {
				act.Text = "Tam: " + act.ID
			}
			receive(t, d, act)
			m.sent = append(m.sent, act)
		}
		anySent := func(t *rapid.T) pocket.Act {
			if m.sent == nil {
				t.Skip()
			}
			return rapid.SampledFrom(m.sent).Draw(t, "writing")
		}
		t.Repeat(map[string]func(*rapid.T){
			"":           func(t *rapid.T) { m.check(t, d.Campaign()) },
			"write":      write,
			"send again": func(t *rapid.T) { receive(t, d, anySent(t)) },
			"withdraw": func(t *rapid.T) {
				act := anySent(t)
				receive(t, d, wt.Withdrawal(act))
				m.withdrawn[act.ID] = true
			},
			"strike": func(t *rapid.T) {
				id := anySent(t).ID
				if d.Do("strike", func(c *campaign.Campaign) (*campaign.Campaign, error) { return contribute.Strike(c, id) }) {
					m.step(id)
				}
			},
			"type round a writing": func(t *rapid.T) {
				d.Type("rename", "name", renaming(town, fmt.Sprint("Tow ", count)))
				write(t)
				d.Type("rename", "name", renaming(town, fmt.Sprint("Town ", count)))
				d.SetTyping("")
				m.step("")
			},
			"work in the background": func(t *rapid.T) {
				d.DoInBackground("rename", renaming(town, fmt.Sprint("Slow ", count)), func() {})
				write(t)
				d.Settle()
				m.step("")
			},
			"play and overrule": func(t *rapid.T) {
				// With cues, the lair and the players' own notes make private pauses.
				d.Day.Manner = play.Manner{Pause: true, Cues: rapid.Bool().Draw(t, "cues")}
				if !d.Day.Order(play.Order{Do: rapid.SampledFrom([]play.OrderKind{play.GoOn, play.Camp}).Draw(t, "order")}) {
					return
				}
				m.step("")
				write(t)
				if err := d.Day.Overrule(nil); err != nil {
					t.Fatal(err)
				}
				m.step("")
			},
			"undo": func(t *rapid.T) {
				for range rapid.IntRange(1, 4).Draw(t, "times") {
					pt.WantEqual(t, "that there is a step to undo", d.StepBack(), m.done > 0)
					m.done = max(0, m.done-1)
				}
			},
			"redo": func(t *rapid.T) {
				pt.WantEqual(t, "that there is a step to redo", d.StepForward(), m.done < len(m.steps))
				m.done = min(len(m.steps), m.done+1)
			},
		})
		m.check(t, pt.Reopened(d.Campaign()))
	})
}

func TestAnyWritingsCaughtUpAcrossAnyPlayGiveACampaignThatOpensAgain(t *testing.T) {
	first := wt.Table()
	on := pocket.Of(first, false).Shown
	rapid.Check(t, func(t *rapid.T) {
		d := deskOf(first)
		for range rapid.IntRange(1, 5).Draw(t, "steps") {
			d.Do("play", func(c *campaign.Campaign) (*campaign.Campaign, error) { return ct.Act(t, c)(c), nil })
			for range 3 {
				_, _ = d.Receive(wt.Act(t, on)) // many are refused
			}
		}
		want := pocket.WritingsIn(d.Campaign())
		for d.StepBack() {
			pt.WantEqual(t, "the writings", pocket.WritingsIn(pt.Reopened(d.Campaign())), want)
		}
	})
}

func TestAWritingLeavesTheDuskTheDraftAndTheSelectionAsTheyWere(t *testing.T) {
	d := deskOf(pt.Prairie(pt.NoEncounters("bx", "use.getting_lost", "false"), pt.RuinAt("Far", atlas.Major, 200, 200)))
	d.Day.Manner = play.Manner{Pause: true}
	draft := planning.Request{From: "@100,100", Route: "east 30 miles"}
	d.Route.SetDraft(draft)
	d.Day.Order(play.Order{})
	pt.WantEqual(t, "the prompt at first", d.Day.Prompt().Heading, "Dusk")
	d.Selection.Select(ct.Named(d.Campaign(), "Far").ID)
	before := d.Campaign()

	receive(t, d, entry("Tired."))
	pt.WantEqual(t, "the prompt", d.Day.Prompt().Heading, "Dusk")
	pt.WantEqual(t, "the selection", len(d.Selection.Features()), 1)
	pt.WantEqual(t, "the notice", d.Notice().Text, "Ann wrote: Tired.")
	if d.Campaign() == before {
		t.Error("the campaign would still count as saved")
	}
	d.Undo()
	pt.WantEqual(t, "the draft after an undo", d.Route.Draft().Route, draft.Route)
}

func TestALinkFollowsANameThatIsTypedRoundAWriting(t *testing.T) {
	c := wt.Table()
	keep, town := ct.Named(c, "Highkeep"), ct.Named(c, "Oakford").ID
	keep.Notes = "See [[Oakford]]."
	d := deskOf(ct.Must(c.Change(keep)))
	d.Type("rename", "name", renaming(town, ""))
	receive(t, d, entry("Hello."))
	d.Type("rename", "name", renaming(town, "Elmford"))
	pt.WantEqual(t, "the key", ct.Named(d.Campaign(), "Highkeep").Notes, "See [[Elmford]].")
}

func TestAWritingDoesNotCoverAProblemOrAnEncounterAndTellsOfASecretNamesake(t *testing.T) {
	c, _, _ := record.MeetPerson(wt.Table().WithRules(ct.Rules(rules.Default)), "Old Meg: a hag", true)
	d := deskOf(c)
	d.Refuse(errors.New("no room"))
	receive(t, d, entry("One."))
	pt.WantEqual(t, "the problem", d.Notice().Text, "No room")

	d.Day.Manner = play.Manner{Pause: true, Overrules: map[int]int{0: 1}}
	d.Day.Order(play.Order{Do: play.Call, Errand: rules.Errand{Kind: rules.Attention}})
	receive(t, d, entry("Two."))
	if !strings.Contains(d.Notice().Text, "encounter!") {
		t.Errorf("the notice is %q", d.Notice().Text)
	}

	d.Undo()
	receive(t, d, wt.Line(pocket.MeetPerson, "Old Meg: kind"))
	pt.WantEqual(t, "the notice", d.Notice(), edit.Notice{Text: "Ann made a card for Old Meg. Your secret one is now Old Meg (secret)", Secret: true})
}

func TestAPlayersRollIsAnOrderThatLeavesTheGMsMapAndDraftAlone(t *testing.T) {
	c := wt.Table().WithRules(pt.NoEncounters("isla-grande"))
	d := deskOf(ct.Must(c.AddMap(campaign.NewSheet("Cave", atlas.DungeonMap, atlas.Feet))).WithOpen(0))
	d.Day.Manner = play.Manner{Pause: true, Table: play.OpenDice}
	d.Day.Order(play.Order{})
	wanted := func() string { return pocket.WantedIn(d.Campaign()).For }
	roll := func() pocket.Act { return pocket.Act{Kind: pocket.RollDice, Name: pocket.WantedIn(d.Campaign()).ID} }
	first, act, journey := wanted(), roll(), pt.PartyOf(d.Campaign()).Journey.Words

	d.Route.SetDraft(planning.Request{Route: "to Saltmouth"})
	receive(t, d, act)
	if _, err := d.Receive(act); err == nil || wanted() == first {
		t.Errorf("the same roll again gave %v, and the day waits for %s", err, wanted())
	}
	pt.WantEqual(t, "the draft and the journey", []string{d.Route.Draft().Route, pt.PartyOf(d.Campaign()).Journey.Words}, []string{"to Saltmouth", journey})
	if err := d.Day.Overrule(map[int]int{0: 7}); err != nil {
		t.Fatal(err)
	}
	report, _ := d.Day.Played()
	pt.WantEqual(t, "the overruled total", report.Throws[0].Total, 7)
	d.Undo()
	d.Undo()
	pt.WantEqual(t, "the roll that is wanted after undoing both", wanted(), first)

	d.Look(1)
	receive(t, d, roll())
	if d.Campaign().Open != 1 || wanted() == first {
		t.Errorf("map %d is open, and the day waits for %s", d.Campaign().Open, wanted())
	}
}
