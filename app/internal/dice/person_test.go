package dice

import (
	"math"
	"testing"
)

func (p Person) stats() [6]int {
	return [6]int{p.Strength, p.Constitution, p.Agility, p.Reflexes, p.Intuition, p.Memory}
}

// wantLike3d3 wants each stat's shares, from -3 up, near those of 3d3-6.
func wantLike3d3(t *testing.T, shares [6][7]float64, total, within float64) {
	t.Helper()
	var want [7]float64
	for n := range 27 {
		want[n%3+n/3%3+n/9] += 1.0 / 27
	}
	for stat := range shares {
		for i, share := range shares[stat] {
			if math.Abs(share/total-want[i]) > within {
				t.Errorf("stat %d is %d in %.4f of people, want %.4f", stat, i-3, share/total, want[i])
			}
		}
	}
}

func TestThereAre1575PeopleAndEachStatFallsAs3d3Does(t *testing.T) {
	var shares [6][7]float64
	seen, total := map[Person]bool{}, 0.0
	for p, weight := range people() {
		s := p.stats()
		if s[0]+s[1]+s[2]+s[3]+s[4]+s[5] != 0 || max(s[0]-s[1], s[1]-s[0], s[2]-s[3], s[3]-s[2], s[4]-s[5], s[5]-s[4]) > 2 {
			t.Errorf("%v is not allowed", s)
		}
		for stat, n := range s {
			shares[stat][n+3] += float64(weight)
		}
		seen[p], total = true, total+float64(weight)
	}
	if len(seen) != 1575 {
		t.Errorf("there are %d sets", len(seen))
	}
	wantLike3d3(t, shares, total, 0.005)
}

func TestRolledPeopleFollowTheirWeights(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a large sample")
	}
	const n = 6000
	var shares [6][7]float64
	s := Resume(2, 0)
	for range n {
		var p Person
		p, s = s.Person()
		for stat, value := range p.stats() {
			shares[stat][value+3]++
		}
	}
	// Half a point, and three standard errors.
	wantLike3d3(t, shares, n, 0.022)
}

func TestHeightAndWeightFollowFromTheStats(t *testing.T) {
	for p, want := range map[Person]string{
		{}:                    "5 ft 9 in, 156 lb: STR +0, CON +0, AG +0, REF +0, INT +0, MEM +0",
		{3, 1, -2, 0, -1, -1}: "6 ft 5 in, 186 lb: STR +3, CON +1, AG -2, REF +0, INT -1, MEM -1", // 156 × 1.191
		{-2, 0, 2, 1, 0, -1}:  "5 ft 3 in, 139 lb: STR -2, CON +0, AG +2, REF +1, INT +0, MEM -1", // 156 / 1.1236
	} {
		if got := p.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
