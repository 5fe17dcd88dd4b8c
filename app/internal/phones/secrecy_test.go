package phones

import (
	"context"
	"crypto/sha256"
	"fmt"
	"image/color"
	"net/http"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/paulmach/orb"
	"pgregory.net/rapid"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/contribute"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/phones/tiles"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/app/internal/pocket/pockettest"
	"pathcrawl/app/internal/record"
	"pathcrawl/app/internal/roster"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// A witness is a phone at a campaign's server, and all that it has been sent.
type witness struct {
	served
	stream listener
	heard  []string
}

// witnessAt serves a campaign as a front does, and joins as Ann, who plays the first of the party.
func witnessAt(t tester, c *campaign.Campaign) *witness {
	w, started := &witness{}, make(chan struct{})
	var maker pocket.Maker
	w.served = serve(t, Options{Token: "t", Do: func(_ context.Context, act pocket.Act) (string, error) {
		<-started
		next, news, err := contribute.Do(c, act, play.Manner{Pause: true, Table: play.OpenDice})
		if err == nil {
			c = next
			w.Show(maker.Of(c, true))
		}
		return news, err
	}}, func(l *limits) { l.postsOfAPhone.burst = l.posts.burst })
	w.Show(maker.Of(c, true))
	close(started)
	w.fetch("state")
	w.stream = w.listen("a")
	w.note("the stream's headers", w.stream.header)
	w.note("the first events", w.stream.until("state")+w.stream.until("table"))
	w.send("join", joining("a", "Ann", append(w.copy().Record.Order, pocket.Member{})[0].Name))
	return w
}

func (w *witness) copy() *pocket.Copy { return w.api.showing.Load().copy }

func (w *witness) note(what string, value any) {
	w.heard = append(w.heard, fmt.Sprint(what, ": ", value))
}

// fetch notes the reply to a GET, and to the one that it points to.
func (w *witness) fetch(path string) {
	r := w.get(path)
	if strings.HasPrefix(r.Header.Get("Content-Type"), "image/") {
		r.Body = fmt.Sprintf("%x", sha256.Sum256([]byte(r.Body)))
	}
	w.note(path, r)
	if r.Status == http.StatusFound {
		w.fetch(strings.TrimLeft(r.Header.Get("Location"), "./"))
	}
}

// send notes the reply to a post, the events that follow it, and the state after it.
func (w *witness) send(path, body string) {
	w.note(path+" "+body, w.post(path, body))
	w.noteEvents()
	w.fetch("state")
}

// noteEvents reads all that the stream has to say, which ends with the answer to a mark that is sent after it has looked at the table.
func (w *witness) noteEvents() {
	s := w.served.stream("a")
	eventually(w.t, "the stream has looked", func() bool { return len(s.woken) == 0 && len(s.passing) == 0 })
	// The first mark may be sent along with what the stream saw, and before it. The second cannot be.
	for range 2 {
		s.passing <- newEvent("mark", 0)
		for name, data := w.stream.next(); name != "mark"; name, data = w.stream.next() {
			if name != "ping" {
				w.note(name, data)
			}
		}
	}
}

func (w *witness) act(act pocket.Act) { w.send("act", acting("a", act)) }

func (w *witness) fetchTile(m pocket.Map, at tiles.Address) {
	w.fetch(fmt.Sprintf("tiles/%s/%s/%d/%d/%d", m.ID, m.Edition, at.Level, at.X, at.Y))
}

func wantSameHeard(t tester, got, want *witness) {
	t.Helper()
	for i := range min(len(got.heard), len(want.heard)) {
		if got.heard[i] != want.heard[i] {
			t.Fatalf("a secret changed what a phone got:\n%s", cmp.Diff(want.heard[i], got.heard[i]))
		}
	}
	wantEqual(t, len(got.heard), len(want.heard))
}

func plainPicture(c color.Color) campaign.Picture {
	return ct.Picture(func(int, int) color.Color { return c })
}

func pictureID(p campaign.Picture) string { return p.Hash()[:markup.PictureIDLength] }

// withPicture puts a picture in the key of a hex, for the players or for the GM alone.
func withPicture(c *campaign.Campaign, picture campaign.Picture, private bool) *campaign.Campaign {
	there := keys.AddPicture(c.WithOpen(0), picture)
	k := keys.Of(there, keys.CellAt(there, campaign.Spot{At: orb.Point{50, 30}}))
	if mark := "\n\n" + markup.PictureMark(picture.Hash()); private {
		k.GMNotes += mark
	} else {
		k.Notes += mark
	}
	return ct.Must(keys.Put(there, k)).WithOpen(c.Open)
}

// someWriting draws an act that is not of the day's play. It may name a secret, and may be refused.
func someWriting(t *rapid.T, c *pocket.Copy, serial int) pocket.Act {
	names := []string{"Ξyzzy", "Old Meg", "Wyrm Lair", "rope", "torches", "", "w0", "w1", "w2"}
	for _, member := range c.Record.Order {
		names = append(names, member.Name)
	}
	name := rapid.SampledFrom(names)
	return pocket.Act{
		ID: fmt.Sprint("w", serial),
		Kind: rapid.SampledFrom([]pocket.ActKind{
			pocket.WriteNote, pocket.WriteNote, pocket.MeetPerson, pocket.WriteEntry, pocket.StowGear, pocket.HandGear,
			pocket.MoveMember, pocket.SetWatch, pocket.Withdraw, "no such kind",
		}).Draw(t, "kind"),
		Text: fmt.Sprintf(rapid.SampledFrom([]string{"%s", "%s: is near", "2 %s", "-1 %s", "See [[%s]]"}).Draw(t, "form"), name.Draw(t, "subject")),
		Name: name.Draw(t, "name"), Number: rapid.IntRange(-1, 5).Draw(t, "number"), Map: c.Shown, At: ct.Point(t),
	}
}

// someStep draws something for a phone to do, from what the players know.
func someStep(t *rapid.T, c *pocket.Copy, serial int) func(*witness) {
	switch path := rapid.SampledFrom([]string{"act", "act", "act", "measure", "propose", "point"}).Draw(t, "step"); path {
	case "act":
		act := someWriting(t, c, serial)
		return func(w *witness) { w.act(act) }
	case "point":
		body := fmt.Sprintf(`{"phone":"a","map":%q,"at":%s}`, c.Shown, encode(ct.Point(t)))
		return func(w *witness) { w.send(path, body) }
	default:
		body := fmt.Sprintf(`{"phone":"a","question":%s}`, encode(pockettest.Question(t, c)))
		return func(w *witness) { w.send(path, body) }
	}
}

func TestNoReplyOrEventDiffersByASecret(t *testing.T) {
	t.Parallel()
	open, private := plainPicture(color.White), plainPicture(color.Black)
	rapid.Check(t, func(t *rapid.T) {
		a, b := pockettest.Twins(t)
		if one, other := pocket.WantedIn(a), pocket.WantedIn(b); one != nil && other != nil && one.Dice != other.Dice {
			t.Skip("a zone's die is no secret while the players are asked to roll it")
		}
		plain, secretive := witnessAt(t, withPicture(a, open, false)), witnessAt(t, withPicture(withPicture(b, private, true), open, false))
		for serial := range rapid.IntRange(4, 12).Draw(t, "steps") {
			step := someStep(t, plain.copy(), serial)
			step(plain)
			step(secretive)
		}
		m, _ := plain.copy().Map(plain.copy().Shown)
		grid, at := tiles.GridOf(m), ct.Point(t)
		level := rapid.IntRange(grid.Least, grid.Most+1).Draw(t, "level")
		tile := grid.Over(pocket.Box{at[0], at[1], at[0], at[1]}, level).Min
		for _, w := range []*witness{plain, secretive} {
			w.fetchTile(m, tiles.Address{Level: level, X: tile.X, Y: tile.Y})
			for _, path := range []string{"", "pictures/" + pictureID(open), "pictures/" + pictureID(private), "tiles/1/e/12/0/0"} {
				w.fetch(path)
			}
		}
		wantSameHeard(t, secretive, plain)
	})
}

// anIslandMorning waits for the party's dice.
func anIslandMorning(c *campaign.Campaign) *campaign.Campaign {
	c = ct.Must(record.StartMission(c.WithRules(ct.Rules("isla-grande")), campaign.Mission{}, false))
	company := rules.Company{Rations: 9, Members: []rules.Member{{Name: "Ansa", Role: rules.Character}, {Name: "Brok", Role: rules.Character}}}
	c = ct.Must(play.WithDifficulty(ct.Must(roster.WithCompany(ct.Must(ct.SetOut(c, "Oakford", "to Highkeep")), company)), 0, 1))
	next, _, err := play.Play(c, play.Order{}, play.Manner{Pause: true, Table: play.OpenDice})
	return ct.Must(next, err)
}

// doEverything does each kind of act and request once, or for dice as often as the day asks.
func doEverything(w *witness, picture campaign.Picture) {
	m, _ := w.copy().Map(w.copy().Shown)
	for i, act := range []pocket.Act{
		{Kind: pocket.WriteNote, Text: "Tracks", Map: m.ID, At: ct.Named(ct.ProvingGround(), "Wyrm Lair").Spot()},
		{Kind: pocket.MeetPerson, Text: "Ξyzzy: a stranger"}, {Kind: pocket.WriteEntry, Text: "We heard of [[Wyrm Lair]]."},
		{Kind: pocket.StowGear, Text: "2 ropes"}, {Kind: pocket.HandGear, Name: "ropes", Text: "Brok"},
		{Kind: pocket.MoveMember, Name: "Brok", Number: 1}, {Kind: pocket.SetWatch, Name: "Ansa", Number: 2}, {Kind: pocket.Withdraw, Name: "w1"},
	} {
		act.ID = fmt.Sprint("w", i)
		w.act(act)
	}
	for i := 0; w.copy().Today.Wanted != nil && i < 10; i++ {
		w.act(pocket.Act{ID: fmt.Sprint("r", i), Kind: pocket.RollDice, Name: w.copy().Today.Wanted.ID})
	}
	for _, morning := range w.copy().Today.Mornings {
		if morning.Name == "Ansa" {
			w.act(pocket.Act{ID: "s", Kind: pocket.Spend, Name: morning.Offers[0].ID})
		}
	}
	w.send("point", pointing("a", m))
	w.send("measure", asking("a", m, "straight to @33,33"))
	w.send("propose", asking("a", m, "straight to @33,33"))
	w.Answer("1", true)
	w.noteEvents()
	w.fetch("pictures/" + pictureID(picture))
	m, _ = w.copy().Map(m.ID)
	w.fetchTile(m, tileUnder(m, tiles.GridOf(m).Least))
}

func TestEveryKindOfActSucceedsAlikeWithSecretsAndWithoutButNotOnceOneIsTold(t *testing.T) {
	t.Parallel()
	picture := plainPicture(color.White)
	ground := withPicture(ct.ProvingGround(), picture, false)
	lair := ct.Named(ground, "Wyrm Lair")
	hiding, _, err := record.MeetPerson(ground, "Ξyzzy: lies", true)
	heardAt := func(c *campaign.Campaign) *witness {
		w := witnessAt(t, anIslandMorning(c))
		doEverything(w, picture)
		return w
	}
	plain := heardAt(ct.Must(ground.Delete(lair.ID, ct.Named(ground, "Smugglers' Way").ID)))
	all := strings.Join(plain.heard, "\n")
	for _, sign := range []string{`"kind":"roll"`, `"kind":"spend"`, "\npoint: ", "\nanswer: ", "\nstate: {\"version\"", "image/png", "image/jpeg"} {
		if !strings.Contains(all, sign) {
			t.Errorf("the phone never met %q", sign)
		}
	}
	if _, refusal, found := strings.Cut(all, `{"error":`); found {
		t.Errorf("something was refused: %.200s", refusal)
	}
	wantSameHeard(t, heardAt(ct.Must(hiding, err)), plain)

	lair.Secret, lair.Known = false, atlas.KnownYes
	if told := heardAt(ct.Must(ground.Change(lair))); told.heard[len(told.heard)-1] == plain.heard[len(plain.heard)-1] || told.heard[0] == plain.heard[0] {
		t.Error("a site that the players know left their tile or their state as it was")
	}
}
