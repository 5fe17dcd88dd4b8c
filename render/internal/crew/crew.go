// Package crew does work on other goroutines, and brings their panics back to the
// caller, who could not otherwise recover from them.
package crew

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// Try does some work. If that panics, the error has its message and then, from the next line on, its stack.
func Try(work func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v\n\n%s", cause, debug.Stack())
		}
	}()
	work()
	return nil
}

// Each does work for 0 to n-1, on all cores. If any panics, the rest are dropped and Each panics.
func Each(n int, work func(i int)) {
	var taken atomic.Int64
	var failure atomic.Pointer[error]
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), n) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < n && failure.Load() == nil; i = int(taken.Add(1)) - 1 {
				if err := Try(func() { work(i) }); err != nil {
					failure.Store(&err)
				}
			}
		})
	}
	workers.Wait()
	if err := failure.Load(); err != nil {
		panic(*err)
	}
}
