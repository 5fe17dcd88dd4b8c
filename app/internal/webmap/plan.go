package webmap

import (
	"cmp"
	"slices"

	"pathcrawl/app/internal/phones/tiles"
	"pathcrawl/app/internal/pocket"
)

// A budget is the most tiles that a file has, and the most bytes of them. They grow by a third as text.
type budget struct{ tiles, bytes int }

func usualBudget() budget { return budget{tiles: 800, bytes: 13e6} }

// deepest is the last level worth having. Every name and symbol shows by then, and a page can enlarge it.
const deepest = tiles.UsualLevel + 1

// A tile is one of some map's.
type tile struct {
	of *pocket.Map
	tiles.Address
}

// A batch is tiles of one level, which a file has all of or none, so that like ground is alike in sharpness.
type batch struct {
	tiles []tile
	// price puts batches in order. A batch with none is in the file whatever the budget.
	price int
}

// plan chooses batches, the most wanted first, with no tile in two. Each map has its least level.
func plan(maps []pocket.Map, mostTiles int) []batch {
	var offered []batch
	for i := range maps {
		offered = append(offered, batchesOf(&maps[i], mostTiles)...)
	}
	slices.SortStableFunc(offered, func(a, b batch) int { return cmp.Compare(a.price, b.price) })
	var chosen []batch
	taken := map[tile]bool{}
	for _, b := range offered {
		b.tiles = slices.DeleteFunc(b.tiles, func(t tile) bool { return taken[t] })
		if len(b.tiles) == 0 || b.price > 0 && len(taken)+len(b.tiles) > mostTiles {
			continue
		}
		for _, t := range b.tiles {
			taken[t] = true
		}
		chosen = append(chosen, b)
	}
	return chosen
}

// batchesOf offers, at each level of a map, the ground that has been explored, all that has anything on it, and the whole of a small frame.
// Their prices rise in that order, and with their sizes.
func batchesOf(m *pocket.Map, mostTiles int) []batch {
	const smallFrame = 48
	grid := tiles.GridOf(*m)
	var batches []batch
	for _, part := range []struct {
		add                  func(*cover)
		tilePrice, mostTiles int
	}{
		{(*cover).addExplored, 1, mostTiles},
		{(*cover).addKnown, 3, mostTiles},
		{(*cover).addFrame, 4, smallFrame},
	} {
		for level := grid.Least + 1; level <= max(deepest, grid.Least+2); level++ {
			c := newCover(m, grid, level, part.mostTiles)
			if part.add(c); c.overflows() {
				break
			}
			batches = append(batches, batch{c.tiles, part.tilePrice * len(c.tiles)})
		}
	}
	least := newCover(m, grid, grid.Least, smallFrame)
	least.addFrame()
	return append(batches, batch{tiles: least.tiles})
}
