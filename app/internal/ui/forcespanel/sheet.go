package forcespanel

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/forces"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/rules"
)

// onFoot stands for no mount in the list of them.
const onFoot = "none"

// A sheet is the controls of the chosen force.
type sheet struct {
	panel *panel
	// force is the one on show.
	force campaign.Force

	name             *kit.Field
	kind             *kit.DropDown[campaign.ForceKind]
	pace             *kit.DropDown[rules.Pace]
	mount            *kit.DropDown[string]
	boat             *widget.Check
	orders           *ordersBox
	status, sighting *widget.Label
	reveal, conceal  *kit.Button
	// living holds what a deleted force does not have.
	living, object *fyne.Container
}

// A setter is a function of package forces that changes one value of a force.
type setter[T any] func(*campaign.Campaign, campaign.ForceID, T) (*campaign.Campaign, error)

// setting is the work of a control that changes one value of the force on show.
func setting[T any](s *sheet, set setter[T]) func(T) {
	return kit.Handler(s.panel.shell, func(value T) {
		s.panel.do("change "+s.force.Name, func(c *campaign.Campaign) (*campaign.Campaign, error) { return set(c, s.force.ID, value) })
		s.panel.wordedFor = nil // a value that was refused is put back
	})
}

func newSheet(p *panel) *sheet {
	shell := p.shell
	s := &sheet{panel: p, orders: newOrdersBox(p), status: kit.Paragraph(""), sighting: kit.Paragraph("")}
	s.name = kit.NewField(shell.Canvas(), "Your name for it", nil).WithDie(shell, rollName)
	s.name.OnLeft = func(escaped bool) {
		if typed := s.name.Text; escaped {
			s.name.Fill(s.force.Name)
		} else if typed != s.force.Name {
			setting(s, forces.Rename)(typed)
		}
	}
	s.kind = kit.NewDropDown(func(k campaign.ForceKind) string { return phrase.Sentence(string(k)) }, setting(s, forces.SetKind))
	setPace := setting(s, forces.SetPace)
	s.pace = kit.NewDropDown(func(pace rules.Pace) string { return "Pace: " + string(pace) }, func(pace rules.Pace) { setPace(string(pace)) })
	s.mount = kit.NewDropDown(func(mount string) string { return kit.IfElse(mount == onFoot, "On foot", phrase.Sentence(mount)) }, setting(s, forces.SetMount))
	s.pace.PlaceHolder, s.mount.PlaceHolder = "Usual pace", "On foot"
	s.boat = widget.NewCheck("Boat", setting(s, forces.SetBoat))
	remove := kit.IconButton(shell, theme.DeleteIcon(), "Delete this force", shell.Callback(func() { p.delete(s.force) }))
	s.reveal = kit.NewButton(shell, "Reveal…", kit.Saying("Mark it on the players' map, under a name of theirs. The mark does not follow it."), shell.Callback(func() { p.askReveal(s.force) }))
	s.conceal = kit.NewButton(shell, "Conceal", kit.Saying("Take its mark off the players' map, and its line out of their report."), shell.Callback(func() { p.conceal(p.chosen) }))
	s.living = container.NewVBox(
		container.NewBorder(nil, nil, nil, remove, s.name),
		container.NewGridWithColumns(2, s.kind.Select, s.pace.Select, s.mount.Select, s.boat),
		s.orders.object, s.status,
	)
	s.object = container.NewVBox(widget.NewSeparator(), s.living, widget.NewSeparator(), s.sighting, container.NewGridWithColumns(2, s.reveal, s.conceal))
	return s
}

func (s *sheet) sync(c *campaign.Campaign) {
	f, lives := c.Forces.Get(s.panel.chosen)
	sighting, revealed := c.Forces.Sightings.Of(s.panel.chosen)
	s.force = f
	kit.SetVisible(s.object, lives || revealed)
	kit.SetVisible(s.living, lives)
	kit.SetEnabled(s.reveal, lives)
	kit.SetEnabled(s.conceal, revealed)
	if revealed {
		kit.SetText(s.sighting, forces.DescribeSighting(c, sighting), widget.MediumImportance)
	} else {
		kit.SetText(s.sighting, "The players know nothing of it.", widget.MediumImportance)
	}
	if !lives {
		return
	}
	s.name.Fill(f.Name)
	s.kind.Set(campaign.ForceKinds(), f.Kind)
	s.pace.Set(c.Rules.Paces(), f.Mobility.Pace)
	s.mount.Set(append([]string{onFoot}, forces.MountNames(c)...), cmp.Or(forces.MountOf(f), onFoot))
	kit.SetChecked(s.boat, f.Boat)
	s.orders.sync(c, f)
	status := forces.StatusOf(c, f)
	kit.SetText(s.status, status.Text, kit.IfElse(status.Bar == "", widget.MediumImportance, widget.WarningImportance))
}
