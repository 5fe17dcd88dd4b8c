package export_test

import (
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestACancelledExportLeavesTheFolderAsItWas(t *testing.T) {
	t.Parallel()
	for _, kind := range []export.Type{export.PNG, export.JPEG, export.PDF} {
		strip := orb.Bound{Max: orb.Point{3, 80}}
		job, err := export.Prepare(ct.ProvingGround(), export.Choices{Type: kind, Part: export.InBox, Box: strip, Width: 60})
		if err != nil {
			t.Fatal(err)
		}
		job.Force = true
		folder := t.TempDir()
		old := filepath.Join(folder, "old"+string(kind))
		if err := os.WriteFile(old, []byte("last week's"), 0o644); err != nil {
			t.Fatal(err)
		}
		for _, path := range []string{old, filepath.Join(folder, "new"+string(kind))} {
			ctx, cancel := context.WithCancel(t.Context())
			if err := job.Write(ctx, path, func(int, int) { cancel() }); !errors.Is(err, export.ErrStopped) {
				t.Errorf("%s: %v", path, err)
			}
		}
		files, _ := os.ReadDir(folder)
		if kept, _ := os.ReadFile(old); len(files) != 1 || string(kept) != "last week's" {
			t.Errorf("%s: the folder holds %v", kind, files)
		}
	}
}

func TestTheKnownPartHoldsWhatThePlayersFoundWithAMargin(t *testing.T) {
	t.Parallel()
	box := func(west, south, east, north float64) orb.Bound {
		return orb.Bound{Min: orb.Point{west, south}, Max: orb.Point{east, north}}
	}
	site := func(tier atlas.Tier, x, y float64) atlas.Feature {
		f := atlas.Feature{Kind: atlas.BuiltInKinds().Sites()[0], Tier: tier, Point: orb.Point{x, y}}
		if tier == atlas.Local {
			f.Standing = atlas.Visited
		}
		return f
	}
	road := atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Line: geo.NewLine(orb.Point{100, 100}, orb.Point{900, 700})}
	halfRoad := road
	halfRoad.CutEnd = true
	// Hexes are 10 across: the margin is 15, and the least size 120 by 90.
	for name, c := range map[string]struct {
		known []atlas.Feature
		party []orb.Point
		want  orb.Bound
	}{
		"nothing":                  {want: box(0, 0, 1000, 800)},
		"only what all know":       {[]atlas.Feature{road}, []orb.Point{{500, 400}}, box(85, 85, 915, 715)},
		"a site shown before play": {[]atlas.Feature{road, site(atlas.Spotted, 950, 400)}, nil, box(85, 85, 965, 715)},
		"a great road half walked": {[]atlas.Feature{halfRoad, site(atlas.Local, 500, 400)}, nil, box(85, 85, 915, 715)},
		"one find":                 {[]atlas.Feature{road, site(atlas.Local, 500, 400)}, nil, box(440, 355, 560, 445)},
		"a find in a corner":       {[]atlas.Feature{road, site(atlas.Local, 995, 5)}, nil, box(880, 0, 1000, 90)},
		"a find and the party":     {[]atlas.Feature{road, site(atlas.Local, 500, 400)}, []orb.Point{{300, 200}}, box(285, 185, 515, 415)},
		"a long thin journey":      {[]atlas.Feature{site(atlas.Local, 500, 400)}, []orb.Point{{130, 400}}, box(115, 300, 515, 500)},
		"a near city and a far": {
			[]atlas.Feature{site(atlas.Local, 500, 400), site(atlas.Major, 550, 300), site(atlas.Major, 900, 300)},
			[]orb.Point{{300, 200}}, box(285, 185, 565, 415),
		},
	} {
		players := atlas.New(atlas.NewSheet("", atlas.Miles, box(0, 0, 1000, 800), 10))
		for i, f := range c.known {
			f.ID = atlas.ID(i + 1)
			players = players.Put(f)
		}
		if got := views.KnownPart(views.View{Atlas: players, Parties: c.party}); got != c.want {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestAHexSizeIsReadInMillimetresAndNeedsItsUnit(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]float64{
		"1in": 25.4, " 1.5 IN ": 38.1, `.5"`: 12.7, "25mm": 25, "2,5 cm": 25, "1 inch": 25.4,
		"25": 0, "": 0, "in": 0, "0mm": 0, "-1in": 0, "1ft": 0, "NaN mm": 0, "9in": 0,
	} {
		if got, err := export.ParseHexSize(text); math.Abs(got-want) > 1e-9 || (err != nil) != (want == 0) {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
}

func TestATabletopPictureWarnsOfItsSideAndOfItsFileSize(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "map.png")
	for _, c := range []struct {
		choices export.Choices
		bytes   int
		want    string
	}{
		{export.Choices{HexPixels: 100}, 9_900_000, ""},
		{export.Choices{HexPixels: 100}, 10_100_000, "the file is 10.1 MB"},
		{export.Choices{HexPixels: 500}, 1, "no more than 8192"},
		{export.Choices{Width: 9000}, 10_100_000, ""},
		{export.Choices{Width: 100, Hexes: true}, 1, "hexes are too small"},
	} {
		job, err := export.Prepare(ct.ProvingGround(), c.choices)
		if err = errors.Join(err, os.WriteFile(path, make([]byte, c.bytes), 0o644)); err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(job.Warnings(path), "\n"); !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%+v: %q", c, got)
		}
	}
}
