package geojson

import (
	"fmt"
	"slices"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/jsonscan"
	"pathcrawl/geo/atlas"
)

// mainTags lists the keys that say what a thing is. One with several is read by the first that means something here.
func mainTags() []string {
	return []string{
		"natural", "waterway", "landuse", "place", "highway", "route", "historic", "manmade", "amenity", "tourism",
		"building", "railway", "boundary", "barrier", "power", "leisure", "shop", "aeroway",
	}
}

func isOpenStreetMap(tags jsonscan.Object) bool {
	return !tags.Has("kind") && slices.ContainsFunc(mainTags(), tags.Has)
}

// withoutTagsLikeOurs drops the tags that only share a name with a property: boat=yes on a towpath does not make it a sea route.
func withoutTagsLikeOurs(tags jsonscan.Object) jsonscan.Object {
	alike := func(m jsonscan.Member) bool { return m.Key == "boat" || m.Key == "closed" || m.Key == "speed" }
	if !slices.ContainsFunc(tags, alike) || !isOpenStreetMap(tags) {
		return tags
	}
	return slices.DeleteFunc(slices.Clone(tags), alike)
}

// byOpenStreetMap reads a record by its tags, and reports whether it has any.
func byOpenStreetMap(tags jsonscan.Object, s shape) (c class, tagged bool) {
	for _, key := range mainTags() {
		if !tags.Has(key) {
			continue
		}
		if found := byTag(key+"="+tags.Get(key).Word(), s); found.kind != "" {
			if ruined, _ := tags.Get("ruins").Bool(); ruined && atlas.BuiltInKinds().IsSite(found.kind) {
				return withDefaultTier(atlas.Ruin), true
			}
			if found.kind == atlas.Forest && tags.Get("leaftype").Word() == "needleleaved" {
				found.kind = atlas.Conifers
			}
			return found, true
		}
		if key == "natural" && tags.Get(key).Word() == "coastline" {
			return leftOut("a coastline drawn as a line, where land needs a polygon"), true
		}
		if !tagged {
			c, tagged = leftOut(fmt.Sprintf("OpenStreetMap's %q, of a sort that a travel map has no kind for", key)), true
		}
	}
	return c, tagged
}

func byTag(tag string, s shape) class {
	switch {
	case len(s.polygons) > 0:
		if kind := areaByTag(tag); kind != "" {
			return withDefaultTier(kind)
		}
	case len(s.lines) == 1 && orb.Ring(s.lines[0]).Closed() && areaByTag(tag) != "":
		// OpenStreetMap has no polygons of its own, and some converters leave its closed ways as lines.
		return withDefaultTier(areaByTag(tag))
	case len(s.lines) > 0:
		return lineByTag(tag)
	}
	return pointByTag(tag)
}

func areaByTag(tag string) atlas.Kind {
	switch tag {
	case "natural=coastline", "natural=land", "place=island", "place=islet":
		return atlas.Land
	case "natural=water", "landuse=reservoir", "waterway=riverbank":
		return atlas.Lake
	case "natural=wood", "landuse=forest":
		return atlas.Forest
	case "natural=wetland", "natural=marsh":
		return atlas.Swamp
	case "natural=desert", "natural=sand", "natural=dune":
		return atlas.Desert
	case "natural=tundra":
		return atlas.Tundra
	case "natural=glacier":
		return atlas.Glacier
	case "natural=heath", "natural=moor":
		return atlas.Moor
	case "natural=reef", "natural=shoal":
		return atlas.Reef
	case "landuse=farmland":
		return atlas.Farmland
	case "natural=fell":
		return atlas.Hills
	case "natural=mountainrange":
		return atlas.Mountains
	default:
		return ""
	}
}

