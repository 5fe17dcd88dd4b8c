package phonepanel

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"strconv"

	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/phones"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/prefs"
	"pathcrawl/render/fault"
)

// A session is one run of the server, for one campaign.
type session struct {
	server *phones.Server
	thread *kit.Thread
	// desk is the campaign's, so that no act can reach one that is opened later.
	desk *desk.Desk
	// sync asks for the window to be synced, from any goroutine.
	sync func()
	// stopped is for the window's thread alone.
	stopped bool

	host string
	// warnings say where it does not listen as the GM would expect.
	warnings []string
}

// startSession listens where the GM has chosen. It completes the options, and calls their Pointed on the window's thread.
func startSession(shell kit.Shell, chosen prefs.Phones, networks []string, options phones.Options) (*session, error) {
	s := &session{thread: shell.Thread(), desk: shell.Desk(), sync: shell.Thread().Coalesced(shell.Sync)}
	var warning string
	if s.host, warning = chooseHost(chosen.Network, networks); warning != "" {
		s.warnings = append(s.warnings, warning)
	}
	pointed := options.Pointed
	options.Pointed = func(p phones.Pointer) { s.onThread(func() { pointed(p) }) }
	options.Do, options.Changed = s.do, s.sync
	options.Faulted = func(f fault.Fault) { s.thread.Fail(f) }
	if chosen.Tunnel != "" {
		options.Names = []string{chosen.Tunnel}
	}
	if err := s.listen(options, cmp.Or(chosen.Port, usualPort)); err != nil {
		return nil, err
	}
	return s, nil
}

// listen takes a port, or else one of the next few, so that a second window has a steady address too.
func (s *session) listen(options phones.Options, wanted int) error {
	const tries = 10
	var first error
	for port := wanted; port < wanted+tries; port++ {
		options.Listen = net.JoinHostPort(s.host, strconv.Itoa(port))
		server, err := phones.Start(options)
		if err != nil {
			first = cmp.Or(first, err)
			continue
		}
		s.server = server
		if port != wanted {
			s.warnings = append(s.warnings, fmt.Sprintf("Port %d is taken, so %d is used. Bookmarks and tunnels to the old port will not work.", wanted, port))
		}
		return nil
	}
	return first
}

// onThread queues some work, which is dropped if the session ends first.
func (s *session) onThread(work func()) {
	s.thread.Do(func() {
		if !s.stopped {
			work()
		}
	})
}

// do has the window's thread do a player's act. The window never waits for it, and closing the server ends its context.
func (s *session) do(ctx context.Context, act pocket.Act) (string, error) {
	type outcome struct {
		news string
		err  error
	}
	done := make(chan outcome, 1)
	s.onThread(func() {
		// This is the answer if Receive panics.
		o := outcome{err: errors.New("the GM's program could not do that")}
		defer func() { done <- o }()
		o.news, o.err = s.desk.Receive(act)
		s.sync()
	})
	select {
	case o := <-done:
		return o.news, o.err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func (s *session) stop() {
	s.stopped = true
	s.server.Close()
}

// remoteAddress is the address by way of the tunnel, or empty if there is none.
func (s *session) remoteAddress() string { return cmp.Or(s.server.NamedAddresses()...) }
