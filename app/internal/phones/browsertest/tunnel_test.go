package browsertest

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

// A tunnel stands between a phone and the server, on loopback, and can be made as unreliable as a real network.
type tunnel struct {
	front *httptest.Server
	// silences counts the times that every open stream has gone dead without closing.
	silences atomic.Int32

	mu    sync.Mutex
	proxy http.Handler
	fault fault
}

// A fault handles a request in the tunnel's place. It may hand it on to the server.
type fault func(w http.ResponseWriter, r *http.Request, server http.Handler)

func newTunnel(t *testing.T) *tunnel {
	tn := &tunnel{}
	tn.front = httptest.NewServer(tn)
	t.Cleanup(tn.front.Close)
	return tn
}

func (tn *tunnel) origin() string { return tn.front.URL }

// to leads the tunnel to a server's address, and returns the address at its near end.
func (tn *tunnel) to(t *testing.T, address string) string {
	far, err := url.Parse(address)
	must(t, err)
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: far.Host})
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	tn.mu.Lock()
	defer tn.mu.Unlock()
	tn.proxy = proxy
	return tn.origin() + far.Path
}

// spoil hands each request whose path holds some words to a fault, until mend.
func (tn *tunnel) spoil(words string, f fault) {
	tn.mu.Lock()
	defer tn.mu.Unlock()
	tn.fault = func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if strings.Contains(r.URL.Path, words) {
			f(w, r, server)
		} else {
			server.ServeHTTP(w, r)
		}
	}
}

func (tn *tunnel) mend() {
	tn.mu.Lock()
	defer tn.mu.Unlock()
	tn.fault = nil
}

func refuse(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
	w.WriteHeader(http.StatusServiceUnavailable)
}

func (tn *tunnel) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	tn.mu.Lock()
	proxy, fault := tn.proxy, tn.fault
	tn.mu.Unlock()
	if strings.HasSuffix(r.URL.Path, "/events") {
		w = stream{w, tn, tn.silences.Load()}
	}
	if fault != nil {
		fault(w, r, proxy)
	} else {
		proxy.ServeHTTP(w, r)
	}
}

// A stream loses all that is written to it after the tunnel's next silence.
type stream struct {
	http.ResponseWriter
	tunnel *tunnel
	since  int32
}

func (s stream) Write(data []byte) (int, error) {
	if s.tunnel.silences.Load() != s.since {
		return len(data), nil
	}
	return s.ResponseWriter.Write(data)
}

func (s stream) Unwrap() http.ResponseWriter { return s.ResponseWriter }
