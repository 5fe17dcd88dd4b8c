package windowtest

import (
	"strings"
	"testing"
	"time"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo/atlas"
)

// rollName clicks the first die on show, and returns what its field then holds.
func (g *gm) rollName() string {
	g.Helper()
	g.until("a die", func() bool { return len(g.layout().Dice) > 0 })
	before := g.textBesideDie()
	g.clickAt(g.layout().Dice[0].middle())
	rolled := g.textBesideDie()
	if rolled == before {
		g.Fatalf("the field still holds %q", rolled)
	}
	return rolled
}

// textBesideDie is the nearest text to the left of the first die.
func (g *gm) textBesideDie() (text string) {
	l, nearest := g.layout(), 0
	die := l.Dice[0].middle()
	for _, w := range l.Words {
		if w.Box.Min.Y <= die.Y && die.Y < w.Box.Max.Y && nearest < w.Box.Min.X && w.Box.Min.X < die.X {
			text, nearest = w.Text, w.Box.Min.X
		}
	}
	return text
}

func hasNamed(name string) func(*campaign.Campaign) bool {
	return func(c *campaign.Campaign) bool { return len(c.Atlas().Named(name)) == 1 }
}

func TestARolledNameIsTypedTextAndJoinsTheStepThatDrewTheSite(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("campaign", sketch())
		g.keys("s")
		g.clickMap(70, 30)
		g.sees("Name, then Enter")
		g.moveTo(g.layout().Dice[0].middle())
		g.simulation().pause(time.Second)
		g.sees("Roll a name")
		kept := g.rollName()
		g.rollName()
		g.keys("ctrl+z")
		g.enter(" Magna")
		g.saved("the first roll, typed on", hasNamed(kept+" Magna"))

		inInspector := g.rollName()
		g.keys("Return")
		g.saved("the inspector's roll", hasNamed(inInspector))
		g.keys("ctrl+z")
		g.saved("the name before", hasNamed(kept+" Magna"))
		g.keys("ctrl+z")
		g.saved("no site", func(c *campaign.Campaign) bool { return len(sitesOf(c)) == 0 })
	})
}

func TestEveryKindOfNameBoxRollsAName(t *testing.T) {
	simulate(t, func(g *gm) {
		c := ct.With(sketch(), atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Name: "Aston", Point: ct.Box(60, 20, 70, 30).Bound().Center()})
		g.open("campaign", ct.Must(ct.SetOut(c, "Aston", "straight to @80,20")))
		rolls := func(what string, has func(c *campaign.Campaign, name string) bool) string {
			g.Helper()
			name := strings.TrimSuffix(g.rollName(), ":")
			g.keys("Return")
			g.saved(what+" called "+name, func(c *campaign.Campaign) bool { return has(c, name) })
			return name
		}
		isPerson := func(c *campaign.Campaign, name string) bool { return last(c.Record.People).Name == name }
		isMember := func(c *campaign.Campaign, name string) bool { return last(c.Parties[0].Company.Members).Name == name }
		isForce := func(c *campaign.Campaign, name string) bool { return last(c.Forces.All).Name == name }
		isMap := func(c *campaign.Campaign, name string) bool { return c.Sheet().Name == name }

		g.do("Tell a false rumour")
		g.clickMap(100, 80)
		rolls("a false rumour", func(c *campaign.Campaign, name string) bool { return hasNamed(name)(c) && ct.Named(c, name).False })

		g.keys("z")
		g.ring(100, 70, 15)
		rolls("a zone", func(c *campaign.Campaign, name string) bool { return last(zones.Areas(c)).Name == name })

		g.rightClickMap(30, 30)
		g.click("Put a force here")
		rolls("a force", isForce)
		rolls("a force renamed", isForce)

		g.do("Add a person")
		person := rolls("a person", isPerson)
		g.do("Add a note for the players")
		if len(g.layout().Dice) > 1 {
			g.Error("the box for a note has a die")
		}
		g.keys("Escape", "F10")
		g.click("People")
		g.click(person)
		rolls("a person renamed", isPerson)
		rolls("a second person", isPerson)
		g.keys("Escape")
		g.click("Order")
		rolls("a member", isMember)
		g.keys("Escape")

		g.do("Name and frame…")
		rolls("the map", isMap)
		g.do("Add a town or a dungeon…")
		rolls("another map", isMap)
	})
}
