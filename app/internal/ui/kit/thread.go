package kit

import (
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"

	"fyne.io/fyne/v2"

	"pathcrawl/render/fault"
)

// A Thread is the way to Fyne's thread, on which all widgets live. Other goroutines reach it only through this.
type Thread struct {
	queue func(func())
	// Faulted reports a panic. Call it only on the thread.
	Faulted func(error)

	mu    sync.RWMutex
	ended bool
}

// Guard runs some work at once, and reports any panic in place of crashing.
func (t *Thread) Guard(work func()) {
	if err := fault.Catch(work); err != nil {
		t.Faulted(err)
	}
}

// Do queues some work for the thread, unless the program is ending: Fyne would then
// run it on the caller's goroutine, or send it to a queue that it has closed.
func (t *Thread) Do(work func()) {
	t.mu.RLock()
	defer t.mu.RUnlock()
	if !t.ended {
		t.queue(func() { t.Guard(work) })
	}
}

// Fail reports a panic from any goroutine.
func (t *Thread) Fail(err error) { t.Do(func() { t.Faulted(err) }) }

// Go runs some work on a new goroutine, and reports any panic.
func (t *Thread) Go(work func()) {
	go func() {
		if err := fault.Catch(work); err != nil {
			t.Fail(err)
		}
	}()
}

// End makes Do drop its work from now on.
func (t *Thread) End() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.ended = true
}

// EndWith calls End if a signal makes Fyne quit before done is closed.
func (t *Thread) EndWith(app fyne.App, done <-chan struct{}) {
	DropStopHook(app)
	// Fyne quits at these signals without a word to us.
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		select {
		case <-signals:
			t.End()
		case <-done:
		}
	}()
}

// Coalesced returns a function that queues some work, unless that is queued already. Fyne's queue has no bound.
func (t *Thread) Coalesced(work func()) func() {
	var waiting atomic.Bool
	return func() {
		if waiting.CompareAndSwap(false, true) {
			t.Do(func() {
				waiting.Store(false)
				work()
			})
		}
	}
}

// DropStopHook removes the hook by which Fyne saves its preferences, which we do not use.
// Fyne 2.7.1 queues it while it drains the queue, and then sometimes waits for it for ever.
func DropStopHook(app fyne.App) {
	if cycle, ok := app.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		cycle.SetOnStoppedHookExecuted(nil)
	}
}

// NewThread is given the way to queue work on the thread, and what to tell there of a panic.
func NewThread(queue func(func()), faulted func(error)) *Thread {
	return &Thread{queue: queue, Faulted: faulted}
}
