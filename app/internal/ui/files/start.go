package files

import (
	"image"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/render"
	samples "pathcrawl/sample-maps"
)

// The startScreen offers the samples as pictures, recent files, a new map and an import.
type startScreen struct {
	object, cards *fyne.Container
	// offers has a row for each kind of map that can be opened with a click.
	offers *fyne.Container
	back   *widget.Button
	recent *kit.RowList
	// open has what a click on each of the recent rows does.
	open []func()
}

func newStartScreen(fs *Files) *startScreen {
	s := &startScreen{cards: container.NewGridWithRows(1)}
	s.recent = kit.NewRowList(kit.Handler(fs.shell, func(i int) { s.open[i]() }))
	s.back = widget.NewButton("Back to the map", fs.shell.Callback(func() { fs.shell.Mode().Close(kit.StartScreen) }))
	title := kit.Heading("Pathcrawl")
	title.SizeName = theme.SizeNameHeadingText
	first := kit.ActionButton(fs.shell, menus.NewMap)
	first.Importance = widget.HighImportance
	top := container.NewVBox(title, widget.NewLabel("Draw a region, travel it, and give\nthe players a map of their own."),
		first, kit.ActionButton(fs.shell, menus.Open), kit.ActionButton(fs.shell, menus.Import), kit.ActionButton(fs.shell, menus.AddPicture), s.back, kit.Heading("Recent"))
	left := kit.AtLeast(280, 0, container.NewBorder(top, nil, nil, nil, s.recent.List))
	s.offers = container.NewGridWithColumns(1, container.NewBorder(kit.Heading("Or click a sample"), nil, nil, nil, s.cards))
	s.object = container.New(centredUpTo{Width: 1240, Height: 620}, container.NewBorder(nil, nil, container.NewHBox(left, kit.AtLeast(12, 0, container.NewStack())), nil, s.offers))
	return s
}

// OfferAtStart puts another row of maps above the samples.
func (fs *Files) OfferAtStart(row fyne.CanvasObject) {
	fs.start.offers.Objects = slices.Insert(fs.start.offers.Objects, 0, row)
}

// centredUpTo lays out one object in the middle, at this size or at as much of it as there is room for.
type centredUpTo fyne.Size

func (most centredUpTo) Layout(objects []fyne.CanvasObject, room fyne.Size) {
	const margin = 8
	size := room.SubtractWidthHeight(2*margin, 2*margin).Min(fyne.Size(most))
	objects[0].Resize(size)
	objects[0].Move(fyne.NewPos((room.Width-size.Width)/2, (room.Height-size.Height)/2))
}

func (centredUpTo) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

// show fills the screen afresh.
func (s *startScreen) show(fs *Files) {
	var rows []kit.Row
	s.open = nil
	for _, o := range fs.leftovers() {
		rows = append(rows, kit.Row{Text: "Unsaved work", Detail: "from " + keptAt(o), Bold: true, Colour: theme.ColorNamePrimary})
		s.open = append(s.open, func() { fs.offerRestore(o) })
	}
	for _, path := range fs.recentFiles() {
		rows = append(rows, kit.Row{Text: filepath.Base(path), Detail: kit.KeepEnd(filepath.Dir(path), 16)})
		s.open = append(s.open, func() { fs.OpenPath(path, "") })
	}
	if len(rows) == 0 {
		rows, s.open = []kit.Row{{Text: "What you save will be listed here.", Colour: theme.ColorNamePlaceHolder}}, []func(){func() {}}
	}
	s.recent.Set(rows)
	kit.SetVisible(s.back, !fs.document.placeholder)
	if len(s.cards.Objects) > 0 {
		return
	}
	for _, name := range samples.Names() {
		s.cards.Add(newSampleCard(fs.shell.Thread(), name, kit.DensityOf(fs.shell.Canvas()), fs.shell.Callback(func() { fs.OpenPath("", name) })))
	}
}

// newSampleCard is a button that shows a part of a sample's map, which is read and drawn in the background.
func newSampleCard(thread *kit.Thread, name string, density float64, open func()) fyne.CanvasObject {
	card := kit.NewMapCard(open)
	card.SetWords(name, samples.About(name))
	thread.Go(func() {
		c, err := store.OpenSample(name, 0)
		if err != nil {
			return // a click on the card says what is wrong
		}
		thread.Do(func() { card.SetWords(c.Sheet().Name, samples.About(name)) })
		drawn := drawCard(c, density)
		thread.Do(func() { card.SetPicture(drawn) })
	})
	return card.Object
}

// drawCard draws the country round a map's first city, near enough for its names to be read. A campaign in play shows its tracing.
func drawCard(c *campaign.Campaign, density float64) image.Image {
	view := export.GM
	if c.InPlay() {
		view = export.Player
	}
	scene := export.Scene(c, view, false)
	frame := c.Sheet().Frame
	middle, down := frame.Center(), 0.4*(frame.Top()-frame.Bottom())
	for f := range scene.Atlas.All() {
		if f.Kind == atlas.City {
			middle = geo.Between(middle, f.Point, 0.6)
			break
		}
	}
	across := down * kit.CardWidth / kit.CardHeight
	scene.Crop = orb.Bound{Min: orb.Point{middle[0] - across/2, middle[1] - down/2}, Max: orb.Point{middle[0] + across/2, middle[1] + down/2}}
	scene.Distances, scene.Furniture = false, false
	zoom := render.Zoom{Origin: scene.Crop.LeftTop(), Scale: kit.CardHeight * density / down, Ink: 0.8 * density}
	return render.Draw(scene, zoom, image.Rect(0, 0, int(kit.CardWidth*density), int(kit.CardHeight*density)))
}
