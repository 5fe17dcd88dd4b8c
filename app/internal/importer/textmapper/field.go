package textmapper

import (
	"slices"

	"pathcrawl/geo/atlas"
)

// A field is the ground of every cell in a block. All outside it is blank.
type field struct {
	block
	grounds []ground
}

func (f field) at(c cell) ground {
	if !f.holds(c) {
		return 0
	}
	return f.grounds[f.index(c)]
}

func (g ground) isWater() bool { return g >= rank(atlas.Lake) }

// bodies gives each connected set of the cells whose ground is wanted, in the order of their first cells.
func (f field) bodies(wanted func(ground) bool) (all [][]cell) {
	seen := make([]bool, len(f.grounds))
	take := func(body []cell, c cell) []cell {
		if !f.holds(c) || seen[f.index(c)] || !wanted(f.at(c)) {
			return body
		}
		seen[f.index(c)] = true
		return append(body, c)
	}
	for c := range f.cells() {
		body := take(nil, c)
		for i := 0; i < len(body); i++ {
			for side := range 6 {
				body = take(body, body[i].beside(side))
			}
		}
		if body != nil {
			all = append(all, body)
		}
	}
	return all
}

// field holds the file's own hexes, with each body of water made the sea or a lake.
func (f *mapFile) field(b block) field {
	all := field{b, make([]ground, b.count())}
	for c, e := range f.hexes {
		all.grounds[b.index(c)] = e.ground()
	}
	atEdge := func(c cell) bool {
		return !f.listed.holds(cell{c.col - 1, c.row - 1}) || !f.listed.holds(cell{c.col + 1, c.row + 1})
	}
	for _, body := range all.bodies(ground.isWater) {
		said := dry
		for _, c := range body {
			said = max(said, f.hexes[c].water)
		}
		if len(body) == 1 && f.hexes[body[0]].island && said == dry {
			// An island with no water beside it is only land.
			all.grounds[b.index(body[0])] = max(rank(f.hexes[body[0]].terrain), rank(atlas.Plains))
		} else if said == salt || said < inland && slices.ContainsFunc(body, atEdge) {
			for _, c := range body {
				all.grounds[b.index(c)] = rank(atlas.Sea)
			}
		}
	}
	return all
}

// fieldAllOver leaves nothing blank in a block, or just beyond it. A blank hex is sea if the nearest hex
// is, and otherwise plains. Beyond the block the ground runs on, so that no region ends at the frame.
func (f *mapFile) fieldAllOver(shown block) field {
	all := f.field(shown.grown(2))
	var reached []cell
	for c := range shown.cells() {
		if all.at(c) != 0 {
			reached = append(reached, c)
		}
	}
	plains, sea := rank(atlas.Plains), rank(atlas.Sea)
	for i := 0; i < len(reached); i++ {
		fill := plains
		if all.at(reached[i]) == sea {
			fill = sea
		}
		for side := range 6 {
			if c := reached[i].beside(side); shown.holds(c) && all.at(c) == 0 {
				all.grounds[all.index(c)], reached = fill, append(reached, c)
			}
		}
	}
	for c := range all.cells() {
		all.grounds[all.index(c)] = all.at(shown.nearest(c))
	}
	return all
}
