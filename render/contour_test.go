package render

import (
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo"
)

func TestAContourIsLabelledEvenIfItsEndsAreOutOfView(t *testing.T) {
	t.Parallel()
	line := geo.NewLine(orb.Point{-500, 42}, orb.Point{500, 42})
	img, at := Overlay{Contours: []Contour{{Line: line, Label: "2 days"}}}.Draw(testZoom(), testView())
	// The line lies along y = 252 and is under 6 pixels wide, so only a label reaches 6 pixels above it.
	var onLine, inLabel int
	for x := range at.Dx() {
		onLine += int(img.RGBAAt(x, 252-at.Min.Y).A) / 200
		inLabel += int(img.RGBAAt(x, 246-at.Min.Y).A) / 200
	}
	if onLine != at.Dx() || inLabel < 25 || inLabel > 120 {
		t.Errorf("of %d columns, %d have the line and %d a label", at.Dx(), onLine, inLabel)
	}
}
