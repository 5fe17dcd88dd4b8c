// Package about is the About dialog: the program's name and version, and the licences of all that is in it.
package about

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/notices"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
)

const title = "About Pathcrawl"

// Panel declares the action that opens the dialog.
func Panel(shell kit.Shell, version string) kit.Panel {
	return kit.Panel{Actions: kit.InSection(menus.HelpAll, kit.Action{Name: title, Run: func() { show(shell, version) }, Public: true, AtStart: true, StartsGroup: true})}
}

func show(shell kit.Shell, version string) {
	const width, listWidth, height = 860, 300, 290
	all := notices.All()
	licence := &widget.Label{Wrapping: fyne.TextWrapWord, SizeName: theme.SizeNameCaptionText}
	page := container.NewVScroll(licence)
	var list *kit.RowList
	pick := func(picked int) {
		rows := make([]kit.Row, len(all))
		for i, n := range all {
			rows[i].Text = strings.TrimPrefix(n.Of, "github.com/")
		}
		rows[picked].Bold, rows[picked].Colour = true, theme.ColorNamePrimary
		list.Set(rows)
		licence.SetText(all[picked].Of + "\n\n" + all[picked].Text)
		page.ScrollToTop()
		shell.Canvas().Unfocus()
	}
	list = kit.NewRowList(pick)
	name := kit.Heading(strings.TrimSpace("Pathcrawl " + version))
	name.SizeName = theme.SizeNameHeadingText
	top := container.NewVBox(name, widget.NewLabel("A map tool for tabletop game masters, under the MIT licence. Its fonts and libraries have the licences below."))
	shell.Dialogs().Ask(title, container.NewBorder(top, nil, kit.AtLeast(listWidth, height, list.List), nil, page), width, "Close")
	pick(0)
}
