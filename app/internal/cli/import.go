package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/exchange"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/atlas"
)

type importFlags struct {
	sheetFlags
	out, distance         string
	planar, lonlat, trace bool
	seed                  func() uint64
}

// A target is where an import goes.
type target struct {
	// campaign is nil if a new one is made.
	campaign *campaign.Campaign
	// name is that of --map, or empty. Exists is set if the campaign is open at a map of that name.
	name   string
	exists bool
}

func importCommand(env Environment) *cobra.Command {
	f := importFlags{seed: env.Seed}
	cmd := &cobra.Command{
		Use:   "import SOURCE... -o FILE",
		Short: "Make a campaign from GeoJSON, Azgaar, Text Mapper, a picture or random tables, or add to one",
		Example: "  pathcrawl import coast.geojson towns.geojson -o ireland.pathcrawl\n" +
			"  pathcrawl import chania-full.json -o chania.pathcrawl\n" +
			"  pathcrawl import depths.txt --hex 5 -o depths.pathcrawl\n" +
			"  pathcrawl import encounters.md --add -o marches.pathcrawl\n" +
			"  pathcrawl import roads.geojson --planar --add -o marches.pathcrawl\n" +
			"  pathcrawl import module.jpg --distance 120 -o module.pathcrawl\n" +
			"  pathcrawl import crypt.png --distance 300 --setting dungeon --add --map Crypt -o module.pathcrawl",
		Args: cobra.MatchAll(cobra.MinimumNArgs(1), f.check),
		RunE: refusing(f.run),
	}
	outputFlag(cmd, &f.out, "the campaign `FILE` to write")
	f.addTo(cmd, "the source's own, or what suits the map", "add to FILE, keeping its frames, grids and projections")
	withMapFlag(cmd, "the map's `NAME`; with --add, one that FILE has, or else a new one")
	flags := cmd.Flags()
	flags.BoolVar(&f.planar, "planar", false, "coordinates are map units, x east and y north")
	flags.BoolVar(&f.lonlat, "lonlat", false, "coordinates are degrees")
	flags.StringVar(&f.distance, "distance", "", "the `WIDTH` that a picture covers: a number in the map's unit, or like \"300 ft\"")
	flags.BoolVar(&f.trace, "trace", false, "only trace over the picture, and never show it to the players")
	cmd.MarkFlagsMutuallyExclusive("planar", "lonlat", "distance")
	return cmd
}

func outputFlag(cmd *cobra.Command, path *string, usage string) {
	cmd.Flags().StringVarP(path, "output", "o", "", usage)
	_ = cmd.MarkFlagRequired("output") // fails only for a flag that does not exist
}

func (f *importFlags) run(cmd *cobra.Command, paths []string) error {
	if f.changed("hex") && f.size == 0 {
		return in(f.out, errors.New("the hex size is 0, and must be more than that"))
	}
	if slices.ContainsFunc(paths, func(path string) bool { return disk.Same(path, f.out) }) {
		return in(f.out, errors.New("the campaign would replace its own source: give -o another name"))
	}
	file, c, err := f.open(f.out)
	if err != nil {
		return err
	}
	to := target{campaign: c}
	if to.name, _ = namedMap(cmd); c != nil {
		if i, err := c.FindMap(to.name); err == nil {
			to.campaign, to.exists = c.WithOpen(i), true
		}
	}
	sources, err := store.ReadSources(paths, encodingOf(cmd))
	if err != nil {
		return err
	}
	c, summary, err := f.take(sources, to)
	if err != nil {
		return err
	}
	if err := file.save(c); err != nil {
		return err
	}
	if to.campaign != nil && len(c.MapIDs()) > len(to.campaign.MapIDs()) {
		fmt.Fprintf(cmd.OutOrStdout(), "Added to %s: %s\n", f.out, c.Sheet().Name)
	}
	fmt.Fprint(cmd.OutOrStdout(), summary)
	return nil
}

// take imports the sources as what the flags say that they are, or else as what they hold.
func (f *importFlags) take(sources []exchange.Source, to target) (_ *campaign.Campaign, summary string, err error) {
	// A picture among other files is a wrong call, which takePicture explains.
	if f.changed("distance") || f.trace || slices.ContainsFunc(sources, isPicture) {
		return f.takePicture(sources, to)
	}
	switch kind, err := store.KindOf(sources); {
	case err != nil:
		return nil, "", err
	case kind == store.PictureFile:
		return f.takePicture(sources, to)
	case kind == store.TablesFile && !f.planar && !f.lonlat:
		return f.takeTables(sources, to)
	default:
		return f.takeFeatures(sources, to)
	}
}

// takeTables starts a campaign with a blank map, if there is none to keep the tables in.
func (f *importFlags) takeTables(sources []exchange.Source, to target) (_ *campaign.Campaign, summary string, err error) {
	c := to.campaign
	if c == nil {
		c, err = campaign.New(f.ruled(f.blank(cmp.Or(to.name, store.TitleOf(f.out)))), f.seed())
	} else {
		err = f.onlyForNew(c, "hex", "unit", "setting", "grid", "at")
	}
	if err != nil {
		return nil, "", err
	}
	return takeTables(sources, c)
}

// takeFeatures imports a map's features. With --add and no --map, it goes on the party's map.
func (f *importFlags) takeFeatures(sources []exchange.Source, to target) (_ *campaign.Campaign, summary string, err error) {
	c, o := to.campaign, exchange.Options{Unit: f.unit, Hex: f.size, Name: store.TitleOf(f.out)}
	setIf(f.planar, &o.Coordinates, exchange.Planar)
	setIf(f.lonlat, &o.Coordinates, exchange.LonLat)
	if c != nil && (to.exists || to.name == "") {
		if err := f.onlyForNew(c, "hex", "unit", "setting", "grid", "at"); err != nil {
			return nil, "", err
		}
		o.Onto = new(c.Sheet())
	} else if f.setting() != atlas.RegionMap {
		o.Usual = new(f.blank(""))
	}
	result, err := exchange.Import(sources, o)
	if err != nil {
		return nil, "", err
	}
	if o.Onto == nil {
		sheet := result.Sheet
		setIf(to.name != "", &sheet.Name, phrase.OneLine(to.name))
		if f.changed("setting") && f.setting() != sheet.Setting {
			sheet = campaign.SheetFor(sheet.Name, f.setting(), sheet.Unit, sheet.Frame, sheet.Grid.Size)
			setIf(sheet.Grid.Shape == result.Sheet.Grid.Shape, &sheet.Grid, result.Sheet.Grid)
			sheet.Seed, sheet.Globe = result.Sheet.Seed, result.Sheet.Globe
		}
		if c, err = f.withMap(c, f.ruled(sheet), f.seed); err != nil {
			return nil, "", in(f.out, err)
		}
	}
	c, _, err = c.Add(result.Features...)
	return c, result.Summary(), in(f.out, err)
}
