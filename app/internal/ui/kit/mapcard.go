package kit

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
)

// The size of a card's picture. A small window shows a part of it.
const (
	CardWidth  = 304
	CardHeight = 213
)

// A MapCard is a button with a picture of a map, its title and a line about it.
type MapCard struct {
	Object       *fyne.Container
	picture      *canvas.Image
	title, about *widget.Label
}

// NewMapCard makes a blank card.
func NewMapCard(open func()) *MapCard {
	c := &MapCard{picture: &canvas.Image{ScaleMode: canvas.ImageScaleFastest, FillMode: canvas.ImageFillCover}, title: ClippedLabel(), about: ClippedLabel()}
	c.title.TextStyle.Bold = true
	c.SetPicture(image.NewRGBA(image.Rect(0, 0, 1, 1)))
	words := container.New(layout.NewCustomPaddedVBoxLayout(-14), c.title, c.about)
	c.Object = container.NewStack(widget.NewButton("", open), container.NewPadded(container.NewBorder(nil, words, nil, nil, c.picture)))
	return c
}

// SetWords changes the title and the line under it.
func (c *MapCard) SetWords(title, about string) {
	c.title.SetText(title)
	c.about.SetText(about)
}

// SetPicture changes the picture.
func (c *MapCard) SetPicture(drawn image.Image) {
	c.picture.Image, c.picture.Translucency = drawn, 0
	c.picture.Refresh()
}

// Fade pales a picture that is about to be replaced.
func (c *MapCard) Fade() {
	c.picture.Translucency = 0.8
	c.picture.Refresh()
}
