package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/store"
	"pathcrawl/rules"
)

type travelJSON struct {
	Day      int       `json:"day"`
	Position [2]figure `json:"position"`
	Arrived  bool      `json:"arrived"`
	Days     []dayJSON `json:"days"`
	// Believed is where a lost party thinks that it is.
	Believed *[2]figure `json:"believed,omitempty"`
	Rations  int        `json:"rations"`
	Water    int        `json:"water"`
}

type dayJSON struct {
	Day        int      `json:"day"`
	Distance   figure   `json:"distance"`
	Checks     []int    `json:"checks"`
	Encounters []string `json:"encounters"`
	Found      []string `json:"found"`
	Met        []string `json:"met"`
	Log        []string `json:"log"`
}

func travelCommand() *cobra.Command {
	var (
		flags routeFlags
		day   dayFlags
		group string
		seed  int64
	)
	cmd := &cobra.Command{
		Use:   "travel FILE [ROUTE]",
		Short: "Send the party along a route, or on with its journey, and trace what it finds",
		Example: `  pathcrawl travel marches.pathcrawl "to Old Mill" --from Oakford --days 1` + "\n" +
			`  pathcrawl travel marches.pathcrawl` + "\n" +
			`  pathcrawl travel marches.pathcrawl --town 3`,
		Args: cobra.MatchAll(cobra.RangeArgs(1, 2), func(_ *cobra.Command, args []string) error {
			if len(args) == 1 && flags.request.From != "" {
				return errors.New("--from needs a ROUTE to go with it")
			}
			return day.check(len(args) == 2)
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
			if group != "" {
				i, err := c.Group(group)
				if err != nil {
					return in(file, err)
				}
				c = c.WithActive(i)
			}
			if len(args) == 2 {
				if c, err = flags.setOut(c, args[1]); err != nil {
					return in(file, err)
				}
			}
			if c, err = day.adjust(c); err != nil {
				return in(file, err)
			}
			party, _ := c.Party()
			choices, err := readChoices(day.choices, party.Company)
			if err != nil {
				return err
			}
			c, reports, err := day.play(c, choices, cmd.ErrOrStderr())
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
	day.add(cmd)
	cmd.Flags().StringVar(&group, "group", "", "make the group of this `NAME` the one that travels")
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
	t.Rations, t.Water = party.Company.Rations, party.Company.Water
	if party.Lost != nil {
		t.Believed = new(position(party.Believed()))
	}
	for _, r := range reports {
		day := dayJSON{
			Day: r.Day, Distance: figure(r.Distance), Encounters: append([]string{}, r.Encounters()...),
			Checks: append([]int{}, r.Checks...), Found: append([]string{}, r.Found...), Met: []string{}, Log: []string{},
		}
		for _, e := range r.Events {
			if day.Log = append(day.Log, e.Text(c.Sheet().Unit)); e.Note.Kind == rules.Met || e.Note.Kind == rules.Soon || e.Note.Kind == rules.Outside {
				day.Met = append(day.Met, e.Note.What)
			}
		}
		t.Days = append(t.Days, day)
	}
	return t
}

func printDays(out io.Writer, c *campaign.Campaign, reports []campaign.Report) {
	for i, r := range reports {
		if i == 0 || r.Day != reports[i-1].Day {
			fmt.Fprintf(out, "Day %d\n", r.Day)
		}
		for _, e := range r.Events {
			fmt.Fprintf(out, "  %s\n", e.Text(c.Sheet().Unit))
		}
	}
	fmt.Fprintln(out, c.PartyStatus())
}
