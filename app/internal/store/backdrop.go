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

// build makes the backdrop of a map that has these features. A nil b gives no backdrop.
func (b *fileBackdrop) build(features []atlas.Feature, pictures *pictureLoader) (out campaign.Backdrop, err error) {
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
	case !(low[0] < high[0] && low[1] < high[1] && low.inRange() && high.inRange()):
		return out, fmt.Errorf("its backdrop's bound is %v, and must be the west, south, east and north of a box on the map", b.Bound)
	case !b.masksAreValid():
		// To drop such a mask would show the players what it covers.
		return out, errors.New("a mask on its backdrop has no area, or is off every map")
	}
	out.Picture, err = pictures.load(b.Picture)
	return out, err
}

func (b *fileBackdrop) masksAreValid() bool {
	for _, polygon := range b.Masks {
		mask := areaOf([][][]point{polygon})
		if mask == nil || !point(mask.Bound().Min).inRange() || !point(mask.Bound().Max).inRange() {
			return false
		}
	}
	return true
}
