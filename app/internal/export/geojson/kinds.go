package geojson

import (
	"slices"

	"pathcrawl/geo/atlas"
)

// A Kind is the header's form of an atlas.OwnKind. Its Symbols are keys of the header's.
type Kind struct {
	Name    string   `json:"name"`
	Like    string   `json:"like"`
	Colour  string   `json:"colour,omitempty"`
	Drawing string   `json:"drawing,omitempty"`
	Symbols []string `json:"symbols,omitempty"`
	Speed   float64  `json:"speed,omitempty"`
	Dry     *bool    `json:"dry,omitempty"`
	Barren  *bool    `json:"barren,omitempty"`
}

// withOwnThings is the header with the kinds and symbols that an atlas uses, and no others.
func (h Header) withOwnThings(a *atlas.Atlas) Header {
	h.Symbols = map[string][]byte{}
	keep := func(symbols []*atlas.Symbol) (keys []string) {
		for _, symbol := range symbols {
			keys, h.Symbols[symbol.Hash()] = append(keys, symbol.Hash()), symbol.Data()
		}
		return keys
	}
	keep(a.Symbols())
	for _, k := range slices.DeleteFunc(a.Kinds().Own(), func(k atlas.OwnKind) bool { return a.Uses(k.Name) == 0 }) {
		h.Kinds = append(h.Kinds, Kind{string(k.Name), string(k.Like), k.Colour, string(k.Drawing), keep(k.Symbols), k.Speed, k.Dry, k.Barren})
	}
	return h
}
