package windowtest

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"net/http"
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/store"
)

// atOakford has a party that has set out along the King's Road.
func atOakford() *campaign.Campaign {
	return ct.Must(ct.SetOut(ct.ProvingGround(), "Oakford", "to Highkeep"))
}

// withAPhone opens a campaign, turns the phones on, and has Ana join.
func (g *gm) withAPhone(c *campaign.Campaign) *phone {
	g.Helper()
	g.useFreePort()
	g.open("campaign", c)
	ana := g.join(g.startPhones(), "Ana")
	g.sees("Phones: Ana")
	g.until("the map to reach the phone", func() bool { return ana.copy().Shown != "" })
	return ana
}

// reportOf is the report of a saved campaign.
func (g *gm) reportOf(file string) string {
	g.Helper()
	g.pathcrawl("report", file, "-o", file+".html")
	report, err := os.ReadFile(file + ".html")
	g.check(err)
	return string(report)
}

func TestTheCodeInTheWindowAndOnTheTVOpensThePageUntilItIsReplacedOrThePhonesGoOff(t *testing.T) {
	simulateInRealTime(t, func(g *gm) {
		port := g.useFreePort()
		g.open("campaign", atOakford())
		g.wantStatus(fmt.Sprintf("http://127.0.0.1:%d/", port), 0)

		g.do("Players' phones")
		first := g.scan("")
		g.sees("This computer is on no local network*")
		if status, page := g.fetch(first, ""); status != http.StatusOK || !bytes.Contains(page, []byte("<html")) || !strings.HasPrefix(first, fmt.Sprintf("http://127.0.0.1:%d/", port)) {
			g.Fatalf("%s answers with %d: %s", first, status, page)
		}
		g.click("Copy")
		if copied := fyne.CurrentApp().Clipboard().Content(); copied != first {
			g.Errorf("%q was copied, not %q", copied, first)
		}
		g.join(first, "Ana")
		g.sees("Joined: Ana.")
		g.click("Close")

		onTV := func(want string) {
			g.Helper()
			g.playersSee("the code "+want, func(tv *image.RGBA) bool { return codeIn(tv) == want })
		}
		g.openPlayers()
		onTV(first)
		g.click("Put the code away")
		onTV("")
		g.do("The code for joining")
		onTV(first)

		g.click("Phones: Ana")
		g.click("Replace the address")
		second := g.scan(first)
		onTV(second)
		g.sees("Nobody has joined yet.")
		g.wantStatus(first, http.StatusNotFound)
		g.wantStatus(second, http.StatusOK)

		g.click("Turn the phones off")
		onTV("")
		g.wantStatus(second, 0)
		g.wantWords(false, "Phones*")
		g.quit()
	})
}

func TestABookmarkWorksNextWeekAndNeverForAnotherCampaign(t *testing.T) {
	simulateInRealTime(t, func(g *gm) {
		bookmark := g.withAPhone(atOakford()).address
		g.saved("the campaign", func(*campaign.Campaign) bool { return true })
		g.quit()
		g.wantStatus(bookmark, 0)
		token := strings.Split(bookmark, "/")[3]
		if file, err := os.ReadFile(g.file); err != nil || bytes.Contains(file, []byte(token)) {
			g.Fatalf("the campaign file has the token, or cannot be read: %v", err)
		}

		g.start(g.file)
		g.wantStatus(bookmark, 0)
		if again := g.startPhones(); again != bookmark {
			g.Fatalf("the address was %s, and is %s", bookmark, again)
		}

		other := g.path("other" + store.Extension)
		g.check(store.Save(other, ct.ProvingGround()))
		g.keys("ctrl+o")
		g.enter(other)
		g.sees("The players' phones are off*")
		g.wantStatus(bookmark, 0)
		g.wantStatus(g.startPhones(), http.StatusOK)
		g.wantStatus(bookmark, http.StatusNotFound)
	})
}

