package export

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"pathcrawl/app/internal/output"
	"pathcrawl/render"
	"pathcrawl/render/fault"
)

// A Mirror writes a PNG again and again in the background, whole each time. Of the
// pictures that it is asked for while it is busy, it writes only the last.
type Mirror struct {
	// Failed is called on the mirror's goroutine.
	Failed func(error)

	worker sync.WaitGroup
	mu     sync.Mutex
	busy   bool
	path   string
	next   *Job
	// allowed is a path whose file the next picture may replace, whoever wrote it.
	allowed string
}

// Allow lets the next picture for a path replace the file there, which the GM has agreed to. Later ones replace only Pathcrawl's own.
func (m *Mirror) Allow(path string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.allowed = path
}

// Write asks for a scene to be written to a path, and returns at once.
func (m *Mirror) Write(path string, scene render.Scene) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.path, m.next = path, (&Job{choices: Choices{Type: PNG}, scene: scene})
	if !m.busy {
		m.busy = true
		m.worker.Go(m.serve)
	}
}

func (m *Mirror) serve() {
	for {
		m.mu.Lock()
		path, job := m.path, m.next
		m.next, m.busy = nil, job != nil
		if job != nil && path == m.allowed {
			job.Force, m.allowed = true, ""
		}
		m.mu.Unlock()
		if job == nil {
			return
		}
		err := fault.Try(func() error { return job.Write(context.Background(), path, nil) })
		if errors.Is(err, output.ErrNotOurs) {
			err = fmt.Errorf("another program has changed %s: turn the PNG off and on, to replace it or to choose another name", path)
		}
		if err != nil {
			m.Failed(err)
		}
	}
}

// Wait returns when the last picture asked for has been written.
func (m *Mirror) Wait() { m.worker.Wait() }
