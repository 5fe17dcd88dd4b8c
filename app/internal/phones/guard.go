package phones

import (
	"context"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"
)

// contentPolicy lets the page load only its own files, and run no script that is written into it.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// A sitting lasts as long as a token. Replacing the token ends every request of the sitting, and lays a new table.
type sitting struct {
	token Token
	table *table
	ctx   context.Context
	end   context.CancelFunc
}

// A guard lets in only requests that have the token and the right Host, come from the page itself, and are within the limits.
type guard struct {
	origins         origins
	sitting         atomic.Pointer[sitting]
	connections     connections
	sameOrigin      *http.CrossOriginProtection
	requests, posts meter
}

func newGuard(at origins, l limits) *guard {
	g := &guard{
		origins:     at,
		connections: connections{mostPlayers: l.connections, mostStrangers: l.strangers, silentTime: l.silentTime, players: map[net.Conn]bool{}},
		sameOrigin:  http.NewCrossOriginProtection(),
		requests:    meter{rate: l.requests}, posts: meter{rate: l.posts},
	}
	// A tunnel may rewrite Host, which then differs from the page's origin.
	for _, origin := range at.named() {
		_ = g.sameOrigin.AddTrustedOrigin(origin) // parseName has checked it
	}
	return g
}

// A handler answers a request that has been let in. The path is what follows the token and its slash.
type handler func(w http.ResponseWriter, r *http.Request, path string, t *table)

func (g *guard) before(next handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		// Without a date, the same request always has the same reply.
		w.Header()["Date"] = nil
		now := g.sitting.Load()
		token, path, slash := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		if !now.token.matches(token) || !g.origins.answersTo(r.Host, connectionOf(r).LocalAddr().(*net.TCPAddr).AddrPort().Addr()) {
			hangUp(w)
			w.WriteHeader(http.StatusNotFound)
			return
		}
		protect(w.Header())
		if err := g.check(r); err != nil {
			hangUp(w)
			refuse(w, err)
			return
		}
		if !slash {
			// The page's own addresses are relative to the slash.
			w.Header().Set("Location", token+"/")
			w.WriteHeader(http.StatusTemporaryRedirect)
			return
		}
		// The sitting is the parent, so that the request has ended by the time that the token has been replaced.
		ctx, stop := context.WithCancel(now.ctx)
		defer stop()
		defer context.AfterFunc(r.Context(), stop)()
		next(w, r.WithContext(ctx), path, now.table)
	}
}

func (g *guard) check(r *http.Request) error {
	switch {
	case !g.connections.admit(connectionOf(r)):
		return ErrBusy
	case g.sameOrigin.Check(r) != nil:
		return refusal{http.StatusForbidden, "Only the players' own page may send that."}
	case !g.requests.allow(time.Now()) || r.Method == http.MethodPost && !g.posts.allow(time.Now()):
		return tooFast()
	default:
		return nil
	}
}

// hangUp closes the connection after the reply, and gives the rest of the request only a second to arrive.
func hangUp(w http.ResponseWriter) {
	w.Header().Set("Connection", "close")
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(time.Second)) // this fails only if it has closed already
}

func protect(h http.Header) {
	h.Set("Content-Security-Policy", contentPolicy)
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("X-Frame-Options", "DENY")
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
	h.Set("X-Robots-Tag", "noindex")
	h.Set("Cache-Control", "no-store")
}
