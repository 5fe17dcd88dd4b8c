package ui

import (
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// freeMemoryWhenIdle returns spare memory to the system after each burst of work, until done is closed.
// Drawing lets the heap grow to twice what is in use, and Go would take minutes to return that by itself.
func freeMemoryWhenIdle(done <-chan struct{}) {
	const lull, spell = 4 << 20, 64 << 20 // bytes allocated
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	ticker := time.NewTicker(2 * time.Second)
	defer ticker.Stop()
	var before, shed uint64
	for {
		select {
		case <-done:
			return
		case <-ticker.C:
			metrics.Read(sample)
			now := sample[0].Value.Uint64()
			if now-before < lull && now-shed > spell {
				debug.FreeOSMemory()
				shed = now
			}
			before = now
		}
	}
}
