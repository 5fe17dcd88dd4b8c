package phones

import (
	"context"
	"errors"
	"fmt"
	"image/jpeg"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/phones/tiles"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/render/fault"
)

func TestTheStateIsCompressedAndNotSentAgainUntilItChanges(t *testing.T) {
	s := serve(t, Options{})
	s.get("state").want(t, http.StatusOK, `"maps":[]`)
	m := s.show(onTheRoad(1))
	plain, zipped := s.get("state", "Accept-Encoding", "identity"), s.get("state", "Accept-Encoding", "gzip")
	if len(zipped.Body) >= len(plain.Body) || s.get("state").Body != plain.Body {
		t.Errorf("%d bytes were zipped into %d, or into something else", len(plain.Body), len(zipped.Body))
	}
	wantEqual(t, decoded[stateJSON](t, plain.Body).Grids, map[pocket.MapID]tiles.Grid{m.ID: tiles.GridOf(m)})
	s.get("state", "If-None-Match", plain.Header.Get("ETag")).want(t, http.StatusNotModified, "")
	s.show(onTheRoad(2))
	s.get("state", "If-None-Match", plain.Header.Get("ETag")).want(t, http.StatusOK, `"day"`)
}

func TestNoPhoneHearsOfAShowingOrAJoinThatChangesNothing(t *testing.T) {
	s := serve(t, Options{}, func(l *limits) { l.pingTime = 5 * time.Millisecond })
	s.show(onTheRoad(1))
	s.join("Ann")
	stream, before := s.caughtUp("Ann"), s.versionEvent()
	s.show(onTheRoad(1))
	s.join("Ann")
	eventually(t, "the stream has looked", func() bool { return len(s.stream("Ann").woken) == 0 })
	wantEqual(t, s.versionEvent(), before)
	s.Show(titled("New"))
	name, data := stream.next()
	for name == "ping" {
		name, data = stream.next()
	}
	wantEqual(t, name+data, "state"+s.versionEvent())
}

// stream is the server's end of a phone's oldest stream, or nil.
func (s served) stream(phone string) *stream {
	t := s.table()
	t.mu.Lock()
	defer t.mu.Unlock()
	return append(t.streams.of(phone), nil)[0]
}

func TestAPhoneThatSleptIsToldHowThingsStand(t *testing.T) {
	s := serve(t, Options{})
	s.join("Ann")
	s.join("Bob")
	_ = s.caughtUp("Ann").conn.Close()
	eventually(t, "Ann sleeps", func() bool { return !s.Players()[0].Awake })
	m := s.show(onTheRoad(1))
	proposal := decoded[Proposal](t, s.post("propose", asking("Bob", m, "to Oakford")).want(t, http.StatusOK, "").Body)

	woken := s.listen("Ann")
	wantEqual(t, woken.until("state"), s.versionEvent())
	wantEqual(t, decoded[company](t, woken.until("table")), company{[]Player{{Name: "Ann", Awake: true}, {Name: "Bob"}}, []Proposal{proposal}})
}

func TestAPhoneThatStopsReadingHoldsUpNobody(t *testing.T) {
	for name, limit := range map[string]func(*limits){
		"it falls behind": func(l *limits) { l.backlog, l.eventTime = 4, time.Hour },
		"it times out":    func(l *limits) { l.eventTime = time.Second },
	} {
		t.Run(name, func(t *testing.T) {
			s := serve(t, Options{}, limit)
			c := pocket.Of(onTheRoad(1), false)
			s.Show(c)
			s.join("stalled")
			s.caughtUp("stalled")
			// These are more than any connection's buffers hold.
			huge := Pointer{By: strings.Repeat("x", 1<<20), Map: c.Shown}
			for range 24 {
				s.Point(huge)
			}
			well := s.caughtUp("well")
			s.Show(titled("New"))
			wantEqual(t, well.until("state"), s.versionEvent())
			if s.api.limits.eventTime < time.Hour {
				eventually(t, "the stalled phone is taken for asleep", func() bool { return !s.Players()[0].Awake })
			}
			s.ReplaceToken("")
			s.Close()
			wantClosed(t, well.lines)
		})
	}
}

func TestCloseDoesNotWaitForAnActAndEndsItsContext(t *testing.T) {
	begun, ended := make(chan struct{}), make(chan struct{})
	s := serve(t, Options{Do: func(ctx context.Context, _ pocket.Act) (string, error) {
		close(begun)
		<-ctx.Done()
		ended <- struct{}{}
		return "", ctx.Err()
	}}, func(l *limits) { l.acts.patience = time.Hour })
	s.join("Ann")
	go s.post("act", acting("Ann", pocket.Act{}))
	<-begun
	s.Close()
	<-ended
}

