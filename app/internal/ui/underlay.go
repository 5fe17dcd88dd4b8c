package ui

import (
	"slices"

	"pathcrawl/geo/atlas"
	"pathcrawl/geo/tracing"
)

// An underlay is the GM's atlas as it lies under the tracing: without the names that
// the tracing has too, since each sheet would put them in a place of its own.
type underlay struct {
	of    *tracing.Tracing
	atlas *atlas.Atlas
}

func (u *underlay) under(t *tracing.Tracing) *atlas.Atlas {
	if u.of == t {
		return u.atlas
	}
	var nameless []atlas.Feature
	for f := range t.GM().All() {
		if f.Name != "" && slices.ContainsFunc(t.Shown(f.ID), func(shown atlas.Feature) bool { return shown.Name == f.Name }) {
			f.Name = ""
			nameless = append(nameless, f)
		}
	}
	u.of, u.atlas = t, t.GM().Put(nameless...)
	return u.atlas
}
