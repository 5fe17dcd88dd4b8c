package mapview

import (
	"image"
	"math"
	"testing"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestTheWheelKeepsThePointUnderThePointerAtAnyTurn(t *testing.T) {
	sheet := campaign.BlankSheet("", atlas.Miles, 6)
	for turn := range 4 {
		c := Camera{Density: 1, Turn: turn, Rect: image.Rect(0, 0, 900, 600)}
		c.Fit(sheet.Frame)
		if view := c.Bound(); !view.Contains(sheet.Frame.Min) || !view.Contains(sheet.Frame.Max) {
			t.Errorf("turned %d times, the whole map is not in %v", turn, view)
		}
		before, pixel := c.PointAt(333, 111), c.Pixel()
		c.step(2, 333, 111, sheet)
		if moved := geo.Distance(before, c.PointAt(333, 111)); moved > c.Pixel() || math.Abs(pixel/c.Pixel()-2) > 1e-9 {
			t.Errorf("turned %d times, it slipped %v miles and grew %v times", turn, moved, pixel/c.Pixel())
		}
	}
}