func TestAPhoneThatHasNotJoinedMayOnlyLookAndMeasure(t *testing.T) {
	s := serve(t, Options{})
	m := s.show(onTheRoad(1))
	s.post("measure", asking("x", m, "to Oakford")).want(t, http.StatusOK, `"proposable":true`)
	s.post("propose", asking("x", m, "to Oakford")).want(t, http.StatusForbidden, "name")
	s.post("point", pointing("x", m)).want(t, http.StatusForbidden, "name")
	s.post("act", acting("x", pocket.Act{})).want(t, http.StatusForbidden, "name")
}

func TestAnActBearsTheNameThatItsPhoneJoinedWith(t *testing.T) {
	s := serve(t, Options{Do: func(_ context.Context, act pocket.Act) (string, error) {
		if act.Text == "" {
			return "", errors.New("write something")
		}
		return act.By + " as " + act.Character + ": " + act.Text, nil
	}})
	s.post("join", joining("a", "Ann", "Ansa")).want(t, http.StatusOK, "")
	got := s.post("act", `{"phone":"a","name":"Bob","character":"Brok","act":{"by":"Bob","character":"Brok","text":"<i>"}}`)
	wantEqual(t, got.Body, `{"news":"Ann as Ansa: \u003ci\u003e"}`)
	wantEqual(t, s.post("act", acting("a", pocket.Act{})).want(t, http.StatusUnprocessableEntity, "").Body, `{"error":"Write something."}`)
}

func TestTwoPlayersWhoActAtOnceAreEachHeardInOrder(t *testing.T) {
	// The server does one act at a time, so this needs no lock.
	heard := map[string][]int{}
	s := serve(t, Options{Do: func(_ context.Context, act pocket.Act) (string, error) {
		heard[act.By] = append(heard[act.By], act.Number)
		return "", nil
	}})
	numbers := []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}
	var players sync.WaitGroup
	for _, name := range []string{"Ann", "Bob"} {
		s.join(name)
		players.Go(func() {
			for _, n := range numbers {
				s.post("act", acting(name, pocket.Act{Number: n}))
			}
		})
	}
	players.Wait()
	wantEqual(t, heard, map[string][]int{"Ann": numbers, "Bob": numbers})
}

func TestTwoPhonesOfOneNameAreOnePlayerUnlessTheyPlayTwoCharacters(t *testing.T) {
	s := serve(t, Options{})
	wantEqual(t, s.post("join", joining("phone", "Sam", "Ansa")).Body, "{}")
	first := s.caughtUp("phone")
	s.post("join", joining("other", "Sam", "Brok")).want(t, http.StatusConflict, "Sam is here already, and plays Ansa")
	s.post("join", joining("laptop", "Sam", "Ansa")).want(t, http.StatusOK, "on another phone too")
	wantEqual(t, s.post("join", joining("laptop", "Sam", "Ansa")).Body, "{}")
	wantEqual(t, s.Players(), []Player{{"Sam", "Ansa", true}})

	_ = first.conn.Close()
	eventually(t, "Sam sleeps", func() bool { return !s.Players()[0].Awake })
	s.caughtUp("other")
	wantEqual(t, s.post("join", joining("other", "Sam", "Brok")).Body, "{}")
	wantEqual(t, s.Players(), []Player{{"Sam", "Brok", true}})
}

func TestAPhoneInTwoTabsIsAwakeWhileEitherIsOpen(t *testing.T) {
	s := serve(t, Options{})
	s.join("Ann")
	first, second := s.caughtUp("Ann"), s.caughtUp("Ann")
	oldest := s.stream("Ann")
	_ = first.conn.Close()
	eventually(t, "the first tab has gone", func() bool { return s.stream("Ann") != oldest })
	wantEqual(t, s.Players(), []Player{{Name: "Ann", Awake: true}})
	_ = second.conn.Close()
	eventually(t, "Ann sleeps", func() bool { return !s.Players()[0].Awake })
}

