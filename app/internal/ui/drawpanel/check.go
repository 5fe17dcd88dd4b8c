package drawpanel

import (
	"fyne.io/fyne/v2/theme"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/check"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/mapview"
	"pathcrawl/geo/tracing"
)

// The checkPage lists the likely mistakes on the map. It checks in the background, and only while it is on show.
type checkPage struct {
	shell    kit.Shell
	list     *kit.RowList
	findings []check.Finding
	// checked is the map that was last sent to be checked.
	checked *tracing.Tracing
	busy    bool
}

func newCheckPage(shell kit.Shell, view *mapview.View) *checkPage {
	p := &checkPage{shell: shell}
	p.list = kit.NewRowList(kit.Handler(shell, func(i int) {
		if i < len(p.findings) {
			finding := p.findings[i]
			view.JumpTo(shell, finding.At, finding.Feature)
			shell.Desk().Tell(phrase.Sentence(finding.Text))
		}
	}))
	return p
}

func (p *checkPage) sync(c *campaign.Campaign) {
	if p.busy || p.checked == c.Tracing() {
		return
	}
	p.busy, p.checked = true, c.Tracing()
	p.shell.Thread().Go(func() {
		findings := check.Map(c)
		p.shell.Thread().Do(func() {
			p.show(findings)
			p.shell.Sync()
		})
	})
}

func (p *checkPage) show(findings []check.Finding) {
	p.busy, p.findings = false, findings
	rows := []kit.Row{{Text: "Nothing is amiss.", Colour: theme.ColorNamePlaceHolder}}
	if len(findings) > 0 {
		rows = nil
	}
	for _, finding := range findings {
		rows = append(rows, kit.Row{Text: phrase.Sentence(finding.Text), Detail: finding.Hex})
	}
	p.list.Set(rows)
}
