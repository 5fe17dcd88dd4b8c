package cli

import (
	"fmt"
	"io"
	"slices"

	"pathcrawl/app/internal/almanac"
	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/zones"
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
	// Waiting is what the day waits for the players to do, if anything.
	Waiting string `json:"waiting,omitempty"`
	// Readings say what the route's words were taken to mean.
	Readings []string `json:"readings,omitempty"`
}

type dayJSON struct {
	Day        int             `json:"day"`
	Date       string          `json:"date,omitempty"`
	Weather    string          `json:"weather,omitempty"`
	Distance   figure          `json:"distance"`
	Checks     []int           `json:"checks"`
	Encounters []string        `json:"encounters"`
	Found      []string        `json:"found"`
	Met        []string        `json:"met"`
	Log        []string        `json:"log"`
	Keys       []passedKeyJSON `json:"keys"`
	Borders    []borderJSON    `json:"borders,omitempty"`
}

// A borderJSON is a realm that was entered, or else left.
type borderJSON struct {
	Realm   string `json:"realm"`
	Entered bool   `json:"entered"`
}

type passedKeyJSON struct {
	Name    string `json:"name"`
	Notes   string `json:"notes"`
	GMNotes string `json:"gm_notes"`
}

// keysOfDay lists the keys of the places that were reached or passed on a day, each once.
func keysOfDay(reports []play.Report, day int) (passed []play.Key) {
	for _, r := range reports {
		for _, key := range r.Keys {
			if r.Day == day && !slices.Contains(passed, key) {
				passed = append(passed, key)
			}
		}
	}
	return passed
}

func travelAsJSON(c *campaign.Campaign, reports []play.Report, turns *int) travelJSON {
	party, _ := c.Party()
	t := travelJSON{Day: c.Days, Position: position(party.At), Arrived: party.Journey == nil, Map: c.Sheet().Name, Turns: turns}
	t.Waiting = waitingFor(reports)
	t.Rations, t.Water = party.Company.Rations, party.Company.Water
	if party.Journey != nil {
		t.Barrier = party.Journey.Barrier
	}
	if _, stopped := play.StoppedByLock(c); stopped {
		t.Barrier = play.DoorIsLocked
	}
	if party.Lost != nil {
		t.Believed = new(position(party.Believed()))
	}
	for i, r := range reports {
		// Underground there is a report for each turn.
		if i == 0 || r.Day != reports[i-1].Day || !c.Underground() {
			t.Days = append(t.Days, dayJSON{Day: r.Day, Date: almanac.Date(c, r.Day), Checks: []int{}, Encounters: []string{}, Found: []string{}, Met: []string{}, Log: []string{}, Keys: keysAsJSON(keysOfDay(reports, r.Day))})
		}
		day := &t.Days[len(t.Days)-1]
		day.Distance += figure(r.Distance)
		day.Checks, day.Encounters, day.Found = append(day.Checks, r.Checks...), append(day.Encounters, r.Encounters()...), append(day.Found, r.Found...)
		for _, e := range r.Events {
			day.Log = append(day.Log, chronicle.Told(c, e))
			if e.Kind == campaign.Dawned {
				day.Weather = e.Name
			}
			if e.IsBorder() {
				day.Borders = append(day.Borders, borderJSON{e.Name, e.Kind == campaign.EnteredRealm})
			}
			if e.Note.Kind == rules.Met || e.Note.Kind == rules.Soon || e.Note.Kind == rules.Outside {
				day.Met = append(day.Met, e.Note.What)
			}
		}
	}
	return t
}

// waitingFor is "roll" or "spend" if play has stopped for the players to do that.
func waitingFor(reports []play.Report) string {
	if len(reports) == 0 {
		return ""
	}
	return map[play.Stop]string{play.AtDice: "roll", play.AtSpending: "spend"}[reports[len(reports)-1].Stop]
}

func keysAsJSON(passed []play.Key) []passedKeyJSON {
	all := []passedKeyJSON{}
	for _, key := range passed {
		all = append(all, passedKeyJSON{key.Name, key.Notes, key.GMNotes})
	}
	return all
}

// briefly is the start of a key's text, on one line.
func briefly(text string) string {
	const most = 100
	if letters := []rune(phrase.OneLine(text)); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return phrase.OneLine(text)
}

func printPassedKeys(out io.Writer, book keys.Book, passed []play.Key) {
	for _, key := range passed {
		line := "  Key to " + phrase.OneLine(key.Name) + ":"
		if words := briefly(book.Parse(key.Place.Map, key.Notes).Plain()); words != "" {
			line += " " + words
		}
		if words := briefly(book.Parse(key.Place.Map, key.GMNotes).Plain()); words != "" {
			line += " [GM: " + words + "]"
		}
		fmt.Fprintln(out, line)
	}
}

func printDays(out io.Writer, c *campaign.Campaign, reports []play.Report) {
	for i, r := range reports {
		if i == 0 || r.Day != reports[i-1].Day {
			fmt.Fprintln(out, almanac.Heading(c, r.Day))
		}
		for _, e := range r.Events {
			fmt.Fprintf(out, "  %s\n", chronicle.Told(c, e))
		}
		if i == len(reports)-1 || r.Day != reports[i+1].Day {
			printPassedKeys(out, keys.For(c, true), keysOfDay(reports, r.Day))
		}
	}
	fmt.Fprintln(out, play.Status(c))
	fmt.Fprint(out, ifAny("The day waits for the players to %s. Run travel again to go on.\n", waitingFor(reports)))
	if dcs := zones.PartyDCs(c); dcs != "" {
		fmt.Fprintln(out, dcs)
	}
}
