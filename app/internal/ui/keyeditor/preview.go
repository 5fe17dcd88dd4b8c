package keyeditor

import (
	"slices"

	"pathcrawl/app/internal/contribute"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/ui/keypage"
	"pathcrawl/app/internal/ui/textpage"
)

// show sets the page from the boxes.
func (e *editor) show() {
	c := e.shell.Desk().Campaign()
	book, links := keys.For(c, true), keypage.Links{Shell: e.shell, Open: e.follow, Tell: e.tell}
	notes := contribute.WithNotesSince(e.opened, c, e.key()).Notes
	theirs := book.Parse(e.place.Map, notes)
	sections := []textpage.Section{
		{Tone: textpage.ForPlayers, Paragraphs: links.Paragraphs(theirs)},
		{Tone: textpage.ForGM, Paragraphs: links.Paragraphs(book.Parse(e.place.Map, e.gm.Text))},
		{Paragraphs: links.Listed("Linked from", e.linking)},
	}
	if shown := keys.For(c, false).Parse(e.place.Map, notes); shown.Plain() != theirs.Plain() {
		const advice = "A link never tells them a name that they do not know. To choose its words, write [[Name|other words]]. For now their copy reads:"
		sections = append(sections, textpage.Section{Paragraphs: []textpage.Paragraph{
			{Kind: markup.Rule}, textpage.Line(textpage.Faint(advice)), textpage.Line(textpage.Run{Text: shown.Plain(), Style: markup.Style{Italic: true}}),
		}})
	}
	if !slices.ContainsFunc(sections, func(s textpage.Section) bool { return len(s.Paragraphs) > 0 }) {
		sections[0] = textpage.Section{Paragraphs: []textpage.Paragraph{textpage.Line(textpage.Faint("Nothing is written yet. Whatever you type is kept at once."))}}
	}
	e.page.Set(sections)
}

func (e *editor) whenTheyGetIt() string {
	probe := e.key()
	probe.Notes, probe.Withheld = "words", probe.Withheld && e.place.Feature == 0
	next, err := keys.Put(e.shell.Desk().Campaign(), probe)
	switch {
	case err == nil && keys.PlayersHaveWhole(next, probe):
		return "The players have this, in their handouts."
	case e.place.Feature == 0:
		return "The players get this, and a number on their map, only if you give it to them."
	default:
		return "The players get this once they have been here. A rumour gives them only a first line that starts with >."
	}
}
