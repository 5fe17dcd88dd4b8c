package partypanel

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/roster"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/rules"
)

// A memberRow is one member in the party panel, with the morning's choices under the Isla Grande procedure.
type memberRow struct {
	object                 fyne.CanvasObject
	member                 string
	name, detail, troubles *widget.Label
	second                 *fyne.Container
	tactic                 *kit.DropDown[tacticChoice]
	tacticRoom             *fyne.Container
	effort                 *kit.CountBox
}

// A tacticChoice is a tactic, with all that it would add to the morning's roll.
type tacticChoice struct {
	// chosen differs from taken only for the automatic choice.
	chosen, taken rules.Tactic
	bonus         int
}

func (t tacticChoice) String() string {
	if t.chosen == rules.AutoTactic {
		return fmt.Sprintf("auto: %s %+d", t.taken, t.bonus)
	}
	return fmt.Sprintf("%s %+d", t.taken, t.bonus)
}

func newMemberRow(p *Panel) *memberRow {
	shell := p.shell
	r := &memberRow{name: kit.ClippedLabel(), detail: widget.NewLabel(""), troubles: kit.ClippedLabel(), effort: kit.NewCountBox(shell, 0, mostScore)}
	r.name.TextStyle.Bold, r.effort.PlaceHolder = true, "hp"
	change := func(c *campaign.Campaign, change func(*rules.Member)) (*campaign.Campaign, error) {
		return roster.ChangeMember(c, r.member, func(m *rules.Member) error {
			change(m)
			return nil
		})
	}
	r.tactic = kit.NewDropDown(tacticChoice.String, kit.Handler(shell, func(t tacticChoice) {
		shell.Desk().Do("choose "+r.member+"'s tactic", func(c *campaign.Campaign) (*campaign.Campaign, error) {
			return change(c, func(m *rules.Member) { m.Tactic = t.chosen })
		})
	}))
	p.typedIn(r.effort, func() string { return "choose " + r.member + "'s effort" }, func(c *campaign.Campaign, n int) (*campaign.Campaign, error) {
		return change(c, func(m *rules.Member) { m.Effort = n })
	})
	r.second, r.tacticRoom = container.New(layout.NewCustomPaddedLayout(-7, -3, 0, 0), r.troubles), kit.AtLeast(148, 0, r.tactic.Select)
	open := &widget.Button{Importance: widget.LowImportance, OnTapped: shell.Callback(func() { askMember(shell, r.member) })}
	detail := container.New(layout.NewCustomPaddedLayout(0, 0, -14, 0), r.detail)
	words := container.NewVBox(layout.NewSpacer(), tight(container.NewBorder(nil, nil, nil, detail, r.name)), layout.NewSpacer())
	choices := container.NewVBox(container.New(layout.NewCustomPaddedHBoxLayout(2), r.tacticRoom, r.effort.Object))
	r.object = container.New(layout.NewCustomPaddedVBoxLayout(0),
		container.NewBorder(nil, nil, nil, choices, container.NewStack(container.New(fillLayout{}, open), words)), r.second)
	return r
}

// fillLayout gives its object all the room that there is, and asks for none.
type fillLayout struct{}

func (fillLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (fillLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

func (r *memberRow) set(set *rules.Set, m rules.Member) {
	r.member = m.Name
	var details []string
	if m.Role != rules.Character {
		details = append(details, string(m.Role))
	}
	if m.MostHitPoints > 0 {
		details = append(details, fmt.Sprintf("%d/%d", m.HitPoints, m.MostHitPoints))
	}
	troubles := strings.Join(roster.Troubles(m), ", ")
	kit.SetText(r.name, m.Name, widget.MediumImportance)
	kit.SetText(r.detail, strings.Join(details, " · "), widget.MediumImportance)
	tone := widget.MediumImportance
	if m.Dead || m.Unfed > 0 || m.Parched > 0 || slices.ContainsFunc(m.Conditions, func(c rules.Condition) bool { return !c.Helps() }) {
		tone = widget.DangerImportance
	}
	kit.SetText(r.troubles, troubles, tone)
	kit.SetVisible(r.second, troubles != "")

	rolls := set.Uses().Vitality && m.Role == rules.Character && !m.Dead
	kit.SetVisible(r.tacticRoom, rolls)
	kit.SetVisible(r.effort.Object, rolls && set.Uses().Effort)
	r.effort.Set(m.Effort)
	var choices []tacticChoice
	for _, t := range append(rules.Tactics(), rules.AutoTactic) {
		trying := m
		trying.Tactic = t
		choices = append(choices, tacticChoice{t, trying.TacticTaken(), set.Bonus(trying)})
	}
	r.tactic.Set(choices, choices[m.Tactic])
}

// tight takes away most of the room above and below a label.
func tight(object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(-4, -4, 0, 0), object)
}
