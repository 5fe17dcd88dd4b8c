package ui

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
)

// The diceTray is a strip under the map. Play goes on while it is open.
type diceTray struct {
	w      *window
	object *fyne.Container

	open, secret bool
	modifier     int
	target       checkTarget
	// problem is shown until the campaign is no longer problemAt.
	problem   error
	problemAt *campaign.Campaign

	audience       *switcher[bool]
	notation, real *field
	modifiers      *menuBox[int]
	targets        *menuBox[checkTarget]
	tables         *menuBox[string]
	// listed is the campaign whose tables are listed.
	listed          *campaign.Campaign
	mixed           *widget.Check
	check           *widget.Button
	result, working *widget.Label
	results         *fyne.Container
}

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

func newDiceTray(w *window) *diceTray {
	t := &diceTray{w: w, target: checkTarget{difficulty: "normal"}, result: heading(""), working: paragraph("")}
	t.result.SizeName = theme.SizeNameSubHeadingText
	t.results = container.NewBorder(nil, nil, t.result, nil, container.NewVBox(layout.NewSpacer(), t.working, layout.NewSpacer()))
	shut := &widget.Button{Icon: theme.CancelIcon(), Importance: widget.LowImportance, OnTapped: w.then(func() { t.open = false })}
	t.tables = newMenuBox(func(name string) string { return name }, handler(w, t.rollTable))
	t.tables.PlaceHolder = "Roll a table, GM alone"
	corner := container.NewVBox(container.NewHBox(t.tables.Select, shut))
	rows := container.NewVBox(container.NewBorder(nil, nil, nil, corner, t.results), container.NewHScroll(container.NewVBox(t.diceRow(), t.checkRow())))
	t.object = container.NewPadded(rows)
	t.object.Hide()
	return t
}

func (t *diceTray) diceRow() *fyne.Container {
	w := t.w
	row := container.NewHBox()
	for _, name := range []string{"d4", "d6", "d8", "d10", "d12", "d20", "d%", "2d6", "3d6", "open"} {
		row.Add(atLeast(40, 0, widget.NewButton(name, w.then(func() { t.rollDice(name) }))))
	}
	t.notation, t.real = newField(w.fyne, "2d6+1, 2-in-6, open+3", nil), newField(w.fyne, "total", nil)
	rollTyped := w.then(func() { t.rollDice(t.notation.Text) })
	for _, f := range []*field{t.notation, t.real} {
		f.OnSubmitted = func(string) { rollTyped() }
		f.left = func(escaped bool) {
			if escaped {
				fyne.Do(w.then(func() { t.open = false }))
			}
		}
	}
	row.Objects = append(row.Objects, widget.NewSeparator(), atLeast(165, 0, t.notation), widget.NewButton("Roll", rollTyped),
		widget.NewSeparator(), widget.NewLabel("Real dice"), atLeast(56, 0, t.real))
	return row
}

func (t *diceTray) checkRow() *fyne.Container {
	w := t.w
	t.audience = newSwitcher([]bool{false, true}, either("For all to see", "GM alone"), handler(w, func(secret bool) { t.secret = secret }))
	t.modifiers = newMenuBox(func(m int) string { return fmt.Sprintf("d6%+d", m) }, handler(w, func(m int) { t.modifier = m }))
	t.targets = newMenuBox(checkTarget.String, handler(w, func(target checkTarget) { t.target = target }))
	t.mixed = widget.NewCheck("Mixed results", handler(w, func(bool) {}))
	t.check = widget.NewButton("", w.then(func() {
		t.roll("roll a check", func(c *campaign.Campaign, how tray.Roll) (*campaign.Campaign, error) {
			return tray.RollCheck(c, t.chosenCheck(), how)
		})
	}))
	person := widget.NewButton("A person", w.then(func() {
		t.problem = nil
		w.desk().Do("roll a person", func(c *campaign.Campaign) (*campaign.Campaign, error) { return tray.RollPerson(c, t.secret), nil })
	}))
	return container.NewHBox(t.audience.Container, widget.NewSeparator(), t.modifiers.Select, atLeast(140, 0, t.targets.Select), t.mixed,
		atLeast(180, 0, t.check), widget.NewSeparator(), person)
}

// show opens the tray, ready for dice to be typed.
func (t *diceTray) show() {
	t.open = true
	t.sync()
	t.notation.takeKeyboard(t.notation)
}

func (t *diceTray) chosenCheck() dice.Check {
	// The lists offer only what is allowed.
	check, _ := dice.Opposed(t.modifier, t.target.opponent)
	if t.target.difficulty != "" {
		check, _ = dice.NewCheck(t.modifier, t.target.difficulty)
	}
	check.Mixed = t.mixed.Checked
	return check
}

func (t *diceTray) rollDice(text string) {
	n, err := dice.Parse(text)
	if name, ok := tableLike(t.w.desk().Campaign(), text); ok && err != nil {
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
	t.problem, t.problemAt = nil, t.w.desk().Campaign()
	if typed := strings.TrimSpace(t.real.Text); typed != "" {
		shown, err := parseWhole(typed)
		if err != nil {
			t.problem = fmt.Errorf("real dice cannot show %.20q: type a whole number, or clear that box", typed)
			return
		}
		how.Real = &shown
	}
	if t.w.desk().Do(step, func(c *campaign.Campaign) (next *campaign.Campaign, err error) {
		next, t.problem = roll(c, how)
		return next, t.problem
	}) {
		t.real.fill("")
	}
}

// sync hides the tray in the players' view, since its last roll may be a secret.
func (t *diceTray) sync() {
	if visible := t.open && !t.w.players; visible != t.object.Visible() {
		setVisible(t.object, visible)
		relayout(t.w.middle)
	}
	if !t.object.Visible() {
		return
	}
	t.audience.set(t.secret)
	t.modifiers.set(dice.Modifiers(), t.modifier)
	t.targets.set(checkTargets(), t.target)
	if c := t.w.desk().Campaign(); c != t.listed || t.tables.Selected != "" {
		t.listed = c
		t.tables.set(tableNames(c), "")
		setVisible(t.tables.Select, len(t.tables.values) > 0)
	}
	setButton(t.check, "Check: "+t.chosenCheck().Chance(), widget.MediumImportance)
	if c := t.w.desk().Campaign(); t.problem != nil && c == t.problemAt {
		setText(t.result, "Not rolled", widget.DangerImportance)
		setText(t.working, phrase.Sentence(t.problem.Error()), widget.DangerImportance)
	} else {
		result, working, _ := strings.Cut(cmp.Or(tray.LastRoll(c), "Dice: Click a die, or type some. To log real dice, type their total first."), ": ")
		setText(t.result, fmt.Sprintf("%.50s", result), widget.HighImportance)
		setText(t.working, shortened(working, 400), widget.MediumImportance)
	}
	// A long entry wraps, and the tray grows to hold it.
	relayout(t.results)
	if t.object.MinSize().Height != t.object.Size().Height {
		relayout(t.w.middle)
	}
}

func shortened(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return text
}
