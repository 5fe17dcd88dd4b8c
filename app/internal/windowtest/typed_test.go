package windowtest

import (
	"flag"
	"image"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/store"
)

// A boxGroup is a dialog, a panel or a lone box in which the GM writes. They are listed in boxes_test.go.
type boxGroup struct {
	name string
	// open brings the boxes into view, in the campaign that writtenIn makes.
	open  func(*gm)
	boxes []box
	// finishes are the ways to be done with the last box, before Ctrl+S.
	finishes []finish
}

// A box is one place for text that goes into the campaign.
type box struct {
	// It is found by the label at its left, or by the placeholder in it. With neither, it has the keyboard once its group is open.
	label, placeholder string
	// lines is set for a note, in which Enter starts a line.
	lines bool
	// lead is typed first, in a box whose text must start in a certain way. It is not part of what is saved.
	lead string
	// takes, if set, rules out text that the box refuses or that means something else in it, such as the commas of a list.
	takes func(string) bool
	// saved reads its text from the campaign.
	saved func(*campaign.Campaign) string
}

// A finish is what a GM does when the text is written.
type finish struct {
	name string
	do   func(*gm)
}

func byKeys(keys ...string) finish {
	return finish{strings.Join(keys, " "), func(g *gm) { g.keys(keys...) }}
}

func byButton(name string) finish {
	return finish{"a click on " + name, func(g *gm) { g.click(name) }}
}

func bySavingAtOnce() finish { return finish{"only Ctrl+S", func(*gm) {}} }

// byLeaving lists the ways out of a box that is not in a dialog.
func byLeaving() []finish {
	return []finish{bySavingAtOnce(), byKeys("Return"), byKeys("Tab"), {"a click on the status bar", func(g *gm) {
		area := g.mapArea()
		g.clickAt(image.Pt(area.Min.X+area.Dx()/2, area.Max.Y+10))
	}}}
}

// isKeptAs holds if two texts differ only as the manual says that they may: by white space
// at their ends, and in a box of one line by the kind and the amount of it between words.
func (b box) isKeptAs(typed, saved string) bool {
	if b.lines {
		return saved == typed || saved == strings.TrimSpace(typed)
	}
	return saved == typed || saved == strings.TrimSpace(typed) || saved == strings.Join(strings.Fields(typed), " ")
}

// An entry is the text for one box, and how it is put there.
type entry struct {
	text   string
	pasted bool
}

func (b box) drawEntry(t *rapid.T) entry {
	usable := ct.Typed(b.lines).Filter(func(text string) bool { return b.takes == nil || b.takes(text) })
	return entry{usable.Draw(t, "text for "+b.label), rapid.IntRange(0, 3).Draw(t, "way in") == 3}
}

func (g *gm) fill(b box, e entry) {
	if b.label != "" {
		g.clickBeside(b.label, "*")
	} else if b.placeholder != "" {
		g.click(b.placeholder)
	}
	g.keys("ctrl+a")
	if e.pasted {
		g.simulation().onThread(func() { fyne.CurrentApp().Clipboard().SetContent(b.lead + e.text) })
		g.keys("ctrl+v")
		return
	}
	for i, line := range strings.Split(b.lead+e.text, "\n") {
		if i > 0 {
			g.keys("Return")
		}
		g.write(line)
	}
}

// oneCaseEach has rapid try a property once, since each try starts the program. A -rapid.checks flag has its way.
func oneCaseEach(t *testing.T) {
	given := false
	flag.Visit(func(f *flag.Flag) { given = given || f.Name == "rapid.checks" })
	if given {
		return
	}
	checks, count := flag.Lookup("rapid.checks"), "1"
	if testing.Short() {
		// Rapid then tries a fifth as many.
		count = "5"
	}
	t.Cleanup(func() { _ = checks.Value.Set(checks.DefValue) })
	if err := checks.Value.Set(count); err != nil {
		t.Fatal(err)
	}
}

func TestAnyTextTypedIntoAnyBoxIsSavedAsTyped(t *testing.T) {
	oneCaseEach(t)
	groups := boxGroups()
	if testing.Short() {
		groups = groups[:1]
	}
	for _, group := range groups {
		for _, finish := range group.finishes {
			t.Run(group.name+"/"+finish.name, func(t *testing.T) {
				rapid.Check(t, func(r *rapid.T) {
					entries := make([]entry, len(group.boxes))
					for i, b := range group.boxes {
						entries[i] = b.drawEntry(r)
					}
					reopened := group.written(t, entries, finish)
					for i, b := range group.boxes {
						if saved := b.saved(reopened); !b.isKeptAs(entries[i].text, saved) {
							r.Errorf("box %d %q was given\n%q, and the file has\n%q", i+1, b.label, entries[i].text, saved)
						}
					}
				})
			})
		}
	}
}

// written starts the program, fills the boxes, saves and quits. It returns what the file then holds.
func (s boxGroup) written(t *testing.T, entries []entry, f finish) (reopened *campaign.Campaign) {
	simulateEvenIfShort(t, func(g *gm) {
		g.open("written", writtenIn())
		s.open(g)
		for i, b := range s.boxes {
			g.fill(b, entries[i])
		}
		f.do(g)
		g.keys("ctrl+s")
		g.simulation().stop()
		reopened = ct.Must(store.Open(g.file))
	})
	return reopened
}

func TestClosingTheWindowOffersToSaveANameThatIsBeingTyped(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("written", writtenIn())
		renameAston(g)
		g.write("Aston Magna")
		s := g.simulation()
		s.onThread(s.window().closing)
		if s.pause(time.Second); len(s.ended) > 0 {
			g.Fatal("the window closed without asking")
		}
		g.keys("Return")
		s.stop()
		if name := newest(ct.Must(store.Open(g.file))).Name; name != "Aston Magna" {
			g.Errorf("the site is saved as %q", name)
		}
	})
}
