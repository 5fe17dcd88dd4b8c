// Package fuzzseed tries a reader on damaged copies of good files. It is the quick,
// repeatable stand-in for fuzzing that every test run makes. Only tests import it.
package fuzzseed

import (
	"bytes"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// Run gives check the seeds, and then the same damaged copies of them on every run.
func Run(t *testing.T, seeds []string, check func(*testing.T, []byte)) {
	t.Helper()
	copies := 1500
	if testing.Short() {
		copies = 150
	}
	random := rand.New(rand.NewPCG(8, 8))
	var data []byte
	defer func() {
		if t.Failed() {
			t.Logf("the input was %q", data)
		}
	}()
	for i := 0; i < len(seeds)+copies && !t.Failed(); i++ {
		data = []byte(seeds[i%len(seeds)])
		for n := 1 + random.IntN(3); i >= len(seeds) && n > 0; n-- {
			data = damage(random, data)
		}
		check(t, data)
	}
}

// Fuzz gives the same seeds and check to Go's fuzzer.
func Fuzz(f *testing.F, seeds []string, check func(*testing.T, []byte)) {
	f.Helper()
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(check)
}

var number = regexp.MustCompile(`-?\d+(\.\d+)?`)

const (
	oddNumbers = `0 -1 1e308 -1e308 1e-320 1e-9 9223372036854775807 99999999999999999999 2147483648 NaN 0,5 "7" null []`
	oddBytes   = "\x00\xff\n\t \"'[]{}(),;:|-#*\\"
)

func damage(random *rand.Rand, data []byte) []byte {
	from := random.IntN(len(data) + 1)
	to := min(len(data), from+random.IntN(24))
	switch random.IntN(8) {
	case 0:
		return data[:from]
	case 1:
		return slices.Concat(data[:from], data[to:])
	case 2:
		return slices.Concat(data[:to], data[from:])
	case 3:
		return slices.Concat(data[:from], []byte{oddBytes[random.IntN(len(oddBytes))]}, data[from:])
	case 4:
		lines := bytes.SplitAfter(data, []byte("\n"))
		lines[random.IntN(len(lines))] = lines[random.IntN(len(lines))]
		return bytes.Join(lines, nil)
	default:
		// Most damage stops a reader at once, but an extreme number gets past the parser and tests the code behind it.
		places, odd := number.FindAllIndex(data, -1), strings.Fields(oddNumbers)
		if len(places) == 0 {
			return data
		}
		at := places[random.IntN(len(places))]
		return slices.Concat(data[:at[0]], []byte(odd[random.IntN(len(odd))]), data[at[1]:])
	}
}
