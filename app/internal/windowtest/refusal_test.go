package windowtest

import (
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
)

func TestTheRefusalOfALineOverACanyonCanBeReadToItsEnd(t *testing.T) {
	simulate(t, func(g *gm) {
		g.open("rift", ct.With(ct.ProvingGround(), atlas.Feature{Kind: atlas.Canyon, Name: "Rift", Line: geo.NewLine(orb.Point{20, 2}, orb.Point{20, 14})}))
		g.keys("m")
		g.stroke(10, 8, 20, 9, 30, 8)
		g.sees("Rift is in the way*")
		// The advice ends with a route in quotation marks, which must stand clear of the tabs below it.
		words := g.layout().Words
		last := slices.IndexFunc(words, func(w label) bool { return strings.HasSuffix(w.Text, `"`) })
		if last < 0 || words[last].Box.Max.Y > g.layout().named("Log")[0].Box.Min.Y {
			g.Errorf("the advice is cut off: %v", words)
		}
	})
}
