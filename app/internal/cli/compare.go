package cli

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/planning"
)

type choiceJSON struct {
	Name    string `json:"name"`
	Route   string `json:"route"`
	Problem string `json:"problem,omitempty"`
	*choiceFigures
}

type choiceFigures struct {
	Distance  figure  `json:"distance"`
	Hexes     figure  `json:"hexes"`
	Days      *figure `json:"days"`
	Rations   int     `json:"rations"`
	Carried   int     `json:"carried"`
	Checks    int     `json:"checks"`
	Encounter figure  `json:"encounter"`
	Lost      figure  `json:"lost"`
}

// compare prints the ways to where a route ends. The route itself may have a
// problem, if another way gets there.
func (f *routeFlags) compare(cmd *cobra.Command, planner *planning.Planner, c *campaign.Campaign, plan planning.Plan, problem error) error {
	all, err := planner.Compare(c, f.request)
	if err != nil {
		return cmp.Or(problem, err)
	}
	for _, choice := range all.Choices {
		if why := problemOf(choice); why != "" {
			fmt.Fprintf(cmd.ErrOrStderr(), "pathcrawl: warning: %s: %s\n", choice.Name, why)
		}
		if problem != nil && choice.Problem == nil {
			plan, problem = choice.Plan, nil
		}
	}
	if f.asJSON {
		return printJSON(cmd, comparisonAsJSON(c, plan, all))
	}
	heads := []string{""}
	for _, choice := range all.Choices {
		heads = append(heads, choice.Name)
	}
	table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	for _, row := range append([][]string{heads}, planning.CompareRows(c, all.Choices)...) {
		fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	if all.Tip != "" {
		fmt.Fprintln(table, "For the GM:", all.Tip)
	}
	return table.Flush()
}

func problemOf(choice planning.Choice) string {
	if choice.Problem != nil {
		return choice.Problem.Error()
	}
	return choice.Plan.Warning()
}

func comparisonAsJSON(c *campaign.Campaign, plan planning.Plan, all planning.Comparison) measureJSON {
	m := planAsJSON(c, plan)
	for _, choice := range all.Choices {
		entry := choiceJSON{Name: choice.Name, Route: choice.Request.Route, Problem: problemOf(choice)}
		if o := choice.Outlook; choice.Problem == nil {
			its := planAsJSON(c, choice.Plan)
			entry.choiceFigures = &choiceFigures{its.Distance, its.Hexes, its.Days, o.Rations, o.Carried, o.Checks, figure(o.Encounter), figure(o.Lost)}
		}
		m.Compare = append(m.Compare, entry)
	}
	if all.Better != nil {
		m.Better = new(planAsJSON(c, *all.Better))
	}
	return m
}
