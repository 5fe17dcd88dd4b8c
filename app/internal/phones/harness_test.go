package phones

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/google/go-cmp/cmp"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/pocket"
)

// hung is how long a test waits before it takes something for stuck.
const hung = time.Minute

// tester is what a testing.T and a rapid.T have in common.
type tester interface {
	Helper()
	Cleanup(func())
	Fatalf(format string, args ...any)
}

// served is a server on loopback, and a client of it.
type served struct {
	*Server
	t      tester
	client *http.Client
}

// serve starts a server within the usual limits, as changed by any functions.
func serve(t tester, o Options, changes ...func(*limits)) served {
	t.Helper()
	l := usualLimits()
	for _, change := range changes {
		change(&l)
	}
	s, err := startWithin(l, o)
	if err != nil {
		t.Fatalf("%v", err)
	}
	client := &http.Client{Transport: &http.Transport{}, Timeout: hung, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	t.Cleanup(client.CloseIdleConnections)
	t.Cleanup(s.Close)
	return served{s, t, client}
}

// onTheRoad has a party that has walked from Oakford for some days.
func onTheRoad(days int) *campaign.Campaign {
	return ct.Travelled(ct.ProvingGround(), "Oakford", "to Highkeep", days)
}

// show shows a campaign, and gives the map that the party is on.
func (s served) show(c *campaign.Campaign) pocket.Map {
	made := pocket.Of(c, false)
	s.Show(made)
	m, _ := made.Map(made.Shown)
	return m
}

// titled is a copy that has nothing but a title.
func titled(title string) *pocket.Copy {
	c := pocket.Empty()
	c.Title = title
	return c
}

// A reply has the status 0 if none came, and then the error as its body.
type reply struct {
	Status int
	Header http.Header
	Body   string
}

// ask sends a request to a whole address, with headers as names and values by turns. It may be called on any goroutine.
func (s served) ask(method, address, body string, headers ...string) reply {
	request, err := http.NewRequest(method, address, strings.NewReader(body))
	if err != nil {
		return reply{Body: err.Error()}
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	if host := request.Header.Get("Host"); host != "" {
		request.Host = host
	}
	response, err := s.client.Do(request)
	if err != nil {
		return reply{Body: err.Error()}
	}
	defer response.Body.Close() //nolint:errcheck // it was only read
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return reply{Body: err.Error()}
	}
	return reply{response.StatusCode, response.Header, string(data)}
}

func (s served) get(path string, headers ...string) reply {
	return s.ask(http.MethodGet, s.Address()+path, "", headers...)
}

func (s served) post(path, body string, headers ...string) reply {
	return s.ask(http.MethodPost, s.Address()+path, body, headers...)
}

func joining(phone, name, character string) string {
	return string(encode(map[string]string{"phone": phone, "name": name, "character": character}))
}

// join seats a phone whose id is its player's name.
func (s served) join(name string) {
	s.t.Helper()
	s.post("join", joining(name, name, "")).want(s.t, http.StatusOK, "")
}

func pointing(phone string, m pocket.Map) string {
	return fmt.Sprintf(`{"phone":%q,"map":%q,"at":[40,30]}`, phone, m.ID)
}

func asking(phone string, m pocket.Map, words string) string {
	return fmt.Sprintf(`{"phone":%q,"question":{"map":%q,"words":%q}}`, phone, m.ID, words)
}

func acting(phone string, act pocket.Act) string {
	return fmt.Sprintf(`{"phone":%q,"act":%s}`, phone, encode(act))
}

// want checks the status, and that the body has some words.
func (r reply) want(t tester, status int, words string) reply {
	t.Helper()
	if r.Status != status || !strings.Contains(r.Body, words) {
		t.Fatalf("got %d %.300s, want %d with %q", r.Status, r.Body, status, words)
	}
	return r
}

func decoded[T any](t tester, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %.300s", err, text)
	}
	return value
}

func wantEqual[T any](t tester, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("-want +got:\n%s", diff)
	}
}

func eventually(t tester, what string, holds func() bool) {
	t.Helper()
	for began := time.Now(); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Since(began) > hung {
			t.Fatalf("it never came to pass that %s", what)
		}
	}
}

// dial opens a bare connection, and sends some text.
func (s served) dial(text string) net.Conn {
	s.t.Helper()
	conn, err := net.Dial("tcp", s.listener.Addr().String())
	if err == nil {
		s.t.Cleanup(func() { _ = conn.Close() })
		_ = conn.SetDeadline(time.Now().Add(hung))
		_, err = io.WriteString(conn, text)
	}
	if err != nil {
		s.t.Fatalf("%v", err)
	}
	return conn
}

// head is the start of a request that has the token, up to its last header.
func (s served) head(method, path string) string {
	return fmt.Sprintf("%s /%s/%s HTTP/1.1\r\nHost: localhost\r\n", method, s.guard.sitting.Load().token, path)
}

// wantClosed reads until the server ends a connection, and gives what it sent.
func wantClosed(t tester, from io.Reader) string {
	t.Helper()
	data, err := io.ReadAll(from)
	if timeout, ok := err.(net.Error); ok && timeout.Timeout() { //nolint:errorlint // a connection's errors are not wrapped
		t.Fatalf("the server kept the connection open")
	}
	return string(data)
}

// A listener is a page's stream of events.
type listener struct {
	t      tester
	conn   net.Conn
	header http.Header
	lines  *bufio.Reader
}

func (s served) listen(phone string) listener {
	s.t.Helper()
	conn := s.dial(s.head(http.MethodGet, "events?phone="+phone) + "\r\n")
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil || response.StatusCode != http.StatusOK {
		s.t.Fatalf("no stream: %v, %v", response, err)
	}
	return listener{s.t, conn, response.Header, bufio.NewReader(response.Body)}
}

// caughtUp is listen, past the events that are sent on connecting.
func (s served) caughtUp(phone string) listener {
	s.t.Helper()
	l := s.listen(phone)
	l.until("table")
	return l
}

// next gives the next event's name and data.
func (l listener) next() (name, data string) {
	l.t.Helper()
	for {
		line, err := l.lines.ReadString('\n')
		if err != nil {
			l.t.Fatalf("the stream ended: %v", err)
		}
		switch field, value, _ := strings.Cut(strings.TrimSpace(line), ": "); field {
		case "event":
			name = value
		case "data":
			return name, value
		}
	}
}

// until gives the data of the next event of a name.
func (l listener) until(want string) string {
	l.t.Helper()
	for {
		if name, data := l.next(); name == want {
			return data
		}
	}
}

// versionEvent is the data of the event that tells of the present state.
func (s served) versionEvent() string { return `{"version":` + s.get("state").Header.Get("ETag") + `}` }
