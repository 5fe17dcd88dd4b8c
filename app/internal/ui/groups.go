package ui

import (
	"fmt"
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/tool"
)

// A groupBar chooses the active group, and splits, joins and renames groups.
type groupBar struct {
	chooser    *menuBox[groupChoice]
	buttons    *fyne.Container
	join, wait *widget.Button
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
	b := &groupBar{join: widget.NewButton("Join…", w.then(w.askJoin)), wait: widget.NewButton("", w.then(w.askWait))}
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
	party, _ := c.Party()
	setButton(b.wait, fmt.Sprintf("Wait here until day %d…", c.Days+1), widget.MediumImportance)
	setVisible(b.wait, party.Behind > 0)
}

// pressPennant reports whether a press holds the active group's pennant, or else has chosen another group by its own.
func (w *window) pressPennant(p tool.Pointer) (held, chosen bool) {
	d, zoom := w.desk(), w.view.camera.zoom()
	groups, active := d.Campaign().Groups()
	x, y := zoom.ToPixel(p.At)
	under := w.view.scene.PartiesAt(zoom, image.Pt(int(x), int(y)))
	held = slices.Contains(under, slices.Index(groups, active))
	if held || len(under) == 0 || !w.tools().Has(tool.ChoosesGroup) {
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

// A shareBox is how much of one supply a new group takes. It follows the fair share until the GM types another number.
type shareBox struct {
	*countBox
	suggested, taken int
}

func newShareBox(w *window, stock int) *shareBox {
	return &shareBox{countBox: newCountBox(w, 0, stock)}
}

func (b *shareBox) suggest(share int) {
	if shown, err := b.value(); err == nil && shown == b.suggested {
		b.set(share)
	}
	b.suggested = share
}

// addTo gives the box a row of a form, unless there is nothing to share.
func (b *shareBox) addTo(f *sheetForm, label string) {
	if b.most == 0 {
		return
	}
	f.fields = append(f.fields, b.field)
	f.pending = append(f.pending, func() (err error) {
		b.taken, err = b.value()
		return err
	})
	f.row(label, b.object, widget.NewLabel(fmt.Sprint("of ", b.most)))
}

func (w *window) askSplit() {
	const width = 440
	c := w.desk().Campaign()
	party, _ := c.Party()
	f, have := newSheetForm(w), party.Company
	name := "Scouts"
	if _, err := c.Group(name); err == nil {
		name = fmt.Sprint("Group ", len(c.Parties)+1)
	}
	f.row("New group", f.text("Its name", name, into(&name)))
	rations, water := newShareBox(w, have.Rations), newShareBox(w, have.Water)
	var members []string
	if len(have.Members) > 0 {
		grid := container.NewGridWithColumns(2)
		for _, m := range have.Members {
			grid.Add(widget.NewCheck(m.Name, func(goes bool) {
				w.fyne.Canvas().Unfocus()
				members = slices.DeleteFunc(members, func(name string) bool { return name == m.Name })
				if goes {
					members = append(members, m.Name)
				}
				fairRations, fairWater := play.FairShare(c, members)
				rations.suggest(fairRations)
				water.suggest(fairWater)
			}))
		}
		f.row("Who goes", atLeast(0, min(grid.MinSize().Height, 280), container.NewVScroll(grid)))
	}
	rations.addTo(f, "Rations")
	water.addTo(f, "Water")
	f.row("", wrappedTo(width-100, "It starts here, and shares the tracing. For another table's party, take nobody, and then move it with the Party tool."))
	f.ask("Split "+party.Name, width, answer{"Split", f.whenRead(func() error {
		// They keep their marching order, in whatever order they were ticked.
		slices.SortFunc(members, func(a, b string) int { return have.Index(a) - have.Index(b) })
		return w.regroup("split the party", func(c *campaign.Campaign) (*campaign.Campaign, error) {
			return play.SplitGroup(c, name, members, rations.taken, water.taken)
		})
	})})
}

func (w *window) askJoin() {
	const width = 400
	c := w.desk().Campaign()
	choices, active := groupChoices(c)
	others := slices.DeleteFunc(choices, func(g groupChoice) bool { return g == active })
	var other groupChoice
	cost := paragraph("")
	pick := func(g groupChoice) {
		other = g
		text := "They are on the same day."
		if _, wait, err := play.WaitFor(c, g.group); err != nil {
			text = phrase.Sentence(err.Error())
		} else if wait.Days > 0 {
			text = wait.String()
		}
		cost.SetText(text)
	}
	pick(others[0])
	box := newMenuBox(groupChoice.String, func(g groupChoice) {
		pick(g)
		w.fyne.Canvas().Unfocus()
	})
	box.set(others, other)
	// The group that was there first keeps its name, so that the scouts rejoin the party and not the party the scouts.
	content := container.NewVBox(box.Select, wrappedTo(width, "The two must be in sight of each other. They go on under the name of the older group, from where it stands, on the later of their days."),
		atLeast(width, 90, container.NewVScroll(cost)))
	w.ask("Join "+c.Parties[active.group].Name+" with", content, width, "Cancel", answer{"Join", func() error {
		return w.regroup("join the groups", func(c *campaign.Campaign) (*campaign.Campaign, error) { return play.Reunite(c, other.group) })
	}})
}

func (w *window) askWait() {
	const width = 400
	c := w.desk().Campaign()
	_, group := c.Groups()
	_, wait, err := play.CatchUp(c, group)
	if err != nil {
		w.desk().Refuse(err)
		return
	}
	content := wrappedTo(width, wait.String()+"\nThere are no checks. To hunt or meet things meanwhile, play its days instead.")
	w.ask(fmt.Sprint("Wait until day ", c.Days+1), content, width, "Cancel", answer{"Wait", func() error {
		return w.try("wait", func(c *campaign.Campaign) (*campaign.Campaign, error) {
			next, _, err := play.CatchUp(c, group)
			return next, err
		})
	}})
}

func (w *window) askGroupName() {
	party, _ := w.desk().Campaign().Party()
	f := newSheetForm(w)
	f.row("Name", f.text("", party.Name, func(name string) error {
		return w.try("rename "+party.Name, func(c *campaign.Campaign) (*campaign.Campaign, error) { return play.RenameGroup(c, name) })
	}))
	f.ask("Rename "+party.Name, 360, answer{"Rename", f.read})
}
