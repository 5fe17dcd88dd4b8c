// Package parallel shares work among all cores, and shares its results among goroutines.
// It knows nothing of what the work is.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"

	"pathcrawl/render/fault"
)

// Each calls work for 0 to n-1, on all cores. If a call panics, the rest are dropped and Each panics on the caller's
// goroutine.
func Each(n int, work func(i int)) {
	var taken atomic.Int64
	var failure atomic.Pointer[error]
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), n) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < n && failure.Load() == nil; i = int(taken.Add(1)) - 1 {
				if err := fault.Catch(func() { work(i) }); err != nil {
					failure.Store(&err)
				}
			}
		})
	}
	workers.Wait()
	if err := failure.Load(); err != nil {
		fault.Repanic(*err)
	}
}
