package phones

import (
	"context"
	"sync"
	"time"
)

// A rate allows a burst, and after that so many a second.
type rate struct{ perSecond, burst float64 }

// A meter holds something to a rate.
type meter struct {
	rate
	mu sync.Mutex
	// used is how much of the burst was spent at the time last.
	used float64
	last time.Time
}

// allow counts one more, unless that would be too many.
func (m *meter) allow(now time.Time) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if now.After(m.last) {
		m.used = max(0, m.used-now.Sub(m.last).Seconds()*m.perSecond)
		m.last = now
	}
	if m.used+1 > m.burst {
		return false
	}
	m.used++
	return true
}

// A capacity says how many jobs may be worked on at once, how many more may wait, and how long each is given from its arrival.
type capacity struct {
	working, waiting int
	patience         time.Duration
}

// A queue holds jobs to a capacity.
type queue struct {
	admitted, working chan struct{}
	patience          time.Duration
}

func newQueue(c capacity) queue {
	return queue{make(chan struct{}, c.working+c.waiting), make(chan struct{}, c.working), c.patience}
}

// do runs a job in its turn. It returns ErrBusy at once if the queue is full.
func (q queue) do(ctx context.Context, job func(context.Context) error) error {
	select {
	case q.admitted <- struct{}{}:
		defer func() { <-q.admitted }()
	default:
		return ErrBusy
	}
	ctx, stop := context.WithTimeout(ctx, q.patience)
	defer stop()
	select {
	case q.working <- struct{}{}:
		defer func() { <-q.working }()
	case <-ctx.Done():
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return job(ctx)
}
