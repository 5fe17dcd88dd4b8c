package ui

import (
	"fmt"
	"strconv"
	"strings"

	"pathcrawl/app/internal/campaign"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/record"
)

const missionWidth = 500

func (w *window) askStartOrEnd() {
	if number := w.desk().Campaign().Mission(); number > 0 {
		w.askEnd(number)
	} else {
		w.askStart()
	}
}

func (w *window) askStart() {
	c, f := w.desk().Campaign(), newSheetForm(w)
	m, number, late := record.NextMission(c), len(c.Record.Missions)+1, false
	f.row("Title", f.text("it can wait for the end", m.Title, into(&m.Title)))
	f.roster(&m)
	if missed := len(chronicle.Entries(c, c.Unrecorded(), c.Log.Len(), true)); missed > 0 {
		f.row("", f.check("We began already: take in the "+phrase.Counted(float64(missed), 0, "entry", "entries")+" so far", &late))
	}
	f.ask(fmt.Sprint("Start mission ", number), missionWidth, answer{"Start", f.whenRead(func() error {
		err := w.try(fmt.Sprint("start mission ", number), func(c *campaign.Campaign) (*campaign.Campaign, error) { return record.StartMission(c, m, late) })
		if err == nil {
			w.desk().Tell(fmt.Sprintf("Mission %d is under way. Shift+A adds a note, Shift+F a person, and F12 ends it.", number))
		}
		return err
	})})
}

// roster adds the rows for who came and for the roles, and points out those that are unfilled.
func (f *sheetForm) roster(m *campaign.Mission) {
	first, unfilled := *m, clipped()
	came := f.text("names, with commas between", strings.Join(m.Came, ", "), func(string) error { return nil })
	f.row("Who came", came)
	var holders [len(m.Roles)]*field
	asTyped := func() (typed campaign.Mission) {
		if typed = first; came.Text != strings.Join(first.Came, ", ") {
			typed = first.WithCame(strings.Split(came.Text, ","))
		}
		for i, holder := range holders {
			if holder.Text != first.Roles[i] {
				typed.Roles[i] = strings.TrimSpace(holder.Text)
			}
		}
		return typed
	}
	pointOut := func(string) {
		typed := asTyped()
		text, importance := "Every role is filled.", widget.MediumImportance
		if roles := typed.Unfilled(); len(roles) > 0 {
			text, importance = "Unfilled: "+strings.Join(roles, ", "), widget.DangerImportance
		}
		for i, holder := range holders {
			if typed.Roles[i] == "" && strings.TrimSpace(holder.Text) != "" {
				text = fmt.Sprintf("%s did not come, so there is no %s.", holder.Text, campaign.Roles()[i])
			}
		}
		setText(unfilled, text, importance)
	}
	keeps := [...]string{"the marching order and watches", "the gear and the haul", "the map's notes", "the report and the rolodex"}
	for i, role := range campaign.Roles() {
		holders[i] = f.text("who keeps "+keeps[i], m.Roles[i], func(string) error {
			m.Came, m.Roles = asTyped().Came, asTyped().Roles
			return nil
		})
		holders[i].OnChanged = pointOut
		f.row(phrase.Sentence(role), holders[i])
	}
	came.OnChanged = pointOut
	pointOut("")
	f.row("", unfilled)
}

// coin adds the rows for a mission's haul of coin, with how it would be split.
func (f *sheetForm) coin(m *campaign.Mission) {
	split, typed := widget.NewLabel(""), *m
	haul := f.count(&m.Coin, 0, campaign.MostCount)
	show := func(text string) {
		coin, _ := parseWhole(text)
		typed.Coin = max(0, coin)
		each, toFund := typed.Split()
		split.SetText(fmt.Sprintf("Half among the %d who came: %d each. The fund gets %d.", len(typed.Came), each, toFund))
	}
	f.fields[len(f.fields)-1].OnChanged = show
	show(strconv.Itoa(m.Coin))
	f.row("Coin won", atLeast(80, 0, haul), split)
	f.row("Spent", atLeast(80, 0, f.count(&m.Spent, 0, campaign.MostCount)), widget.NewLabel("from the common fund"))
}

