package ui

import (
	"slices"

	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
)

// An underlay caches the two atlases for the tracing over the GM's map. The lower, the GM's, drops the names
// that the upper has, since each would put them in a different place. The upper, the players', marks
// false rumours as false, and gives rooms the GM's numbers.
type underlay struct {
	of           *tracing.Tracing
	lower, upper *atlas.Atlas
}

func (u *underlay) atlases(t *tracing.Tracing) (lower, upper *atlas.Atlas) {
	if u.of == t {
		return u.lower, u.upper
	}
	var nameless, marked []atlas.Feature
	var rumours []atlas.ID
	for f := range t.GM().All() {
		switch shown := t.Shown(f.ID); {
		case f.False && len(shown) > 0:
			shown[0].False = true
			marked, rumours = append(marked, shown[0]), append(rumours, f.ID)
		case f.Number > 0 && len(shown) > 0 && shown[0].Number > 0:
			shown[0].Number, f.Number, f.Name = f.Number, 0, ""
			marked, nameless = append(marked, shown[0]), append(nameless, f)
		case f.Name != "" && slices.ContainsFunc(shown, func(s atlas.Feature) bool { return s.Name == f.Name }):
			f.Name = ""
			nameless = append(nameless, f)
		}
	}
	*u = underlay{t, t.GM().Put(nameless...).Delete(rumours...), t.Players().Put(marked...)}
	return u.lower, u.upper
}
