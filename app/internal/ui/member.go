package ui

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/roster"
	"pathcrawl/rules"
)

const mostOnSheet = 1000

// askMember opens a member's sheet, with only what the rule set needs.
func (w *window) askMember(name string) {
	c := w.desk().Campaign()
	party, _ := c.Party()
	m, f := party.Company.Members[party.Company.Index(name)], newSheetForm(w)
	f.row("Name", f.text("", m.Name, func(text string) error {
		_, err := roster.ChangeMember(c, name, func(m *rules.Member) error { return into(&m.Name)(text) })
		m.Name = text
		return err
	}))
	f.row("Role", choose(&m.Role, rules.Roles(), func(r rules.Role) string { return phrase.Sentence(string(r)) }), f.check("Dead", &m.Dead))
	f.hitPoints(&m)
	f.skills(c.Rules, &m)
	if c.Rules.Uses().Vitality {
		f.tactics(c.Rules, &m)
	}
	if c.Rules.Procedure() == rules.IslaGrande || len(m.Conditions) > 0 {
		f.row("Conditions", f.text("fatigued 2, sprained ankle, blessed +1", roster.ConditionsText(m.Conditions), func(text string) (err error) {
			m.Conditions, err = roster.ParseConditions(text)
			return err
		}))
	}
	if c.Rules.Uses().Vitality {
		f.project(&m.Project)
		if party.Today.Spending {
			f.row("Vitality", f.count(&m.Vitality, 0, mostOnSheet), widget.NewLabel("left today"))
		}
	}
	remove := func() error {
		return w.try("remove "+name, func(c *campaign.Campaign) (*campaign.Campaign, error) { return roster.RemoveMember(c, name) })
	}
	f.ask(name, 480, answer{"Remove from the party", remove}, answer{"Save", f.whenRead(func() error {
		return w.try("change "+name, func(c *campaign.Campaign) (*campaign.Campaign, error) {
			return roster.ChangeMember(c, name, func(old *rules.Member) error {
				*old = m
				return nil
			})
		})
	})})
}

func (f *sheetForm) hitPoints(m *rules.Member) {
	now, most := f.count(&m.HitPoints, 0, mostOnSheet), f.count(&m.MostHitPoints, 0, mostOnSheet)
	fresh := m.MostHitPoints == 0
	f.pending = append(f.pending, func() error {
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
	f.row("Hit points", now, widget.NewLabel("of"), most, widget.NewLabel("(blank if you keep them elsewhere)"))
}

func (f *sheetForm) skills(set *rules.Set, m *rules.Member) {
	use, yora := set.Uses(), set.Procedure() == rules.Yora
	var line []fyne.CanvasObject
	endRow := func(label string) {
		if len(line) > 0 {
			f.row(label, container.NewHBox(line...))
		}
		line = nil
	}
	if yora && (use.Foraging || use.Food) {
		line = append(line, f.check("Forages and hunts well", &m.Skilled))
	}
	if use.GettingLost {
		line = append(line, f.check("Guide: never lost", &m.Guide))
	}
	endRow("Skills")
	if yora && use.Meetings {
		line = append(line, f.count(&m.Charisma, -mostOnSheet, mostOnSheet), widget.NewLabel("Charisma"))
	}
	if yora && use.Water {
		line = append(line, f.count(&m.Constitution, -mostOnSheet, mostOnSheet), widget.NewLabel("Constitution"))
	}
	endRow("Bonuses")
	if yora && use.Food || m.Unfed > 0 {
		line = append(line, f.count(&m.Unfed, 0, mostSupplies), widget.NewLabel("without food"))
	}
	if yora && use.Water || m.Parched > 0 {
		line = append(line, f.count(&m.Parched, 0, mostSupplies), widget.NewLabel("without water"))
	}
	endRow("Days")
}

func (f *sheetForm) tactics(set *rules.Set, m *rules.Member) {
	grid := container.NewGridWithColumns(2)
	for _, t := range rules.Tactics() {
		grid.Add(container.NewHBox(f.count(&m.Modifiers[t], -mostOnSheet, mostOnSheet), widget.NewLabel(set.TacticName(t))))
	}
	f.row("Tactics", grid)
	if set.Uses().Slots {
		f.row("Items", f.count(&m.Items, 0, mostOnSheet), widget.NewLabel("slots filled"))
		return
	}
	slots := f.count(&m.Room, -mostOnSheet, mostOnSheet)
	box := f.fields[len(f.fields)-1]
	loads := newSwitcher([]string{"2", "", "-2"}, func(room string) string {
		return map[string]string{"2": "Light", "": "Ordinary", "-2": "Heavy"}[room]
	}, box.SetText)
	box.OnChanged = func(text string) { loads.set(strings.TrimLeft(text, "+0")) }
	loads.set(box.Text)
	f.row("Empty slots", slots, widget.NewLabel("or a load that is"), loads.Container)
}

func (f *sheetForm) project(p *rules.Project) {
	f.row("Crafting", f.text("What is being made", p.Name, into(&p.Name)))
	sizes := append([]int{0}, roster.ProjectSteps()...)
	if !slices.Contains(sizes, p.Steps) {
		sizes = append(sizes, p.Steps)
	}
	done := f.count(&p.Done, 0, mostOnSheet)
	named := p.Name
	f.pending = append(f.pending, func() error {
		switch p.Name = phrase.OneLine(p.Name); {
		case p.Steps == 0 && p.Name != "" && p.Name != named:
			return errors.New("choose how many steps it takes")
		case p.Steps == 0:
			*p = rules.Project{}
		case p.Done > p.Steps:
			return fmt.Errorf("no more than %d can be done", p.Steps)
		}
		return nil
	})
	f.row("Steps", done, widget.NewLabel("done of"), choose(&p.Steps, sizes, func(n int) string { return either(fmt.Sprint(n), "No project")(n == 0) }))
}
