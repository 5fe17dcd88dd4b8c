package windowtest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"

	qr "github.com/piglig/go-qr"

	"pathcrawl/app/internal/pocket"
)

// A phone is a player's, and speaks to the window as their page does.
type phone struct {
	*gm
	address, id string

	mu sync.Mutex
	// heard is all that has come down its stream of events.
	heard string
}

// usePort sets the port in the preferences, before the program starts.
func (g *gm) usePort(port int) {
	g.check(os.MkdirAll(g.settings(), 0o700))
	g.check(os.WriteFile(filepath.Join(g.settings(), "window.json"), fmt.Appendf(nil, `{"phones": {"port": %d}}`, port), 0o600))
}

// takePort listens on a free port of loopback.
func (g *gm) takePort() (port int, release func()) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	g.check(err)
	return listener.Addr().(*net.TCPAddr).Port, func() { _ = listener.Close() }
}

// useFreePort keeps a test from meeting any other server.
func (g *gm) useFreePort() int {
	port, release := g.takePort()
	release()
	g.usePort(port)
	return port
}

// codeIn reads the code in a picture, which lies on the largest block of pure white. It is empty if there is none.
func codeIn(picture *image.RGBA) string {
	const leastSide = 150
	var white image.Rectangle
	for y := range picture.Rect.Dy() {
		for x, run := 0, 0; x < picture.Rect.Dx(); x++ {
			if c := picture.RGBAAt(x, y); c.R&c.G&c.B != 0xff {
				run = 0
			} else if run++; run >= leastSide {
				white = white.Union(image.Rect(x+1-run, y, x+1, y+1))
			}
		}
	}
	if white.Empty() {
		return ""
	}
	text, _ := qr.Decode(picture.SubImage(white))
	return text
}

// scan reads the code in the window, once there is one that is not the old one.
func (g *gm) scan(old string) (address string) {
	g.Helper()
	g.until("a code", func() bool { address = codeIn(g.shot()); return address != "" && address != old })
	return address
}

// startPhones turns the phones on, scans the code and closes the dialog.
func (g *gm) startPhones() (address string) {
	g.Helper()
	g.do("Players' phones")
	address = g.scan("")
	g.click("Close")
	return address
}

// fetch makes a request, with a body of JSON if there is one. The status is 0 if nothing answers.
func (g *gm) fetch(address, body string, host ...string) (status int, reply []byte) {
	g.Helper()
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(g.Context(), method, address, strings.NewReader(body))
	g.check(err)
	request.Header.Set("Content-Type", "application/json")
	request.Close = true
	if len(host) > 0 {
		request.Host = host[0]
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, nil
	}
	defer func() { _ = response.Body.Close() }()
	reply, err = io.ReadAll(response.Body)
	g.check(err)
	return response.StatusCode, reply
}

func (g *gm) wantStatus(address string, want int) {
	g.Helper()
	if status, _ := g.fetch(address, ""); status != want {
		g.Errorf("%s answers with %d, not %d", address, status, want)
	}
}

// join opens the page as a player, and listens to its events until the test ends.
func (g *gm) join(address, name string) *phone {
	g.Helper()
	p := &phone{gm: g, address: address, id: "0123456789abcdef" + strings.ToLower(name)}
	p.post("join", fmt.Sprintf(`"name": %q`, name))
	request, err := http.NewRequestWithContext(g.Context(), http.MethodGet, address+"events?phone="+p.id, nil)
	g.check(err)
	response, err := http.DefaultClient.Do(request) //nolint:bodyclose // the goroutine closes it
	g.check(err)
	go func() {
		defer func() { _ = response.Body.Close() }()
		for lines := bufio.NewScanner(response.Body); lines.Scan(); {
			p.mu.Lock()
			p.heard += lines.Text() + " "
			p.mu.Unlock()
		}
	}()
	return p
}

// post sends some fields of JSON, and wants them to be accepted.
func (p *phone) post(path, fields string) {
	p.Helper()
	if status, reply := p.fetch(p.address+path, fmt.Sprintf(`{"phone": %q, %s}`, p.id, fields)); status != http.StatusOK {
		p.Fatalf("%s was answered with %d: %s", path, status, reply)
	}
}

func (p *phone) state() []byte {
	_, reply := p.fetch(p.address+"state", "")
	return reply
}

func (p *phone) copy() pocket.Copy {
	var state struct{ Copy pocket.Copy }
	p.check(json.Unmarshal(p.state(), &state))
	return state.Copy
}

// holds waits until some words are in the phone's copy.
func (p *phone) holds(words string) {
	p.Helper()
	p.until("the phone to hold "+words, func() bool { return bytes.Contains(p.state(), []byte(words)) })
}

// hears waits until some words have come in an event.
func (p *phone) hears(words string) {
	p.Helper()
	p.until("the phone to hear "+words, func() bool {
		p.mu.Lock()
		defer p.mu.Unlock()
		return strings.Contains(p.heard, words)
	})
}

func (p *phone) propose(words string) {
	p.Helper()
	p.post("propose", fmt.Sprintf(`"question": {"map": %q, "words": %q}`, p.copy().Shown, words))
}

// jot writes a line of the report.
func (p *phone) jot(text string) {
	p.Helper()
	p.post("act", fmt.Sprintf(`"act": {"id": "%016x", "kind": "entry", "text": %q}`, text[:8], text))
}
