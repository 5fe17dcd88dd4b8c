package store

import (
	"fmt"

	"pathcrawl/geo/atlas"
)

type fileKind struct {
	Name    atlas.Kind `json:"name"`
	Like    atlas.Kind `json:"like"`
	Colour  string     `json:"colour,omitempty"`
	Drawing atlas.Kind `json:"drawing,omitempty"`
	Symbols []string   `json:"symbols,omitempty"`
	Speed   float64    `json:"speed,omitempty"`
	Dry     *bool      `json:"dry,omitempty"`
	Barren  *bool      `json:"barren,omitempty"`
}

func kindToFile(k atlas.OwnKind) fileKind {
	return fileKind{
		Name: k.Name, Like: k.Like, Colour: k.Colour, Drawing: k.Drawing, Symbols: convertAll(k.Symbols, (*atlas.Symbol).Hash),
		Speed: k.Speed, Dry: k.Dry, Barren: k.Barren,
	}
}

func (f fileCampaign) buildKinds(pictures *pictureLoader) (*atlas.KindTable, error) {
	own := make([]atlas.OwnKind, len(f.Kinds))
	for i, k := range f.Kinds {
		own[i] = atlas.OwnKind{Name: k.Name, Like: k.Like, Colour: k.Colour, Drawing: k.Drawing, Speed: k.Speed, Dry: k.Dry, Barren: k.Barren}
		for _, hash := range k.Symbols {
			symbol, err := pictures.symbol(hash)
			if err != nil {
				return nil, fmt.Errorf("the kind %q: %w", k.Name, err)
			}
			own[i].Symbols = append(own[i].Symbols, symbol)
		}
	}
	return atlas.NewKindTable(own)
}
