package campaign

import (
	"maps"
	"slices"

	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
)

// withTrueGoing corrects the players' paths in an atlas that is for the GM's eyes: each takes the speed,
// closure and hex count that it really has. It looks only at what has changed since two earlier atlases.
func withTrueGoing(a *atlas.Atlas, t *tracing.Tracing, oldGM, oldPlayers *atlas.Atlas) *atlas.Atlas {
	paths := map[atlas.ID]atlas.Feature{}
	for c := range t.GM().Since(oldGM) {
		if c.New.Kind == atlas.Path {
			paths[c.New.ID] = c.New
		}
	}
	for c := range t.Players().Since(oldPlayers) {
		if c.New.Kind != atlas.Path {
			continue
		}
		for _, f := range t.GM().Within(c.New.Line.Start().Bound().Pad(a.Sheet().Ranges.Join)) {
			if f.Kind == atlas.Path {
				paths[f.ID] = f
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(paths)) {
		path := paths[id]
		for _, way := range t.Shown(id) {
			way.Speed, way.Closed = path.Speed, path.Closed
			if !way.CutStart && !way.CutEnd {
				way.Hexes = path.Hexes
			}
			if held, ok := a.Get(way.ID); ok && !held.Equal(way) {
				a = a.Put(way)
			}
		}
	}
	return a
}
