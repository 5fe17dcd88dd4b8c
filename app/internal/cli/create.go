package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/exchange"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/atlas"
	samples "pathcrawl/sample-maps"
)

func unitFlag(cmd *cobra.Command, unit *atlas.Unit) {
	choiceFlag(cmd, unit, "unit", "the map's unit", atlas.Miles, atlas.Kilometres, atlas.Feet, atlas.Metres)
}

func refuseToReplace(file string, force bool, other string) error {
	if disk.Exists(file) && !force {
		return fmt.Errorf("%s: the file exists already: use another name,%s or --force to replace it", file, other)
	}
	return nil
}

func newCommand(env Environment) *cobra.Command {
	var (
		sample  string
		hexSize float64
		unit    = atlas.Miles
		force   bool
	)
	cmd := &cobra.Command{
		Use:     "new FILE",
		Short:   "Start a campaign, empty or from a sample",
		Example: "  pathcrawl new marches.pathcrawl --sample greywater\n  pathcrawl new isles.pathcrawl --hex 10 --unit km",
		Args:    cobra.ExactArgs(1),
		RunE: refusing(func(cmd *cobra.Command, args []string) error {
			file := args[0]
			err := refuseToReplace(file, force, "")
			if err != nil {
				return err
			}
			var c *campaign.Campaign
			if cmd.Flags().Changed("sample") {
				c, err = store.OpenSample(sample, env.Seed())
			} else {
				c, err = campaign.New(campaign.BlankSheet(store.TitleOf(file), unit, hexSize), env.Seed())
			}
			if err != nil {
				return in(file, err)
			}
			if err := store.Save(file, c); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Made %s: %s\n", file, c.Sheet().Name)
			return nil
		}),
	}
	cmd.Flags().StringVar(&sample, "sample", "", "start from the sample of this `NAME`: "+strings.Join(samples.Names(), ", "))
	cmd.Flags().Float64Var(&hexSize, "hex", 6, "the hex `SIZE`, from flat to flat, in the map's unit")
	unitFlag(cmd, &unit)
	cmd.Flags().BoolVar(&force, "force", false, "replace FILE if it exists")
	cmd.MarkFlagsMutuallyExclusive("sample", "hex")
	cmd.MarkFlagsMutuallyExclusive("sample", "unit")
	return cmd
}

func importCommand(env Environment) *cobra.Command {
	var (
		file                       string
		options                    exchange.Options
		planar, lonlat, add, force bool
	)
	cmd := &cobra.Command{
		Use:     "import SOURCE... -o FILE",
		Short:   "Make a campaign from GeoJSON or Azgaar's Full JSON, or add to one",
		Example: "  pathcrawl import coast.geojson towns.geojson -o ireland.pathcrawl\n  pathcrawl import chania-full.json -o chania.pathcrawl\n  pathcrawl import roads.geojson --planar --add -o marches.pathcrawl",
		Args:    cobra.MinimumNArgs(1),
		RunE: refusing(func(cmd *cobra.Command, sources []string) error {
			if cmd.Flags().Changed("hex") && options.Hex == 0 {
				return in(file, errors.New("the hex size is 0, and must be more than that"))
			}
			if planar {
				options.Coordinates = exchange.Planar
			} else if lonlat {
				options.Coordinates = exchange.LonLat
			}
			for _, source := range sources {
				if disk.Same(source, file) {
					return in(file, errors.New("the campaign would replace its own source: give -o another name"))
				}
			}
			var onto *campaign.Campaign
			err := refuseToReplace(file, force || add, " --add to add to it,")
			if add {
				onto, err = store.Open(file)
			}
			if err != nil {
				return err
			}
			options.Name = store.TitleOf(file)
			c, summary, err := store.Import(sources, onto, options, env.Seed())
			if err != nil {
				return err
			}
			if err := store.Save(file, c); err != nil {
				return err
			}
			fmt.Fprint(cmd.OutOrStdout(), summary)
			return nil
		}),
	}
	outputFlag(cmd, &file, "the campaign `FILE` to write")
	cmd.Flags().Float64Var(&options.Hex, "hex", 0, "the hex `SIZE`, in the map's unit (default: the source's own, or 6, or what suits Azgaar's map)")
	unitFlag(cmd, &options.Unit)
	cmd.Flags().BoolVar(&planar, "planar", false, "coordinates are map units, x east and y north")
	cmd.Flags().BoolVar(&lonlat, "lonlat", false, "coordinates are degrees")
	cmd.Flags().BoolVar(&add, "add", false, "add to FILE, keeping its frame, grid and projection")
	cmd.Flags().BoolVar(&force, "force", false, "replace FILE if it exists")
	cmd.MarkFlagsMutuallyExclusive("planar", "lonlat")
	for _, other := range []string{"force", "hex", "unit"} {
		cmd.MarkFlagsMutuallyExclusive("add", other)
	}
	return cmd
}

func outputFlag(cmd *cobra.Command, path *string, usage string) {
	cmd.Flags().StringVarP(path, "output", "o", "", usage)
	_ = cmd.MarkFlagRequired("output") // fails only for a flag that does not exist
}
