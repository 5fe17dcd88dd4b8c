package textpage

import (
	"image"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/ui/kit"
)

// These are in Fyne's units.
const (
	margin, sectionGap, paragraphGap = 6, 6, 5
	ruleWidth                        = 2
)

// A setter lays sections out from the top down. Its y is how far it has got.
type setter struct {
	objects []fyne.CanvasObject
	y       float32
	pixels  func(campaign.Picture) image.Image
}

func (s *setter) place(object fyne.CanvasObject, x, y, width, height float32) {
	// Text that starts between two pixels is blurred.
	object.Move(fyne.NewPos(float32(math.Round(float64(x))), float32(math.Round(float64(y)))))
	object.Resize(fyne.NewSize(width, height))
	s.objects = append(s.objects, object)
}

func (s *setter) rule(colour fyne.ThemeColorName, x, y, width, height float32) {
	s.place(canvas.NewRectangle(theme.Color(colour)), x, y, width, height)
}

func (s *setter) section(section Section, width float32) {
	if len(section.Paragraphs) == 0 {
		return
	}
	top, left, right := s.y, float32(margin), width
	card := &canvas.Rectangle{FillColor: theme.Color(theme.ColorNameInputBackground), StrokeColor: theme.Color(theme.ColorNameInputBorder), StrokeWidth: 1, CornerRadius: 4}
	switch section.Tone {
	case ForPlayers:
		s.place(card, 0, top, 0, 0)
		s.y, left, right = s.y+margin, left+ruleWidth, right-margin
	case ForGM:
		left += ruleWidth
	case Plain:
	}
	for i, p := range section.Paragraphs {
		if i > 0 && !p.Tight {
			s.y += kit.IfElse[float32](p.Depth > 0 && section.Paragraphs[i-1].Depth > 0, 1, paragraphGap)
		}
		s.paragraph(p, left, right)
	}
	switch section.Tone {
	case ForPlayers:
		s.y += margin
		card.Resize(fyne.NewSize(width, s.y-top))
	case ForGM:
		s.rule(kit.SecretColour, 0, top, ruleWidth, s.y-top)
	case Plain:
	}
	s.y += sectionGap
}

func (s *setter) paragraph(p Paragraph, left, right float32) {
	size, top := theme.TextSize(), s.y
	if p.Quoted {
		left += margin + ruleWidth
		defer func(x float32) { s.rule(theme.ColorNameInputBorder, x, top, ruleWidth, s.y-top) }(left - margin - ruleWidth)
	}
	// However deep a list goes, it leaves room for words.
	indent := min(size*1.3*float32(p.Depth), (right-left)/2)
	if p.Marker != "" {
		hang := max(size*1.3, measure(p.Marker+" ", Run{}, size).Width)
		s.wrap([]Run{Faint(p.Marker)}, size, left+max(0, indent-size*1.3), right)
		indent = max(0, indent-size*1.3) + hang
		if len(p.Runs) > 0 || p.Kind != markup.Paragraph {
			s.y = top
		}
	}
	left += indent
	switch p.Kind {
	case markup.Rule:
		s.rule(theme.ColorNameSeparator, left, s.y+paragraphGap, right-left, 1)
		s.y += 2 * paragraphGap
	case markup.Table:
		s.table(p.Rows, left, right)
	case markup.Picture:
		s.picture(p, left, right)
	case markup.Heading:
		s.wrap(emboldened(p.Runs), size*(1+0.1*float32(max(0, 4-p.Level))), left, right)
	case markup.Paragraph, markup.Code:
		s.wrap(p.Runs, size, left, right)
	}
}

func emboldened(runs []Run) []Run {
	runs = slices.Clone(runs)
	for i := range runs {
		runs[i].Bold = true
	}
	return runs
}

func (s *setter) picture(p Paragraph, left, right float32) {
	var pixels image.Image
	if p.Picture != nil {
		pixels = s.pixels(p.Picture)
	}
	if pixels == nil {
		s.wrap([]Run{{Text: "This picture is missing or damaged: add it again.", Colour: theme.ColorNameError}}, theme.TextSize(), left, right)
	} else {
		whole := fyne.NewSize(float32(pixels.Bounds().Dx()), float32(pixels.Bounds().Dy()))
		// A tall picture is no taller than the page is wide.
		scale := min(1, (right-left)/max(whole.Width, whole.Height))
		s.place(canvas.NewImageFromImage(pixels), left, s.y, whole.Width*scale, whole.Height*scale)
		s.y += whole.Height * scale
	}
	s.wrap(p.Runs, theme.CaptionTextSize(), left, right)
}

func (s *setter) table(rows [][][]Run, left, right float32) {
	widths := columnWidths(rows, right-left)
	for i, row := range rows {
		top, bottom, x := s.y, s.y, left
		for column, cell := range row[:min(len(row), len(widths))] {
			s.y = top
			s.wrap(kit.IfElse(i == 0, emboldened(cell), cell), theme.TextSize(), x, x+widths[column]-margin)
			bottom, x = max(bottom, s.y), x+widths[column]
		}
		s.rule(theme.ColorNameSeparator, left, bottom+1, right-left, 1)
		s.y = bottom + 3
	}
}

// columnWidths gives each narrow column all that it needs, and shares what is left among the rest.
func columnWidths(rows [][][]Run, room float32) []float32 {
	widths := make([]float32, len(rows[0]))
	for _, row := range rows {
		for column, cell := range row[:min(len(row), len(widths))] {
			needed := float32(margin + 1)
			for _, run := range emboldened(cell) {
				needed += measure(run.Text, run, theme.TextSize()).Width
			}
			widths[column] = max(widths[column], needed)
		}
	}
	widest := room
	for i, needed := range slices.Sorted(slices.Values(widths)) {
		if widest = room / float32(len(widths)-i); needed > widest {
			break
		}
		room -= needed
	}
	for column := range widths {
		widths[column] = min(widths[column], widest)
	}
	return widths
}
