package kindeditor

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/ownkinds"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/symbolfile"
	"pathcrawl/app/internal/ui/gallery"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/symbolpicker"
	"pathcrawl/geo/atlas"
)

// A kindForm is the dialog of one kind, which changes the campaign only when it is answered.
type kindForm struct {
	*editor
	kind atlas.OwnKind
	// was is the kind's name in the campaign, or empty for a new one.
	was atlas.Kind

	form        *kit.Form
	like        *kit.Button
	speed       *kit.Field
	dry, barren *widget.Check
	// terrainRows are hidden for a site, and landRows for a terrain in the water too.
	terrainRows, landRows []fyne.CanvasObject
	preview               *preview
}

// askKind opens the dialog, and calls made with the name of the kind once that is in the campaign.
func (e *editor) askKind(kind atlas.OwnKind, was atlas.Kind, made func(atlas.Kind)) {
	const formWidth = 430
	f := &kindForm{editor: e, kind: kind, was: was, form: kit.NewForm(e.shell), preview: newPreview(e.shell)}
	f.addLookRows()
	f.addTerrainRows()
	f.tickAsLike()
	answers := []kit.Answer{{Label: kit.IfElse(was == "", "Make it", "Change it"), Do: f.form.IfValid(func() error { return f.save(made) })}}
	title := "A " + string(kind.Class()) + " of your own"
	if was != "" {
		answers, title = append([]kit.Answer{{Label: "Remove it", Do: f.remove}}, answers...), kit.KindLabel(was)
	}
	content := container.NewBorder(nil, nil, nil, f.preview.object, kit.AtLeast(formWidth, 0, f.form.Object))
	f.sync()
	sheet := e.shell.Dialogs().Ask(title, content, formWidth, "Cancel", answers...)
	f.form.OnResize = sheet.FitContent
	sheet.FocusFirst(f.form.Fields()...)
}

func (f *kindForm) addLookRows() {
	example := kit.IfElse(f.kind.Class() == atlas.SiteClass, "such as obelisk", "such as crystal forest")
	f.form.AddRow("Name", f.form.Text(example, string(f.kind.Name), func(text string) error {
		f.kind.Name = atlas.Kind(phrase.OneLine(text))
		return atlas.OwnKind{Name: f.kind.Name, Like: f.kind.Like}.Check()
	}))
	f.like = kit.NewButton(f.shell, "", kit.Saying("It takes all that you do not say from this kind: its drawing, its speed in any rule set, and its tables."), func() {
		f.askBuiltIn("What is it most like?", f.kind.Like, func(like atlas.Kind) {
			f.kind.Like, f.kind.Dry, f.kind.Barren = like, nil, nil
			f.tickAsLike()
		})
	})
	f.like.Alignment = widget.ButtonAlignLeading
	f.form.AddRow("Like", f.like)
	colour := kit.NewColourButton(f.shell, "The colour of its ground and its symbols.", func(colour string) {
		f.kind.Colour = colour
		f.sync()
	})
	colour.Set(f.kind.Colour)
	f.form.AddRow("Colour", colour.Button)
	f.form.AddRow("Symbol",
		kit.NewButton(f.shell, "Built-in…", kit.Saying("The drawing of any built-in kind."), func() {
			f.askBuiltIn("Drawn as", f.kind.Drawing, func(drawing atlas.Kind) { f.kind.Drawing, f.kind.Symbols = drawing, nil })
		}),
		kit.NewButton(f.shell, "A file…", kit.Saying("An SVG or PNG file, which is copied into the campaign."), func() { f.symbols.AskFile(f.symbolQuestion()) }),
		kit.NewButton(f.shell, "From a pack…", kit.Saying("Pictures from a folder of them. A terrain can scatter several."), func() { f.symbols.Ask(f.symbolQuestion()) }))
}

func (f *kindForm) addTerrainRows() {
	first := len(f.form.Object.Objects)
	typed := ""
	if f.kind.Speed > 0 {
		typed = strconv.FormatFloat(f.kind.Speed, 'f', -1, 64)
	}
	f.speed = f.form.Text("", typed, func(text string) (err error) {
		f.kind.Speed, err = ownkinds.ParseSpeed(text)
		return err
	})
	f.form.AddRow("Speed", f.speed)
	land := len(f.form.Object.Objects)
	f.dry, f.barren = f.form.NewCheck("It has no water"), f.form.NewCheck("Nothing grows")
	f.form.AddRow("", f.dry, f.barren)
	f.terrainRows, f.landRows = f.form.Object.Objects[first:land], f.form.Object.Objects[land:]
}

