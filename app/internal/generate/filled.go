package generate

import (
	"reflect"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo/atlas"
)

// Filled says what was added.
type Filled struct {
	// Added are the new features. Named and Keyed are those of the GM's that gained a name or a key.
	Added, Named, Keyed []atlas.ID
	// Grown says that the GM's frame was widened.
	Grown bool
	// Summary is a sentence for the GM, which also says why if nothing was added.
	Summary string
}

// filledSince compares a campaign with what it was before it was filled in.
func filledSince(before, after *campaign.Campaign) Filled {
	filled := Filled{Grown: before.Sheet().Frame != after.Sheet().Frame}
	for change := range after.Atlas().Since(before.Atlas()) {
		old, f := change.Old, change.New
		if old.ID == 0 {
			filled.Added = append(filled.Added, f.ID)
			continue
		}
		if old.Name != f.Name {
			filled.Named = append(filled.Named, f.ID)
		}
		if old.Notes != f.Notes || old.GMNotes != f.GMNotes {
			filled.Keyed = append(filled.Keyed, f.ID)
		}
	}
	var deeds []string
	if filled.Grown {
		deeds = append(deeds, "widened the frame")
	}
	if added := additions(before, after, filled.Added); len(added) > 0 {
		deeds = append(deeds, "added "+phrase.Listed(added))
	}
	if n := len(filled.Named); n > 0 {
		deeds = append(deeds, "named "+phrase.Counted(float64(n), 0, "feature", "features"))
	}
	if n := len(filled.Keyed); n > 0 {
		deeds = append(deeds, "keyed "+phrase.Counted(float64(n), 0, "place", "places"))
	}
	if len(deeds) == 0 && !reflect.DeepEqual(before.Map(before.Open).Zones, after.Map(after.Open).Zones) {
		deeds = append(deeds, "gave tables to the zones that had none")
	}
	if len(deeds) > 0 {
		filled.Summary = phrase.Sentence(strings.Join(deeds, "; ")) + "."
	}
	return filled
}

// additions counts what is new by its sort, as in "3 rivers".
func additions(before, after *campaign.Campaign, added []atlas.ID) (counts []string) {
	count := func(n int, one, many string) {
		if n > 0 {
			counts = append(counts, phrase.Counted(float64(n), 0, one, many))
		}
	}
	var areas, rivers, realms, sites, ways, others int
	for _, f := range after.Features(added) {
		switch {
		case f.IsGround():
			areas++
		case f.Kind == atlas.River:
			rivers++
		case f.Kind == atlas.Realm:
			realms++
		case f.IsSite():
			sites++
		case f.Kind == atlas.Path:
			ways++
		default:
			others++
		}
	}
	count(areas, "area", "areas")
	count(rivers, "river", "rivers")
	count(realms, "realm", "realms")
	count(sites, "site", "sites")
	count(ways, "way", "ways")
	count(others, "other feature", "other features")
	count(len(after.Map(after.Open).Zones)-len(before.Map(before.Open).Zones), "zone", "zones")
	count(len(after.Record.People)-len(before.Record.People), "person", "people")
	return counts
}
