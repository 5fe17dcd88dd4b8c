//go:build window

package windowtest

import (
	"image"
	"os"
	"regexp"
	"strings"
	"testing"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/tray"
	"pathcrawl/rules"
)

func TestAGMRollsInTheTrayInTheOpenInSecretAndWithRealDice(t *testing.T) {
	var (
		d20, realDice = image.Pt(357, 612), image.Pt(868, 612)
		alone, check  = image.Pt(253, 645), image.Pt(734, 645)
		person        = image.Pt(866, 645)
	)
	g := &gm{screen: newScreen(t)}
	g.start()
	g.newMap("Dice")
	rolled := func(pattern string) *campaign.Campaign {
		g.Helper()
		return g.saved("a roll like "+pattern, func(c *campaign.Campaign) bool { return regexp.MustCompile(pattern).MatchString(tray.LastRoll(c)) })
	}
	g.keys("ctrl+shift+d")
	g.enter("2d6+1")
	open := rolled(`^\d+ on 2d6\+1: \[\d, \d\] \+ 1$`)

	g.click(realDice)
	g.do("type", "17")
	g.click(d20)
	if c := rolled(`^17 on d20 \(real dice\)$`); c.Dice != open.Dice {
		t.Error("real dice moved a stream on")
	}
	g.click(alone)
	g.click(check)
	rolled(`^Check, \w+: \[\d\] against normal 3 \(GM alone\)$`)
	g.click(person)
	if c := rolled(`^A person, .* \(GM alone\)$`); c.Dice.Open != open.Dice.Open {
		t.Error("a secret roll used the open stream")
	}

	// The players' view looks the same whatever was rolled in secret.
	g.keys("F4")
	before := g.still()
	g.keys("F4", "ctrl+z", "F4")
	if n := differing(before, g.still(), image.Rect(125, 70, 1000, 665)); n > 0 {
		t.Errorf("%d pixels of the players' view depend on a secret roll", n)
	}
	g.keys("F4", "ctrl+z", "ctrl+z")
	if c := rolled(`on 2d6\+1`); c.Dice != open.Dice {
		t.Error("undo did not put the dice back")
	}
	g.quit()
}

func TestAGMChangesTheRulesSavesThemAndOpensThemAgain(t *testing.T) {
	var (
		gettingLost, speeds = image.Pt(476, 438), image.Pt(310, 158)
		ladenPace           = image.Pt(900, 176)
		openFile, saveFile  = image.Pt(364, 521), image.Pt(364, 554)
	)
	g := &gm{screen: newScreen(t)}
	g.start()
	g.newMap("Rules")
	changed := func(c *campaign.Campaign) bool {
		return c.Rules.Speed("laden", rules.Road, "plains") == 20 && strings.Contains(c.Rules.Own(), "getting_lost = true") &&
			strings.Contains(c.Rules.Own(), "[paces] # miles a day") && c.Rules.Name() == "pathcrawl, house rules"
	}
	g.keys("ctrl+comma")
	g.still()
	g.click(gettingLost)
	g.click(speeds)
	g.click(ladenPace)
	g.keys("ctrl+a")
	g.do("type", "20")
	g.click(saveFile)
	g.enter(g.path("mine.toml"))
	g.until("the file", func() bool { _, err := os.Stat(g.path("mine.toml")); return err == nil })

	// A speed of 0 keeps the dialog open, with the keyboard in the field.
	g.click(ladenPace)
	g.keys("ctrl+a")
	g.enter("0")
	g.keys("ctrl+a")
	g.enter("20")
	g.saved("the new rules", changed)
	g.keys("ctrl+z")
	g.saved("one undo to bring back the built-in set", func(c *campaign.Campaign) bool { return c.Rules.Own() == "" })

	g.keys("ctrl+comma")
	g.still()
	g.click(openFile)
	g.enter(g.path("mine.toml"))
	g.keys("Return")
	g.saved("the rules from the file", changed)
	g.quit()
}
