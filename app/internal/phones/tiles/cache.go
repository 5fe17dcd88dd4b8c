package tiles

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"pathcrawl/app/internal/pocket"
)

// ErrNoTile refuses an address that is off the map.
var ErrNoTile = errors.New("the map has no such tile")

// A Cache draws tiles, and keeps the latest. It may be used on any goroutine. The zero value is ready to use.
type Cache struct {
	// Busy may be nil.
	Busy Busy

	press Press

	mu    sync.Mutex
	shelf shelf
	// orders are the tiles that are waited for or being drawn, in the order of asking.
	orders  []*order
	workers int
}

// An order is a tile that some callers wait for.
type order struct {
	m       pocket.Map
	at      Address
	waiting int
	begun   bool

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
	i := slices.IndexFunc(c.orders, func(o *order) bool { return o.at == at && editionOf(o.m) == editionOf(m) })
	if i < 0 {
		i = len(c.orders)
		c.orders = append(c.orders, &order{m: m, at: at, done: make(chan struct{})})
		c.hire()
	}
	c.orders[i].waiting++
	return nil, c.orders[i]
}

// leave stops waiting for an order, and drops it if nobody else does and it is not being drawn.
func (c *Cache) leave(o *order) {
	c.mu.Lock()
	defer c.mu.Unlock()
	o.waiting--
	if o.waiting == 0 && !o.begun {
		c.drop(o)
	}
}

func (c *Cache) drop(o *order) {
	c.orders = slices.DeleteFunc(c.orders, func(other *order) bool { return other == o })
}

// hire starts another worker, if there is work and room for one.
func (c *Cache) hire() {
	if c.workers < min(len(c.orders), c.Busy.mostWorkers()) {
		c.workers++
		go c.work()
	}
}

// work fills orders until there are none, or there are too many workers.
func (c *Cache) work() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for c.workers <= c.Busy.mostWorkers() {
		next := slices.IndexFunc(c.orders, func(o *order) bool { return !o.begun })
		if next < 0 {
			break
		}
		c.hire()
		began := time.Now()
		c.fill(c.orders[next])
		c.mu.Unlock()
		c.Busy.restAfter(time.Since(began))
		c.mu.Lock()
	}
	c.workers--
}

// fill is called with the lock held, and lets go of it while it draws.
func (c *Cache) fill(o *order) {
	o.begun = true
	old, _ := c.shelf.find(o.m, o.at)
	c.mu.Unlock()
	drawn, err := c.press.revise(o.m, o.at, old)
	c.mu.Lock()
	if err == nil {
		c.shelf.keep(o.m, o.at, drawn)
	}
	o.picture, o.err = drawn.picture, err
	close(o.done)
	c.drop(o)
}
