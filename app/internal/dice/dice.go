// Package dice is a seeded generator whose whole state is two numbers, so that
// it can be saved, and undone, like any other value.
package dice

import "math/rand/v2"

// A Stream is an immutable sequence of rolls, and how many have been taken.
type Stream struct {
	seed, taken uint64
}

// Resume returns the stream for a seed, after a number of rolls. Start with none taken.
func Resume(seed, taken uint64) Stream { return Stream{seed, taken} }

// State returns what Resume needs to go on from here.
func (s Stream) State() (seed, taken uint64) { return s.seed, s.taken }

// Roll returns a number from 1 to sides, and the stream after it.
func (s Stream) Roll(sides int) (int, Stream) {
	var key [32]byte
	for i := range 8 {
		key[i], key[8+i] = byte(s.seed>>(8*i)), byte(s.taken>>(8*i))
	}
	// ChaCha8's output is specified, so a saved game rolls the same in every Go
	// release. The remainder's bias is under one part in 10^16.
	return int(rand.NewChaCha8(key).Uint64()%uint64(sides)) + 1, Stream{s.seed, s.taken + 1}
}
