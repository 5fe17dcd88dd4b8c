package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/desk/selection"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo/atlas"
)

// The inspector edits the selected features.
type inspector struct {
	w                   *window
	object, form, ticks *fyne.Container
	title, standing     *widget.Label
	rows                []inspectorRow
	// shown and maps are the selection and the names of the maps that the rows were last filled from.
	shown []atlas.Feature
	maps  []string
}

// An inspectorRow is one field of a feature.
type inspectorRow struct {
	// label is nil for a tick box, which stands with the others, two to a line.
	label   *widget.Label
	control fyne.CanvasObject
	applies func([]atlas.Feature) bool
	fill    func(selected []atlas.Feature)
}

func isPath(f atlas.Feature) bool { return f.Kind == atlas.Path }
func isSite(f atlas.Feature) bool { return f.Kind.IsSite() }
func isLine(f atlas.Feature) bool { return f.Line != nil }
func anything(atlas.Feature) bool { return true }

func newInspector(w *window) *inspector {
	in := &inspector{w: w, form: form(), ticks: container.NewGridWithColumns(2), title: clipped(), standing: clipped()}
	in.title.TextStyle.Bold = true
	in.names()
	in.roomNumber()
	in.leadsTo()
	in.kind()
	in.tier()
	in.checks()
	in.number("Sight range", func() string {
		sheet := w.desk().Campaign().Sheet()
		return fmt.Sprintf("%s %s", phrase.Figure(sheet.Ranges.Sight, 2), sheet.Unit)
	}, isSite, func(f *atlas.Feature) *float64 { return &f.Sight })
	in.number("Hex count", func() string { return "as drawn" }, isPath, func(f *atlas.Feature) *float64 { return &f.Hexes })
	in.number("Speed factor", func() string { return "1" }, isPath, func(f *atlas.Feature) *float64 { return &f.Speed })
	in.text("Notes", "for the players", 2, func(f *atlas.Feature) *string { return &f.Notes })
	in.text("GM notes", "never shown to players", 3, func(f *atlas.Feature) *string { return &f.GMNotes })
	in.object = container.NewVBox(in.title, in.standing, in.ticks, in.form)
	return in
}

func (in *inspector) add(label string, control fyne.CanvasObject, applies func([]atlas.Feature) bool, fill func([]atlas.Feature)) {
	r := inspectorRow{widget.NewLabel(label), control, applies, fill}
	in.rows = append(in.rows, r)
	in.form.Objects = append(in.form.Objects, r.label, control)
}

// names adds the two names. Where the GM's is private, the rows say so, and what the players get in its place.
func (in *inspector) names() {
	in.text("Name", "start typing", 1, func(f *atlas.Feature) *string { return &f.Name })
	own := in.rows[len(in.rows)-1].label
	theirs := in.text("Players' name", "", 1, func(f *atlas.Feature) *string { return &f.PlayerName })
	row := &in.rows[len(in.rows)-1]
	row.fill = func(s []atlas.Feature) {
		f := s[0]
		label, instead := "Name", "the same"
		if f.Kind.HasPrivateName() {
			label, instead = "GM's name", either("they get no name", "they get only a number")(f.Number > 0)
		}
		setText(own, label, widget.MediumImportance)
		theirs.SetPlaceHolder(instead)
		theirs.fill(f.PlayerName)
	}
}

func (in *inspector) text(label, placeholder string, rows int, of func(*atlas.Feature) *string) *field {
	entry := newField(in.w.fyne, placeholder, func(text string) {
		in.w.desk().Selection.SetField(strings.ToLower(label), true, func(f *atlas.Feature) { *of(f) = text })
		in.w.sync()
	})
	if rows > 1 {
		entry.wrapped(rows).oneLine = false
	}
	in.add(label, entry, func(s []atlas.Feature) bool { return len(s) == 1 }, func(s []atlas.Feature) { entry.fill(*of(&s[0])) })
	return entry
}

