package importer_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/paulmach/orb"
)

func TestRiverPiecesOfOneNameThatTouchAreChained(t *testing.T) {
	river := func(coordinates string) string { return line(`"kind":"river","name":"Aa"`, coordinates) }
	for name, c := range map[string]struct {
		files []string
		want  []orb.LineString
	}{
		"across files, agreeing with the longer part": {
			[]string{river("[[0,0],[3,0]]"), river("[[10,0],[3,0]]")},
			[]orb.LineString{{{10, 0}, {3, 0}, {0, 0}}},
		},
		"where two short pieces outweigh a long one": {
			[]string{river("[[9,0],[4,0]]"), river("[[9,0],[13,0]]"), river("[[0,0],[4,0]]")},
			[]orb.LineString{{{0, 0}, {4, 0}, {9, 0}, {13, 0}}},
		},
		"over a gap under a twentieth of a hex": {
			[]string{river("[[0,0],[3,0]]"), river("[[3.2,0],[5,0]]"), river("[[5.4,0],[9,0]]")},
			[]orb.LineString{{{0, 0}, {3, 0}, {3.2, 0}, {5, 0}}, {{5.4, 0}, {9, 0}}},
		},
		"leaving the shorter head of a fork as a tributary": {
			[]string{river("[[0,20],[0,0]]"), river("[[0,-10],[0,0]]"), river("[[0,0],[5,0]]")},
			[]orb.LineString{{{0, 20}, {0, 0}, {5, 0}}, {{0, -10}, {0, 0}}},
		},
		"even round a ring": {
			[]string{river("[[0,0],[5,0]]"), river("[[5,0],[5,5],[0,0]]")},
			[]orb.LineString{{{5, 0}, {5, 5}, {0, 0}, {5, 0}}},
		},
		"but not to a river of another name, or of none": {
			[]string{river("[[0,0],[3,0]]"), line(`"kind":"river","name":"Bee"`, "[[9,0],[3,0]]"), line(`"kind":"river"`, "[[0,0],[0,9]]")},
			[]orb.LineString{{{0, 0}, {3, 0}}, {{9, 0}, {3, 0}}, {{0, 0}, {0, 9}}},
		},
		"but only turned where their properties differ": {
			[]string{river("[[0,0],[9,0]]"), line(`"kind":"river","name":"Aa","known":true`, "[[12,0],[9,0]]")},
			[]orb.LineString{{{0, 0}, {9, 0}}, {{9, 0}, {12, 0}}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			var got []orb.LineString
			for _, f := range readPlanar(t, c.files...).Features {
				got = append(got, f.Line.Points())
			}
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}
