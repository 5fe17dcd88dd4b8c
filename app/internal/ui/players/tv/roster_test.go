package tv

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"pathcrawl/app/internal/views"
)

func TestEightCharactersFitTheRosterInLettersToReadAcrossARoom(t *testing.T) {
	test.NewTempApp(t)
	r, window := newRoster(), fyne.NewSize(1920, 1080)
	for i := range 8 {
		r.mornings = append(r.mornings, views.Morning{
			Name: fmt.Sprint("Hero", i), Tactic: "observant", Total: 30 + i, Against: 12, Vitality: 18 + i,
			Choices: fmt.Sprint("follow the path · heal Hero", i, ": hungry"), Troubles: "fatigued 2",
		})
	}
	r.mornings[7].Name = strings.Repeat("Long ", 20)
	box := fyne.NewSize(r.width(window), 1016)
	r.draw(fyne.Position{}, box)

	var words []string
	for _, object := range r.object.Objects {
		if text, ok := object.(*canvas.Text); ok {
			words = append(words, text.Text)
			if end := text.Position().Add(text.Size()); end.X > box.Width || end.Y > box.Height || text.TextSize < 22 {
				t.Errorf("%q is of size %v, and ends at %v in a box of %v", text.Text, text.TextSize, end, box)
			}
		}
	}
	for i := range 7 {
		for _, want := range []string{fmt.Sprint("Hero", i), fmt.Sprint(30 + i), fmt.Sprint(18 + i), fmt.Sprint("Hero", i, ":")} {
			if !slices.Contains(words, want) {
				t.Errorf("%q is not shown", want)
			}
		}
	}
}
