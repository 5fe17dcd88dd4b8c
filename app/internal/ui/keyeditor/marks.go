package keyeditor

import (
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/render/backdrop"
)

// markButtons write Markdown for a GM who does not know it.
func (e *editor) markButtons() []fyne.CanvasObject {
	button := func(label, tip string, do func()) fyne.CanvasObject {
		return kit.NewButton(e.shell, label, kit.Saying(tip), func() { e.shell.Thread().Guard(do) })
	}
	return []fyne.CanvasObject{
		button("Bold", "**Two stars** round some words.", func() { e.last.enclose("**") }),
		button("Italic", "*One star* round some words.", func() { e.last.enclose("*") }),
		button("Heading", "A line that starts with #.", func() { e.last.startLine("# ") }),
		button("List", "Lines that start with a dash.", func() { e.last.startLine("- ") }),
		button("Link", "[[Name]] links to a place, a person or a table. [[Name|other words]] shows other words.", func() { e.last.insert("[[" + e.last.SelectedText()) }),
		button("Picture…", "Puts a PNG, JPEG or WebP file in the key. It is kept in the campaign.", e.askPicture),
	}
}

func (e *editor) askPicture() {
	box := e.last
	e.shell.Dialogs().ChooseFile(kit.FileQuestion{
		Title: "Add a picture", Verb: "Add", Extensions: []string{".png", ".jpg", ".jpeg", ".webp"}, Imports: true,
		Chosen: func(path string) error {
			kit.Later(e.shell, func() { e.readPicture(box, path) })
			return nil
		},
	})
}

func (e *editor) readPicture(box *writer, path string) {
	var picture *backdrop.Picture
	var err error
	e.shell.Dialogs().Wait("Reading the picture", func() {
		var data []byte
		if data, err = disk.Read(path); err == nil {
			picture, err = backdrop.NewIllustration(data)
		}
	}, func() {
		if err == nil {
			err = kit.Try(e.shell, "add a picture", func(c *campaign.Campaign) (*campaign.Campaign, error) { return keys.AddPicture(c, picture), nil })
		}
		if err != nil {
			kit.SetProblem(e.news, fmt.Errorf("%s: %w", filepath.Base(path), err))
			return
		}
		box.startLine(markup.PictureMark(picture.Hash()) + "\n")
	})
}
