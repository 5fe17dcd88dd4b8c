package windowtest

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/geo"
)

func (g *gm) rightClickMap(x, y float64) { g.simulation().rightDrag(g.at(x, y)) }

// texts lists the words in front, which are those of a menu while one is open.
func (g *gm) texts() (all []string) {
	for _, w := range g.layout().Words {
		all = append(all, w.Text)
	}
	return all
}

func (g *gm) wantWords(shown bool, words ...string) {
	g.Helper()
	for _, w := range words {
		if g.layout().shows(w) != shown {
			g.Errorf("%q should be on show: %v, but there is %q", w, shown, g.texts())
		}
	}
}

func partyNear(p orb.Point) func(*campaign.Campaign) bool {
	return func(c *campaign.Campaign) bool { party, _ := c.Party(); return geo.Distance(party.At, p) < 0.5 }
}

func TestARightClickInDrawOffersWhatSuitsTheThing(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("campaign", ct.ProvingGround())
		g.keys("r")
		g.rightClickMap(40, 28)
		g.wantWords(true, "Silverrun", "Reverse the flow", "Split it here")
		g.wantWords(false, "Travel here", "Roughen", "Paste")
		g.keys("Escape")

		g.rightClickMap(70, 69)
		g.click("Cut")
		g.rightClickMap(40, 12)
		g.wantWords(false, "Delete", "Reveal")
		g.click("Add a site here")
		g.enter("Newton")
		g.rightClickMap(60, 12)
		g.click("Paste")
		g.saved("a new site, and the tower moved", func(c *campaign.Campaign) bool {
			return len(c.Atlas().Named("Newton")) == 1 && geo.Distance(ct.Named(c, "Newton").Point, orb.Point{40, 12}) < 0.5 &&
				geo.Distance(ct.Named(c, "Broken Tower").Point, orb.Point{60, 12}) < 0.5
		})

		from := g.at(40, 20)
		g.simulation().rightDrag(from, from.Add(image.Pt(20, 0)), from.Add(image.Pt(60, 0)))
		if moved := g.at(40, 20).Sub(from); moved != image.Pt(60, 0) {
			g.Errorf("a right drag of 60 pixels moved the map by %v", moved)
		}
		g.wantWords(false, "Add a site here")
	})
}

func TestARightClickInPlayMovesThePartyAndTellsThePlayers(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("campaign", ct.ProvingGround())
		g.keys("F3")
		g.rightClickMap(98, 61)
		g.wantWords(false, "Travel here", "Delete")
		g.click("Put the party here")
		g.saved("the party at Highkeep", partyNear(orb.Point{98, 61}))
		g.rightClickMap(98, 61)
		g.wantWords(true, "Camp here", "Rest for a day")
		g.keys("Escape")

		g.rightClickMap(44, 79)
		g.click("Reveal")
		g.saved("the mill revealed", playersKnow("Old Mill", true))
		g.rightClickMap(44, 79)
		g.click("Conceal")
		g.saved("the mill concealed", playersKnow("Old Mill", false))

		g.rightClickMap(108, 40)
		g.wantWords(false, "The Proving Ground", "Conceal")
		g.keys("Escape")

		g.do("Pause for decisions")
		g.rightClickMap(106, 16)
		g.click("Travel here")
		c := g.saved("a day's travel", (*campaign.Campaign).InPlay)
		party, _ := c.Party()
		if party.At[0] != 98 || party.At[1] > 50 {
			g.Errorf("the party is at %v, and not well down the Coast Road", party.At)
		}
		g.still()
		onTheFlag := image.Pt(6, -16)
		g.simulation().rightDrag(g.at(party.At[0], party.At[1]).Add(onTheFlag))
		g.wantWords(true, "Go on", "Camp here")
	})
}

func TestThePlayersViewOffersTheSameOverASecretAsOverNothing(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("campaign", ct.ProvingGround())
		g.rightClickMap(36, 60)
		g.wantWords(true, "Wyrm Lair")
		// The menu that names the secret is still open.
		g.do("Players' view")
		g.wantWords(false, "Wyrm Lair")
		for _, at := range []orb.Point{{36, 60}, {40, 12}} {
			g.rightClickMap(at[0], at[1])
			if got := g.texts(); !slices.Equal(got, []string{"Whole map", "0"}) {
				g.Errorf("at %v the menu has %q", at, got)
			}
			g.keys("Escape")
		}
		g.keys("ctrl+k")
		g.write("export")
		g.wantWords(true, "Export the players' tracing…")
		g.wantWords(false, "Export the GM's map…")
	})
}

