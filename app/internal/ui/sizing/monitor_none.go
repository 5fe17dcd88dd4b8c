//go:build ci || !cgo

package sizing

import "fyne.io/fyne/v2"

// Fyne's software driver has no monitors.

func firstMonitor(fyne.Window) (m monitor, known bool) { return m, false }

func monitorOf(fyne.Window) (m monitor, known bool) { return m, false }

func moveOnto(fyne.Window) {}
