package ui

import (
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"

	"fyne.io/fyne/v2"

	"pathcrawl/render/fault"
)

// The thread is Fyne's, on which all widgets live. Other goroutines reach it only through this.
type thread struct {
	queue func(func())
	// faulted is told, on the thread, of a panic.
	faulted func(error)

	mu    sync.RWMutex
	ended bool
}

// guard does some work on the thread, and outlives its panic.
func (t *thread) guard(work func()) {
	if err := fault.Catch(work); err != nil {
		t.faulted(err)
	}
}

// do queues some work for the thread, unless the program is ending: Fyne would then
// run it on the caller's goroutine, or send it to a queue that it has closed.
func (t *thread) do(work func()) {
	t.mu.RLock()
	defer t.mu.RUnlock()
	if !t.ended {
		t.queue(func() { t.guard(work) })
	}
}

// fail reports a panic from any goroutine.
func (t *thread) fail(err error) { t.do(func() { t.faulted(err) }) }

// aside does some work on a goroutine of its own.
func (t *thread) aside(work func()) {
	go func() {
		if err := fault.Catch(work); err != nil {
			t.fail(err)
		}
	}()
}

func (t *thread) end() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.ended = true
}

// endWith prepares for the ways in which Fyne stops, until done is closed.
func (t *thread) endWith(app fyne.App, done <-chan struct{}) {
	dropStopHook(app)
	// Fyne quits at these signals without a word to us.
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		select {
		case <-signals:
			t.end()
		case <-done:
		}
	}()
}

// coalesced gives workers a way to ask for some work. Fyne's queue has no bound, so at most one call waits in it.
func (t *thread) coalesced(work func()) func() {
	var waiting atomic.Bool
	return func() {
		if waiting.CompareAndSwap(false, true) {
			t.do(func() {
				waiting.Store(false)
				work()
			})
		}
	}
}

// dropStopHook takes away the hook by which Fyne saves its preferences, where we keep nothing.
// Fyne 2.7.1 queues it while it drains the queue, and then now and again waits for it for ever.
func dropStopHook(app fyne.App) {
	if cycle, ok := app.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		cycle.SetOnStoppedHookExecuted(nil)
	}
}
