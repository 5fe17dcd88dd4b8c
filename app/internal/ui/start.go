package ui

import (
	"image"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/atlas"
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
	s := &startScreen{cards: container.New(layout.NewCustomPaddedHBoxLayout(8))}
	s.recent = newRowList(handler(w, func(i int) { s.open[i]() }))
	s.back = widget.NewButton("Back to the map", w.then(func() { w.starting = false }))
	title := heading("Pathcrawl")
	title.SizeName = theme.SizeNameHeadingText
	first := w.button(newMap)
	first.Importance = widget.HighImportance
	top := container.NewVBox(title, widget.NewLabel("Draw a region, travel it, and give\nthe players a map of their own."),
		first, w.button(openFile), w.button(importFile), w.button(addPicture), s.back, heading("Recent"))
	left := atLeast(280, 0, container.NewBorder(top, nil, nil, nil, s.recent.List))
	right := container.NewVBox(heading("Or click a sample"), s.cards)
	s.object = container.NewCenter(container.NewHBox(left, atLeast(12, 0, container.NewStack()), right))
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
		rows = append(rows, row{text: filepath.Base(path), detail: tail(filepath.Dir(path), 16)})
		s.open = append(s.open, func() { w.openPath(path, "") })
	}
	if len(rows) == 0 {
		rows, s.open = []row{{text: "What you save will be listed here.", colour: theme.ColorNamePlaceHolder}}, []func(){func() {}}
	}
	s.recent.set(rows)
	setVisible(s.back, !w.document.placeholder)
	if len(s.cards.Objects) > 0 {
		return
	}
	for _, name := range samples.Names() {
		s.cards.Add(newSampleCard(w.thread, name, w.view.density(), w.then(func() { w.openPath("", name) })))
	}
}

// tail is the end of a long text.
func tail(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return "…" + string(letters[len(letters)-most:])
	}
	return text
}

// The size of a sample's picture. Three fit beside the recent files in a window 1,200 wide.
const cardWidth, cardHeight = 284, 454

// newSampleCard is a button that shows a part of a sample's map, which is read and drawn in the background.
func newSampleCard(thread *thread, name string, density float64, open func()) fyne.CanvasObject {
	picture := canvas.NewImageFromImage(image.NewRGBA(image.Rect(0, 0, 1, 1)))
	picture.ScaleMode = canvas.ImageScaleFastest
	picture.SetMinSize(fyne.NewSize(cardWidth, cardHeight))
	title, about := heading(name), clipped()
	about.SetText(samples.About(name))
	thread.aside(func() {
		c, err := store.OpenSample(name, 0)
		if err != nil {
			return // a click on the card says what is wrong
		}
		thread.do(func() { title.SetText(c.Sheet().Name) })
		drawn := drawCard(c, density)
		thread.do(func() {
			picture.Image = drawn
			picture.Refresh()
		})
	})
	words := container.New(layout.NewCustomPaddedVBoxLayout(-10), title, about)
	return container.NewStack(widget.NewButton("", open), container.NewPadded(container.NewVBox(picture, words)))
}

// drawCard draws the country round a map's first city, near enough for its names to be read. A campaign in play shows its tracing.
func drawCard(c *campaign.Campaign, density float64) image.Image {
	view := export.GM
	if c.InPlay() {
		view = export.Player
	}
	scene := export.Scene(c, view, false)
	frame := c.Sheet().Frame
	middle, down := frame.Center(), 0.75*(frame.Top()-frame.Bottom())
	for f := range scene.Atlas.All() {
		if f.Kind == atlas.City {
			middle[0] = 0.25*middle[0] + 0.75*f.Point[0]
			break
		}
	}
	across := down * cardWidth / cardHeight
	scene.Crop = orb.Bound{Min: orb.Point{middle[0] - across/2, middle[1] - down/2}, Max: orb.Point{middle[0] + across/2, middle[1] + down/2}}
	scene.Distances, scene.Furniture = false, false
	zoom := render.Zoom{Origin: scene.Crop.LeftTop(), Scale: cardHeight * density / down, Ink: 0.8 * density}
	return render.Draw(scene, zoom, image.Rect(0, 0, int(cardWidth*density), int(cardHeight*density)))
}
