package houserules

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/rules"
)

// The editor is the dialog in which the GM changes a rule set, one group of settings at a time.
type editor struct {
	shell kit.Shell
	sheet *kit.Dialog
	// base is the set that is being changed, and typed has the values that differ from it.
	base  *rules.Set
	typed map[string]string

	settings []rules.Setting
	mistakes rules.Mistakes
	group    string

	groups *kit.RowList
	page   *container.Scroll
	// notes are the places for the open page's mistakes, by key.
	notes map[string]*widget.Label
}

// Panel declares the action that opens the dialog.
func Panel(shell kit.Shell) kit.Panel {
	return kit.Panel{Actions: kit.InSection(menus.PlayRules, kit.Action{Name: "Rules…", Run: func() { askRules(shell) }})}
}

func askRules(shell kit.Shell) {
	e := &editor{shell: shell, page: container.NewVScroll(container.NewVBox())}
	e.groups = kit.NewRowList(func(i int) { e.turnTo(e.groups.Rows[i].Text) })
	files := container.NewVBox(widget.NewButton("Open a file…", e.askOpen), widget.NewButton("Save as a file…", e.askSave))
	side := container.NewHBox(kit.AtLeast(170, 440, container.NewBorder(nil, files, nil, nil, e.groups.List)), widget.NewSeparator())
	e.sheet = shell.Dialogs().Ask("Rules", container.NewBorder(nil, nil, side, nil, e.page), 760, "Cancel", kit.Answer{Label: "Apply", Do: e.apply})
	e.load(shell.Desk().Campaign().Rules)
}

func (e *editor) load(set *rules.Set) {
	e.base, e.typed = set, map[string]string{}
	e.review()
	e.turnTo(e.settings[0].Group)
}

// review checks what has been typed. A switch may bring more settings into use.
func (e *editor) review() {
	next, err := e.base.With(e.typed)
	e.mistakes, _ = errors.AsType[rules.Mistakes](err)
	if err == nil {
		e.settings = next.Settings()
		e.sheet.HideProblem()
	}
}

func (e *editor) change(key, value string) {
	e.typed[key] = value
	if slices.ContainsFunc(e.base.Settings(), func(s rules.Setting) bool { return s.Key == key && s.Value == value }) {
		delete(e.typed, key)
	}
	e.review()
	e.mark()
}

func (e *editor) turnTo(group string) {
	e.shell.Canvas().Unfocus()
	e.group, e.notes = group, map[string]*widget.Label{}
	page := container.NewVBox()
	for _, s := range e.settings {
		if s.Group != group {
			continue
		}
		if value, ok := e.typed[s.Key]; ok {
			s.Value = value
		}
		e.notes[s.Key] = &widget.Label{Wrapping: fyne.TextWrapWord, Importance: widget.DangerImportance}
		page.Objects = append(page.Objects, e.control(s), e.notes[s.Key])
	}
	e.page.Content = container.New(layout.NewCustomPaddedLayout(0, 0, 6, 14), page)
	e.page.ScrollToTop()
	e.mark()
}

func (e *editor) control(s rules.Setting) fyne.CanvasObject {
	changed := func(value string) { e.change(s.Key, value) }
	var box fyne.CanvasObject
	switch {
	case s.Switch:
		return &widget.Check{Text: s.Label, Checked: s.Value == "true", OnChanged: func(on bool) {
			e.shell.Canvas().Unfocus()
			changed(strconv.FormatBool(on))
		}}
	case s.Choices != nil:
		box = &widget.Select{Options: s.Choices, Selected: s.Value, OnChanged: func(value string) {
			e.shell.Canvas().Unfocus()
			changed(value)
		}}
	default:
		f := kit.NewField(e.shell.Canvas(), s.Blank, changed)
		f.Fill(s.Value)
		e.sheet.ListenIn(f)
		box = f
	}
	return container.NewGridWithColumns(2, widget.NewLabel(s.Label), box)
}

