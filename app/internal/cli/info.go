package cli

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

type infoJSON struct {
	Unit     atlas.Unit    `json:"unit"`
	Hex      figure        `json:"hex"`
	Frame    [4]figure     `json:"frame"`
	Maps     []string      `json:"maps"`
	Rules    string        `json:"rules"`
	Pace     string        `json:"pace"`
	Day      int           `json:"day"`
	Position *[2]figure    `json:"position"`
	Features []featureJSON `json:"features"`
}

type featureJSON struct {
	Kind     atlas.Kind     `json:"kind"`
	Name     string         `json:"name"`
	Tier     atlas.Tier     `json:"tier,omitempty"`
	Length   *figure        `json:"length,omitempty"`
	Position *[2]figure     `json:"position,omitempty"`
	Boat     bool           `json:"boat,omitempty"`
	Secret   bool           `json:"secret,omitempty"`
	False    bool           `json:"false_rumour,omitempty"`
	Standing atlas.Standing `json:"standing,omitempty"`
}

func infoCommand() *cobra.Command {
	view, asJSON := export.GM, false
	cmd := &cobra.Command{
		Use:     "info FILE",
		Short:   "List what is on the map, or on the players' tracing",
		Example: "  pathcrawl info marches.pathcrawl --view player",
		Args:    cobra.ExactArgs(1),
		RunE: refusing(func(cmd *cobra.Command, args []string) error {
			c, err := store.Open(args[0])
			if err != nil {
				return err
			}
			v, maps := c.PlayersView(), []string{c.Sheet().Name}
			if view == export.GM {
				v, maps = c.GMView(), c.MapNames()
			}
			info := describe(c, v, maps)
			if asJSON {
				return printJSON(cmd, info)
			}
			return printInfo(cmd.OutOrStdout(), v, info)
		}),
	}
	choiceFlag(cmd, &view, "view", "whose map to list", export.GM, export.Player)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	return cmd
}

func describe(c *campaign.Campaign, v campaign.View, maps []string) infoJSON {
	sheet := c.Sheet()
	info := infoJSON{
		Unit: sheet.Unit, Hex: figure(sheet.Grid.Size), Maps: maps, Features: []featureJSON{},
		Frame: [4]figure{figure(sheet.Frame.Min[0]), figure(sheet.Frame.Min[1]), figure(sheet.Frame.Max[0]), figure(sheet.Frame.Max[1])},
		Rules: c.Rules.Name(), Pace: string(c.Pace), Day: c.Days,
	}
	if len(v.Parties) > 0 {
		info.Position = new(position(v.Parties[0]))
	}
	for f := range v.Atlas.All() {
		entry := featureJSON{Kind: f.Kind, Name: f.Name, Tier: f.Tier, Boat: f.Boat, Secret: f.Secret, False: f.False, Standing: f.Standing}
		if f.Line != nil {
			entry.Length = new(figure(f.Line.Length()))
		} else if f.Area == nil {
			entry.Position = new(position(f.Point))
		}
		info.Features = append(info.Features, entry)
	}
	return info
}

func position(p [2]float64) [2]figure { return [2]figure{figure(p[0]), figure(p[1])} }

func printInfo(out io.Writer, v campaign.View, info infoJSON) error {
	sheet := v.Atlas.Sheet()
	short := func(value float64) string { return campaign.Figure(value, 1) }
	fmt.Fprintf(out, "%s: %s by %s %s, in hexes of %s\n", sheet.Name,
		short(sheet.Frame.Max[0]-sheet.Frame.Min[0]), short(sheet.Frame.Max[1]-sheet.Frame.Min[1]), sheet.Unit, campaign.Figure(sheet.Grid.Size, 3))
	fmt.Fprintf(out, "Rules %s, pace %s, %s travelled\n", info.Rules, info.Pace, campaign.Counted(float64(info.Day), 0, "day", "days"))
	for _, at := range v.Parties {
		fmt.Fprintf(out, "The party is at %s, in hex %s\n", route.Coordinates(at), sheet.Numbering().Name(sheet.Grid.At(at)))
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for f := range v.Atlas.All() {
		var tier, detail string
		if f.Tier != atlas.NoTier {
			tier = fmt.Sprintf("tier %d", f.Tier)
		}
		if f.Line != nil {
			detail = short(f.Line.Length()) + " " + string(sheet.Unit)
		} else if f.Area == nil {
			detail = "hex " + sheet.Numbering().Name(sheet.Grid.At(f.Point))
		}
		state := string(f.Standing)
		if f.Secret {
			state = "secret"
		} else if f.False {
			state = "false rumour"
		}
		fmt.Fprintf(table, "  %s\t%s\t%s\t%s\t%s\n", f.Word(), tier, f.Name, detail, state)
	}
	return table.Flush()
}
