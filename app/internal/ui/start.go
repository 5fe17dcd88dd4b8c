package ui

import (
	"image"
	"math"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/store"
	"pathcrawl/render"
	samples "pathcrawl/sample-maps"
)

// The startScreen offers the samples as pictures, recent files, a new map and an import.
type startScreen struct {
	object, cards *fyne.Container
	back          *widget.Button
	recent        *rowList
	// open has what a click on each of the recent rows does.
	open []func()
}

func newStartScreen(w *window) *startScreen {
	s := &startScreen{cards: container.NewHBox()}
	s.recent = newRowList(handler(w, func(i int) { s.open[i]() }))
	s.back = widget.NewButton("Back to the map", w.then(func() { w.starting = false }))
	title := heading("Pathcrawl")
	title.SizeName = theme.SizeNameHeadingText
	first := w.button(newMap)
	first.Importance = widget.HighImportance
	top := container.NewVBox(title, widget.NewLabel("Draw a region, travel it, and give the players a map of their own."),
		first, w.button(openFile), w.button(importFile), s.back, heading("Recent"))
	left := atLeast(420, 0, container.NewBorder(top, nil, nil, nil, s.recent.List))
	right := container.NewVBox(heading("Or click a sample"), s.cards)
	s.object = container.NewCenter(container.NewHBox(left, atLeast(30, 0, container.NewStack()), right))
	return s
}

// show fills the screen afresh.
func (s *startScreen) show(w *window) {
	var rows []row
	s.open = nil
	for _, o := range w.orphans() {
		rows = append(rows, row{text: "Unsaved work", detail: "from " + keptAt(o), bold: true, colour: theme.ColorNamePrimary})
		s.open = append(s.open, func() { w.offerBack(o) })
	}
	for _, path := range w.recentFiles() {
		rows = append(rows, row{text: filepath.Base(path), detail: tail(filepath.Dir(path), 30)})
		s.open = append(s.open, func() { w.openPath(path, "") })
	}
	if len(rows) == 0 {
		rows, s.open = []row{{text: "The campaigns that you save will be listed here.", colour: theme.ColorNamePlaceHolder}}, []func(){func() {}}
	}
	s.recent.set(rows)
	setVisible(s.back, !w.document.placeholder)
	if len(s.cards.Objects) > 0 {
		return
	}
	for _, name := range samples.Names() {
		if c, err := store.OpenSample(name, 0); err == nil {
			s.cards.Add(newSampleCard(c, w.view.density(), w.then(func() { w.openPath("", name) })))
		}
	}
}

// tail is the end of a long text.
func tail(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return "…" + string(letters[len(letters)-most:])
	}
	return text
}

// newSampleCard is a button that shows a campaign's map, which is drawn in the background.
func newSampleCard(c *campaign.Campaign, density float64, open func()) fyne.CanvasObject {
	const width = 680
	frame := c.Sheet().Frame
	across, down := frame.Max[0]-frame.Min[0], frame.Max[1]-frame.Min[1]
	picture := canvas.NewImageFromImage(image.NewRGBA(image.Rect(0, 0, 1, 1)))
	picture.ScaleMode = canvas.ImageScaleFastest
	height := math.Round(width * down / across)
	picture.SetMinSize(fyne.NewSize(width, float32(height)))
	go func() {
		zoom := render.Zoom{Origin: frame.LeftTop(), Scale: width * density / across, Ink: 0.85 * density}
		scene := export.Scene(c, export.GM, false)
		scene.Distances = false
		drawn := render.Draw(scene, zoom, image.Rect(0, 0, int(width*density), int(height*density)))
		fyne.Do(func() {
			picture.Image = drawn
			picture.Refresh()
		})
	}()
	return container.NewStack(widget.NewButton("", open), container.NewPadded(picture))
}
