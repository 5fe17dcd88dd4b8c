// Package webmap writes the players' maps and keys as one web page, which zooms and fetches nothing. It knows only their copy.
package webmap

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/output"
	"pathcrawl/app/internal/phones/page"
	"pathcrawl/app/internal/phones/tiles"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/pocket"
)

// Write saves the page whole, or else leaves the disk as it was. It gives export.ErrStopped if its context ends. Progress may be nil.
func Write(ctx context.Context, file output.File, held *pocket.Copy, progress func(done, total int)) error {
	// The tiles take too long to draw only to be refused.
	if err := file.Check(); err != nil {
		return err
	}
	return file.Write(output.HTML, func(w io.Writer) error {
		contents, err := contentsOf(ctx, held, usualBudget(), progress)
		if ctx.Err() != nil {
			return export.ErrStopped
		}
		if err != nil {
			return err
		}
		return page.Standalone(w, contents)
	})
}

// Summary says what a page that has been written holds, and how large it is.
func Summary(held *pocket.Copy, written string) string {
	summary := phrase.Counted(float64(len(held.Maps)), 0, "map", "maps")
	if file, err := os.Stat(written); err == nil {
		summary += fmt.Sprintf(", in %.1f MB", float64(file.Size())/1e6)
	}
	return summary
}

func contentsOf(ctx context.Context, held *pocket.Copy, most budget, progress func(done, total int)) (page.Contents, error) {
	drawn, err := draw(ctx, plan(held.Maps, most.tiles), most.bytes, progress)
	if err != nil {
		return page.Contents{}, err
	}
	contents := page.Contents{Title: held.Title, Tiles: map[string][]byte{}, Pictures: picturesOf(held)}
	grids := map[pocket.MapID]tiles.Grid{}
	for _, m := range held.Maps {
		grid := tiles.GridOf(m)
		grid.Most = grid.Least
		grids[m.ID] = grid
	}
	for t, picture := range drawn {
		contents.Tiles[fmt.Sprintf("%s/%d/%d/%d", t.of.ID, t.Level, t.X, t.Y)] = picture
		grid := grids[t.of.ID]
		grid.Most = max(grid.Most, t.Level)
		grids[t.of.ID] = grid
	}
	contents.State, err = json.Marshal(struct {
		Copy  pocket.Copy                 `json:"copy"`
		Grids map[pocket.MapID]tiles.Grid `json:"grids"`
	}{pocket.Copy{Title: held.Title, Maps: held.Maps, Shown: held.Shown}, grids})
	return contents, err
}

// picturesOf gathers the pictures that the keys show.
func picturesOf(held *pocket.Copy) map[string]page.Picture {
	pictures := map[string]page.Picture{}
	for _, m := range held.Maps {
		for _, place := range m.Places {
			for _, block := range place.Key {
				if picture, found := held.Picture(block.Picture); found {
					pictures[block.Picture] = page.Picture{MediaType: picture.MediaType, Data: picture.Data}
				}
			}
		}
	}
	return pictures
}
