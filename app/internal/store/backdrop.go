package store

import (
	"errors"
	"fmt"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo/atlas"
)

type fileBackdrop struct {
	// Picture is the hash of one of the file's pictures.
	Picture string      `json:"picture"`
	Bound   corners     `json:"bound"`
	Feature atlas.ID    `json:"feature,omitempty"`
	Masks   [][][]point `json:"masks,omitempty"`
}

func backdropToFile(b campaign.Backdrop) fileBackdrop {
	out := fileBackdrop{Picture: b.Picture.Hash(), Bound: cornersOf(b.Bound), Feature: b.Feature}
	if b.Masks != nil {
		out.Masks = polygonsOf(b.Masks)
	}
	return out
}

// build makes the backdrop of a map with these features. A nil one is none.
func (b *fileBackdrop) build(features []atlas.Feature, pictures *album) (out campaign.Backdrop, err error) {
	if b != nil {
		out = campaign.Backdrop{Bound: boundOf(b.Bound), Masks: areaOf(b.Masks), Feature: b.Feature}
	}
	found := out.Feature == 0
	for _, f := range features {
		if f.Kind == atlas.Picture && f.ID != out.Feature {
			return out, fmt.Errorf("feature %d is of kind picture, and is not the feature of the map's backdrop", f.ID)
		}
		found = found || f.Kind == atlas.Picture
	}
	low, high := point(out.Bound.Min), point(out.Bound.Max)
	switch {
	case b == nil:
		return out, nil
	case !found:
		return out, fmt.Errorf("its backdrop's feature is %d, and there is no such feature of kind picture", b.Feature)
	case !(low[0] < high[0] && low[1] < high[1] && low.onAMap() && high.onAMap()):
		return out, fmt.Errorf("its backdrop's bound is %v, and must be the west, south, east and north of a box on the map", b.Bound)
	case !b.masksAreSound():
		// To drop such a mask would show the players what it covers.
		return out, errors.New("a mask on its backdrop has no area, or is off every map")
	}
	out.Picture, err = pictures.get(b.Picture)
	return out, err
}

func (b *fileBackdrop) masksAreSound() bool {
	for _, polygon := range b.Masks {
		mask := areaOf([][][]point{polygon})
		if mask == nil || !point(mask.Bound().Min).onAMap() || !point(mask.Bound().Max).onAMap() {
			return false
		}
	}
	return true
}
