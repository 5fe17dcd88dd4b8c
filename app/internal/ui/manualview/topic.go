package manualview

import (
	"net/url"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/textpage"
	"pathcrawl/docs"
	"pathcrawl/render/backdrop"
)

// show lays out the present topic, a section to a block, and scrolls to the first of the words being searched for.
func (r *reader) show() {
	t := r.manual[r.present()]
	lines := []textpage.Paragraph{{Kind: markup.Heading, Runs: []textpage.Run{{Text: t.Title}}}}
	lines = append(lines, textpage.Paragraphs(t.Blocks, r.runsOf, pictureOf)...)
	if next := r.present() + 1; next < len(r.manual) {
		lines = append(lines, textpage.Line(textpage.Run{Text: "Next: " + r.manual[next].Title, Do: func() { r.visit(next) }}))
	}
	sections := make([]textpage.Section, len(lines))
	for i := range lines {
		sections[i].Paragraphs = lines[i : i+1]
	}
	r.page.Set(sections)
	first := slices.IndexFunc(t.Blocks, func(b markup.Block) bool { return r.finds(markup.Plain([]markup.Block{b})) })
	r.page.ScrollTo(kit.IfElse(first > 0 && !r.finds(t.Title), first+1, 0))
	kit.SetEnabled(r.back, len(r.visited) > 1)
	r.fillList()
}

// finds reports whether a text has any of the words being searched for.
func (r *reader) finds(text string) bool {
	return slices.ContainsFunc(strings.Fields(r.search.Text), func(word string) bool { return strings.Contains(strings.ToLower(text), strings.ToLower(word)) })
}

// runsOf makes a link of a span that leads to a topic or to the web, and picks out the words being searched for.
func (r *reader) runsOf(s markup.Span) (runs []textpage.Run) {
	run := textpage.Run{Text: s.Text, Style: s.Style}
	if to := r.manual.Follow(r.manual[r.present()].Page, s.Address); s.Address != "" && to >= 0 {
		run.Do = func() { r.visit(to) }
	} else if address, err := url.Parse(s.Address); err == nil && address.Scheme == "https" {
		// With no browser there is nothing else to try.
		run.Do = func() { _ = fyne.CurrentApp().OpenURL(address) }
	}
	if run.Do != nil || !r.finds(s.Text) {
		return []textpage.Run{run}
	}
	for word := range strings.SplitAfterSeq(s.Text, " ") {
		runs = append(runs, textpage.Run{Text: word, Style: s.Style})
		if last := &runs[len(runs)-1]; r.finds(word) {
			last.Colour, last.Bold = theme.ColorNameError, true
		}
	}
	return runs
}

func pictureOf(b markup.Block) campaign.Picture {
	data, _ := docs.Files.ReadFile(b.Picture) // with none there is nothing to decode
	picture, err := backdrop.New(data)
	if err != nil {
		return nil
	}
	return picture
}