func lineByTag(tag string) class {
	switch tag {
	case "waterway=river":
		return class{kind: atlas.River, tier: atlas.Major}
	case "waterway=stream", "waterway=canal":
		return withDefaultTier(atlas.River)
	case "highway=motorway", "highway=trunk", "highway=primary", "highway=secondary", "highway=tertiary", "highway=road",
		"highway=motorwaylink", "highway=trunklink", "highway=primarylink", "highway=secondarylink", "highway=tertiarylink":
		return class{kind: atlas.Path, tier: atlas.Major}
	case "highway=unclassified", "highway=residential", "highway=livingstreet", "highway=service", "highway=track",
		"highway=path", "highway=footway", "highway=bridleway", "highway=cycleway", "highway=pedestrian", "highway=steps",
		"route=hiking", "route=foot":
		return withDefaultTier(atlas.Path)
	case "route=ferry":
		return class{kind: atlas.Path, tier: atlas.Local, ferry: true}
	case "natural=cliff":
		// There too a cliff falls to the right of its line.
		return withDefaultTier(atlas.Cliff)
	case "barrier=citywall":
		return withDefaultTier(atlas.GreatWall)
	default:
		return class{}
	}
}

func pointByTag(tag string) class {
	switch tag {
	case "place=city":
		return withDefaultTier(atlas.City)
	case "place=town":
		return withDefaultTier(atlas.Town)
	case "place=village", "place=hamlet", "place=isolateddwelling":
		return withDefaultTier(atlas.Village)
	case "historic=castle", "historic=fort":
		return withDefaultTier(atlas.Stronghold)
	case "historic=ruins", "historic=archaeologicalsite":
		return withDefaultTier(atlas.Ruin)
	case "historic=tower", "manmade=tower":
		return withDefaultTier(atlas.Tower)
	case "amenity=placeofworship", "historic=waysideshrine":
		return withDefaultTier(atlas.Shrine)
	case "amenity=pub", "tourism=hotel", "tourism=hostel", "tourism=guesthouse", "tourism=alpinehut":
		return withDefaultTier(atlas.Inn)
	case "natural=caveentrance":
		return withDefaultTier(atlas.Cave)
	case "natural=stone", "historic=monument", "tourism=viewpoint":
		return withDefaultTier(atlas.Landmark)
	case "place=island", "place=islet", "place=sea", "place=region", "place=locality",
		"natural=bay", "natural=cape", "natural=strait", "natural=peninsula":
		return withDefaultTier(atlas.Label)
	default:
		return withDefaultTier(finerSiteByTag(tag))
	}
}

// finerSiteByTag knows the sites that are like another kind. It leaves out the tags
// that a real map has by the thousand, such as those of a tree or a field's gate.
func finerSiteByTag(tag string) atlas.Kind {
	switch tag {
	case "place=farm", "historic=farm":
		return "farm"
	case "historic=manor":
		return "manor"
	case "amenity=monastery", "historic=monastery":
		return "monastery"
	case "historic=temple":
		return "temple"
	case "tourism=campsite":
		return "camp"
	case "tourism=wildernesshut":
		return "hut"
	case "manmade=windmill", "manmade=watermill":
		return "mill"
	case "manmade=lighthouse":
		return "lighthouse"
	case "historic=citygate":
		return "gate"
	case "manmade=bridge", "historic=bridge":
		return "bridge"
	case "highway=ford":
		return "ford"
	case "natural=saddle":
		return "pass"
	case "manmade=waterwell":
		return "well"
	case "historic=wreck":
		return "wreck"
	case "historic=mine", "manmade=mineshaft", "manmade=adit":
		return "mine"
	case "historic=tomb":
		return "barrow"
	case "landuse=cemetery", "amenity=graveyard":
		return "graveyard"
	case "historic=battlefield":
		return "battlefield"
	case "historic=gallows":
		return "gallows"
	case "natural=peak":
		return "peak"
	case "natural=volcano":
		return "volcano"
	case "natural=crater":
		return "crater"
	case "waterway=waterfall":
		return "waterfall"
	case "natural=spring", "natural=hotspring", "natural=geyser":
		return "spring"
	case "natural=oasis":
		return "oasis"
	default:
		return ""
	}
}
