// Package forcespanel is the GM's forces in the window: the side panel that lists them and gives them orders, and
// their entries in the menu of a right click.
package forcespanel

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk/edit"
	"pathcrawl/app/internal/forces"
	"pathcrawl/app/internal/generate/naming"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/mapview"
	"pathcrawl/app/internal/ui/menus"
)

const panelName kit.PanelName = "Forces"

// A panel lists the forces, over the sheet of the one that is chosen.
type panel struct {
	shell kit.Shell
	view  *mapview.View
	// chosen may be a deleted force whose mark the players still have, or none.
	chosen campaign.ForceID
	// placing is set while the next click on the map puts down a new force.
	placing bool

	list *kit.RowList
	// listed has the id of each row, which were worded for the campaign wordedFor with the force wordedWith chosen.
	listed     []campaign.ForceID
	wordedFor  *campaign.Campaign
	wordedWith campaign.ForceID
	add        *kit.Button
	empty      *widget.Label
	sheet      *sheet
	object     *fyne.Container
}

// Panel adds the forces to the window.
func Panel(shell kit.Shell, view *mapview.View) kit.Panel {
	p := &panel{shell: shell, view: view}
	p.sheet = newSheet(p)
	p.list = kit.NewRowList(kit.Handler(shell, p.pickRow))
	p.add = kit.NewButton(shell, "New force", kit.Saying("Then click the map where it stands."), shell.Callback(func() { p.placing = !p.placing }))
	p.empty = kit.Paragraph("War bands, caravans, rivals and monsters move as the party's days pass, and only you see them.\n\nClick the map to put one down.")
	done := kit.NewButton(shell, "Done", kit.Saying("Close this panel. The forces keep their orders."), shell.Callback(func() { shell.Mode().Close(panelName) }))
	head := container.NewBorder(nil, nil, nil, container.NewHBox(p.add, done), kit.Heading("Forces"))
	p.object = container.NewBorder(container.NewVBox(head, p.empty), p.sheet.object, nil, nil, p.list.List)
	return kit.Panel{
		Name: panelName, Place: kit.AtSide, Unlisted: true, Object: p.object, Sync: p.sync, Hint: p.hint, Tapped: p.tapped, Offers: p.offers,
		Reset: func() { p.chosen, p.placing = 0, false },
		Actions: kit.InSection(menus.PlayWorld, kit.Action{
			Name: string(panelName), Run: func() { shell.Mode().Toggle(panelName) }, Ticked: func() bool { return shell.Mode().Has(panelName) },
		}),
	}
}

// now is the campaign with the forces where the GM sees them.
func (p *panel) now() *campaign.Campaign { return p.shell.Desk().Day.Now() }

// do makes a change to the forces, as one undo step, and reports whether it could be made.
func (p *panel) do(step string, change edit.Change) (done bool) {
	p.shell.Desk().Do(step, func(c *campaign.Campaign) (*campaign.Campaign, error) {
		next, err := play.ChangeForces(c, change)
		done = err == nil
		return next, err
	})
	return done
}

// choose opens the panel at a force.
func (p *panel) choose(id campaign.ForceID) {
	p.chosen, p.placing = id, false
	p.shell.Mode().Open(panelName)
}

func (p *panel) pickRow(row int) {
	p.choose(p.listed[row])
	if f, ok := p.now().Forces.Get(p.chosen); ok {
		p.view.ShowSpot(p.shell, f.Spot)
	}
}

// putDown adds a force, and asks for its name on the map.
func (p *panel) putDown(at orb.Point) {
	const nameWidth = 190
	var id campaign.ForceID
	if !p.do("put down a force", func(c *campaign.Campaign) (next *campaign.Campaign, err error) {
		next, id, err = forces.Add(c, forces.FreshName(c), at)
		return next, err
	}) {
		return
	}
	p.choose(id)
	p.view.TextBox().Open(at, "Your name for it, then Enter", nameWidth, "", func(name string) {
		if strings.TrimSpace(name) != "" {
			p.do("name a force", func(c *campaign.Campaign) (*campaign.Campaign, error) { return forces.Rename(c, id, name) })
		}
		p.shell.Sync()
	})
	p.view.TextBox().SetRoll(rollName)
}

// rollName names a force after its leader, in words that suit every kind.
func rollName(c *campaign.Campaign, dice *rand.Rand) string {
	followers := []string{"band", "company", "followers", "people"}
	return naming.Person(c, dice) + "'s " + followers[dice.IntN(len(followers))]
}

func (p *panel) delete(f campaign.Force) {
	var halted []string
	p.do("delete "+f.Name, func(c *campaign.Campaign) (next *campaign.Campaign, _ error) {
		next, halted = forces.Delete(c, f.ID)
		return next, nil
	})
	if len(halted) > 0 {
		p.shell.Desk().Tell(fmt.Sprintf("%s is deleted, which ends the pursuit by %s", f.Name, phrase.Listed(halted)))
	}
}

// tapped takes a click on the map: it puts down a force, chooses one, or adds a step to the route of the one that is chosen.
func (p *panel) tapped(at orb.Point) {
	_, hasChosen := p.now().Forces.Get(p.chosen)
	switch under, found := p.forceAt(at); {
	case p.placing || len(p.now().Forces.All) == 0:
		p.putDown(p.spotAt(at).Point)
	case found:
		p.choose(under)
	case hasChosen:
		p.sheet.orders.clicked(at)
	}
}

func (p *panel) hint() string {
	f, hasChosen := p.now().Forces.Get(p.chosen)
	switch {
	case p.placing || len(p.now().Forces.All) == 0:
		return "Click where the new force stands."
	case hasChosen && p.sheet.orders.errand != campaign.Pursuing:
		return "Click where " + f.Name + " goes, step by step. Click a shield to choose another force."
	default:
		return "Click a shield, or a name in the list, to choose a force."
	}
}

func (p *panel) sync() {
	c := p.now()
	if _, revealed := c.Forces.Sightings.Of(p.chosen); c.Forces.Index(p.chosen) < 0 && !revealed {
		p.chosen = 0
	}
	kit.SetButton(p.add, "New force", kit.HighIf(p.placing))
	if c != p.wordedFor || p.chosen != p.wordedWith {
		p.wordedFor, p.wordedWith = c, p.chosen
		p.list.Set(p.rows(c))
		kit.SetVisible(p.empty, len(p.listed) == 0)
		p.sheet.sync(c)
		p.object.Refresh()
	}
}

func (p *panel) rows(c *campaign.Campaign) (rows []kit.Row) {
	const longestDetail = 22
	p.listed = nil
	add := func(id campaign.ForceID, name, detail string) {
		row := kit.Row{Text: name, Detail: kit.KeepStart(detail, longestDetail)}
		if id == p.chosen {
			row.Bold, row.Colour = true, theme.ColorNamePrimary
		}
		rows, p.listed = append(rows, row), append(p.listed, id)
	}
	for _, f := range c.Forces.All {
		add(f.ID, f.Name, forces.StatusOf(c, f).Doing)
	}
	for _, s := range c.Forces.Sightings.All() {
		if c.Forces.Index(s.Force) < 0 {
			add(s.Force, s.Name, "only the players' mark")
		}
	}
	return rows
}