func TestAPointerReachesEveryoneUnlessItIsOffTheirMaps(t *testing.T) {
	pointed := make(chan Pointer, 10)
	s := serve(t, Options{Pointed: func(p Pointer) { pointed <- p }})
	m := s.show(onTheRoad(1))
	s.join("Ann")
	bob := s.caughtUp("Bob")
	s.Point(Pointer{By: "GM", Map: "a map that they lack"})
	s.post("point", pointing("Ann", pocket.Map{ID: "none"})).want(t, http.StatusUnprocessableEntity, "off the map")
	s.post("point", fmt.Sprintf(`{"phone":"Ann","map":%q,"at":[1e300,0]}`, m.ID)).want(t, http.StatusUnprocessableEntity, "off the map")
	s.post("point", pointing("Ann", m)).want(t, http.StatusOK, "{}")
	s.Point(Pointer{By: "GM", Map: m.ID})

	anns := Pointer{"Ann", m.ID, orb.Point{40, 30}}
	wantEqual(t, <-pointed, anns)
	wantEqual(t, decoded[Pointer](t, bob.until("point")), anns)
	wantEqual(t, decoded[Pointer](t, bob.until("point")), Pointer{By: "GM", Map: m.ID})
}

func (s served) proposed() (all []string) {
	for _, p := range s.Proposals() {
		all = append(all, p.By+": "+p.Route.Words)
	}
	return all
}

func TestEachPlayerHasOneProposalUntilItIsAnsweredOrTakenBack(t *testing.T) {
	s := serve(t, Options{})
	m := s.show(onTheRoad(1))
	s.join("Ann")
	s.join("Bob")
	stream := s.caughtUp("Ann")
	replaced := decoded[Proposal](t, s.post("propose", asking("Ann", m, "to Oakford")).Body)
	bobs := decoded[Proposal](t, s.post("propose", asking("Bob", m, "to Oakford")).Body)
	s.post("propose", asking("Ann", m, "straight to Oakford")).want(t, http.StatusOK, "")
	s.post("propose", fmt.Sprintf(`{"phone":"Ann","question":{"map":%q,"from":[40,30],"words":"straight to @41,30"}}`, m.ID)).want(t, http.StatusUnprocessableEntity, "start at the party")
	s.Answer(replaced.ID, true)
	wantEqual(t, s.proposed(), []string{"Bob: to Oakford", "Ann: straight to Oakford"})

	s.Answer(bobs.ID, true)
	wantEqual(t, stream.until("answer"), `{"id":"`+bobs.ID+`","by":"Bob","taken":true}`)
	s.post("propose", `{"phone":"Bob"}`).want(t, http.StatusOK, "")
	wantEqual(t, s.proposed(), []string{"Ann: straight to Oakford"})
	s.post("propose", `{"phone":"Ann"}`).want(t, http.StatusOK, "")
	wantEqual(t, s.proposed(), nil)

	s.post("propose", asking("Ann", m, "to Oakford")).want(t, http.StatusOK, "")
	s.post("join", joining("Ann", "Anne", "")).want(t, http.StatusOK, "")
	wantEqual(t, s.proposed(), nil)
}

func TestAProposalLapsesWhenThePartyMovesAndNotBefore(t *testing.T) {
	s := serve(t, Options{})
	m := s.show(onTheRoad(1))
	s.join("Ann")
	stream, stood := s.caughtUp("Ann"), s.api.showing.Load().start()
	proposal := decoded[Proposal](t, s.post("propose", asking("Ann", m, "to Oakford")).Body)
	s.Show(pocket.Of(onTheRoad(1), true))
	wantEqual(t, s.proposed(), []string{"Ann: to Oakford"})

	s.show(onTheRoad(2))
	wantEqual(t, s.proposed(), nil)
	wantEqual(t, decoded[answer](t, stream.until("answer")), answer{ID: proposal.ID, By: "Ann", Lapsed: true})
	if _, err := s.table().propose("Ann", proposal.Route, stood); err == nil {
		t.Error("a route that was being measured as the party moved was taken")
	}
}

func TestTheGMIsToldOfTheTableAndMayAskTheServerFromThere(t *testing.T) {
	told, started := make(chan []Player, 10), make(chan served, 1)
	s := serve(t, Options{Changed: func() {
		s := <-started
		started <- s
		s.Show(nil)
		told <- s.Players()
	}})
	started <- s
	s.join("Ann")
	wantEqual(t, <-told, []Player{{Name: "Ann"}})
	s.caughtUp("Ann")
	wantEqual(t, <-told, []Player{{Name: "Ann", Awake: true}})
	s.ReplaceToken("")
	wantEqual(t, <-told, []Player{})
}

