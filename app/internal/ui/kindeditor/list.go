package kindeditor

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/ownkinds"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo/atlas"
)

// askList lists the GM's own kinds. Each opens its dialog.
func (e *editor) askList() {
	const width, height = 620, 260
	var sheet *kit.Dialog
	closing := func(act func()) func() {
		return func() {
			sheet.Close()
			act()
		}
	}
	own := e.kinds.Table().Own()
	list := kit.NewRowList(func(i int) {
		closing(func() { e.askKind(own[i], own[i].Name, func(atlas.Kind) {}) })()
	})
	for _, kind := range own {
		list.Rows = append(list.Rows, kit.Row{Text: kit.KindLabel(kind.Name), Detail: ownkinds.Describe(kind)})
	}
	start := func(like atlas.Kind) func() {
		return closing(func() { e.askKind(atlas.OwnKind{Like: like}, "", e.takeUp) })
	}
	buttons := container.NewHBox(
		widget.NewButton("New terrain…", start(atlas.Forest)),
		widget.NewButton("New site…", start(atlas.Landmark)),
		kit.NewButton(e.shell, "From another campaign…", kit.Saying("Copies the kinds that this campaign lacks, with their symbols."), closing(e.askCampaign)))
	hint := "Click one to change it."
	if len(own) == 0 {
		hint = "None yet. A kind of your own is like a built-in one, with the name, colour, symbol and speed that you give it."
	}
	content := container.NewBorder(kit.WrappedTo(width, hint), buttons, nil, nil, kit.AtLeast(width, kit.IfElse[float32](len(own) == 0, 0, height), list.List))
	sheet = e.shell.Dialogs().Ask("Your own terrains and sites", content, width, "Close")
}

func (e *editor) askCampaign() {
	e.shell.Dialogs().ChooseFile(kit.FileQuestion{Title: "The campaign to copy kinds from", Verb: "Copy", Extensions: []string{store.Extension}, Chosen: func(path string) error {
		kit.Later(e.shell, func() { e.copyFrom(path) })
		return nil
	}})
}

func (e *editor) copyFrom(path string) {
	const width, title = 520, "No kinds were copied"
	var other *campaign.Campaign
	var err error
	e.shell.Dialogs().Wait("Opening "+filepath.Base(path), func() { other, err = store.Open(path) }, func() {
		if err != nil {
			e.shell.Dialogs().Warn(title, err)
			return
		}
		var taking ownkinds.Taking
		err := kit.Try(e.shell, "copy kinds", func(c *campaign.Campaign) (next *campaign.Campaign, err error) {
			next, taking, err = ownkinds.TakeFrom(c, other)
			return next, err
		})
		if err != nil {
			e.shell.Dialogs().Warn(title, fmt.Errorf("%s: %w", filepath.Base(path), err))
			return
		}
		e.shell.Dialogs().Ask("Kinds from "+filepath.Base(path), kit.ScrolledSummary(strings.TrimSpace(cmp.Or(taking.Summary(), ownkinds.NothingNew)), width, 300), width, "Close")
	})
}
