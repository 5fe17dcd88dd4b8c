package ui

import (
	"cmp"
	"fmt"

	"pathcrawl/app/internal/campaign"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// The timeBar turns the tracing back to the end of a day or of a mission.
type timeBar struct {
	w      *window
	object *fyne.Container
	slider *widget.Slider
	label  *widget.Label
	scale  *switcher[bool]

	want moment
	// past is the campaign as it stood at had, or nil for the present. One at a time is worked out, off the window's thread.
	past    *campaign.Campaign
	had     moment
	working bool
}

// A moment is the end of a day or a mission of a campaign. With no campaign it is the present.
type moment struct {
	of        *campaign.Campaign
	byMission bool
	number    int
}

func newTimeBar(w *window) *timeBar {
	b := &timeBar{w: w, slider: widget.NewSlider(0, 1), label: clipped()}
	b.scale = newSwitcher([]bool{false, true}, either("Days", "Missions"), handler(w, func(byMission bool) { b.want = moment{byMission: byMission} }))
	b.slider.OnChanged = func(value float64) { b.turnTo(int(value)) }
	// A slider that kept the keyboard would swallow the window's keys.
	b.slider.OnChangeEnded = func(float64) { fyne.Do(w.fyne.Canvas().Unfocus) }
	step := func(icon fyne.Resource, by int) *widget.Button {
		return &widget.Button{Icon: icon, Importance: widget.LowImportance, OnTapped: func() { b.turnTo(int(b.slider.Value) + by) }}
	}
	b.object = container.New(layout.NewCustomPaddedVBoxLayout(0), container.NewBorder(nil, nil, nil, b.scale.Container, b.label),
		container.NewBorder(nil, nil, step(theme.NavigateBackIcon(), -1), step(theme.NavigateNextIcon(), 1), b.slider))
	return b
}

// ends is the slider's range. The last is the present.
func (b *timeBar) ends(c *campaign.Campaign) (first, last int) {
	if !b.want.byMission {
		return 0, c.LastDay()
	}
	return 1, cmp.Or(c.Mission(), len(c.Record.Missions)+1)
}

func (b *timeBar) turnTo(number int) {
	c := b.w.desk().Campaign()
	first, _ := b.ends(c)
	b.want.of, b.want.number = c, max(first, number)
	b.w.desk().Tell("")
	b.w.sync()
}

func (b *timeBar) reset() { b.want.of, b.past, b.had = nil, nil, moment{} }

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

// when is the moment on show, in words.
func (b *timeBar) when() string { return b.had.String() }

func (b *timeBar) sync(c *campaign.Campaign) {
	first, last := b.ends(c)
	value, text := last, "The map now"
	if b.want.of == nil || b.want.number >= last {
		b.reset()
	} else {
		b.want.of, value, text = c, b.want.number, "Tracing "+b.want.String()
		b.work()
	}
	b.scale.set(b.want.byMission)
	setText(b.label, text, lit(value != last))
	// With no past, the knob stands at the right of a range that cannot be used.
	if least := float64(min(first, last-1)); b.slider.Min != least || b.slider.Max != float64(last) || b.slider.Value != float64(value) {
		b.slider.Min, b.slider.Max, b.slider.Value = least, float64(last), float64(value)
		b.slider.Refresh()
	}
	setEnabled(b.slider, last > first)
}

func (b *timeBar) work() {
	if b.working || b.had == b.want {
		return
	}
	b.working = true
	m := b.want
	b.w.thread.aside(func() {
		asOf := m.of.AsOfDay
		if m.byMission {
			asOf = m.of.AsOfMission
		}
		past, err := asOf(m.number)
		b.w.thread.do(func() {
			if b.working = false; err != nil {
				b.w.desk().Refuse(err)
				b.reset()
			} else if b.want.of == m.of {
				b.past, b.had = past, m
			}
			b.w.sync()
		})
	})
}
