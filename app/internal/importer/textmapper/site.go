package textmapper

import (
	"cmp"
	"slices"
	"strings"

	"pathcrawl/geo/atlas"
)

// sites makes a site or a label of each hex that has a word for a site, or a label.
func (d *drawing) sites() (features []atlas.Feature) {
	onRoad := map[cell]bool{}
	for _, line := range d.lines {
		for _, c := range line.cells {
			onRoad[c] = onRoad[c] || line.way == way{atlas.Path, atlas.Major}
		}
	}
	for c := range d.listed.cells() {
		e := d.hexes[c]
		if e == nil || e.site == "" && e.name == "" && e.otherLabels == nil {
			continue
		}
		f := e.key()
		if e.site != "" {
			f = e.shown(onRoad[c])
		}
		f.Name, f.GMNotes, f.Point = e.name, strings.Join(e.otherLabels, "\n"), d.place(d.station(c))
		features = append(features, f)
	}
	return features
}

// key makes the feature for a label with no symbol. Nothing says that it can be seen, so it is secret.
func (e *entry) key() atlas.Feature {
	site, region := readName(e.name)
	if site == "" && (region || e.lettered) {
		return atlas.Feature{Kind: atlas.Label, Secret: true}
	}
	return atlas.Feature{Kind: cmp.Or(site, atlas.Landmark), Tier: atlas.Spotted, Secret: true}
}

// shown makes the site for a hex's symbol, which the players find as they travel. Only a town on a road is known from the start.
// They learn the name of a place where people live, but the label of any other may tell what lurks there.
func (e *entry) shown(onRoad bool) atlas.Feature {
	f := atlas.Feature{Kind: e.site, Tier: atlas.Local}
	if named, _ := readName(e.name); named == atlas.Ruin && atlas.BuiltInKinds().Base(f.Kind) != atlas.Cave && atlas.BuiltInKinds().Base(f.Kind) != atlas.Ruin {
		f.Kind = atlas.Ruin
	}
	switch atlas.BuiltInKinds().Base(f.Kind) {
	case atlas.City, atlas.Town:
		if onRoad {
			f.Tier = atlas.Major
		}
		return f
	case atlas.Village, atlas.Inn:
		return f
	case atlas.Tower, atlas.Cave, atlas.Lair, atlas.Landmark:
		f.Tier = atlas.Spotted
	default:
	}
	if e.name != "" {
		f.PlayerName = strings.ToUpper(string(f.Kind[:1])) + string(f.Kind[1:])
	}
	return f
}

// readName finds the kind of site that a name tells of, and whether it is like "Grey Hills", "Sea of Dust" or "Lake Orn".
func readName(name string) (site atlas.Kind, region bool) {
	words := strings.Fields(strings.ToLower(name))
	var all meaning
	for i, word := range words {
		s, _ := meaningOf(word)
		heads := i == len(words)-1 || word == "lake" || slices.Index(words, "of") == i+1
		if i == len(words)-2 && s.site != atlas.BuiltInKinds().Base(s.site) && isRegionWord(words[i+1]) {
			// "Barrow Hills" and "Crater Lake" are regions.
			continue
		}
		all, region = all.and(s), region || heads && isRegionWord(word)
	}
	return all.site, region
}

func isRegionWord(word string) bool {
	s, _ := meaningOf(word)
	return s.water != dry || s.island || s.terrain != "" && s.terrain != atlas.Plains
}
