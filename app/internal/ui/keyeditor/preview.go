package keyeditor

import (
	"slices"

	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/ui/keypage"
)

// show sets the page from the boxes.
func (e *editor) show() {
	c := e.shell.Desk().Campaign()
	book, links := keys.For(c, true), keypage.Links{Shell: e.shell, Open: e.follow, Tell: e.tell}
	theirs := book.Parse(e.place.Map, e.players.Text)
	sections := []keypage.Section{
		{Tone: keypage.ForPlayers, Paragraphs: links.Paragraphs(theirs)},
		{Tone: keypage.ForGM, Paragraphs: links.Paragraphs(book.Parse(e.place.Map, e.gm.Text))},
		{Paragraphs: links.Listed("Linked from", e.linking)},
	}
	if shown := keys.For(c, false).Parse(e.place.Map, e.players.Text); shown.Plain() != theirs.Plain() {
		const advice = "A link never tells them a name that they do not know. To choose its words, write [[Name|other words]]. For now their copy reads:"
		sections = append(sections, keypage.Section{Paragraphs: []keypage.Paragraph{
			{Kind: markup.Rule}, keypage.Line(keypage.Faint(advice)), keypage.Line(keypage.Run{Text: shown.Plain(), Style: markup.Style{Italic: true}}),
		}})
	}
	if !slices.ContainsFunc(sections, func(s keypage.Section) bool { return len(s.Paragraphs) > 0 }) {
		sections[0] = keypage.Section{Paragraphs: []keypage.Paragraph{keypage.Line(keypage.Faint("Nothing is written yet. Whatever you type is kept at once."))}}
	}
	e.page.Set(sections)
}

func (e *editor) whenTheyGetIt() string {
	c := e.shell.Desk().Campaign()
	probe := e.key()
	probe.Notes = "words"
	if next, err := keys.Put(c, probe); err == nil {
		if entry, _ := keys.For(next, false).Entry(e.place); entry.Notes != "" {
			return "The players know this place, so this goes into their handouts."
		}
	}
	if e.place.Feature == 0 {
		return "The players get this once they have been here."
	}
	return "The players get this once they have been here, or have been told of it."
}
