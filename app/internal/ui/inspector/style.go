package inspector

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo/atlas"
)

// A dial is a figure of a feature's style, which has a slider and a field.
type dial struct {
	label, tip string
	kind       atlas.Kind
	get        func(atlas.Feature) float64
	set        func(*atlas.Feature, float64)
	// ends gives the slider's range. The field takes anything that the map will.
	ends func() (least, most float64)
	// scales makes each step of the slider multiply the figure, where otherwise it adds a degree.
	scales bool
}

func between(least, most float64) func() (float64, float64) {
	return func() (float64, float64) { return least, most }
}

// positionOf is where the slider stands for a figure.
func (d dial) positionOf(value float64) float64 {
	if d.scales {
		return 20 * math.Log2(value)
	}
	return value
}

func (d dial) valueAt(position float64) float64 {
	if d.scales {
		return math.Exp2(position / 20)
	}
	return position
}

func allOfKind(kind atlas.Kind) func([]atlas.Feature) bool {
	return func(s []atlas.Feature) bool { return kit.All(s, kit.Is(kind)) }
}

// style adds the rows for the look of a label, an ornament or a realm.
func (in *Inspector) style() {
	angle := func(f atlas.Feature) float64 { return math.Remainder(f.Angle, 360) }
	// A label that is given an angle or a curve takes a size too, so that it stays where it is at zero.
	in.dial(dial{
		label: "Size", tip: "How many times the usual size its letters are.", kind: atlas.Label, ends: between(atlas.MinLabelSize, atlas.MaxLabelSize), scales: true,
		get: func(f atlas.Feature) float64 { return cmp.Or(f.Size, 1) }, set: func(f *atlas.Feature, v float64) { f.Size = v },
	})
	in.dial(dial{
		label: "Angle", tip: "How many degrees it is turned anticlockwise.", kind: atlas.Label, ends: between(-180, 180),
		get: angle, set: func(f *atlas.Feature, v float64) { f.Angle, f.Size = v, cmp.Or(f.Size, 1) },
	})
	in.dial(dial{
		label: "Curve", tip: "How many degrees it bends: into an arch above zero, and a bowl below.", kind: atlas.Label, ends: between(-atlas.MaxCurve, atlas.MaxCurve),
		get: func(f atlas.Feature) float64 { return f.Curve }, set: func(f *atlas.Feature, v float64) { f.Curve, f.Size = v, cmp.Or(f.Size, 1) },
	})
	in.labelColour()

	in.dial(dial{
		label: "Width", tip: "How wide it is, in the map's own unit.", kind: atlas.Ornament, scales: true,
		ends: func() (float64, float64) {
			frame := in.shell.Desk().Campaign().Sheet().Frame
			return (frame.Max[0] - frame.Min[0]) / 256, frame.Max[0] - frame.Min[0]
		},
		get: func(f atlas.Feature) float64 { return f.Width }, set: func(f *atlas.Feature, v float64) { f.Width = v },
	})
	in.dial(dial{
		label: "Turn", tip: "How many degrees it is turned anticlockwise.", kind: atlas.Ornament, ends: between(-180, 180),
		get: angle, set: func(f *atlas.Feature, v float64) { f.Angle = v },
	})
	in.tint("No tint", atlas.Ornament)
	in.tint("Usual", atlas.Realm)
	in.buildings()
}

// dial adds a row whose slider changes the map as it is dragged, all in one undo step.
func (in *Inspector) dial(d dial) {
	name := strings.ToLower(d.label)
	slider, entry, shown := widget.NewSlider(0, 1), kit.NewField(in.shell.Canvas(), "", nil), ""
	fill := func(s []atlas.Feature) {
		if !allOfKind(d.kind)(s) {
			return
		}
		least, most := d.ends()
		slider.Min, slider.Max = math.Floor(d.positionOf(least)), math.Ceil(d.positionOf(most))
		slider.Value = min(slider.Max, max(slider.Min, math.Round(d.positionOf(d.get(s[0])))))
		slider.Refresh()
		shown = ""
		if shared(s, d.get) == d.get(s[0]) {
			shown = phrase.Figure(d.get(s[0]), 2)
		}
		entry.Fill(shown)
	}
	slider.OnChanged = func(position float64) {
		in.shell.Desk().Selection.SetField(name, true, func(f *atlas.Feature) { d.set(f, d.valueAt(position)) })
		in.shell.Sync()
	}
	slider.OnChangeEnded = kit.Handler(in.shell, func(float64) { in.shell.Desk().SetTyping("") })
	entry.OnLeft = func(escaped bool) {
		desk := in.shell.Desk()
		switch value, err := kit.ParseNumber(entry.Text); {
		case escaped || entry.Text == shown:
		case err != nil:
			desk.Refuse(err)
		case d.scales && value == 0:
			desk.Refuse(fmt.Errorf("the %s must be more than zero", name))
		default:
			desk.Selection.SetField(name, false, func(f *atlas.Feature) { d.set(f, value) })
		}
		fill(desk.Selection.Features())
		in.shell.Sync()
	}
	in.add(d.label, container.NewBorder(nil, nil, nil, kit.AtLeast(54, 0, entry), kit.Explained(in.shell, slider, kit.Saying(d.tip))), allOfKind(d.kind), fill)
}

// colourButton returns a button that colours the selection, and the function that fills it.
func (in *Inspector) colourButton(field, usual string) (*kit.Button, func([]atlas.Feature)) {
	button := kit.NewColourButton(in.shell, "Pick a colour, or type one.", kit.Handler(in.shell, func(colour string) {
		in.shell.Desk().Selection.SetField(field, false, func(f *atlas.Feature) { f.Colour = colour })
	}))
	button.Usual = usual
	return button.Button, func(s []atlas.Feature) {
		if kit.All(s, func(f atlas.Feature) bool { return f.Colour == s[0].Colour }) {
			button.Set(s[0].Colour)
		} else {
			button.SetMixed()
		}
	}
}

func (in *Inspector) tint(usual string, kind atlas.Kind) {
	button, fill := in.colourButton("tint", usual)
	in.add("Tint", button, allOfKind(kind), fill)
}

// labelColour adds a label's last row, which also has the button that clears its whole style.
func (in *Inspector) labelColour() {
	button, fill := in.colourButton("colour", "Usual")
	reset := kit.NewButton(in.shell, "Reset all", kit.Saying("Lets the label be sized, bent, coloured and placed for you again."), in.shell.Callback(func() {
		in.shell.Desk().Selection.SetField("lettering", false, func(f *atlas.Feature) { f.Style = atlas.Style{} })
	}))
	in.add("Colour", container.NewBorder(nil, nil, nil, reset, button), allOfKind(atlas.Label), func(s []atlas.Feature) {
		fill(s)
		kit.SetEnabled(reset, !kit.All(s, func(f atlas.Feature) bool { return f.Style == atlas.Style{} }))
	})
}
