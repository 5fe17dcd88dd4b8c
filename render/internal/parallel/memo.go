package parallel

import "sync"

// A Memo computes a value once for each key, for any number of goroutines. Its zero value is ready to use.
type Memo[K comparable, T any] struct {
	mu    sync.Mutex
	known map[K]*answer[T]
}

type answer[T any] struct {
	once  sync.Once
	value T
}

// Get returns the value for a key, calling work the first time. It waits if another goroutine is doing that work.
func (m *Memo[K, T]) Get(key K, work func() T) T {
	m.mu.Lock()
	a := m.known[key]
	if a == nil {
		if a = new(answer[T]); m.known == nil {
			m.known = map[K]*answer[T]{}
		}
		m.known[key] = a
	}
	m.mu.Unlock()
	a.once.Do(func() { a.value = work() })
	return a.value
}
