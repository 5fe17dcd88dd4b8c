package recordpanel

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/views"
)

// The timeBar turns the tracing back to the end of a day or of a mission.
type timeBar struct {
	shell  kit.Shell
	object *fyne.Container
	slider *widget.Slider
	label  *widget.Label
	scale  *kit.Switcher[bool]

	want moment
	// past is the campaign as it stood at shownAt, or nil for the present. It is worked out in the background, one moment at a time.
	past    *campaign.Campaign
	shownAt moment
	working bool
}

// A moment is the end of a day or a mission of a campaign. With no campaign it is the present.
type moment struct {
	of        *campaign.Campaign
	byMission bool
	number    int
}

func newTimeBar(shell kit.Shell) *timeBar {
	b := &timeBar{shell: shell, slider: widget.NewSlider(0, 1), label: kit.ClippedLabel()}
	b.scale = kit.NewSwitcher([]bool{false, true}, kit.BoolLabels("Days", "Missions"), kit.Handler(shell, func(byMission bool) { b.want = moment{byMission: byMission} }))
	b.slider.OnChanged = func(value float64) { b.turnTo(int(value)) }
	// A slider that kept the keyboard would swallow the window's keys.
	b.slider.OnChangeEnded = func(float64) { fyne.Do(shell.Canvas().Unfocus) }
	step := func(icon fyne.Resource, by int) *kit.Button {
		return kit.IconButton(shell, icon, kit.IfElse(by < 0, "The players' map, one step earlier", "The players' map, one step later"), func() { b.turnTo(int(b.slider.Value) + by) })
	}
	b.object = container.New(layout.NewCustomPaddedVBoxLayout(0), container.NewBorder(nil, nil, nil, b.scale.Container, b.label),
		container.NewBorder(nil, nil, step(theme.NavigateBackIcon(), -1), step(theme.NavigateNextIcon(), 1), b.slider))
	return b
}

// ends is the slider's range. The last is the present.
func (b *timeBar) ends(c *campaign.Campaign) (first, last int) {
	if !b.want.byMission {
		return 0, views.LastDay(c)
	}
	return 1, cmp.Or(c.Mission(), len(c.Record.Missions)+1)
}

func (b *timeBar) turnTo(number int) {
	c := b.shell.Desk().Campaign()
	first, _ := b.ends(c)
	b.want.of, b.want.number = c, max(first, number)
	b.shell.Desk().Tell("")
	b.shell.Sync()
}

func (b *timeBar) reset() { b.want.of, b.past, b.shownAt = nil, nil, moment{} }

func (m moment) String() string {
	switch {
	case m.byMission:
		return fmt.Sprint("after mission ", m.number)
	case m.number == 0:
		return "before the first day"
	default:
		return fmt.Sprint("after day ", m.number)
	}
}

func (b *timeBar) sync(c *campaign.Campaign) {
	first, last := b.ends(c)
	value, text := last, "The map now"
	if b.want.of == nil || b.want.number >= last {
		b.reset()
	} else {
		b.want.of, value, text = c, b.want.number, "Tracing "+b.want.String()
		b.loadPast()
	}
	b.scale.Set(b.want.byMission)
	kit.SetText(b.label, text, kit.HighIf(value != last))
	// If no day has been played, the slider is disabled with its knob at the right.
	if least := float64(min(first, last-1)); b.slider.Min != least || b.slider.Max != float64(last) || b.slider.Value != float64(value) {
		b.slider.Min, b.slider.Max, b.slider.Value = least, float64(last), float64(value)
		b.slider.Refresh()
	}
	kit.SetEnabled(b.slider, last > first)
}

func (b *timeBar) loadPast() {
	if b.working || b.shownAt == b.want {
		return
	}
	b.working = true
	m := b.want
	b.shell.Thread().Go(func() {
		asOf := views.AsOfDay
		if m.byMission {
			asOf = views.AsOfMission
		}
		past, err := asOf(m.of, m.number)
		b.shell.Thread().Do(func() {
			b.working = false
			if err != nil {
				b.shell.Desk().Refuse(err)
				b.reset()
			} else if b.want.of == m.of {
				b.past, b.shownAt = past, m
			}
			b.shell.Sync()
		})
	})
}
