//go:build window

package windowtest

import (
	"image"
	"regexp"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/tray"
	"pathcrawl/app/internal/zones"
)

// paste puts text on X11's clipboard, as another program would, and presses Ctrl+V.
func (s *screen) paste(text string) {
	s.Helper()
	x, err := xgb.NewConnDisplay(s.display)
	s.check(err)
	defer x.Close()
	clipboard, err := xproto.InternAtom(x, false, uint16(len("CLIPBOARD")), "CLIPBOARD").Reply()
	s.check(err)
	owner, err := xproto.NewWindowId(x)
	s.check(err)
	s.check(xproto.CreateWindowChecked(x, 0, owner, xproto.Setup(x).DefaultScreen(x).Root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil).Check())
	s.check(xproto.SetSelectionOwnerChecked(x, owner, clipboard.Atom, xproto.TimeCurrentTime).Check())
	s.keys("ctrl+v")
	s.until("the window to ask for the clipboard", func() bool {
		event, _ := x.PollForEvent()
		e, asked := event.(xproto.SelectionRequestEvent)
		if asked {
			xproto.ChangeProperty(x, xproto.PropModeReplace, e.Requestor, e.Property, e.Target, 8, uint32(len(text)), []byte(text))
			given := xproto.SelectionNotifyEvent{Time: e.Time, Requestor: e.Requestor, Selection: e.Selection, Target: e.Target, Property: e.Property}
			s.check(xproto.SendEventChecked(x, false, e.Requestor, 0, string(given.Bytes())).Check())
		}
		return asked
	})
	s.still()
}

func TestAGMPastesATableFromASpreadsheetAndUsesItForAZone(t *testing.T) {
	var (
		newTable, useFor = image.Pt(862, 554), image.Pt(520, 514)
		firstZone, save  = image.Pt(440, 293), image.Pt(688, 547)
	)
	g := atTheSkarnmark(t)
	g.keys("shift+e")
	g.still()
	g.click(newTable)
	g.still()
	g.paste("Moor road\t\r\nd6\tEncounter\r\n1–4\t2d6 wolves\r\n5–6\tA naïve pedlar\r\n")
	g.click(useFor)
	g.still()
	g.click(firstZone)
	g.still()
	g.click(save)
	c := g.saved("the table, in use", func(c *campaign.Campaign) bool { return zones.Areas(c)[0].Encounters == "[Moor road]" })
	entry := regexp.MustCompile(`^(Moor road: )?(\d+ wolves|A naïve pedlar)( \(GM alone\))?$`)
	for _, e := range zones.Upcoming(c, zones.Areas(c)[0], 20)[len(zones.Areas(c)[0].Listed):] {
		if !entry.MatchString(e.What) {
			t.Errorf("the zone has %q", e.What)
		}
	}
	g.keys("ctrl+shift+d")
	g.enter("moor")
	g.saved("a roll on it", func(c *campaign.Campaign) bool { return entry.MatchString(tray.LastRoll(c)) })
	g.keys("ctrl+z", "ctrl+z")
	g.saved("one undo to take back the table and its use", func(c *campaign.Campaign) bool {
		return len(c.Shelf.Tables()) == 0 && zones.Areas(c)[0].Encounters != "[Moor road]"
	})
	g.quit()
}
