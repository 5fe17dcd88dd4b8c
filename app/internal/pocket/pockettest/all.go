package pockettest

import (
	"encoding/json"
	"fmt"
	"strings"

	"pgregory.net/rapid"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/geo/route"
)

// Text is a copy's JSON, with a line for each value.
func Text(t rapid.TB, c *pocket.Copy) string {
	data, err := json.MarshalIndent(c, "", "")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Question draws one about the map on show. It may name secrets, and may be refused.
func Question(t *rapid.T, c *pocket.Copy) pocket.RouteQuestion {
	m, _ := c.Map(c.Shown)
	q := pocket.RouteQuestion{Map: m.ID}
	if rapid.IntRange(0, 3).Draw(t, "from elsewhere") == 3 {
		q.From = new(ct.Point(t))
	}
	if rapid.Bool().Draw(t, "typed") {
		q.Words = rapid.SampledFrom([]string{
			"to Wyrm Lair", "to Wyrm Lar", "to Ξyzzy", "to Oakford", "to Wayside Inn", "across to Highkeep", "follow Smugglers' Way", "south until river",
			"east until forest", "north 3 hexes", "east 1 day", "back", "downstream to Saltmouth", "to hex 0909", "across to " + route.Coordinates(ct.Point(t)),
		}).Draw(t, "words")
		return q
	}
	for range rapid.IntRange(1, 3).Draw(t, "stops") {
		stop := pocket.Stop{At: ct.Point(t), Straight: rapid.Bool().Draw(t, "straight")}
		if rapid.Bool().Draw(t, "a place") {
			p := m.Places[rapid.IntRange(0, len(m.Places)-1).Draw(t, "place")]
			stop.At, stop.Place = p.At, p.ID
		}
		q.Stops = append(q.Stops, stop)
	}
	return q
}

// Answers is all that a ruler says to some questions, its refusals too.
func Answers(c *pocket.Copy, questions ...pocket.RouteQuestion) string {
	var ruler pocket.Ruler
	var all strings.Builder
	for _, q := range questions {
		measured, err := ruler.Measure(c, q)
		fmt.Fprintf(&all, "%+v\n%v\n", measured, err)
	}
	return all.String()
}
