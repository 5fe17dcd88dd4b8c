package phones

import (
	"context"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"
)

// connections keeps count of those that are open. Strangers have room of their own, so that they cannot use up the players'.
type connections struct {
	mostPlayers, mostStrangers int
	silentTime                 time.Duration

	mu sync.Mutex
	// strangers have not shown the token yet. The oldest is first.
	strangers []net.Conn
	// players says of each that has shown it whether it is idle.
	players map[net.Conn]bool
}

type connectionKey struct{}

// withConnection lets a request find the connection that it came by.
func withConnection(ctx context.Context, conn net.Conn) context.Context {
	return context.WithValue(ctx, connectionKey{}, conn)
}

func connectionOf(r *http.Request) net.Conn { return r.Context().Value(connectionKey{}).(net.Conn) }

// follow is told by the HTTP server of each change to a connection.
func (c *connections) follow(conn net.Conn, state http.ConnState) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch state {
	case http.StateNew:
		c.strangers = append(c.strangers, conn)
		if len(c.strangers) > c.mostStrangers {
			c.drop(c.greediestStranger())
		}
	case http.StateActive, http.StateIdle:
		if _, known := c.players[conn]; known {
			c.players[conn] = state == http.StateIdle
		}
	case http.StateClosed, http.StateHijacked:
		c.forget(conn)
	}
}

// greediestStranger is the oldest connection of the host that has the most.
func (c *connections) greediestStranger() net.Conn {
	counts, most := map[string]int{}, 0
	hosts := make([]string, len(c.strangers))
	for i, conn := range c.strangers {
		hosts[i], _, _ = net.SplitHostPort(conn.RemoteAddr().String())
		counts[hosts[i]]++
		most = max(most, counts[hosts[i]])
	}
	return c.strangers[slices.IndexFunc(hosts, func(host string) bool { return counts[host] == most })]
}

// admit counts a connection as a player's, in place of an idle one if need be. It reports whether there was room.
func (c *connections) admit(conn net.Conn) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if _, known := c.players[conn]; known {
		return true
	}
	if len(c.players) >= c.mostPlayers && !c.dropIdle() {
		return false
	}
	c.forget(conn)
	c.players[conn] = false
	endIfSilent(conn, c.silentTime)
	return true
}

func (c *connections) dropIdle() bool {
	for conn, idle := range c.players {
		if idle {
			c.drop(conn)
			return true
		}
	}
	return false
}

func (c *connections) drop(conn net.Conn) {
	c.forget(conn)
	_ = conn.Close() // it may have closed already
}

func (c *connections) forget(conn net.Conn) {
	delete(c.players, conn)
	c.strangers = slices.DeleteFunc(c.strangers, func(other net.Conn) bool { return other == conn })
}
