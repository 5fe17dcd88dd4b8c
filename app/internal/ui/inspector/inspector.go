package inspector

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/desk"
	"pathcrawl/app/internal/desk/selection"
	"pathcrawl/app/internal/generate/naming"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/ui/gallery"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo/atlas"
)

// The Inspector edits the selected features.
type Inspector struct {
	shell               kit.Shell
	Object, form, ticks *fyne.Container
	title, standing     *widget.Label
	rows                []inspectorRow
	crossings           *crossingList
	// shown, drawn and maps are the selection, its map and the names of the maps that the rows were last filled from.
	shown []atlas.Feature
	drawn *atlas.Atlas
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

// New makes an inspector, for Sync to fill.
func New(shell kit.Shell, kinds *gallery.Gallery) *Inspector {
	in := &Inspector{shell: shell, form: kit.Labelled(), ticks: container.NewGridWithColumns(2), title: kit.ClippedLabel(), standing: kit.ClippedLabel()}
	in.title.TextStyle.Bold = true
	in.names()
	in.key()
	in.roomNumber()
	in.leadsTo()
	in.kind(kinds)
	in.tier()
	in.style()
	in.checks()
	in.number("Sight range", func() string {
		sheet := shell.Desk().Campaign().Sheet()
		return fmt.Sprintf("%s %s", phrase.Figure(sheet.Ranges.Sight, 2), sheet.Unit)
	}, kit.IsSite, func(f *atlas.Feature) *float64 { return &f.Sight })
	in.number("Hex count", func() string { return "as drawn" }, kit.IsPath, func(f *atlas.Feature) *float64 { return &f.Hexes })
	in.number("Speed factor", func() string { return "1" }, kit.IsPath, func(f *atlas.Feature) *float64 { return &f.Speed })
	in.crossings = newCrossingList(shell)
	in.Object = container.NewVBox(in.title, in.standing, in.ticks, in.crossings.object, in.form)
	return in
}

func (in *Inspector) add(label string, control fyne.CanvasObject, applies func([]atlas.Feature) bool, fill func([]atlas.Feature)) {
	r := inspectorRow{widget.NewLabel(label), control, applies, fill}
	in.rows = append(in.rows, r)
	in.form.Objects = append(in.form.Objects, r.label, control)
}

// names adds the two names. Where the GM's is private, the rows say so, and what the players get in its place.
func (in *Inspector) names() {
	in.name("Name", "start typing", func(f *atlas.Feature) *string { return &f.Name })
	own := in.rows[len(in.rows)-1].label
	theirs := in.name("Players' name", "", func(f *atlas.Feature) *string { return &f.PlayerName })
	row := &in.rows[len(in.rows)-1]
	row.fill = func(s []atlas.Feature) {
		f := s[0]
		label, instead := "Name", "the same"
		if f.Kind.HasPrivateName() {
			label, instead = "GM's name", kit.IfElse(f.Number > 0, "they get only a number", "they get no name")
		}
		kit.SetText(own, label, widget.MediumImportance)
		theirs.SetPlaceHolder(instead)
		theirs.Fill(f.PlayerName)
	}
}

func (in *Inspector) name(label, placeholder string, of func(*atlas.Feature) *string) *kit.Field {
	entry := kit.NewField(in.shell.Canvas(), placeholder, func(text string) {
		in.shell.Desk().Selection.SetField(strings.ToLower(label), true, func(f *atlas.Feature) { *of(f) = text })
		in.shell.Sync()
	}).WithDie(in.shell, func(c *campaign.Campaign, dice *rand.Rand) string { return naming.Feature(c, in.shown[0], dice) })
	in.add(label, entry, func(s []atlas.Feature) bool { return len(s) == 1 }, func(s []atlas.Feature) { entry.Fill(*of(&s[0])) })
	return entry
}

// number is a field that takes effect when it is left, so that half of a mistyped figure never does.
func (in *Inspector) number(label string, usual func() string, applies func(atlas.Feature) bool, of func(*atlas.Feature) *float64) {
	entry, shown := kit.NewField(in.shell.Canvas(), "", nil), ""
	fill := func(s []atlas.Feature) {
		shown = ""
		if value := shared(s, func(f atlas.Feature) float64 { return *of(&f) }); value != 0 {
			shown = phrase.Figure(value, 4)
		}
		entry.SetPlaceHolder(usual())
		entry.Fill(shown)
	}
	entry.OnLeft = func(escaped bool) {
		d := in.shell.Desk()
		switch value, err := kit.ParseNumber(entry.Text); {
		case escaped || entry.Text == shown:
		case err != nil:
			d.Refuse(err)
		case value == 0 && strings.TrimSpace(entry.Text) != "":
			d.Refuse(fmt.Errorf("the %s must be more than zero: empty the field for the usual one", strings.ToLower(label)))
		default:
			d.Selection.SetField(strings.ToLower(label), false, func(f *atlas.Feature) { *of(f) = value })
		}
		fill(d.Selection.Features())
		in.shell.Sync()
	}
	in.add(label, entry, func(s []atlas.Feature) bool { return kit.All(s, applies) }, fill)
}

// shared is the value that all the features have, or else the zero value.
func shared[T comparable](features []atlas.Feature, of func(atlas.Feature) T) (value T) {
	if kit.All(features, func(f atlas.Feature) bool { return of(f) == of(features[0]) }) {
		value = of(features[0])
	}
	return value
}

func (in *Inspector) tier() {
	pick := kit.Handler(in.shell, func(t atlas.Tier) {
		in.shell.Desk().Selection.SetField("tier", false, func(f *atlas.Feature) { f.Tier = t })
	})
	tierRow := func(applies func([]atlas.Feature) bool, tiers []atlas.Tier, label func(atlas.Tier) string) {
		box := kit.NewDropDown(label, pick)
		in.add("Tier", box.Select, applies, func(s []atlas.Feature) {
			// One is added so that "no tier" can be told from "mixed".
			box.Set(tiers, shared(s, func(f atlas.Feature) atlas.Tier { return f.Tier + 1 })-1)
		})
	}
	tierRow(func(s []atlas.Feature) bool { return kit.All(s, kit.IsPath) }, kit.AllTiers(), kit.PathTierLabel)
	tierRow(func(s []atlas.Feature) bool {
		return !kit.All(s, kit.IsPath) && !kit.All(s, kit.IsSite) && kit.All(s, func(f atlas.Feature) bool { return kit.IsSite(f) || kit.IsPath(f) })
	}, kit.AllTiers(), func(t atlas.Tier) string {
		return kit.SiteTierLabel(t) + ", and " + atlas.Feature{Kind: atlas.Path, Tier: t}.Word() + "s"
	})
	tierRow(func(s []atlas.Feature) bool { return kit.All(s, kit.IsSite) }, kit.AllTiers(), kit.SiteTierLabel)
	tierRow(func(s []atlas.Feature) bool {
		return kit.All(s, func(f atlas.Feature) bool {
			return f.Kind == atlas.River || f.Kind.IsBarrier() || f.Kind == atlas.Realm || f.IsGround() && f.Kind != atlas.Land
		})
	}, []atlas.Tier{atlas.Major, atlas.NoTier}, func(t atlas.Tier) string {
		return map[atlas.Tier]string{atlas.Major: "Major", atlas.NoTier: "Lesser"}[t]
	})
}

func (in *Inspector) checks() {
	check := func(label string, applies, get func(atlas.Feature) bool, set func(*atlas.Feature, bool)) {
		box := widget.NewCheck(label, kit.Handler(in.shell, func(on bool) {
			in.shell.Desk().Selection.SetField(strings.ToLower(label)+" mark", false, func(f *atlas.Feature) { set(f, on) })
		}))
		in.ticks.Add(box)
		in.rows = append(in.rows, inspectorRow{
			control: box, applies: func(s []atlas.Feature) bool { return kit.All(s, applies) },
			fill: func(s []atlas.Feature) { kit.SetChecked(box, kit.All(s, get)) },
		})
	}
	check("Known at start", kit.IsAny, atlas.Feature.KnownFromStart, func(f *atlas.Feature, on bool) {
		f.Known, f.Secret = kit.IfElse(on, atlas.KnownYes, atlas.KnownNo), f.Secret && !on
	})
	check("Secret", kit.IsAny, func(f atlas.Feature) bool { return f.Secret }, func(f *atlas.Feature, on bool) { f.Secret = on })
	check("False rumour", kit.IsSite, func(f atlas.Feature) bool { return f.False }, func(f *atlas.Feature, on bool) { f.False = on })
	check("Closed", kit.IsPath, func(f atlas.Feature) bool { return f.Closed }, func(f *atlas.Feature, on bool) { f.Closed = on })
	check("Locked", func(f atlas.Feature) bool { return f.Kind == atlas.Door }, atlas.Feature.IsLocked, func(f *atlas.Feature, on bool) { f.Closed = on })
	check("Sea route", kit.IsPath, func(f atlas.Feature) bool { return f.Boat }, func(f *atlas.Feature, on bool) { f.Boat, f.Ferry = on, f.Ferry && !on })
	check("Ferry", kit.IsPath, func(f atlas.Feature) bool { return f.Ferry }, func(f *atlas.Feature, on bool) { f.Ferry, f.Boat = on, f.Boat && !on })
}

// Sync shows the selection, or hides the inspector if there is none.
func (in *Inspector) Sync(d *desk.Desk) {
	selected := d.Selection.Features()
	kit.SetVisible(in.Object, len(selected) > 0)
	if len(selected) == 0 {
		in.shown = nil
		return
	}
	title, standing := fmt.Sprintf("%d features", len(selected)), ""
	if f := selected[0]; len(selected) == 1 {
		title, standing = phrase.Sentence(cmp.Or(f.Key(), f.Word())), selection.Standing(d.Campaign(), f)
		if shown := d.Campaign().Tracing().Shown(f.ID); (kit.IsPath(f) || f.Kind == atlas.Door) && len(shown) > 0 && (shown[0].Closed != f.Closed || shown[0].Speed != f.Speed) {
			standing = "The players do not know its present state"
		}
		title = strings.Join(slices.DeleteFunc(append([]string{title}, measures(d.Campaign(), f)...), func(part string) bool { return part == "" }), " · ")
	}
	kit.SetText(in.title, title, widget.MediumImportance)
	kit.SetText(in.standing, cmp.Or(standing, "A change here goes to all of them"), widget.HighImportance)
	maps := d.Campaign().MapNames()
	if slices.Equal(selected, in.shown) && d.Campaign().Atlas() == in.drawn && slices.Equal(maps, in.maps) {
		return
	}
	in.shown, in.drawn, in.maps = selected, d.Campaign().Atlas(), maps
	in.crossings.fill(d.Campaign(), selected)
	for _, r := range in.rows {
		applies := r.applies(selected)
		if r.label != nil {
			kit.SetVisible(r.label, applies)
		}
		kit.SetVisible(r.control, applies)
		if applies {
			r.fill(selected)
		}
	}
	kit.Relayout(in.ticks, in.form, in.Object)
}
