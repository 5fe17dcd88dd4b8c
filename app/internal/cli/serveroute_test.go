package cli_test

import (
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/atlas"
)

func TestARouteOnThePlayersMapIsWalkedToTheShoreOfALakeThatTheyDidNotKnow(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a.pathcrawl")
	c := ct.Travelled(ct.ProvingGround(), "@105,0", "straight to @104,0", 0)
	if err := store.Save(file, ct.With(c, atlas.Feature{Kind: atlas.Lake, Area: ct.Box(72, -5, 86, 5)})); err != nil {
		t.Fatal(err)
	}
	mustRun(t, "travel", file, "straight to @10,0", "--known")
	if party := ct.Must(store.Open(file)).PartyInPlay(); party.At[0] < 85.9 || party.At[0] > 87 {
		t.Errorf("the party is at %v, and the shore at 86", party.At)
	}
}

func TestThePlayersAreToldWhichProposalACommandTookAndThatTheOtherHasLapsed(t *testing.T) {
	e := startEvening(t)
	for name, words := range map[string]string{"Ann": "straight to @20,61", "Bob": "straight to @14,55"} {
		e.join(name, "")
		e.want(e.request("propose", fmt.Sprintf(`{"phone":%q,"question":{"map":%q,"words":%q}}`, name, e.copy().Shown, words)), "200")
	}
	events, err := http.Get(e.address + "events?phone=Ann")
	if err != nil {
		t.Fatal(err)
	}
	defer events.Body.Close() //nolint:errcheck // it was only read
	heard := &terminal{}
	go func() { _, _ = io.Copy(heard, events.Body) }()
	heard.await(t, "straight to @20,61")

	mustRun(t, "travel", e.file, "straight to @20,61", "--known")
	heard.await(t, `"by":"Bob","taken":false,"lapsed":true`)
	if !strings.Contains(heard.String(), `"by":"Ann","taken":true`) {
		t.Errorf("the phone heard %s", heard)
	}
}
