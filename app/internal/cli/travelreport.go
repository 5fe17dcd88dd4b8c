package cli

import (
	"fmt"
	"io"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/play"
	"pathcrawl/rules"
)

type travelJSON struct {
	Day      int       `json:"day"`
	Position [2]figure `json:"position"`
	Arrived  bool      `json:"arrived"`
	Days     []dayJSON `json:"days"`
	// Barrier is why the journey cannot go on, here or farther ahead.
	Barrier string `json:"barrier,omitempty"`
	// Believed is where a lost party thinks that it is.
	Believed *[2]figure `json:"believed,omitempty"`
	Rations  int        `json:"rations"`
	Water    int        `json:"water"`
	Map      string     `json:"map"`
	Turns    *int       `json:"turns,omitempty"`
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

func travelAsJSON(c *campaign.Campaign, reports []play.Report, turns *int) travelJSON {
	party, _ := c.Party()
	t := travelJSON{Day: c.Days, Position: position(party.At), Arrived: party.Journey == nil, Map: c.Sheet().Name, Turns: turns}
	t.Rations, t.Water = party.Company.Rations, party.Company.Water
	if party.Journey != nil {
		t.Barrier = party.Journey.Barrier
	}
	if party.Lost != nil {
		t.Believed = new(position(party.Believed()))
	}
	for i, r := range reports {
		// Underground there is a report for each turn.
		if i == 0 || r.Day != reports[i-1].Day || !c.Underground() {
			t.Days = append(t.Days, dayJSON{Day: r.Day, Checks: []int{}, Encounters: []string{}, Found: []string{}, Met: []string{}, Log: []string{}})
		}
		day := &t.Days[len(t.Days)-1]
		day.Distance += figure(r.Distance)
		day.Checks, day.Encounters, day.Found = append(day.Checks, r.Checks...), append(day.Encounters, r.Encounters()...), append(day.Found, r.Found...)
		for _, e := range r.Events {
			day.Log = append(day.Log, chronicle.Told(c, e))
			if e.Note.Kind == rules.Met || e.Note.Kind == rules.Soon || e.Note.Kind == rules.Outside {
				day.Met = append(day.Met, e.Note.What)
			}
		}
	}
	return t
}

func printDays(out io.Writer, c *campaign.Campaign, reports []play.Report) {
	for i, r := range reports {
		if i == 0 || r.Day != reports[i-1].Day {
			fmt.Fprintf(out, "Day %d\n", r.Day)
		}
		for _, e := range r.Events {
			fmt.Fprintf(out, "  %s\n", chronicle.Told(c, e))
		}
	}
	fmt.Fprintln(out, play.Status(c))
}
