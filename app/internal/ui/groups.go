package ui

import (
	"fmt"
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/tool"
)

// A groupBar chooses the active group, and splits, joins and renames groups.
type groupBar struct {
	chooser *menuBox[groupChoice]
	buttons *fyne.Container
	join    *widget.Button
}

type groupChoice struct {
	group int
	label string
}

func (g groupChoice) String() string { return g.label }

func groupChoices(c *campaign.Campaign) (choices []groupChoice, active groupChoice) {
	groups, own := c.Groups()
	for _, group := range groups {
		choices = append(choices, groupChoice{group, fmt.Sprintf("%s · day %d", c.Parties[group].Name, c.GroupDay(group))})
		if group == own {
			active = choices[len(choices)-1]
		}
	}
	return choices, active
}

func newGroupBar(w *window) *groupBar {
	b := &groupBar{join: widget.NewButton("Join…", w.then(w.askJoin))}
	b.chooser = newMenuBox(groupChoice.String, handler(w, func(g groupChoice) {
		w.desk().ChooseGroup(g.group)
		w.view.bringIntoView(w.desk().Campaign().Parties[g.group].At)
	}))
	b.buttons = container.NewGridWithRows(1, widget.NewButton("Split…", w.then(w.askSplit)), b.join, widget.NewButton("Rename…", w.then(w.askGroupName)))
	return b
}

func (b *groupBar) sync(c *campaign.Campaign) {
	choices, active := groupChoices(c)
	b.chooser.set(choices, active)
	setVisible(b.chooser.Select, len(choices) > 1)
	setVisible(b.join, len(choices) > 1)
}

// pressPennant reports whether a press holds the active group's pennant, or else has chosen another group by its own.
func (w *window) pressPennant(p tool.Pointer) (held, chosen bool) {
	d, zoom := w.desk(), w.view.camera.zoom()
	groups, active := d.Campaign().Groups()
	x, y := zoom.ToPixel(p.At)
	under := w.view.scene.PartiesAt(zoom, image.Pt(int(x), int(y)))
	held = slices.Contains(under, slices.Index(groups, active))
	if held || len(under) == 0 || !inHand(tool.Select, tool.Route, tool.Party)(d) {
		return held, false
	}
	d.ChooseGroup(groups[under[0]])
	return false, true
}

// regroup is try for a change that may leave another group active.
func (w *window) regroup(name string, change func(*campaign.Campaign) (*campaign.Campaign, error)) error {
	if _, err := change(w.desk().Campaign()); err != nil {
		return err
	}
	w.desk().ChangeGroups(name, change)
	return nil
}

func (w *window) askSplit() {
	const width = 440
	c := w.desk().Campaign()
	party, _ := c.Party()
	f, have := newSheetForm(w), party.Company
	name, going := "Scouts", make([]bool, len(have.Members))
	if _, err := c.Group(name); err == nil {
		name = fmt.Sprint("Group ", len(c.Parties)+1)
	}
	f.row("New group", f.text("Its name", name, into(&name)))
	if len(going) > 0 {
		grid := container.NewGridWithColumns(2)
		for i, m := range have.Members {
			grid.Add(f.check(m.Name, &going[i]))
		}
		f.row("Who goes", atLeast(0, min(grid.MinSize().Height, 280), container.NewVScroll(grid)))
	}
	var rations, water int
	if have.Rations > 0 {
		f.row("Rations", f.count(&rations, 0, have.Rations), widget.NewLabel(fmt.Sprint("of ", have.Rations)))
	}
	if have.Water > 0 {
		f.row("Water", f.count(&water, 0, have.Water), widget.NewLabel(fmt.Sprint("of ", have.Water)))
	}
	f.row("", wrappedTo(width-100, "It starts here, and shares the tracing. For another table's party, take nobody, and then move it with the Party tool."))
	f.ask("Split "+party.Name, width, answer{"Split", f.whenRead(func() error {
		var members []string
		for i, m := range have.Members {
			if going[i] {
				members = append(members, m.Name)
			}
		}
		return w.regroup("split the party", func(c *campaign.Campaign) (*campaign.Campaign, error) {
			return c.SplitGroup(name, members, rations, water)
		})
	})})
}

func (w *window) askJoin() {
	const width = 400
	c := w.desk().Campaign()
	choices, active := groupChoices(c)
	others := slices.DeleteFunc(choices, func(g groupChoice) bool { return g == active })
	other := others[0]
	box := newMenuBox(groupChoice.String, func(g groupChoice) {
		other = g
		w.fyne.Canvas().Unfocus()
	})
	box.set(others, other)
	// The group that was there first keeps its name, so that the scouts rejoin the party and not the party the scouts.
	content := container.NewVBox(box.Select, wrappedTo(width, "The two must be in sight of each other. They go on under the name of the older group, from where it stands, on the later of their days."))
	w.ask("Join "+c.Parties[active.group].Name+" with", content, width, "Cancel", answer{"Join", func() error {
		return w.regroup("join the groups", func(c *campaign.Campaign) (*campaign.Campaign, error) { return c.Reunite(other.group) })
	}})
}

func (w *window) askGroupName() {
	party, _ := w.desk().Campaign().Party()
	f := newSheetForm(w)
	f.row("Name", f.text("", party.Name, func(name string) error {
		return w.try("rename "+party.Name, func(c *campaign.Campaign) (*campaign.Campaign, error) { return c.RenameGroup(name) })
	}))
	f.ask("Rename "+party.Name, 360, answer{"Rename", f.read})
}
