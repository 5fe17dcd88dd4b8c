package pocket

// A recent is a cache that forgets whatever was not asked for in the last two turns. The zero value is empty.
type recent[K comparable, V any] struct{ now, before map[K]V }

// get returns the value for a key, and works it out if it is not kept.
func (r *recent[K, V]) get(key K, work func() V) V {
	value, kept := r.now[key]
	if kept {
		return value
	}
	if value, kept = r.before[key]; !kept {
		value = work()
	}
	if r.now == nil {
		r.now = make(map[K]V, len(r.before))
	}
	r.now[key] = value
	return value
}

// turn ends a turn.
func (r *recent[K, V]) turn() { r.now, r.before = nil, r.now }
