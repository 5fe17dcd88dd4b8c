package newregion

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/generate"
	"pathcrawl/app/internal/generate/land"
	"pathcrawl/app/internal/names"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo/atlas"
	"pathcrawl/render"
)

// A Maker is generate.Region.
type Maker func(context.Context, *campaign.Campaign, generate.Choices) (*campaign.Campaign, error)

// A size is a region's width in miles, with hexes of 6. In another unit it has as many hexes.
type size int

const (
	small  size = 130
	medium size = 200
	large  size = 300
)

func (s size) String() string {
	return map[size]string{small: "Small", medium: "Medium", large: "Large"}[s]
}

// wishes are what the GM has chosen. A zero value stands for any.
type wishes struct {
	land    land.Shape
	climate climateWish
	size    size
	people  names.People
}

// A climateWish is a climate, if one is chosen.
type climateWish struct {
	climate atlas.Climate
	chosen  bool
}

// An order is all that decides one region.
type order struct {
	choices generate.Choices
	climate atlas.Climate
	size    size
	unit    atlas.Unit
}

// orders rolls what was left to chance, so that regions seen side by side differ in it.
func (w wishes) orders(count int, unit atlas.Unit, dice *rand.Rand) []order {
	shapes, climates := shuffled(land.Shapes(), dice), shuffled(atlas.Climates(), dice)
	// Most campaigns are temperate, so the first region is.
	climates = slices.Insert(slices.DeleteFunc(climates, func(c atlas.Climate) bool { return c == atlas.Temperate }), 0, atlas.Temperate)
	orders := make([]order, count)
	for i := range orders {
		orders[i] = order{
			choices: generate.Choices{Seed: generate.ShortSeed(dice.Uint64()), Land: cmp.Or(w.land, shapes[i%len(shapes)]), People: w.people},
			climate: kit.IfElse(w.climate.chosen, w.climate.climate, climates[i%len(climates)]), size: w.size, unit: unit,
		}
	}
	return orders
}

func shuffled[T any](list []T, dice *rand.Rand) []T {
	dice.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}

// A region is an order that has been carried out.
type region struct {
	campaign *campaign.Campaign
	picture  image.Image
	about    string
}

// carryOut makes the region and draws it, which takes a second or so.
func (o order) carryOut(ctx context.Context, maker Maker, density float64) (region, error) {
	const milesAcrossHex, heightToWidth = 6, 0.7
	cell := campaign.UsualCell(atlas.RegionMap, o.unit)
	width := math.Round(float64(o.size) * cell / milesAcrossHex)
	sheet, err := campaign.SheetOfSize("", atlas.RegionMap, o.unit, width, math.Round(width*heightToWidth), cell)
	if err != nil {
		return region{}, err
	}
	sheet.Climate = o.climate
	c, err := campaign.New(sheet, o.choices.Seed)
	if err != nil {
		return region{}, err
	}
	c, err = maker(ctx, c, o.choices)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return region{}, err
	}
	return region{c, draw(c, density), o.describe(c)}, nil
}

func (o order) describe(c *campaign.Campaign) string {
	sites := 0
	for f := range c.Atlas().All() {
		if f.IsSite() && !f.False {
			sites++
		}
	}
	return fmt.Sprintf("%s, %s · %s · seed %d", phrase.Sentence(string(o.choices.Land)), o.climate.Word(), phrase.Counted(float64(sites), 0, "site", "sites"), o.choices.Seed)
}

// draw draws the whole map for a card. Names and lesser places would hide the lie of the land at that size, so it leaves them out.
func draw(c *campaign.Campaign, density float64) image.Image {
	scene, frame := export.Scene(c, export.GM, false), c.Sheet().Frame
	scene.Distances, scene.Furniture = false, false
	scene.Hidden = atlas.Names | atlas.LocalSites | atlas.Trails | atlas.SpottedSites | atlas.SightLines
	zoom := render.Zoom{Origin: frame.LeftTop(), Scale: kit.CardWidth * density / (frame.Right() - frame.Left()), Ink: 0.55 * density}
	return render.Draw(scene, zoom, image.Rect(0, 0, int(kit.CardWidth*density), int((frame.Top()-frame.Bottom())*zoom.Scale)))
}
