package phones

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"pathcrawl/app/internal/pocket"
)

func TestAMeterAllowsItsBurstAndThenItsRate(t *testing.T) {
	m, began := meter{rate: rate{perSecond: 2, burst: 3}}, time.Unix(1000, 0)
	var got []int
	for _, after := range []time.Duration{0, 250 * time.Millisecond, 1250 * time.Millisecond, time.Hour} {
		allowed := 0
		for range 10 {
			if m.allow(began.Add(after)) {
				allowed++
			}
		}
		got = append(got, allowed)
	}
	wantEqual(t, got, []int{3, 0, 2, 3})
}

func TestABodyOrHeadersThatAreTooLongAreRefused(t *testing.T) {
	s := serve(t, Options{})
	body := joining("a", "Ann", "")
	body += strings.Repeat(" ", 32<<10-len(body))
	s.post("join", body).want(t, http.StatusOK, "")
	s.post("join", body+" ").want(t, http.StatusRequestEntityTooLarge, "too long")
	s.get("state", "Cookie", strings.Repeat("x", 15<<10)).want(t, http.StatusOK, "")
	s.get("state", "Cookie", strings.Repeat("x", 30<<10)).want(t, http.StatusRequestHeaderFieldsTooLarge, "")
}

func TestAPostThatCannotBeReadIsRefusedInWords(t *testing.T) {
	s := serve(t, Options{})
	s.join("Ann")
	for _, path := range []string{"join", "act", "point", "measure", "propose"} {
		for _, body := range []string{"", "{", "[]", `{"phone":7}`, `{"phone":"Ann"} more`, `{"phone":"Ann","at":[1e999,0]}`, strings.Repeat("[", 20000)} {
			s.post(path, body).want(t, http.StatusBadRequest, "could not be read")
		}
	}
	s.post("point", `{"phone":"Ann"}`).want(t, http.StatusBadRequest, "")
	s.post("measure", `{"phone":"Ann"}`).want(t, http.StatusBadRequest, "")
	s.post("join", joining("", "Bob", "")).want(t, http.StatusBadRequest, "")
	s.post("join", joining(strings.Repeat("p", 65), "Bob", "")).want(t, http.StatusBadRequest, "")
	s.get("events?phone="+strings.Repeat("p", 65)).want(t, http.StatusBadRequest, "")
}

func TestANameIsOneShortLineThatCanBeSeen(t *testing.T) {
	s := serve(t, Options{})
	for name, why := range map[string]string{
		"": "Give a name.", "\t\n": "Give a name.", "\u200b": "Give a name.", strings.Repeat("é", 41): "40 characters", "Ann\x1b[2J": "cannot be shown", "Ann\u202e": "cannot be shown",
	} {
		s.post("join", joining("a", name, "")).want(t, http.StatusUnprocessableEntity, why)
	}
	s.post("join", joining("a", "Ann", "Brok\a")).want(t, http.StatusUnprocessableEntity, "cannot be shown")
	for typed, want := range map[string]string{"\tAnn \n Lee\t": "Ann Lee", "Zoe\u0308": "Zoë", strings.Repeat("é", 40): strings.Repeat("é", 40), "<b>李</b>": "<b>李</b>"} {
		s.post("join", joining("a", typed, "")).want(t, http.StatusOK, "")
		wantEqual(t, s.Players(), []Player{{Name: want}})
	}
}

func TestAMembersNameIsKeptAsTheGMWroteIt(t *testing.T) {
	s, c, long := serve(t, Options{}), pocket.Empty(), strings.Repeat("Brok ", 10)+"the Long"
	c.Record.Order = []pocket.Member{{Name: long, Character: true}}
	s.Show(c)
	s.post("join", joining("a", "Ann", long)).want(t, http.StatusOK, "")
	wantEqual(t, s.Players(), []Player{{Name: "Ann", Character: long}})
}

func TestAFullTableGivesUpTheSeatThatHasSleptLongestAndNoOther(t *testing.T) {
	s := serve(t, Options{}, func(l *limits) { l.phones = 3 })
	s.caughtUp("Ann")
	for _, name := range []string{"Ann", "Bob", "Cy", "Di"} {
		s.join(name)
	}
	wantEqual(t, s.Players(), []Player{{Name: "Ann", Awake: true}, {Name: "Cy"}, {Name: "Di"}})
	s.caughtUp("Cy")
	s.caughtUp("Di")
	s.post("join", joining("e", "Ed", "")).want(t, http.StatusServiceUnavailable, "seats 3 phones")
	s.join("Ann")
}