// mark puts each mistake under its field, and flags the groups that have any.
func (e *editor) mark() {
	var rows []kit.Row
	for _, s := range e.settings {
		if len(rows) == 0 || rows[len(rows)-1].Text != s.Group {
			rows = append(rows, kit.Row{Text: s.Group, Bold: s.Group == e.group})
		}
		i := slices.IndexFunc(e.mistakes, func(m rules.Mistake) bool { return m.Key == s.Key })
		if last := &rows[len(rows)-1]; i >= 0 {
			last.Detail, last.Colour = "!", theme.ColorNameError
		} else if last.Bold && last.Colour == "" {
			last.Colour = theme.ColorNamePrimary
		}
		if note := e.notes[s.Key]; note != nil {
			kit.SetVisible(note, i >= 0)
			if i >= 0 {
				kit.SetText(note, "This "+e.mistakes[i].Problem+".", widget.DangerImportance)
			}
		}
	}
	e.groups.Set(rows)
	e.page.Refresh()
}

// edited is the set as it stands in the dialog. A changed set does not keep the name of a built-in one.
func (e *editor) edited() (*rules.Set, error) {
	if len(e.typed) == 0 && e.base == e.shell.Desk().Campaign().Rules {
		return e.base, nil
	}
	set, err := e.base.With(e.typed)
	if err != nil {
		return nil, e.turnToMistake(err)
	}
	if !slices.Contains(rules.Names(), set.Name()) {
		return set, nil
	}
	typed := maps.Clone(e.typed)
	typed["name"] = set.Name() + ", house rules"
	return e.base.With(typed)
}

func (e *editor) turnToMistake(err error) error {
	for _, s := range e.settings {
		if i := slices.IndexFunc(e.mistakes, func(m rules.Mistake) bool { return m.Key == s.Key }); i >= 0 {
			if s.Group != e.group {
				e.turnTo(s.Group)
			}
			return fmt.Errorf("%q needs mending first", s.Label)
		}
	}
	return err
}

func (e *editor) apply() error {
	set, err := e.edited()
	change := func(c *campaign.Campaign) (*campaign.Campaign, error) {
		if e.base == c.Rules {
			return c.AmendRules(set), nil
		}
		return c.WithRules(set), nil
	}
	if err == nil && e.shell.Desk().Do("change the rules", change) {
		e.shell.Desk().Tell(fmt.Sprintf("The campaign now has its own rules: %s.", set.Name()))
	}
	return err
}

func (e *editor) askOpen() {
	e.shell.Dialogs().ChooseFile(kit.FileQuestion{Title: "Open a rule set", Verb: "Open", Extensions: []string{".toml"}, Chosen: func(path string) error {
		return e.shell.Dialogs().ReadText(path, func(text string) error {
			set, err := rules.Parse(text, campaign.TerrainVariants())
			if err == nil {
				e.load(set)
			}
			return err
		})
	}})
}

func (e *editor) askSave() {
	set, err := e.edited()
	if err != nil {
		e.sheet.ShowProblem(err)
		return
	}
	e.shell.Dialogs().ChooseFile(kit.FileQuestion{Title: "Save the rule set", Verb: "Save", Extensions: []string{".toml"}, Name: "house-rules.toml", Chosen: func(path string) error {
		err := disk.WriteBytes(path, []byte(set.Text()))
		if err == nil {
			kit.Tell(e.shell, "Saved the rules as "+path)
		}
		return err
	}})
}

// Label is the name of a rule set as the GM reads it.
func Label(name string) string {
	labels := map[string]string{"pathcrawl": "Pathcrawl's own", "bx": "B/X, the classic rules", "srd5": "5th edition (SRD 5.1)", "isla-grande": "Isla Grande"}
	// The list tells its entries apart by their labels.
	if slices.Contains(slices.Collect(maps.Values(labels)), name) {
		return name + " (your own)"
	}
	return cmp.Or(labels[name], name)
}