// haul adds a row for the items of a mission, and returns the share of each item in the record.
func (f *sheetForm) haul(items []campaign.Item, mission int) []campaign.Share {
	const mostInView = 6
	shares, lines := make([]campaign.Share, len(items)), container.NewVBox()
	for i, item := range items {
		if shares[i] = item.Share; item.Mission == mission {
			name := clipped()
			name.Text = itemLine(item)
			lines.Add(container.NewBorder(nil, nil, nil, atLeast(150, 0, pickOne(&shares[i], campaign.Shares(), shareName)), name))
		}
	}
	if n := len(lines.Objects); n > 0 {
		f.row("Items won", atLeast(0, lines.MinSize().Height*float32(min(n, mostInView))/float32(n), container.NewVScroll(lines)))
	}
	return shares
}

// askMission opens all that is written about a mission.
func (w *window) askMission(number int) {
	if number == 0 {
		w.askStart()
		return
	}
	m, f := w.desk().Campaign().Record.Missions[number-1], newSheetForm(w)
	f.row("Title", f.text("", m.Title, into(&m.Title)))
	f.roster(&m)
	if f.coin(&m); number%campaign.PhaseLength == 0 {
		f.row("Its phase", f.text("one paragraph for a new player", m.Summary, into(&m.Summary)).wrapped(3))
	}
	f.ask(fmt.Sprint("Mission ", number), missionWidth, answer{"Save", f.whenRead(func() error {
		return w.try(fmt.Sprint("change mission ", number), func(c *campaign.Campaign) (*campaign.Campaign, error) {
			return record.ChangeMission(c, number, func(old *campaign.Mission) { *old = m })
		})
	})})
}

func (w *window) askEnd(number int) {
	now, f := w.desk().Campaign(), newSheetForm(w)
	m := now.Record.Missions[number-1]
	f.row("Title", f.text("what the players will remember it by", m.Title, into(&m.Title)))
	f.coin(&m)
	shares := f.haul(now.Record.Items, number)
	sightings := f.sightings(chronicle.Unworded(chronicle.MissionSightings(now, number)))
	if number%campaign.PhaseLength == 0 {
		f.row("Its phase", f.text("This closes a phase. Sum up its ten missions for a new player, now or later.", m.Summary, into(&m.Summary)).wrapped(4))
	}
	end := f.whenRead(func() error {
		return w.try(fmt.Sprint("end mission ", number), func(c *campaign.Campaign) (*campaign.Campaign, error) {
			c, err := c.ChangeRecord(func(r *campaign.Record) error {
				for i, share := range shares {
					r.Items[i].Share = share
				}
				return nil
			})
			if err == nil {
				c, err = record.ChangeMission(c, number, func(old *campaign.Mission) { *old = m })
			}
			if err == nil {
				c, err = sightings.apply(c)
			}
			if err != nil {
				return nil, err
			}
			return record.EndMission(c)
		})
	})
	f.ask(fmt.Sprint("End mission ", number), missionWidth, answer{"Only end it", end}, answer{"End, save and hand out", func() error {
		err := end()
		if err == nil {
			// These may need dialogs of their own.
			fyne.Do(w.then(func() {
				if w.document.path != "" {
					w.save(nil)
				}
				w.handOut(number)
			}))
		}
		return err
	}})
}

// askSummary asks for the paragraph on the phase that a mission closes.
func (w *window) askSummary(number int) {
	missions, f := w.desk().Campaign().Record.Missions[number-campaign.PhaseLength:number], newSheetForm(w)
	var titles []string
	for _, m := range missions {
		if m.Title != "" {
			titles = append(titles, m.Title)
		}
	}
	var summary string
	if len(titles) > 0 {
		f.row("Missions", wrappedTo(missionWidth-90, strings.Join(titles, " · ")))
	}
	f.row("Summary", f.text("one paragraph for a new player", "", into(&summary)).wrapped(6))
	f.ask(fmt.Sprintf("Sum up missions %d to %d", number-campaign.PhaseLength+1, number), missionWidth, answer{"Save", f.whenRead(func() error {
		return w.try("sum up a phase", func(c *campaign.Campaign) (*campaign.Campaign, error) {
			return record.ChangeMission(c, number, func(m *campaign.Mission) { m.Summary = summary })
		})
	})})
}