// number is a field that takes effect when it is left, so that half of a mistyped figure never does.
func (in *inspector) number(label string, usual func() string, applies func(atlas.Feature) bool, of func(*atlas.Feature) *float64) {
	entry, shown := newField(in.w.fyne, "", nil), ""
	fill := func(s []atlas.Feature) {
		shown = ""
		if value := shared(s, func(f atlas.Feature) float64 { return *of(&f) }); value != 0 {
			shown = phrase.Figure(value, 4)
		}
		entry.SetPlaceHolder(usual())
		entry.fill(shown)
	}
	entry.left = func(escaped bool) {
		d := in.w.desk()
		switch value, err := parseNumber(entry.Text); {
		case escaped || entry.Text == shown:
		case err != nil:
			d.Refuse(err)
		case value == 0 && strings.TrimSpace(entry.Text) != "":
			d.Refuse(fmt.Errorf("the %s must be more than zero: empty the field for the usual one", strings.ToLower(label)))
		default:
			d.Selection.SetField(strings.ToLower(label), false, func(f *atlas.Feature) { *of(f) = value })
		}
		fill(d.Selection.Features())
		in.w.sync()
	}
	in.add(label, entry, func(s []atlas.Feature) bool { return all(s, applies) }, fill)
}

// shared is the value that all the features have, or else the zero value.
func shared[T comparable](features []atlas.Feature, of func(atlas.Feature) T) (value T) {
	if all(features, func(f atlas.Feature) bool { return of(f) == of(features[0]) }) {
		value = of(features[0])
	}
	return value
}

// sameShape reports whether a feature of one kind could be turned into the other.
func sameShape(a, b atlas.Kind) bool {
	family := func(k atlas.Kind) [6]bool {
		return [6]bool{k.IsGround(), k.IsFloor(), k.IsWay(), k.IsDoorway(), k == atlas.Stairs, k.IsLine()}
	}
	return family(a) == family(b)
}

// kinded is the part of a selection whose kind can be changed at once: all of it if it has one
// shape, or else its sites, since a box round sites takes in the paths between them.
func kinded(features []atlas.Feature) []atlas.Feature {
	if all(features, func(f atlas.Feature) bool { return sameShape(f.Kind, features[0].Kind) }) {
		return features
	}
	return slices.DeleteFunc(slices.Clone(features), func(f atlas.Feature) bool { return !isSite(f) })
}

func (in *inspector) kind() {
	box := newMenuBox(kindLabel, handler(in.w, func(k atlas.Kind) {
		changing := kinded(in.w.desk().Selection.Features())
		in.w.desk().Selection.SetField("kind", false, func(f *atlas.Feature) {
			if slices.Contains(changing, *f) {
				*f = f.As(k)
			}
		})
	}))
	in.add("Kind", box.Select, func(s []atlas.Feature) bool { return len(kinded(s)) > 0 }, func(s []atlas.Feature) {
		s = kinded(s)
		kinds := slices.DeleteFunc(atlas.Kinds(), func(k atlas.Kind) bool { return !sameShape(k, s[0].Kind) })
		box.set(kinds, shared(s, func(f atlas.Feature) atlas.Kind { return f.Kind }))
	})
}

