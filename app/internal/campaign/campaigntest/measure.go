package campaigntest

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

// A Stopwatch keeps each time, for a target that is a percentile.
type Stopwatch []time.Duration

// Time times some work.
func (s *Stopwatch) Time(work func()) {
	start := time.Now()
	work()
	*s = append(*s, time.Since(start))
}

// Report gives a percentile, in milliseconds, as one of a benchmark's figures.
func (s Stopwatch) Report(b *testing.B, percentile int, unit string) {
	slices.Sort(s)
	b.ReportMetric(s[(len(s)*percentile+99)/100-1].Seconds()*1000, unit)
}

// Memory is a line of a process's status on Linux, such as VmRSS, in kB. Elsewhere it is zero.
func Memory(pid int, line string) (kB int) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(status), line+":")
	_, _ = fmt.Sscan(rest, &kB)
	return kB
}
