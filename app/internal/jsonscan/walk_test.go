package jsonscan_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pathcrawl/app/internal/jsonscan"
)

func TestAWalkGivesEachTokenItsDepthPositionAndKey(t *testing.T) {
	var got []string
	err := jsonscan.Walk([]byte(`{"a": "]", "Line" : [[1, 2]], "b": {}}`), func(t *jsonscan.Token) error {
		if t.Under(t.Depth, "line") && !t.Closes() {
			got = append(got, fmt.Sprintf("%s at %d, depth %d, number %d", t.Text, t.Offset, t.Depth, t.Position()))
		}
		return nil
	})
	const want = "[ at 20, depth 1, number 2; [ at 21, depth 2, number 1; 1 at 22, depth 3, number 1; 2 at 25, depth 3, number 2"
	if text := strings.Join(got, "; "); err != nil || text != want {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestAWalkStopsAtMalformedText(t *testing.T) {
	for _, text := range []string{`{"a":`, `[1,]`, `]`, `{} ,`, `{"a" 1}`, `"open`} {
		if err := jsonscan.Walk([]byte(text), func(*jsonscan.Token) error { return nil }); !errors.Is(err, jsonscan.ErrMalformed) {
			t.Errorf("%s gives %v", text, err)
		}
	}
}
