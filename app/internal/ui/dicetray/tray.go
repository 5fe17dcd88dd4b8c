package dicetray

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/dice"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/tray"
	"pathcrawl/app/internal/ui/encounters"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
)

// The diceTray is a strip under the map. Play goes on while it is open.
type diceTray struct {
	shell   kit.Shell
	object  *fyne.Container
	resized func()

	open, secret bool
	// problem is shown until the campaign is no longer problemAt.
	problem   error
	problemAt *campaign.Campaign

	audience       *kit.Switcher[bool]
	notation, real *kit.Field
	check          *checkControls
	tables         *kit.DropDown[string]
	// listed is the campaign whose tables are listed.
	listed          *campaign.Campaign
	result, working *widget.Label
	results         *fyne.Container
}

// Panel declares the tray. It calls resized when it needs another height.
func Panel(shell kit.Shell, resized func()) kit.Panel {
	t := &diceTray{shell: shell, resized: resized, result: kit.Heading(""), working: kit.Paragraph("")}
	t.result.SizeName = theme.SizeNameSubHeadingText
	t.results = container.NewBorder(nil, nil, t.result, nil, container.NewVBox(layout.NewSpacer(), t.working, layout.NewSpacer()))
	shut := kit.IconButton(shell, theme.CancelIcon(), "Close the dice tray", shell.Callback(func() { t.open = false }))
	t.tables = kit.NewDropDown(func(name string) string { return name }, kit.Handler(shell, t.rollTable))
	t.tables.PlaceHolder = "Roll a table, GM alone"
	corner := container.NewVBox(container.NewHBox(t.tables.Select, shut))
	rows := container.NewVBox(container.NewBorder(nil, nil, nil, corner, t.results), container.NewHScroll(container.NewVBox(t.diceRow(), t.checkRow())))
	t.object = container.NewPadded(rows)
	t.object.Hide()
	return kit.Panel{
		Place: kit.UnderMap, Object: t.object, Sync: t.sync,
		Actions: kit.InSection(menus.PlayDice, kit.Action{Name: "Dice tray", Key: fyne.KeyD, Modifier: kit.CtrlShift, Run: t.show, StartsGroup: true}),
	}
}

func (t *diceTray) diceRow() *fyne.Container {
	shell := t.shell
	row := container.NewHBox()
	for _, name := range []string{"d4", "d6", "d8", "d10", "d12", "d20", "d%", "2d6", "3d6", "open"} {
		row.Add(kit.AtLeast(40, 0, widget.NewButton(name, shell.Callback(func() { t.rollDice(name) }))))
	}
	t.notation, t.real = kit.NewField(shell.Canvas(), "2d6+1, 2-in-6, open+3", nil), kit.NewField(shell.Canvas(), "total", nil)
	rollTyped := shell.Callback(func() { t.rollDice(t.notation.Text) })
	for _, f := range []*kit.Field{t.notation, t.real} {
		f.OnSubmitted = func(string) { rollTyped() }
		f.OnLeft = func(escaped bool) {
			if escaped {
				fyne.Do(shell.Callback(func() { t.open = false }))
			}
		}
	}
	row.Objects = append(row.Objects, widget.NewSeparator(), kit.AtLeast(165, 0, t.notation), widget.NewButton("Roll", rollTyped),
		widget.NewSeparator(), widget.NewLabel("Real dice"), kit.AtLeast(56, 0, t.real))
	return row
}

func (t *diceTray) checkRow() *fyne.Container {
	shell := t.shell
	t.audience = kit.NewSwitcher([]bool{false, true}, kit.BoolLabels("For all to see", "GM alone"), kit.Handler(shell, func(secret bool) { t.secret = secret }))
	t.check = newCheckControls(shell, func(check dice.Check) {
		t.roll("roll a check", func(c *campaign.Campaign, how tray.Roll) (*campaign.Campaign, error) {
			return tray.RollCheck(c, check, how)
		})
	})
	person := widget.NewButton("A person", shell.Callback(func() {
		t.problem = nil
		shell.Desk().Do("roll a person", func(c *campaign.Campaign) (*campaign.Campaign, error) { return tray.RollPerson(c, t.secret), nil })
	}))
	return container.NewHBox(t.audience.Container, widget.NewSeparator(), t.check.object, widget.NewSeparator(), person)
}

