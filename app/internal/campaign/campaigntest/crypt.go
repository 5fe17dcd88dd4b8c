package campaigntest

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/backdrop"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/mapedit"
	"pathcrawl/app/internal/play"
)

// Box is an upright rectangle.
func Box(west, south, east, north float64) *geo.Area {
	return geo.NewArea(orb.Bound{Min: orb.Point{west, south}, Max: orb.Point{east, north}}.ToPolygon())
}

// WithCrypt is the proving ground with a dungeon under Wayside Inn, and that open. It is in feet:
//
//	  Vault (secret)      Well
//	     |                 |
//	stairs Hall -----------+
//	     |
//	  Ossuary
func WithCrypt(c *campaign.Campaign) *campaign.Campaign {
	outer := c.Sheet().Name
	c = Must(mapedit.AddMapAt(c, Named(c, "Wayside Inn").ID, campaign.NewSheet("The Crypt", atlas.DungeonMap, "")))
	floor := func(f atlas.Feature, middle *geo.Line) {
		next, _, err := mapedit.AddFloor(c, f, middle)
		c = Must(next, err)
	}
	floor(atlas.Feature{Kind: atlas.Room, Name: "Hall", PlayerName: "Hall", Area: Box(100, 100, 140, 140)}, nil)
	floor(atlas.Feature{Kind: atlas.Room, Name: "Well", PlayerName: "Well", Area: Box(200, 160, 240, 200), GMNotes: "It has no bottom."}, nil)
	floor(atlas.Feature{Kind: atlas.Room, Name: "Vault", PlayerName: "Vault", Area: Box(100, 140, 130, 170), Secret: true}, nil)
	floor(atlas.Feature{Kind: atlas.Room, Name: "Ossuary", PlayerName: "Ossuary", Area: Box(100, 40, 140, 70)}, nil)
	bend, _ := Box(130, 120, 230, 130).Union(Box(220, 120, 230, 170))
	floor(atlas.Feature{Kind: atlas.Corridor, Area: bend}, geo.NewLine(orb.Point{135, 125}, orb.Point{225, 125}, orb.Point{225, 165}))
	floor(atlas.Feature{Kind: atlas.Corridor, Area: Box(110, 60, 120, 110)}, geo.NewLine(orb.Point{115, 105}, orb.Point{115, 65}))
	return With(c,
		atlas.Feature{Kind: atlas.Door, Name: "Panel", Line: geo.NewLine(orb.Point{110, 140}, orb.Point{120, 140}), Secret: true},
		atlas.Feature{Kind: atlas.Stairs, Line: geo.NewLine(orb.Point{80, 125}, orb.Point{100, 125}), LeadsTo: outer},
		atlas.Feature{Kind: atlas.Pen, Name: "Rim", Line: geo.NewLine(orb.Point{215, 175}, orb.Point{225, 175}, orb.Point{220, 185})})
}

// InCrypt is WithCrypt, with the party at the foot of its stairs.
func InCrypt() *campaign.Campaign {
	c := WithCrypt(ProvingGround()).WithOpen(0)
	return Must(play.GoIn(c, Named(c, "Wayside Inn").ID))
}

// Picture is a PNG of 300 by 200 pixels, each of which is given by a function.
func Picture(pixel func(x, y int) color.Color) *backdrop.Picture {
	img := image.NewRGBA(image.Rect(0, 0, 300, 200))
	for i := range 300 * 200 {
		img.Set(i%300, i/300, pixel(i%300, i/300))
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		panic(err)
	}
	picture, err := backdrop.New(file.Bytes())
	if err != nil {
		panic(err)
	}
	return picture
}

// Bought is a campaign that is played on a picture, at two pixels to a unit: 150 wide and 100 high.
func Bought(picture *backdrop.Picture, setting atlas.Setting) *campaign.Campaign {
	sheet := mapedit.PictureSheet("Bought", setting, "", picture, 150)
	return Must(mapedit.WithPicture(Must(campaign.New(sheet, 1)), picture, sheet.Frame, true))
}
