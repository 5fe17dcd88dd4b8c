package recordpanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"pathcrawl/app/internal/ui/kit"
)

// A listPage is a list of which each row opens something, over some controls.
type listPage struct {
	object *fyne.Container
	list   *kit.RowList
	// opens has what a click on each row does, or nil.
	opens []func()
	rows  []kit.Row
}

func (p *listPage) setUp(shell kit.Shell, head, foot fyne.CanvasObject) {
	p.list = kit.NewRowList(kit.Handler(shell, func(i int) {
		if open := p.opens[i]; open != nil {
			open()
		}
	}))
	p.object = container.NewBorder(head, foot, nil, nil, p.list.List)
}

func (p *listPage) content() fyne.CanvasObject { return p.object }

func (p *listPage) add(open func(), rows ...kit.Row) {
	for _, r := range rows {
		p.rows, p.opens = append(p.rows, r), append(p.opens, open)
	}
}

// refill shows the rows that a function adds, or else some help.
func (p *listPage) refill(help string, add func()) {
	p.rows, p.opens = nil, nil
	add()
	if len(p.rows) == 0 {
		p.add(nil, kit.Row{Text: help, Colour: theme.ColorNamePlaceHolder}.Wrapped()...)
	}
	p.list.Set(p.rows)
}
