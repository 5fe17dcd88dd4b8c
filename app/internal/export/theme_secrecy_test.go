package export_test

import (
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/themes"
)

// pastARange is the proving ground with a range whose western foot the party has walked along. Its eastern end is at east, out of sight.
func pastARange(east float64) *campaign.Campaign {
	c := ct.With(ct.ProvingGround(), atlas.Feature{Kind: atlas.Mountains, Name: "Far Fells", Area: ct.Box(50, 34, east, 58), Known: atlas.KnownNo})
	return ct.Travelled(c, "Wayside Inn", "south 24 miles", 0)
}

// withHiddenCountry adds what would reshape the known part of that range or its buildings, if the players' map were drawn from the GM's.
func withHiddenCountry(c *campaign.Campaign) *campaign.Campaign {
	return ct.With(c,
		atlas.Feature{Kind: atlas.River, Tier: atlas.Major, Line: geo.NewLine(orb.Point{60, 56}, orb.Point{58, 46}, orb.Point{62, 30}), Known: atlas.KnownNo},
		atlas.Feature{Kind: atlas.Path, Tier: atlas.Local, Line: geo.NewLine(orb.Point{52, 50}, orb.Point{80, 40}), Secret: true},
		atlas.Feature{Kind: atlas.Forest, Area: ct.Box(56, 34, 66, 39), Known: atlas.KnownNo},
		atlas.Feature{Kind: atlas.Realm, Name: "The Hidden Sultanate", Area: ct.Box(5, 50, 50, 70), Secret: true, Style: atlas.Style{Buildings: atlas.Domed}})
}

func TestInEveryThemeTheUnknownPartOfARangeLeavesThePlayersFilesTheSameToTheByte(t *testing.T) {
	t.Parallel()
	plain, hiding := pastARange(75), withHiddenCountry(pastARange(95))
	for _, f := range unknown(plain) {
		plain = ct.Must(plain.Delete(f.ID))
	}
	if shown := plain.Tracing().Shown(ct.Named(plain, "Far Fells").ID); len(shown) == 0 || !shown[0].Area.Partial() {
		t.Fatal("the range should be half known")
	}
	drawn := map[string]string{}
	for i, name := range themes.Names() {
		t.Run(name, func(t *testing.T) {
			tb, files := table{t, t.TempDir()}, []string{"map.png", "known.png", "ink.jpg", "map.geojson"}
			styled := func(c *campaign.Campaign) *campaign.Campaign {
				return ct.Must(c.WithTheme(name).WithClimate(atlas.Climates()[i%len(atlas.Climates())]))
			}
			want := tb.playersFiles(t, styled(plain), files...)
			wantSame(t, tb.playersFiles(t, styled(hiding), files...), want)
			if twin, ok := drawn[want["map.png"]]; ok {
				t.Errorf("the players' map is the same as in %s", twin)
			}
			drawn[want["map.png"]] = name
		})
	}
}

func TestNothingThatIsWrittenOfAThemeIsInThePlayersFiles(t *testing.T) {
	t.Parallel()
	tb, c := table{t, t.TempDir()}, pastARange(75)
	called := func(name string) *campaign.Campaign {
		text := "name = 'NAME'\nabout = 'NAME'\nbased_on = 'woodcut' # NAME\n[lettering]\nfont = 'NAME.ttf'\n"
		return c.WithOwnTheme(ct.OwnTheme(name, strings.ReplaceAll(text, "NAME", name)))
	}
	files := []string{"map.png", "map.geojson", "ink.jpg", "tracing.pdf", "blank.png"}
	want, usual := tb.playersFiles(t, called("plain"), files...), tb.playersFiles(t, c, files...)
	wantSame(t, tb.playersFiles(t, called("It was Earth all along"), files...), want)
	for name := range want {
		if isPicture := name != "map.geojson"; isPicture == (want[name] == usual[name]) {
			t.Errorf("%s: the theme should change every picture, and nothing else", name)
		}
	}
}
