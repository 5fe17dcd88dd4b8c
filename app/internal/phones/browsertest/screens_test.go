package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp"
)

// wantFit checks the screen as it stands, and keeps its picture.
func (p *phone) wantFit(name string) {
	p.t.Helper()
	p.until("probe.still()")
	if misfits := ask[[]string](p, "probe.misfits()"); len(misfits) > 0 {
		p.t.Errorf("%s, on the %s screen, has controls that are too small or off its side: %q", name, p.screen.name, misfits)
	}
	p.shoot(name)
}

func TestEveryPanelFitsAFingerAndTheScreen(t *testing.T) {
	// The Skarnmark has the fullest record. The other samples are only worth their time as pictures.
	samples := []string{"skarnmark"}
	if *shots != "" {
		samples = append(samples, "ombrava", "greywater")
	}
	for _, sample := range samples {
		t.Run(sample, func(t *testing.T) {
			tb := newTable(t, sample)
			if sample == "greywater" {
				tb.command("travel", "south until river; downstream to Saltmouth", "--from", "Wayside Inn")
			}
			p := tb.scan()
			p.shows("Who are you?")
			p.wantFit(sample + "-join")
			p.write("Your name", "Hà")
			p.tap("Join")
			p.lacks("Who are you?")
			for _, s := range []screen{upright, sideways, desk} {
				p.resize(s)
				p.do(chromedp.Reload())
				p.tour(sample)
			}
		})
	}
}

func (p *phone) tour(sample string) {
	p.t.Helper()
	p.until("probe.drawn()")
	p.wantFit(sample + "-map")
	p.tap("Places")
	p.wantFit(sample + "-places")
	p.tap(p.table.longestKey())
	p.wantFit(sample + "-key")
	p.tap("Route here")
	p.lacks("Measuring…")
	p.wantFit(sample + "-route")
	for _, control := range []string{"Today", "Record", "Report", "People", "Gear", "Order"} {
		p.tap(control)
		p.wantFit(sample + "-" + control)
	}
	p.tap("Close", "Who is at the table")
	p.wantFit(sample + "-players")
	p.tap("Close", "Show the whole map")
	p.wantFit(sample + "-whole")
}

// longestKey is the title of the place whose key has the most blocks.
func (tb *table) longestKey() (title string) {
	most := -1
	for _, place := range tb.shownMap().Places {
		if len(place.Key) > most {
			title, most = place.Title, len(place.Key)
		}
	}
	return title
}

func TestTheKeyboardHidesNoBox(t *testing.T) {
	p := marches(t).seat("Ansa")
	for _, taps := range [][]string{{"Route", "A route in words"}, {"Record", "A note"}, {"Report", "A line for the report"}} {
		p.resize(upright)
		p.tap(taps...)
		// Android makes room for its keyboard by shrinking the page.
		p.resize(screen{"keyboard", upright.width, 400, true})
		p.until(`((box) => innerHeight === 400 && document.elementFromPoint(box.left + 9, box.bottom - 4) === document.activeElement)(
			probe.control(%s).getBoundingClientRect())`, taps[1])
		p.shoot(taps[0])
	}
}
