package dice

import (
	"slices"
	"testing"
)

func rolls(s Stream, sides, n int) ([]int, Stream) {
	all := make([]int, n)
	for i := range all {
		all[i], s = s.Roll(sides)
	}
	return all, s
}

func TestEveryPairOfRollsIsEquallyLikely(t *testing.T) {
	const each = 200
	all, _ := rolls(Resume(7, 0), 6, 2*36*each)
	var seen [6][6]float64
	for pair := range slices.Chunk(all, 2) {
		seen[pair[0]-1][pair[1]-1]++
	}
	var chiSquared float64
	for _, row := range seen {
		for _, n := range row {
			chiSquared += (n - each) * (n - each) / each
		}
	}
	// With 35 degrees of freedom, 998 fair samples in 1,000 fall between these.
	if chiSquared < 14.7 || chiSquared > 66.6 {
		t.Errorf("chi squared is %.1f over %v", chiSquared, seen)
	}
}

func TestAResumedStreamGoesOnWhereItStopped(t *testing.T) {
	want, _ := rolls(Resume(7, 0), 12, 600)
	first, stopped := rolls(Resume(7, 0), 12, 300)
	rest, _ := rolls(Resume(stopped.State()), 12, 300)
	if !slices.Equal(slices.Concat(first, rest), want) || slices.Equal(first, rest) {
		t.Errorf("got %v then %v, want %v", first, rest, want)
	}
}

func TestEveryBitOfTheSeedChangesTheRolls(t *testing.T) {
	plain, _ := rolls(Resume(0, 0), 12, 20)
	for bit := range 64 {
		if other, _ := rolls(Resume(1<<bit, 0), 12, 20); slices.Equal(plain, other) {
			t.Errorf("bit %d changes nothing", bit)
		}
	}
}
