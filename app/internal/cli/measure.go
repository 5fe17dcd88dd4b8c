package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/store"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
	"pathcrawl/rules"
)

// routeFlags are what measure and travel share.
type routeFlags struct {
	request     campaign.Request
	rules, pace string
	count       route.Count
	asJSON      bool
}

func (f *routeFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.request.From, "from", "", "the `PLACE` to start from: a site, \"hex 0407\" or @12.5,40 (default: the party)")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "print one JSON object")
	f.addCosts(cmd)
}

// addCosts adds the flags that say what a route costs, wherever it starts.
func (f *routeFlags) addCosts(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.rules, "rules", "", "the rule set, by `NAME` ("+strings.Join(rules.Names(), ", ")+") or as a TOML file")
	cmd.Flags().StringVar(&f.pace, "pace", "", "one of the rule set's paces, by `NAME`")
	choiceFlag(cmd, &f.count, "count", "how hexes are counted", route.Measured, route.Crossed)
	cmd.Flags().BoolVar(&f.request.Known, "known", false, "keep to the players' map")
	cmd.Flags().BoolVar(&f.request.Boat, "boat", false, "the party has a boat, for rivers, lakes and the sea")
}

// open reads a campaign, and puts it under the rules that the flags name.
func (f *routeFlags) open(file string) (*campaign.Campaign, error) {
	c, err := store.Open(file)
	if err != nil {
		return nil, err
	}
	if f.rules != "" {
		set, err := readRules(f.rules)
		if err != nil {
			return nil, err
		}
		c = c.WithRules(set)
	}
	if f.pace != "" {
		if c, err = c.WithPace(f.pace); err != nil {
			return nil, in(file, err)
		}
	}
	if f.count != "" {
		return c.WithCount(f.count)
	}
	return c, nil
}

func readRules(name string) (*rules.Set, error) {
	if slices.Contains(rules.Names(), name) || !disk.Exists(name) && !strings.ContainsAny(name, `./\`) {
		return rules.BuiltIn(name)
	}
	data, err := disk.Read(name)
	if err != nil {
		return nil, err
	}
	set, err := rules.Parse(data)
	return set, in(name, err)
}

func (f *routeFlags) plan(planner *campaign.Planner, c *campaign.Campaign, words string) (campaign.Plan, error) {
	f.request.Route = words
	if _, placed := c.Party(); !placed && f.request.From == "" {
		return campaign.Plan{}, errors.New("the party is not on the map yet: say where to start, with --from PLACE")
	}
	return planner.Plan(c, f.request)
}

type measureJSON struct {
	Distance  figure      `json:"distance"`
	Unit      atlas.Unit  `json:"unit"`
	Hexes     figure      `json:"hexes"`
	Crossed   []string    `json:"crossed"`
	Count     route.Count `json:"count"`
	Days      *figure     `json:"days"`
	WholeDays *int        `json:"whole_days"`
	Rivers    []string    `json:"rivers_crossed"`
	Legs      []legJSON   `json:"legs"`
	// Compare and Better are for --compare.
	Compare []choiceJSON `json:"compare,omitempty"`
	Better  *measureJSON `json:"better,omitempty"`
}

type legJSON struct {
	Way      route.Way  `json:"way"`
	Terrain  atlas.Kind `json:"terrain"`
	Name     string     `json:"name,omitempty"`
	Ford     bool       `json:"ford,omitempty"`
	Current  route.Way  `json:"current,omitempty"`
	Distance figure     `json:"distance"`
	Days     *figure    `json:"days"`
}

func measureCommand() *cobra.Command {
	var flags routeFlags
	var compare bool
	cmd := &cobra.Command{
		Use:     "measure FILE ROUTE",
		Short:   "Count a route's hexes, distance and days",
		Example: `  pathcrawl measure marches.pathcrawl "south until river; downstream to Saltmouth" --from "Wayside Inn"`,
		Args:    cobra.ExactArgs(2),
		RunE: refusing(func(cmd *cobra.Command, args []string) error {
			c, err := flags.open(args[0])
			if err != nil {
				return err
			}
			var planner campaign.Planner
			plan, err := flags.plan(&planner, c, args[1])
			if compare {
				return in(args[0], flags.compare(cmd, &planner, c, plan, err))
			}
			if err != nil {
				return in(args[0], err)
			}
			if !plan.Walkable() {
				_, byBoat := planner.ByBoat(c, flags.request)
				fmt.Fprintf(cmd.ErrOrStderr(), "pathcrawl: warning: %s, so it has no days: %s\n", plan.Warning(), cmp.Or(byBoat, "a boat would help")+", with --boat")
			}
			if flags.asJSON {
				return printJSON(cmd, measurement(c, plan))
			}
			return printPlan(cmd.OutOrStdout(), c, plan)
		}),
	}
	flags.add(cmd)
	cmd.Flags().BoolVar(&compare, "compare", false, "take the last step by the paths, straight and across country, side by side")
	return cmd
}

func measurement(c *campaign.Campaign, plan campaign.Plan) measureJSON {
	m := measureJSON{
		Distance: figure(plan.Distance()), Unit: c.Sheet().Unit, Hexes: figure(plan.Hexes), Count: c.Count,
		Crossed: []string{}, Rivers: append([]string{}, plan.Rivers...), Legs: []legJSON{},
	}
	numbering := c.Sheet().Numbering()
	for _, cell := range plan.Crossed {
		m.Crossed = append(m.Crossed, numbering.Name(cell))
	}
	if plan.Walkable() {
		m.Days, m.WholeDays = new(figure(plan.Days)), &plan.WholeDays
	}
	for i, leg := range plan.Legs {
		entry := legJSON{Way: leg.Way, Terrain: leg.Terrain, Name: leg.Name, Ford: leg.Ford, Current: leg.Current, Distance: figure(leg.Distance)}
		if !leg.Blocked {
			entry.Days = new(figure(plan.LegDays[i]))
		}
		m.Legs = append(m.Legs, entry)
	}
	return m
}

func printPlan(out io.Writer, c *campaign.Campaign, plan campaign.Plan) error {
	fmt.Fprintf(out, "%s\n%s\n", c.Headline(plan), strings.TrimSuffix(c.OtherCount(plan)+" · "+plan.Whole(), " · "))
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for i := range plan.Legs {
		title, distance, days := c.LegRow(plan, i)
		fmt.Fprintf(table, "  %s\t%s\t%s\n", title, distance, days)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	if len(plan.Rivers) > 0 {
		fmt.Fprintln(out, "Crosses", strings.Join(plan.Rivers, ", "))
	}
	if crossed := measurement(c, plan).Crossed; len(crossed) > 0 {
		fmt.Fprintln(out, "Hexes", strings.Join(crossed, " "))
	}
	return nil
}
