package playpanel

import "testing"

func TestARouteIsBrokenBetweenItsStepsAndRunsOnAsItWas(t *testing.T) {
	const route = "to A; to B; straight to @1234.5,6789.1; sketch 1; to Saltmouth"
	if lines := breakLines(route); lines != "to A; to B;\nstraight to @1234.5,6789.1;\nsketch 1; to Saltmouth" || joinLines(lines) != route {
		t.Errorf("got %q", lines)
	}
}
