package kindeditor

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo/atlas"
	"pathcrawl/render"
)

// A preview shows a kind that is being made, as the map will.
type preview struct {
	shell   kit.Shell
	object  fyne.CanvasObject
	picture *canvas.Image
	// asked counts the drawings begun, so that only the latest is shown.
	asked int
}

// enlarged is how much larger the preview is than a picture in the gallery.
const enlarged = 2.5

func newPreview(shell kit.Shell) *preview {
	p := &preview{shell: shell, picture: canvas.NewImageFromImage(image.NewRGBA(image.Rect(0, 0, 1, 1)))}
	p.picture.SetMinSize(fyne.NewSize(enlarged*render.KindPictureWidth, enlarged*render.KindPictureHeight))
	p.object = container.NewPadded(container.NewVBox(p.picture))
	return p
}

func (p *preview) show(kind atlas.OwnKind) {
	look := atlas.OwnKind{Name: "preview", Like: kind.Like, Colour: kind.Colour, Drawing: kind.Drawing, Symbols: kind.Symbols}
	table, err := atlas.NewKindTable([]atlas.OwnKind{look})
	if err != nil {
		return // saving says what is wrong
	}
	p.asked++
	asked, density := p.asked, enlarged*kit.DensityOf(p.shell.Canvas())
	mapLook := export.Look(p.shell.Desk().Campaign())
	p.shell.Thread().Go(func() {
		for _, drawn := range render.KindPictures(table, []atlas.Kind{look.Name}, mapLook, density) {
			p.shell.Thread().Do(func() {
				if asked == p.asked {
					p.picture.Image = drawn
					p.picture.Refresh()
				}
			})
		}
	})
}
