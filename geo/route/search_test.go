package route

import (
	"math"
	"testing"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestAStepJustPastTheEndOfAWayTakesNoTimeAndNeverLess(t *testing.T) {
	t.Parallel()
	p := &planner{Options: Options{Speed: func(Way, atlas.Kind) float64 { return 24 }}, speeds: map[speedKey]float64{}}
	past := math.Nextafter(10, 11)
	if days := p.daysOver([]patch{{Span: geo.Span{To: 10}}}, geo.Span{From: past, To: math.Nextafter(past, 11)}, Road, false); days != 0 {
		t.Errorf("it takes %v days", days)
	}
}
