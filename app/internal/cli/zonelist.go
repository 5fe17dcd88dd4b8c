package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/zones"
)

type zonesJSON struct {
	Zones []zoneJSON `json:"zones"`
}

type zoneJSON struct {
	Name    string          `json:"name"`
	Ground  bool            `json:"ground,omitempty"`
	Realm   bool            `json:"realm,omitempty"`
	Die     int             `json:"die,omitempty"`
	Dry     bool            `json:"dry,omitempty"`
	Watered bool            `json:"watered,omitempty"`
	Next    []encounterJSON `json:"next"`
}

type encounterJSON struct {
	What      string `json:"what"`
	Surprised bool   `json:"surprised"`
}

func (f zoneFlags) print(cmd *cobra.Command, c *campaign.Campaign, all []campaign.Zone) error {
	if f.json {
		out := zonesJSON{Zones: []zoneJSON{}}
		for _, z := range all {
			next := []encounterJSON{}
			for _, e := range zones.Upcoming(c, z, f.next) {
				next = append(next, encounterJSON(e))
			}
			out.Zones = append(out.Zones, zoneJSON{z.Title(), z.Area == nil, z.Realm, z.Die, z.IsDry(c.Kinds()), z.Watered, next})
		}
		return printJSON(cmd, out)
	}
	for _, z := range all {
		fmt.Fprintf(cmd.OutOrStdout(), "%s (%s)\n", z.Title(), zones.Summary(c, z))
		for i, e := range zones.Upcoming(c, z, f.next) {
			setIf(e.Surprised, &e.What, e.What+", surprised")
			fmt.Fprintf(cmd.OutOrStdout(), "  %d) %s\n", i+1, e.What)
		}
	}
	return nil
}
