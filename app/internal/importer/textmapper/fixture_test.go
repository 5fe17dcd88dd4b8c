package textmapper_test

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/importer"
	"pathcrawl/app/internal/importer/format"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// vale has the sea to its west, a road from Ham to Wick, and a trail and a river that meet the road.
const vale = `# The Vale
0101 ocean
0102 water
0103 water
0104 water island
0201 light-green grass
0202 soil town "Ham"
0203 grey swamp "bog witch"
0204 sand
0301 green fir-forest "Old Wood" 30
0302 green forest
0303 grass
0304 lake
0401 forest-hill cave "orc chief" "sleeps by day"
0402 grass
0403 grass
0404 grass
0501 white mountains
0502 grass
0503 soil large-town "Wick"
0504 jungle city "Zim"
0202-0303-0402-0503 road "King's Road"
0202-0303-0402-0401 trail
0501-0302-0102-0101 river "Aa"
include gnomeyland.txt
`

type imported struct {
	format.Map
	Campaign *campaign.Campaign
}

func importing(text string, o format.Options) (format.Map, error) {
	return importer.ReadMap([]format.Source{{Name: "map.txt", Data: []byte(text)}}, o)
}

func mustImport(t interface{ Fatal(...any) }, text string, o format.Options) imported {
	r, err := importing(text, o)
	if err != nil {
		t.Fatal(err)
	}
	return imported{r, ct.With(ct.Must(campaign.New(r.Sheet, 1)), r.Features...)}
}

func realFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("../../../../../shared/data/textmapper/" + name)
	if err != nil {
		t.Skip("Text Mapper's maps are not in ../shared/data/textmapper beside the checkout")
	}
	return string(data)
}

func (m imported) centre(number string) orb.Point {
	c, err := m.Sheet.Numbering().Parse(number)
	if err != nil {
		panic(err)
	}
	return m.Sheet.Grid.Centre(c)
}

// ground is what lies a share of a hex from a hex's centre. It looks a hair to the south, for the top row's centres are on the frame.
func (m imported) ground(number string, share, degrees float64) atlas.Kind {
	p, reach := m.centre(number), share*m.Sheet.Grid.Size
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return route.GroundAt(m.Campaign.Atlas(), orb.Point{p[0] + reach*cos, p[1] + reach*sin - 0.001}).Kind()
}

func (m imported) all(word string) []atlas.Feature {
	return slices.DeleteFunc(slices.Clone(m.Features), func(f atlas.Feature) bool { return f.Word() != word })
}

func (m imported) hexOf(p orb.Point) string {
	return strings.TrimPrefix(m.Sheet.CellName(p), "hex ")
}

// hexesOf lists the hexes that a line starts in and passes through.
func (m imported) hexesOf(f atlas.Feature) string {
	all := []string{m.hexOf(f.Line.Start())}
	for _, stay := range m.Sheet.Grid.Crossed(f.Line) {
		all = append(all, m.Sheet.Numbering().Name(stay.Cell))
	}
	return strings.Join(all, " ")
}

func wantWords(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("%q is missing from:\n%s", word, text)
		}
	}
}