func TestATakenPortIsToldOfAndATunnelsNameIsAnswered(t *testing.T) {
	simulateInRealTime(t, func(g *gm) {
		port, release := g.takePort()
		defer release()
		g.usePort(port)
		g.simulation().networks = []string{"127.0.0.1"}
		g.open("campaign", atOakford())
		g.do("Players' phones")
		address := g.scan("")
		g.until("word of the port", func() bool {
			return strings.Contains(strings.Join(g.texts(), " "), fmt.Sprintf("Port %d is taken", port))
		})
		answers := func() int { status, _ := g.fetch(address, "", "table.example.org"); return status }
		if answers() != http.StatusNotFound {
			g.Error("a name that the GM never gave is answered")
		}

		g.clickBeside("Tunnel", "*")
		g.enter("not a host")
		g.sees(`"not a host" is not a host's name*`)
		g.wantStatus(address, http.StatusOK)

		g.clickBeside("Tunnel", "*")
		g.retype("https://table.example.org")
		if remote, want := g.scan(address), "https://table.example.org/"+strings.Split(address, "/")[3]+"/"; remote != want || answers() != http.StatusOK {
			g.Errorf("the code says %s, not %s, and that name is answered with %d", remote, want, answers())
		}
	})
}

func TestWithPhonesAloneNewTracingWaitsForF9AndTheGMsPointerReachesThem(t *testing.T) {
	simulateInRealTime(t, func(g *gm) {
		ana := g.withAPhone(atOakford())
		g.sees("All is shown")
		g.rightClickMap(44, 79)
		g.click("Reveal")
		g.sees("Show players  (F9)")
		// What Ana writes goes at once, so the copy that has it was made after the reveal.
		ana.jot("We left at dawn")
		ana.holds("We left at dawn")
		if bytes.Contains(ana.state(), []byte("Old Mill")) {
			g.Fatal("the village did not wait")
		}
		g.keys("F9")
		ana.holds("Old Mill")
		g.sees("All is shown")

		g.do("Live updates")
		g.rightClickMap(70, 69)
		g.click("Reveal")
		ana.holds("Broken Tower")

		g.do("Flash the pointer")
		ana.hears(fmt.Sprintf(`{"by":"GM","map":%q`, ana.copy().Shown))
	})
}

func TestAProposedRouteIsTakenWithOneClickAndWalkedIntoALakeThatThePlayersDidNotKnow(t *testing.T) {
	simulateInRealTime(t, func(g *gm) {
		// Stillwater's east shore is at x = 86, which is 18 miles from the party.
		ana := g.withAPhone(ct.Travelled(ct.ProvingGround(), "@105,49", "straight to @104,49", 0))
		if bytes.Contains(ana.state(), []byte("Stillwater")) {
			g.Fatal("the players know of the lake")
		}
		blue := func() int {
			around := image.Rectangle{g.at(62, 51), g.at(70, 47)}
			return count(g.shot(), around, func(r, _, b int) bool { return b > r+0x20 })
		}
		plain := blue()
		ana.propose("straight to @104,30")
		g.click("Decline")
		ana.hears(`"by":"Ana","taken":false`)

		ana.propose("straight to @60,49")
		g.sees("Ana proposes: straight to @60,49")
		g.sees("7.3 hexes · 44 mi*")
		g.until("the line on the GM's map", func() bool { return blue() > plain+40 })
		g.click("Take it")
		ana.hears(`"by":"Ana","taken":true`)
		g.wantWords(false, "Take it")
		underWay := func(c *campaign.Campaign) bool { return c.Parties[0].Journey != nil }
		g.saved("the journey", underWay)
		g.keys("ctrl+z")
		g.saved("no journey", func(c *campaign.Campaign) bool { return !underWay(c) })
		g.do("Redo")

		g.until("the party to stop", func() bool {
			g.keys("ctrl+Return")
			return g.saved("the day", (*campaign.Campaign).InPlay).Parties[0].Journey.Barred()
		})
		c := g.saved("the day", (*campaign.Campaign).InPlay)
		if at := c.Parties[0].At; math.Hypot(at[0]-86, at[1]-49) > 0.5 {
			g.Errorf("the party is at %v, and not on the shore", at)
		}
		g.keys("F9")
		ana.holds("Stillwater")
	})
}