// asLike is how the ground of what the kind is like behaves under the campaign's rules.
func (f *kindForm) asLike() ownkinds.Going {
	return ownkinds.GoingOn(f.shell.Desk().Campaign(), f.kind.Like)
}

// tickAsLike ticks the boxes as the kind says, or else as what it is like does.
func (f *kindForm) tickAsLike() {
	orElse := func(own *bool, usual bool) bool { return own == nil && usual || own != nil && *own }
	kit.SetChecked(f.dry, orElse(f.kind.Dry, f.asLike().Dry))
	kit.SetChecked(f.barren, orElse(f.kind.Barren, f.asLike().Barren))
}

func (f *kindForm) askBuiltIn(title string, current atlas.Kind, picked func(atlas.Kind)) {
	builtIn := atlas.BuiltInKinds()
	f.kinds.Ask(gallery.Question{
		Title: title, Current: current, BuiltInOnly: true,
		Kinds: kit.IfElse(f.kind.Class() == atlas.SiteClass, builtIn.Sites(), append(builtIn.Terrains(), atlas.Plains)),
		Picked: func(kind atlas.Kind) {
			picked(kind)
			f.sync()
		},
	})
}

func (f *kindForm) symbolQuestion() symbolpicker.Question {
	several := f.kind.Class() == atlas.TerrainClass
	return symbolpicker.Question{
		Title: kit.IfElse(several, "The symbols to scatter", "The site's symbol"), Side: symbolfile.ForKind, Several: several,
		Picked: func(symbols []*atlas.Symbol) {
			f.kind.Drawing, f.kind.Symbols = "", symbols
			f.sync()
		},
	}
}

func (f *kindForm) isOnLand() bool {
	return f.kind.Class() == atlas.TerrainClass && !atlas.BuiltInKinds().InWater(f.kind.Like)
}

func (f *kindForm) sync() {
	if f.kind.Drawing == f.kind.Like {
		f.kind.Drawing = ""
	}
	kit.SetButton(f.like, kit.KindLabel(f.kind.Like)+"…", widget.MediumImportance)
	for _, object := range f.terrainRows {
		kit.SetVisible(object, f.kind.Class() == atlas.TerrainClass)
	}
	for _, object := range f.landRows {
		kit.SetVisible(object, f.isOnLand())
	}
	f.speed.SetPlaceHolder(phrase.Figure(f.asLike().Speed, 2) + ", as " + string(f.kind.Like) + kit.IfElse(f.isOnLand(), ". Open plains are 1", ". Open water is 1"))
	f.preview.show(f.kind)
	f.form.OnResize()
}

func (f *kindForm) save(made func(atlas.Kind)) error {
	// A box that agrees with what the kind is like says nothing, so that it follows another rule set, unless it was said before.
	said := func(before *bool, ticked, usual bool) *bool {
		if !f.isOnLand() || ticked == usual && before == nil {
			return nil
		}
		return &ticked
	}
	kind := f.kind
	kind.Dry, kind.Barren = said(kind.Dry, f.dry.Checked, f.asLike().Dry), said(kind.Barren, f.barren.Checked, f.asLike().Barren)
	options := &f.shell.Tools().Options
	inHand := f.was != "" && (options.Terrain == f.was || options.Site == f.was)
	err := kit.Try(f.shell, kit.IfElse(f.was == "", "make ", "change ")+string(kind.Name), func(c *campaign.Campaign) (*campaign.Campaign, error) {
		return ownkinds.Replace(c, f.was, kind)
	})
	if err != nil {
		return err
	}
	if inHand {
		*kit.IfElse(kind.Class() == atlas.SiteClass, &options.Site, &options.Terrain) = kind.Name
	}
	kit.Later(f.shell, func() { made(kind.Name) })
	return nil
}

func (f *kindForm) remove() error {
	desk := f.shell.Desk()
	kind, _ := f.kinds.Table().OwnKind(f.was)
	words := ownkinds.Removal(desk.Campaign(), kind)
	err := kit.Try(f.shell, "remove "+string(f.was), func(c *campaign.Campaign) (*campaign.Campaign, error) { return ownkinds.Remove(c, f.was) })
	if err == nil {
		desk.Tell(words)
	}
	return err
}
