package recordpanel

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/contribute"
	"pathcrawl/app/internal/ui/kit"
)

// writingsAtATime is how many are listed at first, and how many more at each asking.
const writingsAtATime = 30

// The writingsPage is what the players have written from their phones, the latest first.
type writingsPage struct {
	shell  kit.Shell
	scroll *container.Scroll
	lines  *fyne.Container
	// most is how many of the writings may be listed, and listed are those that are.
	most   int
	listed []campaign.Writing
}

func newWritingsPage(shell kit.Shell) *writingsPage {
	p := &writingsPage{shell: shell, lines: container.New(layout.NewCustomPaddedVBoxLayout(0)), most: writingsAtATime}
	p.scroll = container.NewVScroll(p.lines)
	return p
}

func (p *writingsPage) content() fyne.CanvasObject { return p.scroll }

func (p *writingsPage) fill(c *campaign.Campaign) {
	all := c.Record.Writings
	latest := all[max(0, len(all)-p.most):]
	if slices.Equal(latest, p.listed) {
		return
	}
	p.listed, p.lines.Objects = latest, nil
	for _, w := range slices.Backward(latest) {
		p.lines.Objects = append(p.lines.Objects, p.line(c, w), widget.NewSeparator())
	}
	if len(latest) < len(all) {
		p.lines.Objects = append(p.lines.Objects, widget.NewButton("Earlier ones", p.shell.Callback(func() {
			p.most += writingsAtATime
			p.fill(p.shell.Desk().Campaign())
		})))
	}
	p.lines.Refresh()
	p.scroll.Refresh()
}

func (p *writingsPage) line(c *campaign.Campaign, w campaign.Writing) fyne.CanvasObject {
	const width, overlap = 290, -9
	head, words := kit.ClippedLabel(), kit.WrappedTo(width, chronicle.WritingWords(w))
	head.Text, head.TextStyle.Bold = fmt.Sprintf("%s: %s", w.By, chronicle.WritingFacts(c, w)), true
	var end fyne.CanvasObject = container.NewCenter(widget.NewButton("Strike", p.shell.Callback(func() { p.strike(w) })))
	if w.IsRemoved() {
		end = widget.NewLabel(string(w.State))
		head.TextStyle, words.TextStyle = fyne.TextStyle{Italic: true}, fyne.TextStyle{Italic: true}
	}
	line := container.New(layout.NewCustomPaddedVBoxLayout(overlap), container.NewBorder(nil, nil, nil, container.NewPadded(end), head))
	line.Add(words)
	if w.State == campaign.Lapsed {
		line.Add(kit.WrappedTo(width, "(It has no effect: what it acted on was undone.)"))
	}
	return line
}

func (p *writingsPage) strike(w campaign.Writing) {
	d := p.shell.Desk()
	if d.Do("strike what "+w.By+" wrote", func(c *campaign.Campaign) (*campaign.Campaign, error) { return contribute.Strike(c, w.ID) }) {
		d.Tell("Struck, and gone from the players' phones. Undo brings it back")
	}
}
