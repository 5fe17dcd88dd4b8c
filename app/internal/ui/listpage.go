package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

// A listPage is a list of which each row opens something, over some controls.
type listPage struct {
	object *fyne.Container
	list   *rowList
	// opens has what a click on each row does, or nil.
	opens []func()
	rows  []row
}

func (p *listPage) setUp(w *window, head, foot fyne.CanvasObject) {
	p.list = newRowList(handler(w, func(i int) {
		if open := p.opens[i]; open != nil {
			open()
		}
	}))
	p.object = container.NewBorder(head, foot, nil, nil, p.list.List)
}

func (p *listPage) content() fyne.CanvasObject { return p.object }

func (p *listPage) add(open func(), rows ...row) {
	for _, r := range rows {
		p.rows, p.opens = append(p.rows, r), append(p.opens, open)
	}
}

// refill shows the rows that a function adds, or else some help.
func (p *listPage) refill(help string, add func()) {
	p.rows, p.opens = nil, nil
	if add(); len(p.rows) == 0 {
		p.add(nil, row{text: help, colour: theme.ColorNamePlaceHolder}.wrapped()...)
	}
	p.list.set(p.rows)
}
