package crew

import "sync"

// A Memo works a thing out once for each key, for any number of goroutines. Its zero value is ready.
type Memo[K comparable, T any] struct {
	mu    sync.Mutex
	known map[K]*answer[T]
}

type answer[T any] struct {
	once  sync.Once
	value T
}

// Get waits, if another goroutine is doing the work.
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
