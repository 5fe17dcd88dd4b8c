package tv

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"pathcrawl/app/internal/ui/kit"
)

// An invitation stands beside the map, with the code and the address by which the players' phones join.
type invitation struct {
	object *fyne.Container
	code   *kit.QRCode
	// address is empty while the invitation is put away.
	address string
}

func newInvitation() *invitation {
	return &invitation{object: container.NewWithoutLayout(), code: kit.NewQRCode()}
}

// width is the room that it takes in a window of some size.
func (v *invitation) width(window fyne.Size) float32 {
	if v.address == "" {
		return 0
	}
	return float32(int(min(0.7*window.Height, 0.42*window.Width)))
}

func (v *invitation) draw(at fyne.Position, size fyne.Size) {
	v.object.Objects = nil
	defer v.object.Refresh()
	if v.address == "" {
		return
	}
	v.object.Move(at)
	v.object.Resize(size)
	putIn(v.object, canvas.NewRectangle(paper), fyne.Position{}, size)
	putIn(v.object, canvas.NewRectangle(ruling), fyne.Position{}, fyne.NewSize(1, size.Height))

	side, line := float32(int(0.88*size.Width)), size.Width/13
	top := float32(int(size.Height-side) / 2)
	v.code.SetText(v.address)
	putIn(v.object, v.code.Object, fyne.NewPos(float32(int(size.Width-side)/2), top), fyne.NewSquareSize(side))
	v.write(pen{0.8 * line, true, ink}, "Take the map with you", top-1.55*line)
	v.write(pen{0.5 * line, false, faded}, "Point your phone's camera at this", top-0.65*line)
	// The address is broken before its token.
	token := strings.LastIndex(strings.TrimSuffix(v.address, "/"), "/") + 1
	v.write(pen{0.52 * line, false, ink}, v.address[:token], top+side+0.7*line)
	v.write(pen{0.52 * line, false, ink}, v.address[token:], top+side+1.4*line)
}

// write centres some words with their middle at a height, and makes them smaller if they would not fit.
func (v *invitation) write(p pen, words string, middle float32) {
	width := v.object.Size().Width
	text := canvas.NewText(words, p.colour)
	text.TextSize, text.TextStyle.Bold = p.size*min(1, 0.92*width/p.width(words)), p.bold
	size := text.MinSize()
	putIn(v.object, text, fyne.NewPos((width-size.Width)/2, middle-size.Height/2), size)
}
