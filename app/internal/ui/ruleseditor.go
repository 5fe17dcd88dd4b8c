package ui

import (
	"errors"
	"fmt"
	"io"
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
	"pathcrawl/rules"
)

// The rulesEditor is the dialog in which the GM changes a rule set, one group of settings at a time.
type rulesEditor struct {
	w     *window
	sheet *sheet
	// base is the set that is being changed, and typed has the values that differ from it.
	base  *rules.Set
	typed map[string]string

	settings []rules.Setting
	mistakes rules.Mistakes
	group    string

	groups *rowList
	page   *container.Scroll
	// notes are the places for the open page's mistakes, by key.
	notes map[string]*widget.Label
}

func (w *window) askRules() {
	e := &rulesEditor{w: w, page: container.NewVScroll(container.NewVBox())}
	e.groups = newRowList(func(i int) { e.turnTo(e.groups.rows[i].text) })
	files := container.NewVBox(widget.NewButton("Open a file…", e.askOpen), widget.NewButton("Save as a file…", e.askSave))
	side := container.NewHBox(atLeast(170, 440, container.NewBorder(nil, files, nil, nil, e.groups.List)), widget.NewSeparator())
	e.sheet = w.ask("Rules", container.NewBorder(nil, nil, side, nil, e.page), 760, "Cancel", answer{"Apply", e.apply})
	e.load(w.desk().Campaign().Rules)
}

func (e *rulesEditor) load(set *rules.Set) {
	e.base, e.typed = set, map[string]string{}
	e.review()
	e.turnTo(e.settings[0].Group)
}

// review checks what has been typed. A switch may bring more settings into use.
func (e *rulesEditor) review() {
	next, err := e.base.With(e.typed)
	if e.mistakes, _ = errors.AsType[rules.Mistakes](err); err == nil {
		e.settings = next.Settings()
		e.sheet.problem.Hide()
	}
}

func (e *rulesEditor) change(key, value string) {
	e.typed[key] = value
	if slices.ContainsFunc(e.base.Settings(), func(s rules.Setting) bool { return s.Key == key && s.Value == value }) {
		delete(e.typed, key)
	}
	e.review()
	e.mark()
}

func (e *rulesEditor) turnTo(group string) {
	e.w.fyne.Canvas().Unfocus()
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

func (e *rulesEditor) control(s rules.Setting) fyne.CanvasObject {
	changed := func(value string) { e.change(s.Key, value) }
	var box fyne.CanvasObject
	switch {
	case s.Switch:
		return &widget.Check{Text: s.Label, Checked: s.Value == "true", OnChanged: func(on bool) {
			e.w.fyne.Canvas().Unfocus()
			changed(strconv.FormatBool(on))
		}}
	case s.Choices != nil:
		box = &widget.Select{Options: s.Choices, Selected: s.Value, OnChanged: func(value string) {
			e.w.fyne.Canvas().Unfocus()
			changed(value)
		}}
	default:
		f := newField(e.w.fyne, "", changed)
		f.fill(s.Value)
		e.sheet.listenIn(f)
		box = f
	}
	return container.NewGridWithColumns(2, widget.NewLabel(s.Label), box)
}

// mark puts each mistake under its field, and flags the groups that have any.
func (e *rulesEditor) mark() {
	var rows []row
	for _, s := range e.settings {
		if len(rows) == 0 || rows[len(rows)-1].text != s.Group {
			rows = append(rows, row{text: s.Group, bold: s.Group == e.group})
		}
		i := slices.IndexFunc(e.mistakes, func(m rules.Mistake) bool { return m.Key == s.Key })
		if last := &rows[len(rows)-1]; i >= 0 {
			last.detail, last.colour = "!", theme.ColorNameError
		} else if last.bold && last.colour == "" {
			last.colour = theme.ColorNamePrimary
		}
		if note := e.notes[s.Key]; note != nil {
			if setVisible(note, i >= 0); i >= 0 {
				setText(note, "This "+e.mistakes[i].Problem+".", widget.DangerImportance)
			}
		}
	}
	e.groups.set(rows)
	e.page.Refresh()
}

// edited is the set as it stands in the dialog. A changed set does not keep the name of a built-in one.
func (e *rulesEditor) edited() (*rules.Set, error) {
	if len(e.typed) == 0 && e.base == e.w.desk().Campaign().Rules {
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

func (e *rulesEditor) turnToMistake(err error) error {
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

func (e *rulesEditor) apply() error {
	set, err := e.edited()
	change := func(c *campaign.Campaign) (*campaign.Campaign, error) {
		if e.base == c.Rules {
			return c.AmendRules(set), nil
		}
		return c.WithRules(set), nil
	}
	if err == nil && e.w.desk().Do("change the rules", change) {
		e.w.desk().Tell(fmt.Sprintf("The campaign now has its own rules: %s.", set.Name()))
	}
	return err
}

func (e *rulesEditor) askOpen() {
	e.w.choose(fileQuestion{title: "Open a rule set", verb: "Open", extensions: []string{".toml"}, chosen: func(path string) error {
		return e.w.readText(path, func(text string) error {
			set, err := rules.Parse(text, campaign.TerrainVariants())
			if err == nil {
				e.load(set)
			}
			return err
		})
	}})
}

func (e *rulesEditor) askSave() {
	set, err := e.edited()
	if err != nil {
		e.sheet.show(err)
		return
	}
	e.w.choose(fileQuestion{title: "Save the rule set", verb: "Save", extensions: []string{".toml"}, name: "house-rules.toml", chosen: func(path string) error {
		err := disk.Write(path, func(w io.Writer) error {
			_, err := io.WriteString(w, set.Text())
			return err
		})
		if err == nil {
			e.w.tell("Saved the rules as " + path)
		}
		return err
	}})
}