func (in *inspector) tier() {
	pick := handler(in.w, func(t atlas.Tier) {
		in.w.desk().Selection.SetField("tier", false, func(f *atlas.Feature) { f.Tier = t })
	})
	tierRow := func(applies func([]atlas.Feature) bool, tiers []atlas.Tier, label func(atlas.Tier) string) {
		box := newMenuBox(label, pick)
		in.add("Tier", box.Select, applies, func(s []atlas.Feature) {
			// One is added so that "no tier" can be told from "mixed".
			box.set(tiers, shared(s, func(f atlas.Feature) atlas.Tier { return f.Tier + 1 })-1)
		})
	}
	tierRow(func(s []atlas.Feature) bool { return all(s, isPath) }, allTiers(), pathTierLabel)
	tierRow(func(s []atlas.Feature) bool {
		return !all(s, isPath) && !all(s, isSite) && all(s, func(f atlas.Feature) bool { return isSite(f) || isPath(f) })
	}, allTiers(), func(t atlas.Tier) string {
		return siteTierLabel(t) + ", and " + atlas.Feature{Kind: atlas.Path, Tier: t}.Word() + "s"
	})
	tierRow(func(s []atlas.Feature) bool { return all(s, isSite) }, allTiers(), siteTierLabel)
	tierRow(func(s []atlas.Feature) bool {
		return all(s, func(f atlas.Feature) bool { return f.Kind == atlas.River || f.Kind.IsGround() && f.Kind != atlas.Land })
	}, []atlas.Tier{atlas.Major, atlas.NoTier}, func(t atlas.Tier) string {
		return map[atlas.Tier]string{atlas.Major: "Major", atlas.NoTier: "Lesser"}[t]
	})
}

func (in *inspector) checks() {
	check := func(label string, applies, get func(atlas.Feature) bool, set func(*atlas.Feature, bool)) {
		box := widget.NewCheck(label, handler(in.w, func(on bool) {
			in.w.desk().Selection.SetField(strings.ToLower(label)+" mark", false, func(f *atlas.Feature) { set(f, on) })
		}))
		in.ticks.Add(box)
		in.rows = append(in.rows, inspectorRow{
			control: box, applies: func(s []atlas.Feature) bool { return all(s, applies) },
			fill: func(s []atlas.Feature) { setChecked(box, all(s, get)) },
		})
	}
	check("Known at start", anything, atlas.Feature.KnownFromStart, func(f *atlas.Feature, on bool) {
		f.Known, f.Secret = map[bool]atlas.Known{true: atlas.KnownYes, false: atlas.KnownNo}[on], f.Secret && !on
	})
	check("Secret", anything, func(f atlas.Feature) bool { return f.Secret }, func(f *atlas.Feature, on bool) { f.Secret = on })
	check("False rumour", isSite, func(f atlas.Feature) bool { return f.False }, func(f *atlas.Feature, on bool) { f.False = on })
	check("Closed", isPath, func(f atlas.Feature) bool { return f.Closed }, func(f *atlas.Feature, on bool) { f.Closed = on })
	check("Sea route", isPath, func(f atlas.Feature) bool { return f.Boat }, func(f *atlas.Feature, on bool) { f.Boat = on })
}

func (in *inspector) sync(d *desk.Desk) {
	selected := d.Selection.Features()
	setVisible(in.object, len(selected) > 0)
	if len(selected) == 0 {
		in.shown = nil
		return
	}
	title, standing := fmt.Sprintf("%d features", len(selected)), ""
	if f := selected[0]; len(selected) == 1 {
		title, standing = phrase.Sentence(cmp.Or(f.Key(), f.Word())), selection.Standing(d.Campaign(), f)
		if shown := d.Campaign().Tracing().Shown(f.ID); isPath(f) && len(shown) > 0 && (shown[0].Closed != f.Closed || shown[0].Speed != f.Speed) {
			standing = "The players do not know its present state"
		}
		title = strings.Join(slices.DeleteFunc(append([]string{title}, measures(d.Campaign(), f)...), func(part string) bool { return part == "" }), " · ")
	}
	setText(in.title, title, widget.MediumImportance)
	setText(in.standing, cmp.Or(standing, "A change here goes to all of them"), widget.HighImportance)
	maps := d.Campaign().MapNames()
	if slices.Equal(selected, in.shown) && slices.Equal(maps, in.maps) {
		return
	}
	in.shown, in.maps = selected, maps
	for _, r := range in.rows {
		applies := r.applies(selected)
		if r.label != nil {
			setVisible(r.label, applies)
		}
		setVisible(r.control, applies)
		if applies {
			r.fill(selected)
		}
	}
	relayout(in.ticks, in.form)
}
