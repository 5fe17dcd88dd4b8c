package inspector

import (
	"slices"

	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/ui/gallery"
	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo/atlas"
)

// widestKind keeps a long name of the GM's own from widening the panel.
const widestKind = 150

// sameShape reports whether a feature of one kind could be turned into the other.
func sameShape(table *atlas.KindTable, a, b atlas.Kind) bool {
	family := func(k atlas.Kind) [9]bool {
		return [9]bool{table.IsGround(k), k.IsFloor(), k.IsWay(), k.IsBarrier(), k.IsDoorway(), k == atlas.Stairs, k.IsLine(), k == atlas.Realm, k == atlas.Ornament}
	}
	return family(a) == family(b)
}

// retypable is the part of a selection whose kind can be changed at once: all of it if it has one
// shape, or else its sites, since a box round sites takes in the paths between them.
func retypable(table *atlas.KindTable, features []atlas.Feature) []atlas.Feature {
	if kit.All(features, func(f atlas.Feature) bool { return sameShape(table, f.Kind, features[0].Kind) }) {
		return features
	}
	return slices.DeleteFunc(slices.Clone(features), func(f atlas.Feature) bool { return table.Class(f.Kind) != atlas.SiteClass })
}

// kindsFor lists the kinds that a selection could be given, and the one that it has unless it is mixed.
func kindsFor(table *atlas.KindTable, selected []atlas.Feature) (kinds []atlas.Kind, current atlas.Kind) {
	changing := retypable(table, selected)
	if len(changing) == 0 {
		return nil, ""
	}
	kinds = slices.DeleteFunc(table.All(), func(k atlas.Kind) bool { return !sameShape(table, k, changing[0].Kind) })
	return kinds, shared(changing, func(f atlas.Feature) atlas.Kind { return f.Kind })
}

// kind adds two rows, of which one shows: the gallery for grounds and sites, and a short list for the rest.
func (in *Inspector) kind(pictured *gallery.Gallery) {
	retype := func(k atlas.Kind) {
		selection := in.shell.Desk().Selection
		changing := retypable(pictured.Table(), selection.Features())
		selection.SetField("kind", false, func(f *atlas.Feature) {
			if slices.Contains(changing, *f) {
				*f = f.As(k)
			}
		})
	}
	offers := func(inGallery bool) func([]atlas.Feature) bool {
		return func(s []atlas.Feature) bool {
			table := pictured.Table()
			kinds, _ := kindsFor(table, s)
			return len(kinds) > 1 && inGallery == slices.ContainsFunc(kinds, func(k atlas.Kind) bool { return table.Class(k) != atlas.FixedClass })
		}
	}

	list := kit.NewDropDown(kit.KindLabel, kit.Handler(in.shell, retype))
	in.add("Kind", list.Select, offers(false), func(s []atlas.Feature) { list.Set(kindsFor(pictured.Table(), s)) })

	button := kit.NewButton(in.shell, "", kit.Saying("Choose another kind by its picture."), in.shell.Callback(func() {
		if kinds, current := kindsFor(pictured.Table(), in.shell.Desk().Selection.Features()); len(kinds) > 0 {
			pictured.Ask(gallery.Question{Title: "Change the kind", Kinds: kinds, Current: current, Picked: retype})
		}
	}))
	button.Icon, button.IconPlacement, button.Alignment = theme.GridIcon(), widget.ButtonIconTrailingText, widget.ButtonAlignLeading
	in.add("Kind", button, offers(true), func(s []atlas.Feature) {
		_, current := kindsFor(pictured.Table(), s)
		kit.SetButton(button, kit.IfElse(current == "", list.PlaceHolder, kit.FitWidth(kit.KindLabel(current), widestKind)), widget.MediumImportance)
	})
}
