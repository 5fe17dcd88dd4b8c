package importer_test

import (
	"slices"
	"testing"
)

func TestACountryOfNaturalEarthsIsARealmOnLand(t *testing.T) {
	var got []string
	for _, f := range readPlanar(t, square(`"featurecla":"Admin-0 country","NAME":"Erin"`)).Features {
		got = append(got, f.Word()+":"+f.Name)
	}
	if slices.Sort(got); !slices.Equal(got, []string{"land:", "realm:Erin"}) {
		t.Errorf("got %q", got)
	}
}
