package symbolpicker

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/symbolfile"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo/atlas"
)

// A dialog is the picker while it is open.
type dialog struct {
	*Picker
	Question
	sheet  *kit.Dialog
	packs  *kit.DropDown[shelf]
	sets   *kit.DropDown[string]
	forget *kit.Button
	search *kit.Field
	grid   *widget.GridWrap
	about  *widget.Label

	thumbs *thumbnails
	set    string
	// items are those of the shelf that is open, and found those that fit the set and the search. Chosen may be of any shelf.
	items, found, chosen []item
}

// Ask opens the dialog.
func (p *Picker) Ask(q Question) {
	d := &dialog{Picker: p, Question: q, about: kit.ClippedLabel()}
	d.grid = widget.NewGridWrap(func() int { return len(d.found) }, newTile, func(i widget.GridWrapItemID, object fyne.CanvasObject) {
		if t, ok := object.(*tile); ok && i < len(d.found) {
			t.show(d.found[i].Name, d.thumbs.of(d.found[i]), slices.Contains(d.chosen, d.found[i]))
		}
	})
	d.grid.OnSelected = d.clicked
	side := symbolfile.Side(1.5 * pictureWidth * kit.DensityOf(p.shell.Canvas()))
	d.thumbs = &thumbnails{thread: p.shell.Thread(), side: side, drawn: p.shell.Thread().Coalesced(d.grid.Refresh), ready: map[item]thumbnail{}}

	room := p.shell.Canvas().Size().SubtractWidthHeight(80, 290).Min(fyne.NewSize(880, 420))
	answers := []kit.Answer{{Label: "Use", Do: d.useChosen}}
	if q.Several {
		answers = slices.Insert(answers, 0, kit.Answer{Label: "Use all of these", Do: func() error { return d.use(d.found) }})
	}
	content := container.NewBorder(d.newTop(), d.about, nil, nil, kit.AtLeast(room.Width, max(room.Height, 2*pictureHeight), d.grid))
	d.sheet = p.shell.Dialogs().Ask(q.Title, content, room.Width, "Cancel", answers...)
	d.sheet.FocusFirst(d.search)
	shelves := p.shelves()
	d.open(kit.IfElse(p.last != inCampaign && slices.Contains(shelves, p.last), p.last, shelves[0]))
}

func (d *dialog) newTop() fyne.CanvasObject {
	d.packs = kit.NewDropDown(shelf.label, d.open)
	d.sets = kit.NewDropDown(func(set string) string { return cmp.Or(set, "Every folder") }, func(set string) {
		d.set = set
		d.find()
	})
	d.search = kit.NewField(d.shell.Canvas(), "search by name", func(string) { d.find() })
	d.forget = kit.NewButton(d.shell, "Forget it", kit.Saying("Takes the pack off this list. Its files stay, and so does all that you drew with it."), func() {
		d.keep(d.last, false)
		d.open(d.shelves()[0])
	})
	add := kit.NewButton(d.shell, "Add a pack…", kit.Saying("Any folder of SVG or PNG files, or a Wonderdraft pack."), d.askFolder)
	one := kit.NewButton(d.shell, "One file…", kit.Saying("An SVG or PNG file from anywhere."), func() {
		q := d.Question
		q.Picked = func(symbols []*atlas.Symbol) {
			d.sheet.Close()
			d.Picked(symbols)
		}
		d.AskFile(q)
	})
	return container.NewVBox(
		container.NewBorder(nil, nil, widget.NewLabel("Pack"), container.NewHBox(add, d.forget, one), d.packs.Select),
		container.NewGridWithColumns(2, d.search, d.sets.Select))
}

func (d *dialog) askFolder() {
	d.shell.Dialogs().ChooseFolder(kit.FolderQuestion{Title: "The folder of a symbol pack", Verb: "Add", Existing: true, Chosen: func(folder string) error {
		kit.Later(d.shell, func() { d.open(shelf(folder)) })
		return nil
	}})
}

// open shows a shelf, once it has been listed in the background. A folder that can be listed is remembered.
func (d *dialog) open(s shelf) {
	d.last, d.set, d.items = s, "", nil
	d.showShelf()
	kit.SetText(d.about, "Looking…", widget.MediumImportance)
	c := d.shell.Desk().Campaign()
	d.shell.Thread().Go(func() {
		items, err := itemsOn(s, c)
		d.shell.Thread().Do(func() {
			if d.last != s {
				return
			}
			if err == nil && !slices.Contains(d.shelves(), s) {
				d.keep(s, true)
			}
			d.items = items
			d.showShelf()
			if err != nil {
				d.sheet.ShowProblem(err)
			}
		})
	})
}

func (d *dialog) showShelf() {
	shelves := d.shelves()
	if !slices.Contains(shelves, d.last) {
		shelves = append(shelves, d.last)
	}
	d.sheet.HideProblem()
	d.packs.Set(shelves, d.last)
	d.sets.Set(setsOf(d.items), d.set)
	kit.SetEnabled(d.forget, d.last != inCampaign)
	d.find()
}

func (d *dialog) find() {
	d.found = matching(d.items, d.set, d.search.Text)
	d.grid.ScrollToOffset(0)
	d.describe()
}

func (d *dialog) describe() {
	words := phrase.Counted(float64(len(d.found)), 0, "symbol", "symbols") + kit.IfElse(d.Several, ". Click those to scatter.", ". Click one.")
	switch {
	case len(d.chosen) > 0:
		words = fmt.Sprint(len(d.chosen), " chosen. Click one again to leave it out.")
	case len(d.items) == 0:
		words = "Add a pack: any folder of SVG or PNG files. What you use of it is copied into the campaign."
	case len(d.found) == 0:
		words = "None has that name."
	}
	kit.SetText(d.about, words, widget.MediumImportance)
	d.grid.Refresh()
}

func (d *dialog) clicked(i widget.GridWrapItemID) {
	d.grid.UnselectAll()
	d.search.TakeFocus(d.search)
	d.sheet.HideProblem()
	switch it := d.found[i]; {
	case d.thumbs.of(it).refusal != nil:
		d.sheet.ShowProblem(d.thumbs.of(it).refusal)
	case !d.Several:
		d.take([]item{it}, d.Question, d.sheet.Close)
	case slices.Contains(d.chosen, it):
		d.chosen = slices.DeleteFunc(d.chosen, func(other item) bool { return other == it })
	default:
		d.chosen = append(d.chosen, it)
	}
	d.describe()
}

// useChosen takes the one that a search has found, if none has been clicked.
func (d *dialog) useChosen() error {
	if len(d.chosen) == 0 && len(d.found) == 1 {
		return d.use(d.found)
	}
	return d.use(d.chosen)
}

func (d *dialog) use(items []item) error {
	switch {
	case len(items) == 0:
		return errors.New("click a symbol first")
	case len(items) > atlas.MaxKindSymbols:
		return fmt.Errorf("a terrain may have %d symbols: choose a folder, or search, to have fewer", atlas.MaxKindSymbols)
	}
	d.take(items, d.Question, d.sheet.Close)
	return kit.ErrShown
}