func TestAPhonesNewestStreamEndsItsOldestAndTooManyInAllAreRefused(t *testing.T) {
	s := serve(t, Options{}, func(l *limits) { l.streams, l.streamsOfAPhone = 3, 2 })
	oldest, second, other := s.caughtUp("a"), s.caughtUp("a"), s.caughtUp("b")
	s.get("events?phone=c").want(t, http.StatusServiceUnavailable, "Too many pages")
	newest := s.caughtUp("a")
	wantClosed(t, oldest.lines)
	s.Show(titled("New"))
	for _, l := range []listener{second, other, newest} {
		wantEqual(t, l.until("state"), s.versionEvent())
	}
}

func TestAPhoneThatPostsTooFastIsRefusedAndNoOtherIs(t *testing.T) {
	s := serve(t, Options{}, func(l *limits) { l.postsOfAPhone = rate{burst: 2} })
	m := s.show(onTheRoad(1))
	s.join("Ann")
	s.join("Bob")
	for _, phone := range []string{"Ann", "onlooker"} {
		s.post("measure", asking(phone, m, "")).want(t, http.StatusUnprocessableEntity, "")
		s.post("measure", asking(phone, m, "")).want(t, http.StatusUnprocessableEntity, "")
		wantEqual(t, s.post("measure", asking(phone, m, "")).want(t, http.StatusTooManyRequests, "wait").Header.Get("Retry-After"), "1")
	}
	s.post("join", joining("Ann", "Ann", "")).want(t, http.StatusTooManyRequests, "")
	s.post("measure", asking("another id", m, "")).want(t, http.StatusTooManyRequests, "")
	s.post("point", pointing("Bob", m)).want(t, http.StatusOK, "")
	s.join("Cy")
}

func TestJoinsPostsAndRequestsHaveRatesThatStrangersDoNotSpend(t *testing.T) {
	s := serve(t, Options{}, func(l *limits) { l.joins, l.posts, l.requests = rate{burst: 1}, rate{burst: 3}, rate{burst: 5} })
	for range 10 {
		wantBare(t, "a stranger", s.post("join", joining("x", "X", ""), "Host", "example.org"))
	}
	s.join("Ann")
	s.post("join", joining("b", "Bob", "")).want(t, http.StatusTooManyRequests, "")
	s.join("Ann")
	s.post("join", joining("Ann", "Ann", "")).want(t, http.StatusTooManyRequests, "")
	s.get("state").want(t, http.StatusOK, "")
	s.get("state").want(t, http.StatusTooManyRequests, "")
}

func TestSilentStrangersPushOutOnlyEachOther(t *testing.T) {
	s := serve(t, Options{}, func(l *limits) { l.connections, l.strangers, l.headerTime = 3, 4, time.Hour })
	stream := s.caughtUp("a")
	var silent []net.Conn
	for range 12 {
		silent = append(silent, s.dial("GET /"))
	}
	for _, conn := range silent[:8] {
		wantClosed(t, conn)
	}
	s.Show(titled("New"))
	wantEqual(t, stream.until("state"), s.versionEvent())
}

// from is a connection of which only the far end is known.
type from struct {
	net.Conn
	host net.IP
}

func (f *from) RemoteAddr() net.Addr { return &net.TCPAddr{IP: f.host} }

func TestTheStrangerWithTheMostConnectionsLosesOneFirst(t *testing.T) {
	phone, greedy := net.IPv4(192, 0, 2, 1), net.IPv4(192, 0, 2, 2)
	c := connections{strangers: []net.Conn{&from{host: phone}, &from{host: greedy}, &from{host: greedy}}}
	if c.greediestStranger() != c.strangers[1] {
		t.Error("it is not the greedy host's oldest")
	}
}

