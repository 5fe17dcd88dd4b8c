package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/atlas"
	samples "pathcrawl/sample-maps"
)

func newCommand(env Environment) *cobra.Command {
	var (
		flags  newMapFlags
		sample string
		size   string
	)
	cmd := &cobra.Command{
		Use:   "new FILE",
		Short: "Start a campaign, empty or from a sample, or add an empty map to one",
		Example: "  pathcrawl new marches.pathcrawl --sample greywater\n  pathcrawl new isles.pathcrawl --hex 10 --unit km\n" +
			`  pathcrawl new marches.pathcrawl --add --map Cellar --setting dungeon --at "Wayside Inn"`,
		Args: cobra.MatchAll(cobra.ExactArgs(1), flags.check, func(cmd *cobra.Command, _ []string) error {
			if _, named := namedMap(cmd); flags.add && !named {
				return errors.New("--add needs a name for the new map: give it with --map NAME")
			}
			return nil
		}),
		RunE: refusing(func(cmd *cobra.Command, args []string) error {
			file, c, err := flags.open(args[0])
			if err != nil {
				return err
			}
			if name, _ := namedMap(cmd); flags.changed("sample") {
				c, err = store.OpenSample(sample, env.Seed())
			} else {
				sheet := flags.blank(cmp.Or(name, disk.TitleOf(file.path)))
				if flags.changed("size") {
					if sheet, err = resized(sheet, size); err != nil {
						return usageError{err}
					}
				}
				c, err = flags.withMap(c, sheet, env.Seed)
			}
			if err != nil {
				return inFile(file.path, err)
			}
			if err := file.save(c); err != nil {
				return err
			}
			done := "Made"
			setIf(flags.add, &done, "Added to")
			fmt.Fprintf(cmd.OutOrStdout(), "%s %s: %s\n", done, file.path, c.Sheet().Name)
			return nil
		}),
	}
	cmd.Flags().StringVar(&sample, "sample", "", "start from the sample of this `NAME`: "+strings.Join(samples.Names(), ", "))
	cmd.Flags().StringVar(&size, "size", "", "the map's `WIDTH,HEIGHT` in its unit, like 200,120 (default: 25 cells by 17½ in a region)")
	flags.addTo(cmd, "6, or 50 ft in a town and 10 ft in a dungeon", "add a map to FILE")
	withMapFlag(cmd, "the new map's `NAME` (default: from FILE)")
	for _, other := range []string{"size", "hex", "unit", "setting", "grid", "map", "add"} {
		cmd.MarkFlagsMutuallyExclusive("sample", other)
	}
	return cmd
}

// resized is a blank sheet with the frame that --size asks for.
func resized(blank atlas.Sheet, size string) (atlas.Sheet, error) {
	across, down, _ := strings.Cut(size, ",")
	width, widthErr := parseDistance(across, blank)
	height, heightErr := parseDistance(down, blank)
	if widthErr != nil || heightErr != nil {
		return blank, fmt.Errorf(`%q is not a size: give the width and the height, above zero, like 200,120 or "300 km,200 km"`, size)
	}
	sheet, err := campaign.SheetOfSize(blank.Name, blank.Setting, blank.Unit, width, height, blank.Grid.Size)
	return sheet.WithShape(blank.Grid.Shape), err
}
