package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/store"
)

type travelJSON struct {
	Day      int       `json:"day"`
	Position [2]figure `json:"position"`
	Arrived  bool      `json:"arrived"`
	Days     []dayJSON `json:"days"`
}

type dayJSON struct {
	Day        int      `json:"day"`
	Distance   figure   `json:"distance"`
	Checks     []int    `json:"checks"`
	Encounters []string `json:"encounters"`
	Found      []string `json:"found"`
}

func travelCommand() *cobra.Command {
	var (
		flags routeFlags
		days  int
		halt  bool
		seed  int64
	)
	cmd := &cobra.Command{
		Use:   "travel FILE [ROUTE]",
		Short: "Send the party along a route, or on with its journey, and trace what it finds",
		Example: `  pathcrawl travel marches.pathcrawl "to Old Mill" --from Oakford --days 1` + "\n" +
			`  pathcrawl travel marches.pathcrawl`,
		Args: cobra.MatchAll(cobra.RangeArgs(1, 2), func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("days") && days < 1 {
				return errors.New("--days must be 1 or more")
			}
			if len(args) == 1 && flags.request.From != "" {
				return errors.New("--from needs a ROUTE to go with it")
			}
			return nil
		}),
		RunE: refusing(func(cmd *cobra.Command, args []string) error {
			file := args[0]
			c, err := flags.open(file)
			if err != nil {
				return err
			}
			if cmd.Flags().Changed("seed") {
				c = c.WithSeed(uint64(seed))
			}
			if len(args) == 2 {
				if c, err = flags.setOut(c, args[1]); err != nil {
					return in(file, err)
				}
			}
			c, reports, err := c.Travel(days, halt)
			if err != nil {
				return in(file, err)
			}
			if err := store.Save(file, c); err != nil {
				return err
			}
			if flags.asJSON {
				return printJSON(cmd, travelled(c, reports))
			}
			printDays(cmd.OutOrStdout(), c, reports)
			return nil
		}),
	}
	flags.add(cmd)
	cmd.Flags().IntVar(&days, "days", 0, "stop after `N` days (default: at the route's end)")
	cmd.Flags().BoolVar(&halt, "halt", false, "on arrival, keep the rest of the day for the next route")
	cmd.Flags().Int64Var(&seed, "seed", 0, "restart the dice from `N`")
	return cmd
}

func (f *routeFlags) setOut(c *campaign.Campaign, words string) (*campaign.Campaign, error) {
	var planner campaign.Planner
	plan, err := f.plan(&planner, c, words)
	if err != nil {
		return nil, err
	}
	return planner.SetOut(c, plan)
}

func travelled(c *campaign.Campaign, reports []campaign.Report) travelJSON {
	party, _ := c.Party()
	t := travelJSON{Day: c.Days, Position: position(party.At), Arrived: party.Journey == nil}
	for _, r := range reports {
		day := dayJSON{
			Day: r.Day, Distance: figure(r.Distance), Encounters: append([]string{}, r.Encounters()...),
			Checks: append([]int{}, r.Checks...), Found: append([]string{}, r.Found...),
		}
		t.Days = append(t.Days, day)
	}
	return t
}

func printDays(out io.Writer, c *campaign.Campaign, reports []campaign.Report) {
	for _, r := range reports {
		fmt.Fprintf(out, "Day %d\n", r.Day)
		for _, e := range r.Events {
			fmt.Fprintf(out, "  %s\n", e.Text(c.Sheet().Unit))
		}
	}
	fmt.Fprintln(out, c.PartyStatus())
}