func TestAPlayersWritingLeavesTheGMTypingAndOutlivesUndo(t *testing.T) {
	simulateInRealTime(t, func(g *gm) {
		ana := g.withAPhone(atOakford())
		g.rightClickMap(44, 79)
		g.click("Reveal")
		g.keys("ctrl+g")
		g.write("to Ways")
		ana.jot("The miller owes us")
		g.sees("Ana wrote*")
		g.enter("ide Inn")
		g.sees("to Wayside Inn")

		g.keys("ctrl+z")
		g.saved("the reveal undone", playersKnow("Old Mill", false))
		if report := g.reportOf(g.file); !strings.Contains(report, "The miller owes us") {
			g.Errorf("the report has lost Ana's line:\n%s", report)
		}
		ana.holds("The miller owes us")
	})
}

func TestAWritingThatComesWhileAnotherFileIsChosenIsNotLostUnasked(t *testing.T) {
	simulateInRealTime(t, func(g *gm) {
		ana := g.withAPhone(atOakford())
		other := g.path("other" + store.Extension)
		g.check(store.Save(other, ct.ProvingGround()))
		g.keys("ctrl+o")
		ana.jot("One last thing")
		g.enter(other)
		g.click("Save")
		g.until("the other campaign", func() bool { return strings.HasPrefix(g.title(), "other") })
		if !strings.Contains(g.reportOf(g.file), "One last thing") || strings.Contains(g.reportOf(other), "One last thing") {
			g.Error("the line is not in its own campaign alone")
		}
	})
}

func TestAPhoneRollsTheOpenDiceOnceTheGMHasTickedThat(t *testing.T) {
	simulateInRealTime(t, func(g *gm) {
		ana := g.withAPhone(atOakford())
		g.click("Phones: Ana")
		g.click("The day waits for the players to roll the open dice")
		g.click("Close")
		g.until("the day to wait", func() bool {
			g.keys("ctrl+Return")
			_, waiting := play.Wanted(g.saved("the day", func(*campaign.Campaign) bool { return true }))
			return waiting
		})
		g.until("the phone to be asked", func() bool { return ana.copy().Today.Wanted != nil })
		before := ana.copy().Today
		ana.post("act", fmt.Sprintf(`"act": {"id": "0123456789abcdef", "kind": "roll", "name": %q}`, before.Wanted.ID))
		g.until("the roll to be shown", func() bool { return len(ana.copy().Today.Dice) > len(before.Dice) })
		g.until("the roll to change the campaign", g.unsaved)
	})
}

func TestAKeyBeingWrittenKeepsANoteThatComesMeanwhile(t *testing.T) {
	simulateInRealTime(t, func(g *gm) {
		ana := g.withAPhone(atOakford())
		has := func(words string) bool {
			file, err := os.ReadFile(g.file)
			g.check(err)
			return bytes.Contains(file, []byte(words))
		}
		g.do("Write the key of where the party is…")
		g.write("Smoke hangs ")
		ana.post("act", fmt.Sprintf(`"act": {"id": "0123456789abcdef", "kind": "note", "text": "Good ale here", "map": %q, "at": [14, 61]}`, ana.copy().Shown))
		g.write("over the ford")
		g.keys("Escape")
		notes := func(c *campaign.Campaign) string { return ct.Named(c, "Oakford").Notes }
		both := notes(g.saved("the key", func(c *campaign.Campaign) bool { return strings.Contains(notes(c), "over the ford") }))
		if !strings.Contains(both, "Smoke hangs over the ford") || !has("Good ale here") {
			g.Errorf("the key reads %q", both)
		}
		g.keys("ctrl+z")
		g.saved("the GM's words undone", func(c *campaign.Campaign) bool { return !strings.Contains(notes(c), "Smoke") })
		ana.holds("Good ale here")
	})
}
