package recordpanel

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/roster"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/rules"
)

// The orderPage is the marching order, front first, with the watch that each member keeps.
type orderPage struct {
	shell  kit.Shell
	object *fyne.Container
	scroll *container.Scroll
	lines  *fyne.Container
}

func newOrderPage(shell kit.Shell) *orderPage {
	p := &orderPage{shell: shell, lines: container.NewVBox()}
	p.scroll = container.NewVScroll(p.lines)
	add := newQuickAddRow(shell, func(bool) quickAdd {
		return quickAdd{prompt: "Add a member: a name, then Enter", step: "add a member", named: func(_, name string) string { return name }, add: func(c *campaign.Campaign, name string) (*campaign.Campaign, string, error) {
			next, err := roster.AddMember(c, name)
			return next, "", err
		}}
	})
	p.object = container.NewBorder(nil, add.object, nil, nil, p.scroll)
	return p
}

func (p *orderPage) content() fyne.CanvasObject { return p.object }

func (p *orderPage) fill(c *campaign.Campaign) {
	party, _ := c.Party()
	p.lines.Objects = []fyne.CanvasObject{kit.WrappedTo(290, "The first marches in front. An encounter names who that is, or at night, who is awake.")}
	for i, m := range party.Company.Members {
		p.lines.Objects = append(p.lines.Objects, p.line(m, i, len(party.Company.Members)))
	}
	p.lines.Refresh()
	p.scroll.Refresh()
}

func (p *orderPage) line(m rules.Member, place, count int) fyne.CanvasObject {
	shell, name := p.shell, kit.ClippedLabel()
	name.Text = fmt.Sprintf("%d. %s%s", place+1, m.Name, kit.IfElse(m.Dead, " (dead)", ""))
	mover := func(icon fyne.Resource, by int) *kit.Button {
		button := kit.IconButton(shell, icon, kit.IfElse(by < 0, "Nearer the front", "Nearer the back"), shell.Callback(func() {
			shell.Desk().Do("change the marching order", func(c *campaign.Campaign) (*campaign.Campaign, error) { return roster.MoveMember(c, m.Name, by) })
		}))
		kit.SetEnabled(button, place+by >= 0 && place+by < count)
		return button
	}
	watch := kit.NewDropDown(func(n int) string { return kit.IfElse(n == 0, "Sleeps", fmt.Sprint("Watch ", n)) }, kit.Handler(shell, func(n int) {
		shell.Desk().Do("set "+m.Name+"'s watch", func(c *campaign.Campaign) (*campaign.Campaign, error) {
			return roster.ChangeMember(c, m.Name, func(m *rules.Member) error {
				m.Watch = n
				return nil
			})
		})
	}))
	watches := make([]int, rules.MostWatches+1)
	for i := range watches {
		watches[i] = i
	}
	watch.Set(watches, m.Watch)
	return container.NewBorder(nil, nil, nil, container.NewHBox(mover(theme.MoveUpIcon(), -1), mover(theme.MoveDownIcon(), 1), watch.Select), name)
}
