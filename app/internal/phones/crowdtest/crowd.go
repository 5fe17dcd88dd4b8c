// Package crowdtest is a table of make-believe phones for the benchmarks. They ask a real server on loopback for what the page would.
package crowdtest

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phones"
	"pathcrawl/app/internal/phones/tiles"
	"pathcrawl/app/internal/pocket"
)

// A Crowd is a server and the phones that have joined it.
type Crowd struct {
	// Fetched counts the bytes that the phones have been sent, but for events and headers.
	Fetched atomic.Int64

	server *phones.Server
	maker  pocket.Maker
	size   int
	// caughtUp is told each time that a phone has a whole showing, or has failed.
	caughtUp chan error

	mu sync.Mutex
	// states holds each version that has been read. Phones have processors of their own, so one reads for all.
	states map[string]*state
}

type state struct {
	Copy struct {
		Shown pocket.MapID `json:"shown"`
		Maps  []shownMap   `json:"maps"`
	} `json:"copy"`
	Grids map[pocket.MapID]tiles.Grid `json:"grids"`
}

type shownMap struct {
	ID      pocket.MapID  `json:"id"`
	Edition string        `json:"edition"`
	Frame   pocket.Box    `json:"frame"`
	Flags   []pocket.Flag `json:"flags"`
}

// Gather serves a campaign until the benchmark ends, and returns once so many phones have joined and have their screens full.
// Busy is that of phones.Options.
func Gather(b *testing.B, c *campaign.Campaign, size int, busy func() bool) *Crowd {
	server, err := phones.Start(phones.Options{Listen: "127.0.0.1:0", Token: phones.NewToken(), Busy: busy})
	if err != nil {
		b.Fatal(err)
	}
	crowd := &Crowd{server: server, size: size, caughtUp: make(chan error, size), states: map[string]*state{}}
	server.Show(crowd.maker.Of(c, true))
	ctx, stop := context.WithCancel(context.Background())
	var listening sync.WaitGroup
	b.Cleanup(func() {
		stop()
		listening.Wait()
		server.Close()
	})
	for i := range size {
		listening.Go(func() {
			if err := newPhone(crowd, i).listen(ctx); ctx.Err() == nil {
				crowd.caughtUp <- fmt.Errorf("phone %d: %w", i, err)
			}
		})
	}
	if err := crowd.wait(); err != nil {
		b.Fatal(err)
	}
	return crowd
}

// Show makes the players' copy of a campaign that has changed, shows it, and returns when the last phone has all of it.
func (c *Crowd) Show(changed *campaign.Campaign) error {
	c.server.Show(c.maker.Of(changed, true))
	return c.wait()
}

func (c *Crowd) wait() error {
	const patience = time.Minute
	late := time.After(patience)
	for i := range c.size {
		select {
		case err := <-c.caughtUp:
			if err != nil {
				return err
			}
		case <-late:
			return fmt.Errorf("after %v only %d phones have the showing", patience, i)
		}
	}
	return nil
}

func (c *Crowd) read(version string, packed io.Reader) (*state, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if known := c.states[version]; known != nil {
		return known, nil
	}
	text, err := gzip.NewReader(packed)
	if err != nil {
		return nil, fmt.Errorf("the state: %w", err)
	}
	s := new(state)
	if err := json.NewDecoder(text).Decode(s); err != nil {
		return nil, fmt.Errorf("the state: %w", err)
	}
	c.states[version] = s
	return s, nil
}
