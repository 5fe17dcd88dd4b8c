package ui

import (
	"fyne.io/fyne/v2/theme"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/check"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo/tracing"
)

// The checkPage lists the map's slips. It checks off the UI thread, and only while it is on show.
type checkPage struct {
	w        *window
	list     *rowList
	findings []check.Finding
	// checked is the map that was last sent to be checked.
	checked *tracing.Tracing
	busy    bool
}

func newCheckPage(w *window) *checkPage {
	p := &checkPage{w: w}
	p.list = newRowList(handler(w, func(i int) {
		if i < len(p.findings) {
			finding := p.findings[i]
			w.jumpTo(finding.At, finding.Feature)
			w.desk().Tell(phrase.Sentence(finding.Text))
		}
	}))
	return p
}

func (p *checkPage) sync(c *campaign.Campaign) {
	if p.busy || p.checked == c.Tracing() {
		return
	}
	p.busy, p.checked = true, c.Tracing()
	p.w.thread.aside(func() {
		findings := check.Map(c)
		p.w.thread.do(func() {
			p.show(findings)
			p.w.sync()
		})
	})
}

func (p *checkPage) show(findings []check.Finding) {
	p.busy, p.findings = false, findings
	rows := []row{{text: "Nothing is amiss.", colour: theme.ColorNamePlaceHolder}}
	if len(findings) > 0 {
		rows = nil
	}
	for _, finding := range findings {
		rows = append(rows, row{text: phrase.Sentence(finding.Text), detail: finding.Hex})
	}
	p.list.set(rows)
}
