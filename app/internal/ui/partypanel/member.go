package partypanel

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/generate/naming"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/roster"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/rules"
)

const mostScore = 1000

// askMember opens a member's dialog, with only what the rule set needs.
func askMember(shell kit.Shell, name string) {
	c := shell.Desk().Campaign()
	party, _ := c.Party()
	m, f := party.Company.Members[party.Company.Index(name)], kit.NewForm(shell)
	f.AddRow("Name", f.Name("", m.Name, naming.Person, func(text string) error {
		_, err := roster.ChangeMember(c, name, func(m *rules.Member) error { return kit.StoreIn(&m.Name)(text) })
		m.Name = text
		return err
	}))
	f.AddRow("Role", kit.ButtonsFor(&m.Role, rules.Roles(), func(r rules.Role) string { return phrase.Sentence(string(r)) }), f.Check("Dead", &m.Dead))
	addHitPoints(f, &m)
	addSkills(f, c.Rules, &m)
	if c.Rules.Uses().Vitality {
		addTactics(f, c.Rules, &m)
	}
	if c.Rules.Procedure() == rules.IslaGrande || len(m.Conditions) > 0 {
		f.AddRow("Conditions", f.Text("fatigued 2, sprained ankle, blessed +1", roster.ConditionsText(m.Conditions), func(text string) (err error) {
			m.Conditions, err = roster.ParseConditions(text)
			return err
		}))
	}
	if c.Rules.Uses().Vitality {
		addProject(f, &m.Project)
		if party.Today.Spending {
			f.AddRow("Vitality", f.Count(&m.Vitality, 0, mostScore), widget.NewLabel("left today"))
		}
	}
	remove := func() error {
		return kit.Try(shell, "remove "+name, func(c *campaign.Campaign) (*campaign.Campaign, error) { return roster.RemoveMember(c, name) })
	}
	f.Ask(name, 480, kit.Answer{Label: "Remove from the party", Do: remove}, kit.Answer{Label: "Save", Do: f.IfValid(func() error {
		return kit.Try(shell, "change "+name, func(c *campaign.Campaign) (*campaign.Campaign, error) {
			return roster.ChangeMember(c, name, func(old *rules.Member) error {
				*old = roster.MergedMember(party.Company.Members[party.Company.Index(name)], *old, m)
				return nil
			})
		})
	})})
}

func addHitPoints(f *kit.Form, m *rules.Member) {
	now, most := f.Count(&m.HitPoints, 0, mostScore), f.Count(&m.MostHitPoints, 0, mostScore)
	fresh := m.MostHitPoints == 0
	f.OnRead(func() error {
		// One number is enough for a member who is not yet hurt.
		if fresh && min(m.HitPoints, m.MostHitPoints) == 0 {
			m.HitPoints = max(m.HitPoints, m.MostHitPoints)
			m.MostHitPoints = m.HitPoints
		}
		if m.HitPoints > m.MostHitPoints {
			return fmt.Errorf("%d is more than the most, %d", m.HitPoints, m.MostHitPoints)
		}
		return nil
	})
	f.AddRow("Hit points", now, widget.NewLabel("of"), most, widget.NewLabel("(blank if you keep them elsewhere)"))
}

func addSkills(f *kit.Form, set *rules.Set, m *rules.Member) {
	use, yora := set.Uses(), set.Procedure() == rules.Yora
	var line []fyne.CanvasObject
	endRow := func(label string) {
		if len(line) > 0 {
			f.AddRow(label, container.NewHBox(line...))
		}
		line = nil
	}
	if yora && (use.Foraging || use.Food) {
		line = append(line, f.Check("Forages and hunts well", &m.Skilled))
	}
	if use.GettingLost {
		line = append(line, f.Check("Guide: never lost", &m.Guide))
	}
	endRow("Skills")
	if yora && use.Meetings {
		line = append(line, f.Count(&m.Charisma, -mostScore, mostScore), widget.NewLabel("Charisma"))
	}
	if yora && use.Water {
		line = append(line, f.Count(&m.Constitution, -mostScore, mostScore), widget.NewLabel("Constitution"))
	}
	endRow("Bonuses")
	if yora && use.Food || m.Unfed > 0 {
		line = append(line, f.Count(&m.Unfed, 0, mostSupplies), widget.NewLabel("without food"))
	}
	if yora && use.Water || m.Parched > 0 {
		line = append(line, f.Count(&m.Parched, 0, mostSupplies), widget.NewLabel("without water"))
	}
	endRow("Days")
}

func addTactics(f *kit.Form, set *rules.Set, m *rules.Member) {
	grid := container.NewGridWithColumns(2)
	for _, t := range rules.Tactics() {
		grid.Add(container.NewHBox(f.Count(&m.Modifiers[t], -mostScore, mostScore), widget.NewLabel(set.TacticName(t))))
	}
	f.AddRow("Tactics", grid)
	if set.Uses().Slots {
		f.AddRow("Items", f.Count(&m.Items, 0, mostScore), widget.NewLabel("slots filled"))
		return
	}
	slots := f.Count(&m.Room, -mostScore, mostScore)
	box := f.LastField()
	loads := kit.NewSwitcher([]string{"2", "", "-2"}, func(room string) string {
		return map[string]string{"2": "Light", "": "Ordinary", "-2": "Heavy"}[room]
	}, box.SetText)
	box.OnChanged = func(text string) { loads.Set(strings.TrimLeft(text, "+0")) }
	loads.Set(box.Text)
	f.AddRow("Empty slots", slots, widget.NewLabel("or a load that is"), loads.Container)
}

func addProject(f *kit.Form, p *rules.Project) {
	f.AddRow("Crafting", f.Text("What is being made", p.Name, kit.StoreIn(&p.Name)))
	sizes := append([]int{0}, roster.ProjectSteps()...)
	if !slices.Contains(sizes, p.Steps) {
		sizes = append(sizes, p.Steps)
	}
	done := f.Count(&p.Done, 0, mostScore)
	named := p.Name
	f.OnRead(func() error {
		p.Name = phrase.OneLine(p.Name)
		switch {
		case p.Steps == 0 && p.Name != "" && p.Name != named:
			return errors.New("choose how many steps it takes")
		case p.Steps == 0:
			*p = rules.Project{}
		case p.Done > p.Steps:
			return fmt.Errorf("no more than %d can be done", p.Steps)
		}
		return nil
	})
	f.AddRow("Steps", done, widget.NewLabel("done of"), kit.ButtonsFor(&p.Steps, sizes, func(n int) string { return kit.IfElse(n == 0, "No project", fmt.Sprint(n)) }))
}
