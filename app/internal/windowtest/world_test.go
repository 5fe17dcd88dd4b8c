package windowtest

import (
	"image"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func blankWith(features ...atlas.Feature) *campaign.Campaign {
	return ct.With(ct.Must(campaign.New(campaign.BlankSheet("Blank", atlas.Miles, 6), 1)), features...)
}

func TestARealmIsDrawnNamedAndTintedAndACliffTurnedIntoACanyon(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("campaign", blankWith())
		g.click("Realm")
		g.ring(50, 50, 20)
		g.enter("Varn")
		tint := only(g.saved("a realm", hasOne("realm")).Atlas(), "realm").Colour
		g.clickBeside("Tint", "*")
		g.enter("mauvish")
		g.sees(`"mauvish" is not a colour*`)
		g.keys("Escape")
		g.clickBeside("Tint", "*")
		g.click("Teal")
		g.saved("a teal realm", func(c *campaign.Campaign) bool { return ct.Named(c, "Varn").Colour == "#2b8a86" })
		g.keys("ctrl+z")
		g.saved("its first tint", func(c *campaign.Campaign) bool { return ct.Named(c, "Varn").Colour == tint })

		g.click("Barrier")
		g.stroke(90, 30, 120, 30)
		g.click("Face the other way")
		g.saved("a cliff that runs west", func(c *campaign.Campaign) bool { return only(c.Atlas(), "cliff").Line.Start()[0] > 110 })
		g.clickBeside("Kind", "Cliff")
		g.wantWords(false, "Pen", "River")
		g.click("Canyon")
		g.saved("a canyon", hasOne("canyon"))
	})
}

func TestACrossingIsChosenByARightClickOrInTheInspector(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("campaign", blankWith(
			atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Line: geo.NewLine(orb.Point{10, 50}, orb.Point{140, 50})},
			atlas.Feature{Kind: atlas.River, Name: "Wend", Line: geo.NewLine(orb.Point{50, 90}, orb.Point{50, 10})}))
		g.rightClickMap(50, 50)
		g.click("Ford")
		g.saved("a ford", hasOne("ford"))
		g.clickMap(120, 50)
		g.clickBeside("Over Wend*", "Ford")
		g.click("Bridge")
		g.saved("a bridge", hasOne("bridge"))
		g.rightClickMap(50, 50)
		g.click("Take the bridge away")
		g.saved("no crossing", func(c *campaign.Campaign) bool { return c.Atlas().Len() == 2 })

		g.clickMap(120, 50)
		g.click("Sea route")
		g.click("Ferry")
		g.saved("a ferry", hasOne("ferry"))
	})
}

func TestEachDragOfALabelsSliderIsOneUndoStep(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("campaign", blankWith())
		g.keys("n")
		g.clickMap(70, 50)
		g.enter("The Waste")
		style := func() atlas.Style { return ct.Named(g.saved("the label", hasOne("label")), "The Waste").Style }
		slider := g.layout().beside("Curve", toTheRight, "*")[0].middle()
		g.drag(slider, slider.Add(image.Pt(20, 0)))
		first := style()
		g.drag(slider.Add(image.Pt(20, 0)), slider.Add(image.Pt(50, 0)))
		if second := style(); first.Curve <= 0 || second.Curve <= first.Curve {
			g.Errorf("the curve went to %v and then %v", first.Curve, second.Curve)
		}
		g.keys("ctrl+z")
		if undone := style(); undone != first {
			g.Errorf("an undo left %+v, want %+v", undone, first)
		}
		g.clickBeside("Size", "1")
		g.retype("20")
		g.sees("*must be from 0.25 to 8 times the usual")
		g.click("Reset all")
		if usual := style(); usual != (atlas.Style{}) {
			g.Errorf("the usual lettering is %+v", usual)
		}
	})
}

func TestEveryToolAndEveryOptionIsOnShowWithALongKindInHand(t *testing.T) {
	simulate(t, func(g *gm) {
		const long = "the whispering wastes of a widowed moon"
		c := blankWith()
		table, err := atlas.NewKindTable([]atlas.OwnKind{{Name: long, Like: atlas.Desert}})
		g.check(err)
		g.open("campaign", ct.Must(c.WithAtlas(c.Atlas().WithKinds(table))))
		g.wantWords(true, "Select", "Barrier", "Realm", "Ornament", "Reveal")
		g.do("Choose a terrain…")
		g.enter("whisper")
		g.click("Brush")
		g.click("Major")
		g.stroke(40, 50, 60, 50)
		g.saved("a known waste", func(c *campaign.Campaign) bool { return only(c.Atlas(), long).Tier == atlas.Major })
	})
}
