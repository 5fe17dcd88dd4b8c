package ui

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/desk/draft"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// The rulesBar holds the options of the tools that measure and travel.
type rulesBar struct {
	object *fyne.Container
	rules  *menuBox[string]
	pace   *menuBox[rules.Pace]
	ways   *menuBox[draft.Ways]
	// outdoors is what has no use in a town or a dungeon.
	outdoors *fyne.Container
}

func rulesLabel(name string) string {
	labels := map[string]string{"pathcrawl": "Pathcrawl's own", "bx": "B/X, the classic rules", "srd5": "5th edition (SRD 5.1)", "isla-grande": "Isla Grande"}
	// The list tells its entries apart by their labels.
	if slices.Contains(slices.Collect(maps.Values(labels)), name) {
		return name + " (your own)"
	}
	return cmp.Or(labels[name], name)
}

func newRulesBar(w *window) *rulesBar {
	b := &rulesBar{}
	b.rules = newMenuBox(rulesLabel, handler(w, func(name string) {
		w.desk().Do("change the rules", func(c *campaign.Campaign) (*campaign.Campaign, error) {
			set, err := c.RulesNamed(name)
			if err != nil {
				return nil, err
			}
			return c.WithRules(set), nil
		})
	}))
	paceLabel := func(pace rules.Pace) string {
		if c := w.desk().Campaign(); c.Underground() {
			feet, _ := c.Rules.Turn(rules.Mobility{Pace: pace})
			return fmt.Sprintf("%s: %s feet a turn", pace, phrase.Figure(feet, 0))
		}
		return fmt.Sprintf("%s: %s miles a day", pace, phrase.Figure(w.desk().Campaign().Rules.Speed(rules.Mobility{Pace: pace}, "", rules.Terrain(atlas.Plains)), 1))
	}
	b.pace = newMenuBox(paceLabel, handler(w, func(pace rules.Pace) {
		w.desk().Do("change the pace", func(c *campaign.Campaign) (*campaign.Campaign, error) { return c.WithPace(string(pace)) })
	}))
	b.ways = newMenuBox(func(ways draft.Ways) string { return string(ways) }, handler(w, func(ways draft.Ways) { w.desk().Route.SetWays(ways) }))
	b.outdoors = container.NewHBox(atLeast(160, 0, b.ways.Select), widget.NewSeparator(), w.button(addLair))
	b.object = container.NewHBox(widget.NewLabel("Rules"), atLeast(190, 0, b.rules.Select), widget.NewLabel("Pace"), atLeast(200, 0, b.pace.Select), b.outdoors)
	return b
}

func (b *rulesBar) sync(d *desk.Desk) {
	c := d.Campaign()
	setVisible(b.outdoors, c.Sheet().Setting == atlas.RegionMap)
	b.rules.set(append(rules.Names(), c.HouseRules.Names()...), c.HouseRules.NameOf(c.Rules))
	b.pace.set(c.Rules.Paces(), c.Pace)
	b.ways.set([]draft.Ways{draft.KnownWays, draft.AllWays, draft.PlayersMap}, d.Route.Ways())
}
