package filling

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
	"github.com/paulmach/orb"

	"pathcrawl/app/internal/generate"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/tool"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/mapview"
)

// The bar lies under the map while the Fill tool is in hand, so that it hides nothing of the result.
type bar struct {
	shell         kit.Shell
	view          *mapview.View
	resized       func()
	object, row   *fyne.Container
	step          *kit.DropDown[generate.Step]
	where, news   *widget.Label
	whole         *kit.Button
	fill, another *kit.Button
	// frame is the map's, as it was when the view last took it in.
	frame orb.Bound
}

func newBar(shell kit.Shell, view *mapview.View, resized func()) *bar {
	b := &bar{shell: shell, view: view, resized: resized, where: widget.NewLabel(""), news: kit.Paragraph("")}
	b.step = kit.NewDropDown(func(s generate.Step) string { return phrase.Sentence(cmp.Or(string(s), "everything")) },
		kit.Handler(shell, func(s generate.Step) { shell.Desk().Filler.Step = s }))
	button := func(label, tip string, act func()) *kit.Button {
		return kit.NewButton(shell, label, kit.Saying(tip), shell.Callback(act))
	}
	b.whole = button("Whole map", "Forgets the part, so that Fill works on all of the map.", func() { shell.Tools().SetFillPart(nil) })
	b.fill = button("Fill", "Adds what is missing, as one undo step. What is there stays as it is.", func() { shell.Desk().Filler.Fill(shell.Tools().FillPart()) })
	b.another = button("Another", "Takes back what was just added, and rolls it again.", func() { shell.Desk().Filler.Another() })
	b.another.Icon = kit.DieIcon()
	done := button("Done", "Keeps what was added, and closes this bar. Esc does it too.", func() { shell.Tools().StopFilling() })
	b.row = container.NewHBox(kit.Heading("Fill in"), kit.AtLeast(140, 0, b.step.Select), b.where, b.whole, layout.NewSpacer(), kit.AtLeast(70, 0, b.fill), b.another, done)
	// The news has room for two lines, so that the map seldom moves when it changes.
	b.object = container.New(layout.NewCustomPaddedVBoxLayout(-2), container.NewHScroll(b.row), kit.AtLeast(0, widget.NewLabel("\n").MinSize().Height, b.news))
	b.object.Hide()
	return b
}

func (b *bar) sync() {
	tools, d := b.shell.Tools(), b.shell.Desk()
	shown, frame := tools.Has(tool.Fills) && b.shell.Mode().UsesTools(), d.Campaign().Sheet().Frame
	if shown != b.object.Visible() {
		b.frame = frame
		kit.SetVisible(b.object, shown)
		b.resized()
	}
	if !shown {
		return
	}
	if frame != b.frame {
		b.frame = frame
		b.view.FitLater()
	}
	filler, part := d.Filler, tools.FillPart() != nil
	b.step.Set(slices.DeleteFunc(choices(), func(s generate.Step) bool { return s != "" && !s.Suits(d.Campaign().Sheet().Setting) }), filler.Step)
	kit.SetText(b.where, kit.IfElse(part, "in this part", "on the whole map, or draw round a part"), widget.MediumImportance)
	kit.SetVisible(b.whole, part)
	kit.SetButton(b.fill, b.fill.Text, kit.HighIf(!filler.CanRollAgain()))
	kit.SetEnabled(b.fill, !filler.Busy())
	kit.SetEnabled(b.another, filler.CanRollAgain())
	news := cmp.Or(filler.Summary(), "Adds what is missing, and never moves or rewrites what you made.")
	kit.SetText(b.news, kit.IfElse(filler.Busy(), "Filling in…", news), widget.MediumImportance)
	kit.Relayout(b.row)
}
