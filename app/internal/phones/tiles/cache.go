package tiles

import (
	"context"
	"errors"
	"slices"
	"sync"

	"pathcrawl/app/internal/pocket"
)

// ErrNoTile refuses an address that is off the map.
var ErrNoTile = errors.New("the map has no such tile")

// A Cache draws tiles, and keeps the latest. It draws one at a time, which leaves a core for the GM's window.
// It may be used on any goroutine. The zero value is ready to use.
type Cache struct {
	press Press

	mu    sync.Mutex
	shelf shelf
	// queue holds the tiles that are waited for, in the order of asking. While working is set, a goroutine is drawing the first.
	queue   []*order
	working bool
}

// An order is a tile that some callers wait for.
type order struct {
	m       pocket.Map
	at      Address
	waiting int

	// done is closed once picture or err is set.
	done    chan struct{}
	picture []byte
	err     error
}

// Tile returns a tile's picture, which must not be changed. Its bytes depend on the map alone, and not on what was drawn before.
func (c *Cache) Tile(ctx context.Context, m pocket.Map, at Address) ([]byte, error) {
	if !GridOf(m).has(m.Frame, at) {
		return nil, ErrNoTile
	}
	picture, o := c.findOrOrder(m, at)
	if o == nil {
		return picture, nil
	}
	select {
	case <-o.done:
		return o.picture, o.err
	case <-ctx.Done():
		c.leave(o)
		return nil, ctx.Err()
	}
}

func (c *Cache) findOrOrder(m pocket.Map, at Address) ([]byte, *order) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if kept, current := c.shelf.find(m, at); current {
		return kept.picture, nil
	}
	i := slices.IndexFunc(c.queue, func(o *order) bool { return o.at == at && editionOf(o.m) == editionOf(m) })
	if i < 0 {
		i = len(c.queue)
		c.queue = append(c.queue, &order{m: m, at: at, done: make(chan struct{})})
	}
	c.queue[i].waiting++
	if !c.working {
		c.working = true
		go c.work()
	}
	return nil, c.queue[i]
}

// leave stops waiting for an order, and drops it if nobody else does and it is not being drawn.
func (c *Cache) leave(o *order) {
	c.mu.Lock()
	defer c.mu.Unlock()
	o.waiting--
	if i := slices.Index(c.queue, o); i > 0 && o.waiting == 0 {
		c.queue = slices.Delete(c.queue, i, i+1)
	}
}

// work fills orders until there are none.
func (c *Cache) work() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for len(c.queue) > 0 {
		o := c.queue[0]
		old, _ := c.shelf.find(o.m, o.at)
		c.mu.Unlock()
		drawn, err := c.press.revise(o.m, o.at, old)
		c.mu.Lock()
		if err == nil {
			c.shelf.keep(o.m, o.at, drawn)
		}
		o.picture, o.err = drawn.picture, err
		close(o.done)
		c.queue = slices.Delete(c.queue, 0, 1)
	}
	c.working = false
}