func TestAnIdleConnectionGivesWayAndBusyOnesDoNot(t *testing.T) {
	s := serve(t, Options{}, func(l *limits) { l.connections, l.idleTime = 2, time.Hour })
	s.caughtUp("a")
	idle := s.dial(s.head("GET", "state") + "\r\n")
	eventually(t, "the connection is idle", func() bool {
		c := &s.guard.connections
		c.mu.Lock()
		defer c.mu.Unlock()
		for _, isIdle := range c.players {
			if isIdle {
				return true
			}
		}
		return false
	})
	s.caughtUp("b")
	wantClosed(t, idle)
	s.get("state").want(t, http.StatusServiceUnavailable, "busy")
}

func TestARequestThatIsNeverFinishedIsDropped(t *testing.T) {
	const short = 50 * time.Millisecond
	for name, test := range map[string]struct {
		limit func(*limits)
		rest  string
	}{
		"headers": {func(l *limits) { l.headerTime = short }, ""},
		"body":    {func(l *limits) { l.readTime = short }, "Content-Length: 10\r\n\r\n{"},
		"next":    {func(l *limits) { l.idleTime = short }, "Content-Length: 0\r\n\r\n"},
	} {
		t.Run(name, func(t *testing.T) {
			s := serve(t, Options{}, func(l *limits) { l.headerTime, l.readTime, l.idleTime = time.Hour, time.Hour, time.Hour }, test.limit)
			wantClosed(t, s.dial(s.head("POST", "join")+test.rest))
		})
	}
}

func TestAStreamOutlivesTheTimeoutsOfARequestAndIsPinged(t *testing.T) {
	s := serve(t, Options{}, func(l *limits) {
		l.readTime, l.writeTime, l.pingTime = 20*time.Millisecond, 20*time.Millisecond, 10*time.Millisecond
	})
	stream := s.caughtUp("a")
	for range 8 {
		wantEqual(t, stream.until("ping"), "{}")
	}
}

// fill takes all the room in a queue until the test ends.
func fill(t *testing.T, q queue) {
	for range cap(q.admitted) {
		go q.do(t.Context(), func(context.Context) error { <-t.Context().Done(); return nil }) //nolint:errcheck // it only takes room
	}
	eventually(t, "the queue is full", func() bool { return len(q.admitted) == cap(q.admitted) })
}

func TestTooMuchWorkOfOneKindIsRefusedAndLeavesTheOtherKindsAlone(t *testing.T) {
	s := serve(t, Options{Do: func(context.Context, pocket.Act) (string, error) { return "Done.", nil }})
	m := s.show(onTheRoad(1))
	s.join("Ann")
	fill(t, s.api.drawing)
	s.get(fmt.Sprintf("tiles/%s/%s/12/0/-1", m.ID, m.Edition)).want(t, http.StatusServiceUnavailable, "busy")
	s.post("measure", asking("Ann", m, "to Oakford")).want(t, http.StatusOK, "")
	fill(t, s.api.measuring)
	s.post("measure", asking("Ann", m, "to Oakford")).want(t, http.StatusServiceUnavailable, "busy")
	s.post("act", acting("Ann", pocket.Act{})).want(t, http.StatusOK, "Done.")
	fill(t, s.api.acting)
	s.post("act", acting("Ann", pocket.Act{})).want(t, http.StatusServiceUnavailable, "busy")
	s.get("state").want(t, http.StatusOK, "")
}

func TestAJobThatWaitsTooLongIsNeverStarted(t *testing.T) {
	q := newQueue(capacity{working: 1, waiting: 1, patience: time.Millisecond})
	q.working <- struct{}{}
	if err := q.do(t.Context(), func(context.Context) error { return nil }); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestAnActThatTheGMsComputerNeverTakesIsRefusedAsBusy(t *testing.T) {
	s := serve(t, Options{Do: func(ctx context.Context, _ pocket.Act) (string, error) {
		<-ctx.Done()
		return "", ctx.Err()
	}}, func(l *limits) { l.acts.patience = 10 * time.Millisecond })
	s.join("Ann")
	s.post("act", acting("Ann", pocket.Act{})).want(t, http.StatusServiceUnavailable, "busy")
}

func TestStreamsWithNoIdDoNotEndEachOther(t *testing.T) {
	s := serve(t, Options{}, func(l *limits) { l.streamsOfAPhone = 1 })
	first := s.caughtUp("")
	s.caughtUp("")
	s.Show(titled("New"))
	wantEqual(t, first.until("state"), s.versionEvent())
}
