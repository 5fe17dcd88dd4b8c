package commands

import (
	"slices"
	"testing"

	"pathcrawl/app/internal/ui/kit"
	"pathcrawl/app/internal/ui/menus"
)

func TestASearchForgivesOrderAndCaseAndPutsTheBestFirst(t *testing.T) {
	actions := []kit.Action{
		{Name: "Export the GM's map…", Section: menus.FileExport},
		{Name: "Reveal brush", Section: menus.ToolsAll},
		{Name: "Terrain", Section: menus.ToolsAll},
		{Name: "Hide it", Submenu: "The bought map", Section: menus.MapPicture},
		{Name: "Reveal", Section: menus.PlayReveal},
	}
	for typed, want := range map[string][]string{
		"reveal":       {"Reveal", "Reveal brush"},
		"MAP  gms exp": {"Export the GM's map…"},
		"gm’s":         {"Export the GM's map…"},
		"bought hide":  {"Hide it"},
		"port":         {"Export the GM's map…"},
		"forest":       {"Terrain"},
		"reveal zebra": nil,
		" ":            {"Export the GM's map…", "Reveal brush", "Terrain", "Hide it", "Reveal"},
	} {
		var got []string
		for _, a := range matching(actions, typed) {
			got = append(got, a.Name)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q found %q, not %q", typed, got, want)
		}
	}
}
