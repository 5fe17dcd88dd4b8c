package store_test

import (
	"testing"

	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo/atlas"
)

// This file's frame was grown three columns to the west and two rows to the north of its grid's origin, and it has a secret to the south.
const grownInFormat1 = `{"format":"pathcrawl","version":1,"rules":"pathcrawl","pace":"laden","count":"measured","days":0,"open_map":0,
"dice":{"open":{"seed":"1","taken":0},"gm":{"seed":"2","taken":0}},
"maps":[{"name":"The Vale","unit":"mi","frame":[-8,15,66,43],"grid":{"size":6,"origin":[8,31]},
"ranges":{"join":0.3,"sight":3,"peaks":18,"stub":1.5},"seed":1,"last_id":1,
"features":[{"id":1,"kind":"lair","tier":3,"name":"Dragon","secret":true,"point":[30,10]}],"tracing":[]}],"parties":[],"log":[]}`

func TestAFormat1FileKeepsItsNumbersThroughGrowthAndASaveAndReachesItsSecret(t *testing.T) {
	c := ct.Must(store.Decode([]byte(grownInFormat1)))
	grown := ct.Must(c.WithSheet(c.Sheet().Grown(atlas.Margins{West: 1, North: 1})))
	data, err := store.Encode(grown)
	if err != nil {
		t.Fatal(err)
	}
	again := ct.Must(store.Decode(data))
	for _, s := range []atlas.Sheet{c.Sheet(), again.Sheet(), views.Players(again).Atlas.Sheet()} {
		// The second point is south-east of the origin, in an odd column that sits lower.
		if got := s.CellName(orb.Point{8, 31}) + ", " + s.CellName(orb.Point{13, 28}); got != "hex 0403, hex 0503" {
			t.Errorf("on %+v they are %s", s, got)
		}
	}
	if gm, theirs := again.Sheet().Frame.Min[1], views.Players(again).Atlas.Sheet().Frame.Min[1]; gm != 3 || theirs != 15 {
		t.Errorf("the GM's frame ends at %v, and the players' at %v", gm, theirs)
	}
}
