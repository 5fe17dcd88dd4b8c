// Package filling is Fill in: its actions, its bar under the map, and the offer of new country to a party at the map's edge.
// It does not know what the generator adds.
package filling

import (
	"math"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/desk/filler"
	"pathcrawl/app/internal/generate"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/mapview"
	"pathcrawl/app/internal/ui/menus"
)

// Panel declares the bar and the actions. It calls resized when the bar has come or gone.
func Panel(shell kit.Shell, view *mapview.View, resized func()) kit.Panel {
	b := newBar(shell, view, resized)
	actions := []kit.Action{{Name: menus.FillIn, Run: func() { begin(shell) }}}
	for i, step := range choices() {
		actions = append(actions, kit.Action{Name: phrase.Sentence(filler.StepName(step)), StartsGroup: i < 2, Run: func() {
			begin(shell).Step = step
			shell.Desk().Filler.Fill(nil)
		}})
	}
	actions = append(actions, kit.Action{Name: menus.NewCountry, StartsGroup: true, Run: func() { fillBeyond(shell) }})
	return kit.Panel{Place: kit.UnderMap, Object: b.object, Sync: b.sync, Actions: kit.InSection(menus.MapFilling, actions...)}
}

// choices lists the steps, after the empty one that stands for them all.
func choices() []generate.Step { return append([]generate.Step{""}, generate.Steps()...) }

// begin opens the bar, set to fill in everything on the whole map.
func begin(shell kit.Shell) *filler.Filler {
	shell.Mode().Uncover()
	shell.Tools().StartFilling()
	shell.Desk().Filler.Step = ""
	return shell.Desk().Filler
}

// Offers lists the entry of a right click on the ground of a region.
func Offers(shell kit.Shell, target kit.Target) []kit.Action {
	if shell.Tools().OwnSteps() != nil || target.OnPennant || target.Feature.ID != 0 && !target.Feature.IsGround() {
		return nil
	}
	return []kit.Action{{Name: "Fill in round here", Run: func() {
		const hexes = 4
		begin(shell)
		shell.Tools().FillRing(circle(target.At, hexes*shell.Desk().Campaign().Sheet().Grid.Size))
	}}}
}

func circle(middle orb.Point, radius float64) orb.Ring {
	ring := make(orb.Ring, 48)
	for i := range ring {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(ring)))
		ring[i] = orb.Point{middle[0] + radius*cos, middle[1] + radius*sin}
	}
	return ring
}
