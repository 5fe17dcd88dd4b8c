package importer_test

import (
	"strings"
	"testing"

	"pathcrawl/app/internal/importer"
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/geo/atlas"
)

func TestGeoJSONHasTheClimateThatItNamesOrThatItsLatitudeMakesPlain(t *testing.T) {
	town := func(at string) string { return collection(point(`"kind":"town"`, at)) }
	for _, c := range []struct {
		text  string
		want  atlas.Climate
		plain bool
	}{
		{town("[-19,65]"), atlas.Cold, true},
		{town("[20,-71]"), atlas.Cold, true},
		{town("[-8,53]"), atlas.Temperate, false},
		{with(`"pathcrawl":{"climate":" Temperate"}`, town("[-19,65]")), atlas.Temperate, true},
		{with(`"pathcrawl":{"planar":true,"climate":"dry"}`, town("[19,65]")), atlas.Dry, true},
		{with(`"pathcrawl":{"planar":true}`, town("[19,65]")), atlas.Temperate, false},
	} {
		if m := read(t, format.Options{}, c.text); m.Sheet.Climate != c.want || m.HasClimate != c.plain {
			t.Errorf("%s is %s, plainly: %v", c.text, m.Sheet.Climate.Word(), m.HasClimate)
		}
	}
	_, err := importer.ReadMap(sources(with(`"pathcrawl":{"climate":"damp"}`, town("[1,1]"))), format.Options{})
	if err == nil || !strings.Contains(err.Error(), `is "damp": use cold, temperate, hot or dry`) {
		t.Errorf("it says %v", err)
	}
}

func TestARealmsBuildingsAreReadOrElseRemarkedOn(t *testing.T) {
	m := readPlanar(t, collection(square(`"kind":"realm","name":"A","buildings":"Domed"`), square(`"kind":"realm","name":"B","buildings":412`)))
	if m.Features[0].Buildings != atlas.Domed || m.Features[1].Buildings != "" || !strings.Contains(m.Summary(), `"buildings" passed over`) {
		t.Errorf("they are %q and %q: %s", m.Features[0].Buildings, m.Features[1].Buildings, m.Summary())
	}
}
