package colour

import "testing"

func TestAColourIsReadAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{"#7A4FA0": "#7a4fa0", " 7a4fa0 ": "#7a4fa0", "#a3f": "#aa33ff", "Dark Green": "#006400", "": ""} {
		if got, err := Parse(typed); got != want || err != nil {
			t.Errorf("%q gave %q, %v, want %q", typed, got, err, want)
		}
	}
	for _, typed := range []string{"#12345", "#", "greenish", "#7a4fa0ff"} {
		if got, err := Parse(typed); err == nil {
			t.Errorf("%q was taken as %q", typed, got)
		}
	}
}
