package importer_test

import (
	"strings"
	"testing"

	"pathcrawl/app/internal/importer"
	"pathcrawl/app/internal/importer/format"
)

func TestAChooserIsOfferedEachExtensionOfItsKindsOnce(t *testing.T) {
	offered := " " + strings.Join(importer.Extensions(format.HoldsMap, format.HoldsTables), " ") + " "
	for extension, want := range map[string]int{".geojson": 1, ".json": 1, ".gz": 1, ".map": 1, ".txt": 1, ".csv": 1, ".png": 0} {
		if got := strings.Count(offered, " "+extension+" "); got != want {
			t.Errorf("%s is %d times in%s", extension, got, offered)
		}
	}
}
