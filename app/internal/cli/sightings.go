package cli

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/phrase"
)

// wordSightings applies each --seen, which is written like "3: a pedlar".
func wordSightings(c *campaign.Campaign, flags []string) (*campaign.Campaign, error) {
	for _, flag := range flags {
		digits, words, parted := strings.Cut(flag, ":")
		number, err := strconv.Atoi(strings.TrimSpace(digits))
		if err != nil || !parted {
			return nil, fmt.Errorf(`--seen %q names no encounter: write it like "3: a pedlar", with a number from --encounters`, flag)
		}
		if c, err = chronicle.WordSighting(c, number, words); err != nil {
			return nil, fmt.Errorf("%w: --encounters lists them", err)
		}
	}
	return c, nil
}

// sightingsOf lists the sightings of a mission, or with 0, of the whole campaign.
func sightingsOf(c *campaign.Campaign, mission int) []chronicle.Sighting {
	if mission == 0 {
		return chronicle.Sightings(c, 0, c.Log.Len())
	}
	return chronicle.MissionSightings(c, mission)
}

func printSightings(out io.Writer, sightings []chronicle.Sighting) error {
	var lines []string
	for _, s := range sightings {
		lines = append(lines, fmt.Sprintf("%d) Day %d: %s", s.Number, s.Day, phrase.OneLine(s.What)),
			"   They saw: "+cmp.Or(s.Seen, "(not worded yet)"))
	}
	return printLines(out, lines, "The players' report has no encounters.")
}

// offerWording lists the encounters that the players' report does not describe yet, and shows the flag that describes one.
func offerWording(out io.Writer, sightings []chronicle.Sighting) {
	unworded := chronicle.Unworded(sightings)
	if len(unworded) == 0 {
		return
	}
	fmt.Fprintf(out, "The players read only \"an encounter\" of these. Say what they saw, like --seen \"%d: a pedlar\":\n", unworded[0].Number)
	for _, s := range unworded {
		fmt.Fprintf(out, "  %d) Day %d: %s\n", s.Number, s.Day, phrase.OneLine(s.What))
	}
}
