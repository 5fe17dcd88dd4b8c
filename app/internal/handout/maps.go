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

// maps gives a section to each of some maps, with its marked keys.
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
		a.doc.Blocks = append(a.doc.Blocks, mapPicture(open, a.ForGM, name+", "+when))
		book := keys.For(open, a.ForGM)
		a.keys(book, book.Marked(i))
	}
}

// keys lists some keys, each beside its mark, with those that the players have first.
func (a *author) keys(book keys.Book, entries []keys.Entry) {
	var items []item
	for _, private := range [2]bool{false, true} {
		for _, e := range entries {
			if e.GMOnly != private {
				continue
			}
			players, gm := book.Read(e.Place)
			mark := span{Words: cmp.Or(e.Mark, bullet), Style: strong}
			told, kept := keySetter{Text: players, book: book}.blocks(), keySetter{Text: gm, book: book}.blocks()
			if private {
				mark.Style, told, kept = secret, nil, slices.Concat(told, kept)
			}
			items = append(items, item{mark, slices.Concat(ledBy(aside.of(cleanLine(e.Title)+":"), told), framed(withheld, kept))})
		}
	}
	if items != nil {
		a.doc.Blocks = append(a.doc.Blocks, block{Items: items})
	}
}

// mapPicture shows the open map: all of it for the GM, and for the players the part that they know.
func mapPicture(c *campaign.Campaign, forGM bool, caption string) block {
	view := export.Player
	if forGM {
		view = export.GM
	}
	scene := export.Scene(c, view, c.Sheet().Setting != atlas.TownMap)
	sheet := scene.Atlas.Sheet()
	part := sheet.Frame
	if scene.Backdrop.Use == backdrop.Faint {
		// A picture that is traced over is only the GM's guide.
		scene.Backdrop = backdrop.Layer{}
	}
	if !forGM {
		part = withMarkers(views.KnownPart(views.Players(c)), scene.Markers, sheet)
		scene.Crop = part
	}
	options := pictureOptions(part, sheet)
	layout, err := options.LayOut(scene)
	if err != nil {
		return block{Paragraph: aside.of("The map is too long and thin to be shown on a page.")}
	}
	return block{deferred: func(ctx context.Context, progress func(done, total int)) (block, error) {
		var file bytes.Buffer
		err := render.WriteJPEG(ctx, &file, scene, render.PictureOptions{Width: options.Width, ScreenHex: options.ScreenHex, Progress: progress})
		return block{Picture: &picture{File: file.Bytes(), Width: layout.Size.X, Height: layout.Size.Y, Caption: caption}}, err
	}}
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
