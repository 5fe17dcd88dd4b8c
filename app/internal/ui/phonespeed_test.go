//go:build window && linux

package ui

import (
	"math"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/phones/crowdtest"
)

// BenchmarkPanWithPhones makes the two pans of BenchmarkPan alone, and then while 20 phones are shown a new day every two seconds.
// It takes them in turn, so that a busy spell falls on both.
func BenchmarkPanWithPhones(b *testing.B) {
	const rounds, steps, stride = 4, 240, 12
	c := ct.LargeInPlay().Campaign
	for _, pan := range []struct {
		name string
		at   func(step int) fyne.Position
	}{
		{"cached", func(i int) fyne.Position { return fyne.NewPos(float32(stride*math.Abs(float64(i%30-15))), 100) }},
		{"new", func(i int) fyne.Position { return fyne.NewPos(float32(-stride*i), 100) }},
	} {
		b.Run(pan.name, func(b *testing.B) {
			show := &slideshow{crowd: crowdtest.Gather(b, c, 20, theRig().pane.view.Motion.Moving), days: crowdtest.Days(c, 30)}
			// Each pan has a frame that is a hair larger, so that it finds no tiles left by the last.
			sheet := c.Sheet()
			settled := func() *rig {
				sheet.Frame = sheet.Frame.Pad(0.1)
				r := showRig(b, ct.Must(c.WithSheet(sheet)))
				r.closeUp(partyAt(c))
				r.drag(desktop.MouseButtonTertiary, 30, pan.at)
				r.closeUp(partyAt(c))
				time.Sleep(time.Second)
				return r
			}
			var alone, shared float64
			for range rounds {
				alone += settled().drag(desktop.MouseButtonTertiary, steps, pan.at) / rounds
				r := settled()
				stop := show.start(b)
				shared += r.drag(desktop.MouseButtonTertiary, steps, pan.at) / rounds
				stop()
			}
			b.ReportMetric(alone, "alone-fps")
			b.ReportMetric(shared/alone, "share")
			b.ReportMetric(float64(len(show.times)), "showings")
			show.times.Report(b, 50, "showing-p50-ms")
			show.times.Report(b, 100, "showing-worst-ms")
		})
	}
}

// A slideshow shows a crowd one day after another.
type slideshow struct {
	crowd *crowdtest.Crowd
	days  []*campaign.Campaign
	times ct.Stopwatch
}

// start shows a day at once, and another every two seconds until it is stopped.
func (s *slideshow) start(b *testing.B) (stop func()) {
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for {
			next := time.After(2 * time.Second)
			s.times.Time(func() {
				if err := s.crowd.Show(s.days[len(s.times)%len(s.days)]); err != nil {
					b.Error(err)
				}
			})
			select {
			case <-stopping:
				return
			case <-next:
			}
		}
	}()
	return func() {
		close(stopping)
		<-stopped
	}
}
