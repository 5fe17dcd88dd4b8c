package planning

import (
	"slices"

	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/geo/tracing"
)

// knownWays is the true ground with only the ways that the players know on it.
// It is for the GM's eyes, and follows a tracing at the cost of what differs.
type knownWays struct{ gm, players, both *atlas.Atlas }

func (k *knownWays) of(t *tracing.Tracing) *atlas.Atlas {
	gm, players := t.GM(), t.Players()
	if k.both == nil || k.both.Sheet() != gm.Sheet() || k.both.Kinds() != gm.Kinds() {
		blank := gm.Blank()
		*k = knownWays{blank, blank, blank}
	}
	var gone []atlas.ID
	var put []atlas.Feature
	rivers, paths := map[atlas.ID]atlas.Feature{}, map[atlas.ID]atlas.Feature{}
	for c := range gm.Since(k.gm) {
		switch gone = append(gone, c.Old.ID); {
		case c.New.Kind == atlas.River:
			rivers[c.New.ID] = c.New
		case c.New.Kind == atlas.Path:
			paths[c.New.ID] = c.New
		case route.IsCrossing(gm, c.New):
			// As a secret, it is headed for only once the players know of it.
			c.New.Secret = true
			put = append(put, c.New)
		case c.New.ID != 0:
			put = append(put, c.New)
		}
	}
	for c := range players.Since(k.players) {
		if gone = append(gone, c.Old.ID); c.New.Kind.IsWay() {
			way := c.New
			if way.CutStart || way.CutEnd {
				way = withoutFord(way)
			}
			put = append(put, way)
		}
		if c.New.Kind == atlas.Path {
			for _, f := range gm.Within(c.New.Bound().Pad(gm.Sheet().Ranges.Join), atlas.Path) {
				if f.Closed || f.Speed > 0 || f.Hexes > 0 {
					paths[f.ID] = f
				}
			}
		}
		for _, shown := range []atlas.Feature{c.Old, c.New} {
			if shown.Kind != atlas.River {
				continue
			}
			for _, f := range gm.Within(shown.Bound().Pad(gm.Sheet().Ranges.Join)) {
				if f.Kind == atlas.River {
					rivers[f.ID] = f
				}
			}
		}
	}
	// A river that they do not know from end to end is no way, but must still be forded.
	for id, river := range rivers {
		gone, river.Closed = append(gone, id), true
		if !slices.ContainsFunc(t.Shown(id), func(f atlas.Feature) bool { return !f.CutStart && !f.CutEnd }) {
			put = append(put, river)
		}
	}
	// A path has its true figures, whether or not the players know them.
	for id, path := range paths {
		for _, run := range t.Shown(id) {
			run.Closed, run.Speed, run.Hexes = path.Closed, path.Speed, path.Hexes*run.Line.Length()/path.Line.Length()
			put = append(put, run)
		}
	}
	if len(gone)+len(put) > 0 {
		k.both = k.both.Delete(gone...).Put(put...)
	}
	k.gm, k.players = gm, players
	return k.both
}

// withoutFord keeps the known part of a river from being forded as well as the whole.
func withoutFord(way atlas.Feature) atlas.Feature {
	if way.Kind == atlas.River {
		way.Tier = atlas.NoTier
	}
	return way
}
