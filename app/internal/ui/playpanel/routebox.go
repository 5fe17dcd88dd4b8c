package playpanel

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/planning"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo/atlas"
)

// The routeBox is where a route is typed: its start, its steps, and whether there is a boat.
type routeBox struct {
	object      *fyne.Container
	from, route *kit.Field
	boat        *widget.Check
}

func newRouteBox(shell kit.Shell) *routeBox {
	b := &routeBox{}
	edit := func(change func(*planning.Request)) {
		draft := shell.Desk().Route.Draft()
		change(&draft)
		shell.Desk().Route.SetDraft(draft)
		shell.Desk().Tell("")
		shell.Sync()
	}
	b.from = kit.NewField(shell.Canvas(), "the party", func(text string) { edit(func(d *planning.Request) { d.From = text }) })
	b.route = kit.NewField(shell.Canvas(), "", func(text string) {
		edit(func(d *planning.Request) { d.Route = joinLines(text) })
	}).WithRows(2)
	b.boat = widget.NewCheck("Boat", kit.Handler(shell, func(on bool) { edit(func(d *planning.Request) { d.Boat = on }) }))
	b.object = kit.Labelled(widget.NewLabel("From"), container.NewBorder(nil, nil, nil, b.boat, b.from), widget.NewLabel("Route"), b.route)
	return b
}

func (b *routeBox) sync(d *desk.Desk) {
	draft := d.Route.Draft()
	b.from.Fill(draft.From)
	if joinLines(b.route.Text) != draft.Route {
		b.route.Fill(breakLines(draft.Route))
	}
	afloat := strings.TrimSpace(draft.From) == "" && d.Route.Afloat()
	kit.SetChecked(b.boat, draft.Boat || afloat)
	kit.SetEnabled(b.boat, !afloat)
	if example := routeExample(d.Campaign()); example != b.route.PlaceHolder {
		b.route.SetPlaceHolder(example)
	}
}

// breakLines breaks a route between its steps. Fyne would wrap one long line afresh at each new step, in time that grows with its square.
func breakLines(route string) string {
	const room = 32 // letters
	var lines []string
	for step := range strings.SplitSeq(route, "; ") {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(step) < room {
			lines[last] += "; " + step
		} else {
			lines = append(lines, step)
		}
	}
	return strings.Join(lines, ";\n")
}

// joinLines undoes breakLines.
func joinLines(lines string) string { return strings.ReplaceAll(lines, ";\n", "; ") }

func routeExample(c *campaign.Campaign) string {
	return "click the map, or type: " + map[atlas.Setting]string{
		atlas.RegionMap: "south until river; downstream to a town", atlas.TownMap: "to building 3", atlas.DungeonMap: "to room 3",
	}[c.Sheet().Setting]
}
