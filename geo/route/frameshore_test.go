package route

import (
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestAShoreThatLiesOnTheFrameIsNoDryGround(t *testing.T) {
	t.Parallel()
	tall, wide := mapOf(box(atlas.Lake, 40, 0, 80, 120)), mapOf(box(atlas.Lake, 0, 40, 120, 80))
	slanted := mapOf(atlas.Feature{Kind: atlas.Lake, Area: geo.NewArea(orb.Polygon{{{40, 0}, {80, 0}, {80, 120}, {10, 120}, {40, 0}}})})
	takeTrips(t, laden(), []trip{
		{"south and north", tall, at(30, 5), "across to @90,5", "!no dry way"},
		{"west and east", wide, at(115, 30), "across to @115,90", "!no dry way"},
		{"with a slanted shore", slanted, at(30, 0), "across to @90,0", "!no dry way"},
		{"straight along the edge", tall, at(30, 0), "east 60 miles", "off-trail 10, boat lake 40, off-trail 10"},
		{"a lake beyond the frame", mapOf(box(atlas.Lake, 40, -10, 80, 0)), at(30, 0), "across to @90,0", "off-trail 60"},
		{"land that ends at the frame", mapOf(box(atlas.Land, 0, 0, 120, 120)), at(30, 0), "across to @90,0", "off-trail 60"},
		{"a true shore", tall, at(40, 0), "across to @40,120", "off-trail 120"},
	})
	if !GroundAt(tall, at(60, 0)).Wet() || GroundAt(slanted, at(40, 0)).Wet() {
		t.Error("the frame is dry in mid-lake, or wet where a shore comes to it")
	}
}
