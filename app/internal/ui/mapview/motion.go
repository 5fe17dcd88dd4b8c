package mapview

import (
	"sync/atomic"
	"time"
)

// A Motion tells other goroutines when a view is being panned or zoomed, so that their work can leave it its frames.
type Motion struct {
	camera Camera
	moved  atomic.Pointer[time.Time]
}

// Moving reports whether the view has moved in the last few frames. It may be called on any goroutine.
func (m *Motion) Moving() bool {
	const fewFrames = 150 * time.Millisecond
	moved := m.moved.Load()
	return moved != nil && time.Since(*moved) < fewFrames
}

// Follow is told the camera of each frame.
func (m *Motion) Follow(camera Camera) {
	if camera != m.camera {
		m.camera = camera
		m.moved.Store(new(time.Now()))
	}
}