func TestTheCommandSearchIsFoundByItsButtonAndOpensARecentFileFromTheStart(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("marches", ct.ProvingGround())
		g.click("Find a command…")
		g.write("BRUSH er")
		g.sees("Tools > Options  ·  [")
		g.keys("Down", "Up", "Escape")
		g.quit()

		g.start()
		g.keys("ctrl+k")
		g.write("save")
		g.wantWords(false, "Save as…")
		g.retype("recent marches")
		g.until("the file to open", func() bool { return strings.Contains(g.title(), "marches") })
	})
}

func TestRestingOnAControlExplainsItAndLeavesItsClick(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("campaign", ct.ProvingGround())
		for control, tip := range map[string]string{"River": "Draw a river from*", "Hexes": "Shows or hides the grid*", "Tracing over GM": "What the players know in*"} {
			g.moveTo(g.layout().named(control)[0].middle())
			g.wantWords(false, tip)
			g.simulation().pause(time.Second)
			g.wantWords(true, tip)
			g.moveTo(g.at(40, 12))
			g.wantWords(false, tip)
		}
		// The tip of Land lies over Lake.
		land, lake := g.layout().named("Land")[0], g.layout().named("Lake")[0]
		g.moveTo(land.middle())
		g.sees("Draws a coast*")
		g.clickAt(lake.middle())
		g.ring(40, 12, 5)
		g.saved("a second lake", func(c *campaign.Campaign) bool { return words(c.Atlas())["lake"] == 2 })
	})
}

func TestTheSidePanelsWidthAndFoldAreRemembered(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("campaign", ct.ProvingGround())
		before := g.mapArea()
		edge := image.Pt(before.Max.X+4, before.Max.Y-100)
		g.drag(edge, edge.Sub(image.Pt(200, 0)))
		g.sees("3  Roads")
		g.clickBeside("Map check", "*")
		for range 2 {
			if narrower := before.Dx() - g.mapArea().Dx(); narrower != 200 {
				g.Errorf("the map is %d narrower", narrower)
			}
			g.wantWords(false, "3  Roads")
			g.quit()
			g.start(g.file)
		}
		g.click("Eight steps")
		g.sees("3  Roads")
		edge = edge.Sub(image.Pt(200, 0))
		g.drag(edge, edge.Add(image.Pt(400, 0)))
		if now := g.mapArea(); now.Dx() <= before.Dx() || now.Dx() >= before.Dx()+200 {
			g.Errorf("the panel at its narrowest leaves the map %v, which was %v", now, before)
		}
	})
}

func TestTheLogIsWrappedAgainInAWidenedPanel(t *testing.T) {
	simulate(t, func(g *gm) {
		const place = "The Old Mill at the Foot of the Long Grey Stair"
		mill := ct.Named(ct.ProvingGround(), "Old Mill")
		mill.Name = place
		g.open("campaign", ct.Must(ct.SetOut(ct.Must(ct.ProvingGround().Change(mill)), place, "to Oakford")))
		g.click("Log")
		inLog := func() bool {
			return slices.ContainsFunc(g.layout().Words, func(w label) bool { return w.is("*"+place) && w.Rank == otherControl })
		}
		if inLog() {
			g.Fatal("the line fits the narrow panel")
		}
		edge := g.mapArea().Max.Add(image.Pt(4, -100))
		g.drag(edge, edge.Sub(image.Pt(300, 0)))
		g.until("the whole line", inLog)
	})
}

func TestTheScaleBarFollowsTheZoomAndNoButtonLiesOnTheMap(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("campaign", ct.ProvingGround())
		for range 3 {
			l := g.layout()
			scale := l.Words[slices.IndexFunc(l.Words, func(w label) bool { return w.is("* mi") && w.Box.Max.Y <= l.Map.Min.Y })]
			miles, err := strconv.ParseFloat(strings.TrimSuffix(scale.Text, " mi"), 64)
			g.check(err)
			// The bar starts 8 pixels in, and its words 7 after its end.
			if bar, ground := scale.Box.Min.X-l.Map.Min.X-15, l.at(miles, 0).X-l.at(0, 0).X; max(bar-ground, ground-bar) > 2 {
				g.Errorf("the bar of %s is %d pixels long, and that is %d on the map", scale.Text, bar, ground)
			}
			if button := l.named("Maps")[0]; button.Box.Overlaps(l.Map) {
				g.Errorf("%v lies on the map", button)
			}
			g.do("Zoom in")
			g.do("Zoom in")
		}
	})
}

func TestTheSheetOfShortcutsShowsEveryKeyAtOnce(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("campaign", ct.ProvingGround())
		g.keys("F1")
		s := g.simulation()
		s.onThread(func() {
			l := layoutOf(s.window().canvas)
			for _, entry := range menuEntries(s.window().MainMenu().Items...) {
				if entry.Shortcut != nil && !l.shows(entry.Label) {
					g.Errorf("%q is out of sight", entry.Label)
				}
			}
		})
		g.wantWords(true, "Backspace", "Everything else*")
	})
}
