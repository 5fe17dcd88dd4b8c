package inspector

import (
	"slices"

	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/geo/atlas"
)

func architectureLabel(a atlas.Architecture) string {
	return map[atlas.Architecture]string{
		"": "As the theme has them", atlas.Tiled: "Tiled roofs and spires", atlas.Domed: "Flat roofs and domes",
		atlas.Timber: "Timber halls", atlas.Modular: "A colony's modules",
	}[a]
}

// buildings adds the row for how a realm's sites are drawn.
func (in *Inspector) buildings() {
	box := kit.NewDropDown(architectureLabel, kit.Handler(in.shell, func(a atlas.Architecture) {
		in.shell.Desk().Selection.SetField("buildings", false, func(f *atlas.Feature) { f.Buildings = a })
	}))
	tip := kit.Saying("How the towns and other sites within the realm are drawn.")
	in.add("Buildings", kit.Explained(in.shell, box.Select, tip), allOfKind(atlas.Realm), func(s []atlas.Feature) {
		const mixed = "mixed"
		shown := s[0].Buildings
		if !kit.All(s, func(f atlas.Feature) bool { return f.Buildings == shown }) {
			shown = mixed
		}
		box.Set(slices.Insert(atlas.Architectures(), 0, ""), shown)
	})
}
