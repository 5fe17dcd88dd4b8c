package symbolpicker

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/ui/kit"
)

// The size of a tile's paper.
const pictureWidth, pictureHeight = 104, 72

// A tile shows one item on paper, whatever the window's colours, since many symbols are black. The grid reuses it as it scrolls.
type tile struct {
	widget.BaseWidget
	paper   *canvas.Rectangle
	picture *canvas.Image
	refused *widget.Icon
	name    *widget.Label
}

func newTile() fyne.CanvasObject {
	t := &tile{
		paper:   &canvas.Rectangle{FillColor: color.NRGBA{R: 0xee, G: 0xe5, B: 0xcc, A: 0xff}, CornerRadius: 5, StrokeWidth: 3},
		picture: &canvas.Image{FillMode: canvas.ImageFillContain},
		refused: widget.NewIcon(theme.NewErrorThemedResource(theme.BrokenImageIcon())),
		name:    &widget.Label{Alignment: fyne.TextAlignCenter, Truncation: fyne.TextTruncateEllipsis, SizeName: theme.SizeNameCaptionText},
	}
	t.paper.SetMinSize(fyne.NewSize(pictureWidth, pictureHeight))
	t.ExtendBaseWidget(t)
	return t
}

// CreateRenderer puts the name under the picture.
func (t *tile) CreateRenderer() fyne.WidgetRenderer {
	spare := -theme.InnerPadding()
	return widget.NewSimpleRenderer(container.New(layout.NewCustomPaddedVBoxLayout(0),
		container.NewStack(t.paper, container.NewPadded(t.picture), t.refused),
		container.New(layout.NewCustomPaddedLayout(spare/2, spare/2, spare, spare), t.name)))
}

func (t *tile) show(name string, thumb thumbnail, chosen bool) {
	kit.SetText(t.name, name, kit.IfElse(thumb.refusal != nil, widget.DangerImportance, widget.MediumImportance))
	kit.SetVisible(t.refused, thumb.refusal != nil)
	kit.SetVisible(t.picture, thumb.picture != nil)
	if thumb.picture != nil && thumb.picture != t.picture.Image {
		t.picture.Image = thumb.picture
		t.picture.Refresh()
	}
	if outline := kit.IfElse(chosen, theme.Color(theme.ColorNamePrimary), color.Color(color.Transparent)); outline != t.paper.StrokeColor {
		t.paper.StrokeColor = outline
		t.paper.Refresh()
	}
}
