package windowtest

import (
	"context"
	"errors"
	"sync"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/generate"
	"pathcrawl/app/internal/generate/land"
	"pathcrawl/geo/atlas"
)

// saveAs gives a new campaign its file, and returns what that holds.
func (g *gm) saveAs() *campaign.Campaign {
	g.Helper()
	g.file = g.path("campaign.pathcrawl")
	g.keys("ctrl+s")
	g.enter(g.file)
	return g.now()
}

// now is the campaign as it is, by way of its file.
func (g *gm) now() *campaign.Campaign {
	g.Helper()
	return g.saved("the campaign to be saved", func(*campaign.Campaign) bool { return true })
}

func TestAClickOpensTheRegionPicturedAndItCanBePlayedAtOnce(t *testing.T) {
	simulate(t, func(g *gm) {
		var made []*campaign.Campaign
		g.simulation().makeRegion = func(ctx context.Context, c *campaign.Campaign, choices generate.Choices) (*campaign.Campaign, error) {
			c, err := generate.Region(ctx, c, choices)
			made = append(made, c)
			return c, err
		}
		g.start()
		if len(made) != 3 {
			g.Fatalf("%d regions were made", len(made))
		}
		pictured := made[1]
		g.click(pictured.Sheet().Name)
		if !g.unsaved() {
			g.Error("closing the window would lose the region without a word")
		}
		c := g.saveAs()
		for f := range pictured.Atlas().All() {
			if kept, _ := c.Atlas().Get(f.ID); kept.Name != f.Name || kept.Kind != f.Kind {
				g.Fatalf("%s was pictured, and %s was opened", f.Title(), kept.Title())
			}
		}
		party, placed := c.Party()
		if !placed {
			g.Fatal("there is no party")
		}
		for f := range c.Atlas().All() {
			if f.IsSite() && f.KnownFromStart() && f.Point != party.At {
				g.keys("ctrl+g")
				g.enter("to " + f.Name)
				break
			}
		}
		g.click("Travel day 1*")
		g.saved("a day begun", (*campaign.Campaign).InPlay)
		if len(made) != 3 {
			g.Errorf("%d regions had been made by the end", len(made))
		}
	})
}

func TestRegionsAreMadeOneAtATimeAsChosenAndAbandonedWhenUnwanted(t *testing.T) {
	simulate(t, func(g *gm) {
		type request struct {
			ctx     context.Context
			sheet   atlas.Sheet
			choices generate.Choices
		}
		var mu sync.Mutex
		var asked []request
		g.simulation().makeRegion = func(ctx context.Context, c *campaign.Campaign, choices generate.Choices) (*campaign.Campaign, error) {
			mu.Lock()
			asked = append(asked, request{ctx, c.Sheet(), choices})
			mu.Unlock()
			<-ctx.Done()
			return nil, ctx.Err()
		}
		latest := func(count, running int) request {
			g.Helper()
			mu.Lock()
			defer mu.Unlock()
			for _, r := range asked {
				if r.ctx.Err() == nil {
					running--
				}
			}
			if len(asked) != count || running != 0 {
				g.Fatalf("%d regions were begun, not %d, and %d too many are being made", len(asked), count, -running)
			}
			return last(asked)
		}
		g.start()
		g.clickFirst("Making a region…")
		g.sees("Or click a sample")
		first := latest(1, 1)
		g.click("Another")
		if latest(2, 1).choices.Seed == first.choices.Seed {
			g.Error("Another rolled the same region")
		}
		for _, choice := range [][2]string{{"Any land", "Isles"}, {"Any climate", "Dry"}, {"Medium", "Large"}} {
			g.click(choice[0])
			g.click(choice[1])
		}
		if r := latest(5, 1); r.choices.Land != land.Isles || r.sheet.Climate.Word() != "dry" || r.sheet.Frame.Max != (orb.Point{300, 210}) {
			g.Errorf("the region was to be %v, %s, up to %v", r.choices.Land, r.sheet.Climate.Word(), r.sheet.Frame.Max)
		}
		g.newMap("Plain")
		latest(5, 0)
		g.do("New region, ready to play…")
		latest(6, 1)
		g.click("Back to the map")
		latest(6, 0)
	})
}

func TestARegionThatCannotBeMadeSaysWhy(t *testing.T) {
	simulate(t, func(g *gm) {
		g.simulation().makeRegion = func(context.Context, *campaign.Campaign, generate.Choices) (*campaign.Campaign, error) {
			return nil, errors.New("it is all sea")
		}
		g.start()
		g.sees("It is all sea*")
		g.clickFirst("This region could not be made")
		g.sees("Or click a sample")
	})
}
