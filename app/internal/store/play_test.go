package store_test

import (
	"os"
	"testing"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/zones"
)

func TestAFileOfFormatOneWithGroupsZonesAndALostPartyOpensWhole(t *testing.T) {
	data, err := os.ReadFile("testdata/version-1-play.pathcrawl")
	if err != nil {
		t.Fatal(err)
	}
	c, err := store.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	if len(c.Parties) != 2 || c.Parties[0].Behind != 2 || c.Parties[0].Company.Members[0].Project.Name != "Bow" {
		t.Fatalf("the groups are %+v", c.Parties)
	}
	if scouts, _ := c.Party(); scouts.Name != "Scouts" || scouts.Lost == nil || scouts.Lost.Veer != -60 {
		t.Errorf("the active group is %+v", scouts)
	}
	if zones := zones.Areas(c); len(zones) != 1 || zones[0].Die != 8 || !ct.Named(c, "Gold Mine").False || c.Tracing().Knows(ct.Named(c, "Saltmouth").ID) {
		t.Errorf("the zones are %+v, or the false rumour or the brushing is lost", zones)
	}
}