// show opens the tray, ready for dice to be typed.
func (t *diceTray) show() {
	t.open = true
	t.sync()
	t.notation.TakeFocus(t.notation)
}

func (t *diceTray) rollDice(text string) {
	n, err := dice.Parse(text)
	if name, ok := tableLike(t.shell.Desk().Campaign(), text); ok && err != nil {
		t.rollTable(name)
		return
	}
	t.roll("roll "+n.String(), func(c *campaign.Campaign, how tray.Roll) (*campaign.Campaign, error) {
		if err != nil {
			return nil, err
		}
		return tray.RollDice(c, n, how)
	})
}

// tableLike finds the table of a name, or else the only one whose name starts with it.
func tableLike(c *campaign.Campaign, typed string) (name string, ok bool) {
	typed = strings.ToLower(phrase.OneLine(strings.Trim(typed, "[] ")))
	if table, ok := c.Book().Find(typed); ok {
		return table.Name(), true
	}
	like := slices.DeleteFunc(c.Shelf.Tables(), func(t campaign.RandomTable) bool { return !strings.HasPrefix(strings.ToLower(t.Name), typed) })
	if len(like) != 1 || len(typed) < 3 {
		return "", false
	}
	return like[0].Name, true
}

func (t *diceTray) rollTable(name string) {
	t.roll("roll "+name, func(c *campaign.Campaign, how tray.Roll) (*campaign.Campaign, error) {
		return tray.RollTable(c, name, how.Real)
	})
}

// roll makes one undo step. A real result is used up by it.
func (t *diceTray) roll(step string, roll func(*campaign.Campaign, tray.Roll) (*campaign.Campaign, error)) {
	how := tray.Roll{Secret: t.secret}
	t.problem, t.problemAt = nil, t.shell.Desk().Campaign()
	if typed := strings.TrimSpace(t.real.Text); typed != "" {
		shown, err := kit.ParseWhole(typed)
		if err != nil {
			t.problem = fmt.Errorf("real dice cannot show %.20q: type a whole number, or clear that box", typed)
			return
		}
		how.Real = &shown
	}
	if t.shell.Desk().Do(step, func(c *campaign.Campaign) (next *campaign.Campaign, err error) {
		next, t.problem = roll(c, how)
		return next, t.problem
	}) {
		t.real.Fill("")
	}
}

// sync hides the tray in the players' view, since its last roll may be a secret.
func (t *diceTray) sync() {
	if visible := t.open && !t.shell.Mode().Has(kit.PlayersPanel); visible != t.object.Visible() {
		kit.SetVisible(t.object, visible)
		t.resized()
	}
	if !t.object.Visible() {
		return
	}
	t.audience.Set(t.secret)
	t.check.sync()
	if c := t.shell.Desk().Campaign(); c != t.listed || t.tables.Selected != "" {
		t.listed = c
		t.tables.Set(encounters.TableNames(c), "")
		kit.SetVisible(t.tables.Select, len(t.tables.Values) > 0)
	}
	if c := t.shell.Desk().Campaign(); t.problem != nil && c == t.problemAt {
		kit.SetText(t.result, "Not rolled", widget.DangerImportance)
		kit.SetText(t.working, phrase.Sentence(t.problem.Error()), widget.DangerImportance)
	} else {
		result, working, _ := strings.Cut(cmp.Or(tray.LastRoll(c), "Dice: Click a die, or type some. To log real dice, type their total first."), ": ")
		kit.SetText(t.result, fmt.Sprintf("%.50s", result), widget.HighImportance)
		kit.SetText(t.working, kit.KeepStart(working, 400), widget.MediumImportance)
	}
	// A long entry wraps, and the tray grows to hold it.
	kit.Relayout(t.results)
	if t.object.MinSize().Height != t.object.Size().Height {
		t.resized()
	}
}