func TestAPanicStopsOnlyItsRequestAndItsWordsGoOnlyToTheGM(t *testing.T) {
	faults := make(chan fault.Fault, 10)
	s := serve(t, Options{
		Do: func(_ context.Context, act pocket.Act) (string, error) {
			if act.Text == "" {
				panic("the Wyrm Lair")
			}
			return "Done.", nil
		},
		Pointed: func(Pointer) { panic("pointed") }, Changed: func() { panic("changed") },
		Faulted: func(f fault.Fault) { faults <- f },
	})
	m := s.show(onTheRoad(1))
	s.join("Ann")
	wantEqual(t, (<-faults).What, "changed")
	wantEqual(t, s.post("act", acting("Ann", pocket.Act{})).want(t, http.StatusServiceUnavailable, "").Body, `{"error":"A fault in the program stopped that. Tell the GM."}`)
	wantEqual(t, (<-faults).What, "the Wyrm Lair")
	s.post("point", pointing("Ann", m)).want(t, http.StatusServiceUnavailable, "fault")
	s.post("act", acting("Ann", pocket.Act{Text: "x"})).want(t, http.StatusOK, "Done.")
}

// drawn follows a tile's address to the one that is named by its bytes.
func (s served) drawn(m pocket.Map, at tiles.Address) string {
	s.t.Helper()
	path := fmt.Sprintf("tiles/%s/%s/%d/%d/%d", m.ID, m.Edition, at.Level, at.X, at.Y)
	asked, _ := url.Parse(s.Address() + path)
	found, err := asked.Parse(s.get(path).want(s.t, http.StatusFound, "").Header.Get("Location"))
	if err != nil {
		s.t.Fatalf("%v", err)
	}
	return strings.TrimPrefix(found.String(), s.Address())
}

// tileUnder is the tile of a level that has the party on it.
func tileUnder(m pocket.Map, level int) tiles.Address {
	at := m.Flags[slices.IndexFunc(m.Flags, func(f pocket.Flag) bool { return f.Active })].At
	corner := tiles.GridOf(m).Over(pocket.Box{at[0], at[1], at[0], at[1]}, level).Min
	return tiles.Address{Level: level, X: corner.X, Y: corner.Y}
}

func TestATileKeepsItsAddressUntilItChangesAndIsThenGone(t *testing.T) {
	s := serve(t, Options{})
	before := s.show(onTheRoad(1))
	near, far := tileUnder(before, 13), tiles.Address{Level: 13, X: 0, Y: -1}
	nearBefore, farBefore := s.drawn(before, near), s.drawn(before, far)
	r := s.get(nearBefore).want(t, http.StatusOK, "")
	if size, err := jpeg.DecodeConfig(strings.NewReader(r.Body)); err != nil || size.Width != 512 || !strings.Contains(r.Header.Get("Cache-Control"), "immutable") {
		t.Fatalf("the tile is %d wide, with %v: %v", size.Width, r.Header, err)
	}

	after := s.show(onTheRoad(2))
	wantEqual(t, s.drawn(after, far), farBefore)
	s.get(nearBefore).want(t, http.StatusNotFound, "")
	s.get(fmt.Sprintf("tiles/%s/%s/13/0/-1", before.ID, before.Edition)).want(t, http.StatusNotFound, "")
	for _, rest := range []string{"13/0", "13/0/-1/x", "13/999/0", "99/0/0", "-1/0/0", "13/x/0", "13/0/99999999999999999999"} {
		s.get(fmt.Sprintf("tiles/%s/%s/%s", after.ID, after.Edition, rest)).want(t, http.StatusNotFound, "")
	}
	for _, path := range []string{"tiles", "drawn", "drawn/" + string(after.ID), "pictures/", "pictures/none"} {
		s.get(path).want(t, http.StatusNotFound, "")
	}
}

func TestAnActThatIsSentAgainIsDoneOnceUnlessItWasRefusedOrIsLongPast(t *testing.T) {
	calls := 0
	s := serve(t, Options{Do: func(context.Context, pocket.Act) (string, error) {
		if calls++; calls == 1 {
			return "", ErrBusy
		}
		return fmt.Sprint("call ", calls), nil
	}}, func(l *limits) { l.receipts = 2 })
	s.join("Ann")
	s.join("Bob")
	for _, step := range []struct{ by, id, want string }{
		{"Ann", "a", "busy"}, {"Ann", "a", "call 2"}, {"Ann", "a", "call 2"}, {"Bob", "a", "call 3"},
		{"Ann", "", "call 4"}, {"Ann", "", "call 5"}, {"Ann", "b", "call 6"}, {"Ann", "a", "call 7"},
	} {
		if got := s.post("act", acting(step.by, pocket.Act{ID: step.id, Kind: pocket.Spend})).Body; !strings.Contains(got, step.want) {
			t.Fatalf("%+v got %s", step, got)
		}
	}
}
