package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"pathcrawl/app/internal/check"
)

func checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check FILE",
		Short: "List the slips in a map, one a line",
		Long: "List the slips in a map, one a line: a site that no way reaches, that cannot be spotted or that stands in water,\n" +
			"a path that just misses, a path over too much water for a bridge,\n" +
			"a known path to a secret site, and a name used twice. A sound map prints nothing.",
		Example: "  pathcrawl check marches.pathcrawl",
		Args:    cobra.ExactArgs(1),
		RunE: refusing(func(cmd *cobra.Command, args []string) error {
			_, c, err := openAtMap(cmd, args[0])
			if err != nil {
				return err
			}
			for _, finding := range check.Map(c) {
				fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", cellOrPoint(c.Sheet(), finding.At), finding.Text)
			}
			return nil
		}),
	}
}
