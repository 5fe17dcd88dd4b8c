package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/ownkinds"
	"pathcrawl/geo/atlas"
)

type kindsJSON struct {
	Kinds []kindJSON `json:"kinds"`
}

type kindJSON struct {
	Name    atlas.Kind  `json:"name"`
	Class   atlas.Class `json:"class"`
	Own     bool        `json:"own"`
	Like    atlas.Kind  `json:"like,omitempty"`
	Colour  string      `json:"colour,omitempty"`
	Drawing atlas.Kind  `json:"drawing,omitempty"`
	Symbols int         `json:"symbols,omitempty"`
	Speed   float64     `json:"speed,omitempty"`
	Dry     bool        `json:"dry,omitempty"`
	Barren  *bool       `json:"barren,omitempty"`
}

func listKinds(cmd *cobra.Command, c *campaign.Campaign, asJSON bool) error {
	out, table := cmd.OutOrStdout(), c.Kinds()
	var listed kindsJSON
	builtIn := map[atlas.Class][]string{}
	for _, kind := range table.All() {
		row := table.Row(kind)
		if kind == atlas.Plains {
			row.Class = atlas.TerrainClass
		}
		own, isOwn := table.OwnKind(kind)
		if row.Class == atlas.FixedClass {
			continue
		}
		if !isOwn {
			builtIn[row.Class] = append(builtIn[row.Class], string(kind))
		}
		listed.Kinds = append(listed.Kinds, kindJSON{kind, row.Class, isOwn, row.Like, row.Colour, own.Drawing, len(own.Symbols), own.Speed, row.Dry, row.Barren})
	}
	if asJSON {
		return printJSON(cmd, listed)
	}
	for _, class := range []atlas.Class{atlas.TerrainClass, atlas.SiteClass} {
		fmt.Fprintf(out, "Built-in %ss: %s\n", class, strings.Join(slices.Sorted(slices.Values(builtIn[class])), ", "))
	}
	if len(table.Own()) == 0 {
		fmt.Fprintln(out, "None of your own yet: make one with --add NAME --like KIND")
	}
	for _, own := range table.Own() {
		fmt.Fprintf(out, "%s (%s; %d drawn)\n", own.Name, ownkinds.Describe(own), ownkinds.Uses(c, own.Name))
	}
	return nil
}
