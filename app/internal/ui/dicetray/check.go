package dicetray

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/dice"
	"pathcrawl/app/internal/ui/kit"
)

// A checkTarget is a difficulty, or else an opponent's modifier.
type checkTarget struct {
	difficulty string
	opponent   int
}

func (t checkTarget) String() string {
	if t.difficulty == "" {
		return fmt.Sprintf("opposed by %+d", t.opponent)
	}
	return fmt.Sprint(t.difficulty, " ", 2+slices.Index(dice.Difficulties(), t.difficulty))
}

func checkTargets() (all []checkTarget) {
	for _, name := range dice.Difficulties() {
		all = append(all, checkTarget{difficulty: name})
	}
	// Past these, no modifier of the character's changes the outcome.
	const weakest, strongest = -5, 5
	for modifier := weakest; modifier <= strongest; modifier++ {
		all = append(all, checkTarget{opponent: modifier})
	}
	return all
}

// The checkControls set up a d6 check, and show its odds on the button that rolls it.
type checkControls struct {
	object   *fyne.Container
	modifier int
	target   checkTarget

	modifiers *kit.DropDown[int]
	targets   *kit.DropDown[checkTarget]
	mixed     *widget.Check
	button    *widget.Button
}

func newCheckControls(shell kit.Shell, roll func(dice.Check)) *checkControls {
	c := &checkControls{target: checkTarget{difficulty: "normal"}}
	c.modifiers = kit.NewDropDown(func(m int) string { return fmt.Sprintf("d6%+d", m) }, kit.Handler(shell, func(m int) { c.modifier = m }))
	c.targets = kit.NewDropDown(checkTarget.String, kit.Handler(shell, func(target checkTarget) { c.target = target }))
	c.mixed = widget.NewCheck("Mixed results", kit.Handler(shell, func(bool) {}))
	c.button = widget.NewButton("", shell.Callback(func() { roll(c.chosen()) }))
	c.object = container.NewHBox(c.modifiers.Select, kit.AtLeast(140, 0, c.targets.Select), c.mixed, kit.AtLeast(180, 0, c.button))
	return c
}

func (c *checkControls) chosen() dice.Check {
	// The lists offer only what is allowed.
	check, _ := dice.Opposed(c.modifier, c.target.opponent)
	if c.target.difficulty != "" {
		check, _ = dice.NewCheck(c.modifier, c.target.difficulty)
	}
	check.Mixed = c.mixed.Checked
	return check
}

func (c *checkControls) sync() {
	c.modifiers.Set(dice.Modifiers(), c.modifier)
	c.targets.Set(checkTargets(), c.target)
	kit.SetButton(c.button, "Check: "+c.chosen().Chance(), widget.MediumImportance)
	kit.Relayout(c.object)
}
