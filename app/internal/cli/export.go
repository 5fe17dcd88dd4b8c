package cli

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/store"
	"pathcrawl/render"
)

func exportCommand() *cobra.Command {
	var (
		out           string
		view          = export.Player
		hexes, legend bool
		style, crop   string
		rotate        = "0"
		turns         = []string{"0", "90", "180", "270"}
		options       render.PictureOptions
	)
	cmd := &cobra.Command{
		Use:   "export FILE -o OUT",
		Short: "Write the players' tracing, or another view, as PNG or GeoJSON",
		Example: "  pathcrawl export marches.pathcrawl -o players.png\n" +
			"  pathcrawl export marches.pathcrawl -o gm.png --view gm --hexes --width 4000",
		Args: cobra.MatchAll(cobra.ExactArgs(1), func(cmd *cobra.Command, _ []string) error {
			if cmd.Flags().Changed("width") && options.Width < 1 {
				return errors.New("--width must be a number of pixels above zero")
			}
			return nil
		}),
		RunE: refusing(func(cmd *cobra.Command, args []string) error {
			c, err := store.Open(args[0])
			if err != nil {
				return err
			}
			if disk.Same(args[0], out) {
				return in(out, errors.New("the export would replace the campaign: give -o another name"))
			}
			options.Turn = slices.Index(turns, rotate)
			// An interrupted export takes its temporary file away with it.
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			scene := export.Scene(c, view, hexes)
			scene.Legend = legend
			if style != "" && view != export.Grid {
				scene.Style = map[string]render.Style{"watercolour": render.Watercolour, "tracing": render.Tracing, "ink": render.Ink}[style]
			}
			switch box := &scene.Crop; crop {
			case "frame":
			case "known":
				*box = export.KnownPart(c.PlayersView())
			default:
				if _, err := fmt.Sscanf(crop, "%g,%g,%g,%g", &box.Min[0], &box.Min[1], &box.Max[0], &box.Max[1]); err != nil {
					return errors.New("--crop takes frame, known or WEST,SOUTH,EAST,NORTH")
				}
			}
			if err := export.Write(ctx, out, scene, options); err != nil {
				return err
			}
			fmt.Fprintln(cmd.OutOrStdout(), "Wrote", out)
			return nil
		}),
	}
	outputFlag(cmd, &out, "the file to write, `OUT`: a .png or a .geojson")
	choiceFlag(cmd, &view, "view", "what to show", export.Player, export.GM, export.Blank, export.Grid)
	choiceFlag(cmd, &rotate, "rotate", "degrees to turn the picture clockwise", turns...)
	cmd.Flags().IntVar(&options.Width, "width", 0, "the picture's width in pixels, `PX` (default about 2400)")
	cmd.Flags().BoolVar(&hexes, "hexes", false, "lay the numbered hexes over the picture")
	choiceFlag(cmd, &style, "style", "how to draw it (default by view)", "watercolour", "tracing", "ink")
	cmd.Flags().BoolVar(&legend, "legend", false, "add a key to the symbols")
	cmd.Flags().StringVar(&crop, "crop", "frame", "the `PART` to show: frame, known or WEST,SOUTH,EAST,NORTH")
	return cmd
}
