package browsertest

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/cli"
	"pathcrawl/app/internal/contribute"
	"pathcrawl/app/internal/phones"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/app/internal/store"
)

// patience is how long anything is waited for. Only a test that fails waits so long.
const patience = 90 * time.Second

// atTheTable is how a day is played when the players roll their own dice.
var atTheTable = play.Manner{Pause: true, Table: play.OpenDice}

// A table is the GM's side of a test: a campaign, and the server that shows it.
type table struct {
	t      *testing.T
	server *phones.Server
	tunnel *tunnel

	mu       sync.Mutex
	campaign *campaign.Campaign
	pointers []phones.Pointer
}

// newTable serves a sample, and shows it.
func newTable(t *testing.T, sample string) *table {
	t.Helper()
	tb := unshownTable(t, sample)
	tb.show()
	return tb
}

func unshownTable(t *testing.T, sample string) *table {
	t.Helper()
	needBrowser(t)
	c, err := store.OpenSample(sample, 1)
	must(t, err)
	tb := &table{t: t, campaign: c, tunnel: newTunnel(t)}
	tb.server, err = phones.Start(phones.Options{Listen: "127.0.0.1:0", Names: []string{tb.tunnel.origin()}, Do: tb.do, Pointed: tb.pointed})
	must(t, err)
	t.Cleanup(tb.server.Close)
	return tb
}

// marches is a table at Greywater's Wayside Inn, where Ann and Bo have come to play Ansa and Brok.
func marches(t *testing.T) *table {
	t.Helper()
	tb := unshownTable(t, "greywater")
	tb.command("party", "--at", "Wayside Inn", "--add", "Ansa", "--add", "Brok", "--rations", "20")
	tb.command("reveal", "--around", "Wayside Inn", "--radius", "20")
	tb.command("mission", "--start", "--title", "The ford", "--came", "Ann,Bo", "--leader", "Ann", "--quartermaster", "Bo")
	return tb
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (tb *table) do(_ context.Context, act pocket.Act) (news string, err error) {
	err = tb.try(func(c *campaign.Campaign) (next *campaign.Campaign, err error) {
		next, news, err = contribute.Do(c, act, atTheTable)
		return next, err
	})
	return news, err
}

func (tb *table) pointed(p phones.Pointer) {
	tb.mu.Lock()
	defer tb.mu.Unlock()
	tb.pointers = append(tb.pointers, p)
}

func (tb *table) pointersSeen() []phones.Pointer {
	tb.mu.Lock()
	defer tb.mu.Unlock()
	return slices.Clone(tb.pointers)
}

// try changes the campaign, and shows it.
func (tb *table) try(change func(*campaign.Campaign) (*campaign.Campaign, error)) error {
	tb.mu.Lock()
	defer tb.mu.Unlock()
	next, err := change(tb.campaign)
	if err == nil {
		tb.campaign = next
		tb.server.Show(pocket.Of(pocket.AtParty(next), false))
	}
	return err
}

func (tb *table) show() {
	must(tb.t, tb.try(func(c *campaign.Campaign) (*campaign.Campaign, error) { return c, nil }))
}

// command has the GM run one of the commands on the campaign.
func (tb *table) command(name string, args ...string) {
	tb.t.Helper()
	path := filepath.Join(tb.t.TempDir(), "table.pathcrawl")
	var said strings.Builder
	must(tb.t, tb.try(func(c *campaign.Campaign) (*campaign.Campaign, error) {
		must(tb.t, store.Save(path, c))
		if cli.Run(tb.t.Context(), append([]string{name, path}, args...), cli.Environment{Stdout: &said, Stderr: &said}) != 0 {
			tb.t.Fatalf("%s %q: %s", name, args, &said)
		}
		return store.Open(path)
	}))
}

func (tb *table) now() *campaign.Campaign {
	tb.mu.Lock()
	defer tb.mu.Unlock()
	return tb.campaign
}

// known is what the players know now.
func (tb *table) known() *pocket.Copy { return pocket.Of(pocket.AtParty(tb.now()), false) }

func (tb *table) shownMap() pocket.Map {
	known := tb.known()
	m, _ := known.Map(known.Shown)
	return m
}

func (tb *table) place(title string) pocket.Place {
	tb.t.Helper()
	places := tb.shownMap().Places
	i := slices.IndexFunc(places, func(p pocket.Place) bool { return p.Title == title })
	if i < 0 {
		tb.t.Fatalf("the players know no %s", title)
	}
	return places[i]
}

// eventually waits until something is so.
func eventually(t *testing.T, what string, isSo func() bool) {
	t.Helper()
	for start := time.Now(); !isSo(); time.Sleep(40 * time.Millisecond) {
		if time.Since(start) > patience {
			t.Fatalf("it never came about that %s", what)
		}
	}
}

func (tb *table) isAwake(name string) bool {
	return slices.ContainsFunc(tb.server.Players(), func(p phones.Player) bool { return p.Name == name && p.Awake })
}
