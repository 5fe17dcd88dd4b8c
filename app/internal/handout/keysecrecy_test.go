package handout_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/disclose"
	"pathcrawl/app/internal/handout"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/record"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

// world is a keyed campaign that the players cannot tell from any other of its kind. World 0 keeps almost
// nothing from them, and its links lead nowhere. Each of the others has secrets of every kind, and others than the rest.
func world(n int) *campaign.Campaign {
	secret := func(what string) string { return fmt.Sprint("Ξyzzy ", what, " ", n) }
	sign, x := portrait(40), float64(n)
	c := withPictures(played(), sign)
	if n > 0 {
		c = ct.With(c,
			atlas.Feature{Kind: atlas.Lair, Tier: atlas.Local, Name: secret("lair"), Point: orb.Point{60 + x, 61}, Secret: true},
			atlas.Feature{Kind: atlas.Cave, Tier: atlas.Local, Name: secret("cellar"), Point: orb.Point{44, 61}, Secret: true},
			atlas.Feature{Kind: atlas.Village, Tier: atlas.Local, Name: secret("village"), Point: orb.Point{90, 4 + x}},
			atlas.Feature{Kind: atlas.Swamp, Name: secret("swamp"), Area: ct.Box(80, 58, 90+x, 64)},
			atlas.Feature{Kind: atlas.Path, Tier: atlas.Major, Name: secret("road"), Line: geo.NewLine(orb.Point{14, 61}, orb.Point{60, 30 + x}, orb.Point{106, 16}), Secret: true})
	}
	// These are drawn after the secrets, and in either order, so their ids differ.
	twins := []atlas.Feature{
		{Kind: atlas.Shrine, Tier: atlas.Major, Name: "Cross", Point: orb.Point{20, 20}, Known: atlas.KnownYes, Notes: "The western, near [[Oakford]]."},
		{Kind: atlas.Shrine, Tier: atlas.Major, Name: "Cross", Point: orb.Point{50, 10}, Known: atlas.KnownYes, Notes: "The eastern, near [[Oakford]]."},
	}
	c = ct.With(c, twins[n%2], twins[1-n%2], atlas.Feature{Kind: atlas.Tower, Tier: atlas.Major, Name: secret("tower"), PlayerName: "Mill", Point: orb.Point{98, 40}, Known: atlas.KnownYes})
	c = withKey(c, "Oakford", fmt.Sprintf("By [[%s]] and [[%s|a hamlet]], says [[%s]]. Roll [[%s]]. [[%s]] is below. See [[%s]], [[Old Meg]] and [[hex 0303]].\n%s",
		secret("lair"), secret("village"), secret("spy"), secret("table"), secret("vault"), secret("tower"), markup.PictureMark(sign.Hash())), "")
	c = ct.Must(keys.AddLine(c, campaign.FeaturePlace(0, ct.Named(c, "Oakford").ID), "A market.", false))
	c = ct.WithCrypt(c)
	if n > 0 {
		c = ct.With(c, atlas.Feature{Kind: atlas.Room, Name: secret("vault"), Area: ct.Box(60, 60+x, 100, 120), Secret: true, Number: 10 + n},
			atlas.Feature{Kind: atlas.Door, Line: geo.NewLine(orb.Point{100, 104}, orb.Point{100, 110 + x}), Secret: true})
		hall := ct.Named(c, "Hall")
		hall.Number = 20 + n
		c = withKey(ct.Must(c.Change(hall)), "Well", secret("well"), "")
	}
	c = withKey(ct.Must(disclose.Reveal(c, ct.Named(c, "Hall").ID)), "Hall", "Cold. It lies under [[Wayside Inn]], by [[Well|a shaft]].", "").WithOpen(0)
	if n == 0 {
		return c
	}
	hidden := portrait(uint8(100 + n))
	words := "[[Oakford]], [[Old Meg]], [[Highkeep]] and " + secret("words") + "\n" + markup.PictureMark(hidden.Hash())
	c = ct.Must(withPictures(c, hidden).PutTables(campaign.RandomTable{Name: secret("table"), Text: "a\nb"}))
	c = indexed(zones.Put(c, campaign.Zone{Name: secret("zone"), Area: ct.Box(10, 50, 50, 70), Encounters: "a\nb"}))
	c = indexed(record.MeetPerson(c, secret("spy"), true))
	for _, name := range []string{secret("lair"), secret("village"), secret("road"), secret("swamp")} {
		c = withKey(c, name, words, words)
	}
	for _, name := range []string{"Oakford", "Highkeep", "King's Road", "Wayside Inn"} {
		c = withKey(c, name, ct.Named(c, name).Notes, words)
	}
	named, _ := c.Sheet().Numbering().Parse("0303")
	c = ct.Must(keys.AddLine(c, keys.CellAt(c, campaign.Spot{At: c.Sheet().Grid.Centre(named)}), words, true))
	return recorded(c, func(r *campaign.Record) {
		for i := range r.People {
			r.People[i].Haunt = &campaign.Spot{At: []orb.Point{{14, 61}, {98, 61}}[n%2]}
		}
		slices.Reverse(r.People)
	})
}

func TestNoSecretOfAKeyChangesAByteOrANameOfThePlayersGazetteerOrVault(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("so many maps are slow to draw under the race detector")
	}
	outputs := func(c *campaign.Campaign) map[string]string {
		folder := t.TempDir()
		vault(t, c, false, filepath.Join(folder, "vault"))
		write(t, c, handout.Choices{}, filepath.Join(folder, "narrative.md"))
		for _, extension := range handout.Extensions() {
			write(t, c, gazetteer(false), filepath.Join(folder, "book"+extension))
		}
		return filesIn(t, folder)
	}
	want := outputs(world(0))
	wantInOrder(t, want["vault/Places/Oakford.md"], "By (unknown) and a hamlet, says (unknown). Roll (unknown). (unknown) is below. See [[Mill]], [[Old Meg]] and hex 0303.", "![[picture-")
	wantInOrder(t, want["vault/Places/Hall.md"], "room 1", "under [[Wayside Inn]], by a shaft", "Door to the unknown")
	for n := 1; n <= 2; n++ {
		c := world(n)
		wantInOrder(t, vault(t, c, true, t.TempDir())["Places/Oakford.md"], fmt.Sprintf("By [[Ξyzzy lair %d]]", n), "Ξyzzy spy", "Ξyzzy table", "Ξyzzy vault", "Ξyzzy road", "Ξyzzy zone")
		got := outputs(c)
		if diff := cmp.Diff(slices.Sorted(maps.Keys(want)), slices.Sorted(maps.Keys(got))); diff != "" {
			t.Errorf("in world %d the files differ: %s", n, diff)
		}
		for name := range want {
			if got[name] != want[name] && strings.HasSuffix(name, ".md") {
				t.Errorf("in world %d the players' %s changed: %s", n, name, cmp.Diff(want[name], got[name]))
			} else if got[name] != want[name] {
				t.Errorf("in world %d the players' %s changed", n, name)
			}
		}
	}
	c := world(1)
	found := vault(t, ct.Must(disclose.Reveal(c, ct.Named(c, "Ξyzzy lair 1").ID)), false, t.TempDir())
	wantInOrder(t, found["Places/Oakford.md"], "By [[Ξyzzy lair 1]]", "**Linked from:**", "[[Ξyzzy lair 1]]")
}
