// Package keyeditor is the dialog in which a key is written. Each letter goes into the campaign
// as it is typed, so there is nothing to save and nothing to lose. It knows no panel.
package keyeditor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/contribute"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/textpage"
)

// An editor is the two parts of one key, beside the page that they make.
type editor struct {
	shell  kit.Shell
	dialog *kit.Dialog
	place  campaign.Place
	// players and gm are the two boxes, and last is the one that had the keyboard last.
	players, gm, last *writer
	// given is ticked to put the key's slip on the maps, or for a cell, to give the players their part at once.
	given   *widget.Check
	page    *textpage.Page
	news    *widget.Label
	refused error
	// linking are the keys that link to this one.
	linking []keys.Entry
	// catchUp brings the page and the window up to date, once for however many letters have come meanwhile.
	catchUp func()
	// The typing is one undo step, which has led from before to the version after.
	before *campaign.Campaign
	after  edit.Version
	// opened is the campaign that the boxes were filled from. Players may have written in the key since.
	opened *campaign.Campaign
}

// Open opens a place's key. What is typed first goes into the players' part.
func Open(shell kit.Shell, place campaign.Place) {
	c := shell.Desk().Campaign()
	e := &editor{shell: shell, place: place, opened: c, page: textpage.New(), news: kit.ProblemLine()}
	e.linking = keys.For(c, true).LinksTo(keys.ToPlace(place))
	e.catchUp = shell.Thread().Coalesced(func() {
		e.show()
		shell.Sync()
	})
	suggester := keys.NewSuggester(c, place.Map)
	names := func(typed string) []keys.Suggestion { return suggester.Suggest(typed, mostSuggestions) }
	e.players = newWriter(shell.Canvas(), "What they see, hear and smell. Type [[ to link to a place or a person.", names, e.write)
	e.gm = newWriter(shell.Canvas(), "Who is here, what they want, and what is hidden. Type [[ to link to a place, a person or a table. Dice such as 2d6 roll at a click.", names, e.write)
	e.given = widget.NewCheck(kit.IfElse(place.Feature == 0, "Give the players their part", "Number it on the maps"), func(bool) {
		e.write()
		e.players.hint.SetText(e.whenTheyGetIt())
		shell.Canvas().Focus(e.last)
	})
	e.fill(keys.Of(c, place))
	e.players.hint.Text, e.gm.hint.Text = e.whenTheyGetIt(), "The players never get this. Tab goes between the two parts, and Esc closes."

	entry, _ := keys.For(c, true).Entry(place)
	room := shell.Canvas().Size()
	width, height := min(1100, room.Width-80), min(760, room.Height-150)
	e.dialog = shell.Dialogs().Ask(kit.FitWidth("The key of "+phrase.OneLine(entry.Title), width), kit.AtLeast(0, height, e.layOut()), width, "Done")
	for _, w := range []*writer{e.players, e.gm} {
		w.focused = func() { e.last = w }
		w.OnLeft = func(escaped bool) {
			if escaped {
				fyne.Do(e.dialog.Close)
			}
		}
	}
	e.dialog.Live = true
	// A person or a table that is made from here brings its link to life.
	e.dialog.Uncovered = e.catchUp
	e.dialog.OnClosed(func() { shell.Desk().SetTyping("") })
	e.players.TakeFocus(e.players)
	e.show()
}

func (e *editor) fill(k campaign.Key) {
	e.players.Fill(k.Notes)
	e.gm.Fill(k.GMNotes)
	e.last, e.given.Checked = e.players, k.Marked
	if e.place.Feature == 0 {
		// A key that is written ahead of the party must not show them where to go, even if they have put a note there.
		e.given.Checked = keys.GivenByGM(e.opened, k)
	}
}

func (e *editor) layOut() fyne.CanvasObject {
	writing := container.NewGridWithRows(2, e.players.withRow(kit.Heading("For the players, to read aloud")), e.gm.withRow(kit.Heading("For you alone")))
	reading := container.NewBorder(kit.Heading("As you will read it in Play"), e.news, nil, nil, e.page)
	bar := container.NewHBox(append(e.markButtons(), layout.NewSpacer(), e.given)...)
	split := container.NewHSplit(container.NewPadded(writing), container.NewPadded(reading))
	split.Offset = 0.6
	return container.NewBorder(bar, nil, nil, nil, split)
}

func (e *editor) key() campaign.Key {
	return campaign.Key{Place: e.place, Notes: e.players.Text, GMNotes: e.gm.Text, Marked: e.given.Checked, Withheld: !e.given.Checked}
}

// write puts the boxes into the campaign. It starts each time from before the typing, so that only the finished words are remembered as a revision.
func (e *editor) write() {
	const step = "write a key"
	d := e.shell.Desk()
	if d.Version() != e.after {
		e.before = d.Campaign()
		d.SetTyping("")
	}
	e.before = contribute.CatchUp(e.before, d.Campaign())
	d.Type(step, step, func(c *campaign.Campaign) (*campaign.Campaign, error) {
		return keys.Put(e.before, contribute.WithNotesSince(e.opened, c, e.key()))
	})
	e.after, e.refused = d.Version(), kit.Refusal(e.shell)
	kit.SetProblem(e.news, e.refused)
	e.catchUp()
}

func (e *editor) tell(text string, problem bool) {
	kit.SetText(e.news, text, kit.IfElse(problem, widget.DangerImportance, widget.HighImportance))
	e.news.Show()
}

// follow turns the editor to the key that a link leads to.
func (e *editor) follow(target keys.Target) {
	if target.Kind != keys.PlaceTarget {
		e.tell(target.Name+" has a card under Record, People.", false)
	} else if e.refused == nil {
		e.dialog.Close()
		kit.Later(e.shell, func() { Open(e.shell, target.Place) })
	}
}
