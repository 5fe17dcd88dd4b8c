// Package trie is a persistent map from integers to pointers. Its shape depends
// on its keys alone, so the difference between two versions costs only what changed.
package trie

import (
	"iter"
	"math/bits"
)

// A Map is an immutable big-endian Patricia trie. The zero Map is empty.
type Map[K ~uint64, V any] struct{ root *node[V] }

// A node is a leaf if bit is zero. Otherwise its keys agree with key above bit,
// and that bit picks the child.
type node[V any] struct {
	key, bit uint64
	child    [2]*node[V]
	value    *V
}

func (n *node[V]) holds(key uint64) bool {
	if n.bit == 0 {
		return key == n.key
	}
	return (key^n.key)&^(n.bit|(n.bit-1)) == 0
}

func side(key, bit uint64) int {
	if key&bit == 0 {
		return 0
	}
	return 1
}

// Get returns the value at a key, or nil.
func (m Map[K, V]) Get(key K) *V {
	n := m.root
	for n != nil && n.bit != 0 {
		n = n.child[side(uint64(key), n.bit)]
	}
	if n == nil || n.key != uint64(key) {
		return nil
	}
	return n.value
}

// With returns the map with a key set. A nil value removes the key.
func (m Map[K, V]) With(key K, value *V) Map[K, V] {
	return Map[K, V]{with(m.root, uint64(key), value)}
}

func with[V any](n *node[V], key uint64, value *V) *node[V] {
	if n != nil && n.bit != 0 && n.holds(key) {
		s, next := side(key, n.bit), *n
		next.child[s] = with(n.child[s], key, value)
		if next.child[s] == nil {
			return n.child[1-s]
		}
		return &next
	}
	var leaf *node[V]
	if value != nil {
		leaf = &node[V]{key: key, value: value}
	}
	if n == nil || n.holds(key) {
		return leaf
	}
	if leaf == nil {
		return n
	}
	fork := &node[V]{key: key, bit: 1 << (bits.Len64(key^n.key) - 1)}
	s := side(key, fork.bit)
	fork.child[s], fork.child[1-s] = leaf, n
	return fork
}

// Values yields the values in the order of their keys.
func (m Map[K, V]) Values() iter.Seq[*V] {
	return func(yield func(*V) bool) {
		diff(nil, m.root, func(_, v *V) bool { return yield(v) })
	}
}

// Since yields the old and new value of each key whose pointer differs in an
// older map. A missing value is nil.
func (m Map[K, V]) Since(old Map[K, V]) iter.Seq2[*V, *V] {
	return func(yield func(*V, *V) bool) { diff(old.root, m.root, yield) }
}

func diff[V any](a, b *node[V], yield func(*V, *V) bool) bool {
	bitOf := func(n *node[V]) uint64 {
		if n == nil {
			return 0
		}
		return n.bit
	}
	switch bit := max(bitOf(a), bitOf(b)); {
	case a == b:
		return true
	case a != nil && b != nil && !a.holds(b.key) && !b.holds(a.key):
		return diff(a, nil, yield) && diff(nil, b, yield)
	case bit != 0:
		x, y := split(a, bit), split(b, bit)
		return diff(x[0], y[0], yield) && diff(x[1], y[1], yield)
	case a == nil:
		return yield(nil, b.value)
	case b == nil:
		return yield(a.value, nil)
	default:
		return a.value == b.value || yield(a.value, b.value)
	}
}

// split sorts a subtree to the two sides of a bit at or above its own.
func split[V any](n *node[V], bit uint64) (sides [2]*node[V]) {
	switch {
	case n == nil:
	case n.bit == bit:
		sides = n.child
	default:
		sides[side(n.key, bit)] = n
	}
	return sides
}
