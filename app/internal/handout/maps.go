package handout

import (
	"bytes"
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo/atlas"
	"pathcrawl/render"
	"pathcrawl/render/backdrop"
)

// maps gives a section to each of some maps, with its keyed notes.
func (a *author) maps(c *campaign.Campaign, shown []campaign.MapID, when string) {
	if a.oneMap {
		shown = []campaign.MapID{c.Open}
	}
	for _, i := range shown {
		open := c.WithOpen(i)
		sheet := open.Sheet()
		if !a.ForGM {
			sheet = sheet.Public()
		}
		name := cmp.Or(cleanLine(sheet.Name), "Untitled")
		a.doc.heading(1, "The map: "+name)
		if c.Map(i).Unknown {
			a.doc.paragraph(gmOnly("the players do not know of this map."))
		}
		a.picture(open, name+", "+when)
		a.doc.list(a.keys(open))
	}
}

func (a *author) keys(c *campaign.Campaign) (entries []entry) {
	marked := keys.For(c, a.ForGM).Marked(c.Open)
	for _, private := range [2]bool{false, true} {
		for _, key := range marked {
			mark, notes := span{key.Mark, strong}, slices.Concat(plain.of(key.Notes), gmOnly(key.GMNotes))
			if private {
				mark.Style, notes = secret, gmOnly(key.Notes+"\n"+key.GMNotes)
			}
			if key.GMOnly == private {
				entries = append(entries, entry{mark, aside.of(cleanLine(key.Title) + ":").then(notes)})
			}
		}
	}
	return entries
}

// picture shows the open map: all of it for the GM, and for the players the part that they know.
func (a *author) picture(c *campaign.Campaign, caption string) {
	view := export.Player
	if a.ForGM {
		view = export.GM
	}
	scene := export.Scene(c, view, c.Sheet().Setting != atlas.TownMap)
	sheet := scene.Atlas.Sheet()
	part := sheet.Frame
	if scene.Backdrop.Use == backdrop.Faint {
		// A picture that is traced over is only the GM's guide.
		scene.Backdrop = backdrop.Layer{}
	}
	if !a.ForGM {
		part = withMarkers(export.KnownPart(views.Players(c)), scene.Markers, sheet)
		scene.Crop = part
	}
	options := pictureOptions(part, sheet)
	layout, err := options.LayOut(scene)
	if err != nil {
		a.doc.paragraph(aside.of("The map is too long and thin to be shown on a page."))
		return
	}
	a.doc.Blocks = append(a.doc.Blocks, block{deferred: func(ctx context.Context, progress func(done, total int)) (block, error) {
		var file bytes.Buffer
		err := render.WriteJPEG(ctx, &file, scene, render.PictureOptions{Width: options.Width, ScreenHex: options.ScreenHex, Progress: progress})
		return block{Picture: &picture{file.Bytes(), layout.Size.X, layout.Size.Y, caption}}, err
	}})
}

// pictureOptions gives enough pixels to print sharply across a page, with lettering that can be read there. It gives up to
// twice as many each way, if that leaves the hexes room for their numbers.
func pictureOptions(part orb.Bound, sheet atlas.Sheet) render.PictureOptions {
	const pixels, widest, numberedHex, ink = 1800 * 1300, 2400, 38, 1.75
	across := part.Max[0] - part.Min[0]
	width, hexes := min(widest, math.Sqrt(pixels*across/(part.Max[1]-part.Min[1]))), across/sheet.Grid.Size
	if sheet.Setting != atlas.RegionMap {
		// Its rooms have numbers of their own.
		return render.PictureOptions{Width: int(width), ScreenHex: width / hexes / ink}
	}
	if needed := numberedHex * hexes; needed <= 2*width {
		width = max(width, needed)
	}
	return render.PictureOptions{Width: int(width), ScreenHex: max(numberedHex, width/hexes/ink)}
}

// withMarkers stretches a part of the map to notes that are keyed to country beyond it.
func withMarkers(part orb.Bound, markers []render.Marker, sheet atlas.Sheet) orb.Bound {
	for _, m := range markers {
		if sheet.Frame.Contains(m.At) {
			part = part.Union(m.At.Bound().Pad(1.5 * sheet.Grid.Size))
		}
	}
	for i := range 2 {
		part.Min[i], part.Max[i] = max(part.Min[i], sheet.Frame.Min[i]), min(part.Max[i], sheet.Frame.Max[i])
	}
	return part
}
