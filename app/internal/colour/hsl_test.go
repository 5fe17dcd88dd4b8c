package colour

import (
	"fmt"
	"testing"
)

func TestAColourComesBackFromItsHueSaturationAndLightness(t *testing.T) {
	for hex, want := range map[string]HSL{"#ff0000": {0, 1, 0.5}, "#00ffff": {180, 1, 0.5}, "#ff00ff": {300, 1, 0.5}, "#ffffff": {0, 0, 1}} {
		if got := HSLOf(hex); got != want {
			t.Errorf("%s is %v, want %v", hex, got, want)
		}
	}
	for n := 0; n < 1<<24; n += 9973 {
		if hex := fmt.Sprintf("#%06x", n); HSLOf(hex).Hex() != hex {
			t.Fatalf("%s comes back as %s", hex, HSLOf(hex).Hex())
		}
	}
}
