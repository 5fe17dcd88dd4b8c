package store

import (
	"slices"
	"strings"
)

// joinNotesIntoKeys migrates format 1, in which a site or a room could have notes of its own and a keyed note too.
// The keyed note's words go after the feature's, and its mark stays.
func joinNotesIntoKeys(f *fileCampaign) {
	var joined []fileKey
	for _, k := range f.Keys {
		if feature := f.featureOf(k); feature != nil {
			feature.Notes, feature.GMNotes = paragraphs(feature.Notes, k.Notes), paragraphs(feature.GMNotes, k.GMNotes)
			if k.Notes == "" && feature.Notes != "" {
				// Its letter was on the GM's map alone, and would now be a number on the players'.
				continue
			}
			k.Notes, k.GMNotes = "", ""
		} else if k.Feature != 0 {
			// Its feature was deleted, and may have been a secret. The players never had such a note.
			k.Feature, k.Notes, k.GMNotes = 0, "", paragraphs(k.Notes, k.GMNotes)
		}
		twin := slices.IndexFunc(joined, func(other fileKey) bool { return other.place(other.Feature) == k.place(k.Feature) })
		if twin < 0 {
			joined = append(joined, k)
			continue
		}
		first := &joined[twin]
		first.Notes, first.GMNotes = paragraphs(first.Notes, k.Notes), paragraphs(first.GMNotes, k.GMNotes)
	}
	f.Keys = joined
}

// featureOf is the feature that a key is of, or nil if it is of a cell or its feature is gone.
func (f *fileCampaign) featureOf(k fileKey) *fileFeature {
	for _, m := range f.Maps {
		if m.ID != k.Map || k.Feature == 0 {
			continue
		}
		if i := slices.IndexFunc(m.Features, func(feature fileFeature) bool { return feature.ID == k.Feature }); i >= 0 {
			return &m.Features[i]
		}
	}
	return nil
}

// paragraphs joins two texts with a blank line. The same text twice is kept once.
func paragraphs(first, second string) string {
	switch {
	case second == "" || second == first:
		return first
	case strings.TrimSpace(first) == "":
		return second
	default:
		return first + "\n\n" + second
	}
}
