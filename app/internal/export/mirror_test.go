package export_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/views"
	"pathcrawl/geo/atlas"
)

func TestAMirrorEndsWithTheLastPictureAndTellsOfAFailure(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	first := ct.Must(campaign.New(campaign.BlankSheet("", atlas.Miles, 6), 1))
	last := ct.With(first, atlas.Feature{Kind: atlas.Town, Tier: atlas.Major, Name: "Ash", Point: orb.Point{50, 50}})
	var failures []error
	m := export.Mirror{Failed: func(err error) { failures = append(failures, err) }}
	for _, c := range []*campaign.Campaign{first, first, last} {
		m.Write(filepath.Join(folder, "mirror.png"), export.PlayersScene(views.Players(c), false))
	}
	job, err := export.Prepare(last, export.Choices{})
	if err == nil {
		err = job.Write(t.Context(), filepath.Join(folder, "export.png"), nil)
	}
	m.Wait()
	got, _ := os.ReadFile(filepath.Join(folder, "mirror.png"))
	want, _ := os.ReadFile(filepath.Join(folder, "export.png"))
	if err != nil || len(failures) > 0 || !bytes.Equal(got, want) {
		t.Errorf("the mirror's picture is not the players' export: %v, %v", err, failures)
	}
	m.Write(filepath.Join(folder, "absent", "mirror.png"), export.PlayersScene(views.Players(last), false))
	if m.Wait(); len(failures) != 1 {
		t.Errorf("a missing folder gave %v", failures)
	}
}

func TestBrushingGivesThePlayersTheSameFileWhateverTheSecrets(t *testing.T) {
	t.Parallel()
	tb := table{t, t.TempDir()}
	first := ct.Travelled(ct.ProvingGround(), "Oakford", "to @44,70", 0)
	rapid.Check(t, func(t *rapid.T) {
		plain, other := first, ct.Must(first.Delete(ct.Named(first, "Wyrm Lair").ID, ct.Named(first, "Smugglers' Way").ID))
		for range rapid.IntRange(1, 4).Draw(t, "strokes") {
			secret := ct.Feature(t)
			secret.Secret = true
			brush := ct.Brush(t, secret.Middle())
			plain, other = brush(plain), brush(ct.With(other, secret))
		}
		wantSame(t, tb.playersFiles(t, other, "map.geojson"), tb.playersFiles(t, plain, "map.geojson"))
	})
}

func TestAMirrorReplacesAFileOfTheGMsOnlyOnceForEachTimeThatItIsAllowed(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "mirror.png")
	scene := export.PlayersScene(views.Players(ct.Must(campaign.New(campaign.BlankSheet("", atlas.Miles, 6), 1))), false)
	failures := 0
	m := export.Mirror{Failed: func(error) { failures++ }}
	m.Allow(path)
	for wantFailures, wantKept := range []bool{false, true} {
		if err := os.WriteFile(path, []byte("mine"), 0o600); err != nil {
			t.Fatal(err)
		}
		m.Write(path, scene)
		m.Wait()
		if now, _ := os.ReadFile(path); (string(now) == "mine") != wantKept || failures != wantFailures {
			t.Errorf("the file has %d bytes, after %d failures", len(now), failures)
		}
	}
}
