package sizing

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestAWindowFromALargerMonitorIsCutDownAndKeepsTheRoomThatItNeeds(t *testing.T) {
	laptop, netbook, large := fyne.NewSize(1358, 732), fyne.NewSize(1016, 564), fyne.NewSize(3832, 2092)
	for name, c := range map[string]struct {
		monitor       monitor
		factor, scale float32
		reduced       bool
		size          fyne.Size
	}{
		"a laptop":                     {monitor{laptop, 1}, 1, 1, false, laptop},
		"a laptop with large text":     {monitor{laptop, 1}, 1.2, 1.2, false, fyne.NewSize(1131, 610)},
		"a laptop at 200%":             {monitor{laptop, 2}, 1, 1.3, true, fyne.NewSize(1044, 563)},
		"a netbook with large text":    {monitor{netbook, 1}, 1.5, 1, true, netbook},
		"a large screen at 200%":       {monitor{large, 2}, 1, 2, false, fyne.NewSize(1916, 1046)},
		"a large screen that holds it": {monitor{large, 1}, 1, 1, false, fyne.NewSize(2500, 1400)},
	} {
		scale, reduced := c.monitor.scaleFor(c.factor)
		size := c.monitor.holding(fyne.NewSize(2500, 1400), scale)
		if scale != c.scale || reduced != c.reduced || size.Width != c.size.Width || size.Height < c.size.Height-1 || size.Height > c.size.Height {
			t.Errorf("%s: got %v at %v (reduced: %v), want %v at %v (%v)", name, size, scale, reduced, c.size, c.scale, c.reduced)
		}
	}
}
