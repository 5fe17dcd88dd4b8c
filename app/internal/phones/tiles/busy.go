package tiles

import (
	"runtime"
	"time"
)

// Busy reports whether the GM's window needs the processor, so that tiles give way to it. It is called on any goroutine, and must not block.
type Busy func() bool

func (b Busy) now() bool { return b != nil && b() }

// mostWorkers is how many tiles may be drawn at once.
func (b Busy) mostWorkers() int {
	const most = 4
	cores := runtime.GOMAXPROCS(0)
	if b.now() {
		cores /= 2
	}
	return min(max(cores, 1), most)
}

// restAfter waits after some work, unless the window stops being busy or there are cores to spare.
// With no graphics card, a pan needs nearly all of two.
func (b Busy) restAfter(worked time.Duration) {
	const windowsCores, timesAsLong, glance = 2, 10, 10 * time.Millisecond
	if runtime.GOMAXPROCS(0) > windowsCores {
		return
	}
	for until := time.Now().Add(timesAsLong * worked); b.now() && time.Now().Before(until); {
		time.Sleep(glance)
	}
}
