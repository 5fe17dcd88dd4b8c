package recordpanel

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/record"
	"pathcrawl/app/internal/ui/kit"
)

const missionWidth = 500

func (rec *Record) askStartOrEnd() {
	if number := rec.shell.Desk().Campaign().Mission(); number > 0 {
		rec.askEnd(number)
	} else {
		askStart(rec.shell)
	}
}

func askStart(shell kit.Shell) {
	c, f := shell.Desk().Campaign(), kit.NewForm(shell)
	m, number, late := record.NextMission(c), len(c.Record.Missions)+1, false
	f.AddRow("Title", f.Text("it can wait for the end", m.Title, kit.StoreIn(&m.Title)))
	addRoster(f, &m)
	if missed := len(chronicle.Entries(c, c.Unrecorded(), c.Log.Len(), true)); missed > 0 {
		f.AddRow("", f.Check("We began already: take in the "+phrase.Counted(float64(missed), 0, "entry", "entries")+" so far", &late))
	}
	f.Ask(fmt.Sprint("Start mission ", number), missionWidth, kit.Answer{Label: "Start", Do: f.IfValid(func() error {
		err := kit.Try(shell, fmt.Sprint("start mission ", number), func(c *campaign.Campaign) (*campaign.Campaign, error) { return record.StartMission(c, m, late) })
		if err == nil {
			shell.Desk().Tell(fmt.Sprintf("Mission %d is under way. Shift+A adds a note, Shift+F a person, and F12 ends it.", number))
		}
		return err
	})})
}

// addRoster adds the rows for who came and for the roles, and points out those that are unfilled.
func addRoster(f *kit.Form, m *campaign.Mission) {
	first, unfilled := *m, kit.ClippedLabel()
	came := f.Text("names, with commas between", strings.Join(m.Came, ", "), func(string) error { return nil })
	f.AddRow("Who came", came)
	var holders [len(m.Roles)]*kit.Field
	asTyped := func() (typed campaign.Mission) {
		typed = first
		if came.Text != strings.Join(first.Came, ", ") {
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
		kit.SetText(unfilled, text, importance)
	}
	keeps := [...]string{"the marching order and watches", "the gear and the haul", "the map's notes", "the report and the rolodex"}
	for i, role := range campaign.Roles() {
		holders[i] = f.Text("who keeps "+keeps[i], m.Roles[i], func(string) error {
			m.Came, m.Roles = asTyped().Came, asTyped().Roles
			return nil
		})
		holders[i].OnChanged = pointOut
		f.AddRow(phrase.Sentence(role), holders[i])
	}
	came.OnChanged = pointOut
	pointOut("")
	f.AddRow("", unfilled)
}

// addHaul adds a row for the items of a mission, and returns the share of each item in the record.
func addHaul(f *kit.Form, items []campaign.Item, mission int) []campaign.Share {
	const mostInView = 6
	shares, lines := make([]campaign.Share, len(items)), container.NewVBox()
	for i, item := range items {
		shares[i] = item.Share
		if item.Mission == mission {
			name := kit.ClippedLabel()
			name.Text = itemLine(item)
			lines.Add(container.NewBorder(nil, nil, nil, kit.AtLeast(150, 0, kit.DropDownFor(&shares[i], campaign.Shares(), shareName)), name))
		}
	}
	if n := len(lines.Objects); n > 0 {
		f.AddRow("Items won", kit.AtLeast(0, lines.MinSize().Height*float32(min(n, mostInView))/float32(n), container.NewVScroll(lines)))
	}
	return shares
}

// askMission opens all that is written about a mission.
func askMission(shell kit.Shell, number int) {
	if number == 0 {
		askStart(shell)
		return
	}
	opened := shell.Desk().Campaign()
	m, f := opened.Record.Missions[number-1], kit.NewForm(shell)
	f.AddRow("Title", f.Text("", m.Title, kit.StoreIn(&m.Title)))
	addRoster(f, &m)
	addCoin(f, &m)
	if number%campaign.PhaseLength == 0 {
		f.AddRow("Its phase", f.Text("one paragraph for a new player", m.Summary, kit.StoreIn(&m.Summary)).WithRows(3))
	}
	f.Ask(fmt.Sprint("Mission ", number), missionWidth, kit.Answer{Label: "Save", Do: f.IfValid(func() error {
		return kit.Try(shell, fmt.Sprint("change mission ", number), func(c *campaign.Campaign) (*campaign.Campaign, error) {
			return record.MergeMission(opened, c, number, m)
		})
	})})
}

func (rec *Record) askEnd(number int) {
	opened, f := rec.shell.Desk().Campaign(), kit.NewForm(rec.shell)
	m := opened.Record.Missions[number-1]
	f.AddRow("Title", f.Text("what the players will remember it by", m.Title, kit.StoreIn(&m.Title)))
	addCoin(f, &m)
	shares := addHaul(f, opened.Record.Items, number)
	sightings := addSightings(f, chronicle.Unworded(chronicle.MissionSightings(opened, number)))
	if number%campaign.PhaseLength == 0 {
		f.AddRow("Its phase", f.Text("This closes a phase. Sum up its ten missions for a new player, now or later.", m.Summary, kit.StoreIn(&m.Summary)).WithRows(4))
	}
	end := f.IfValid(func() error {
		return kit.Try(rec.shell, fmt.Sprint("end mission ", number), func(c *campaign.Campaign) (*campaign.Campaign, error) {
			c, err := c.ChangeRecord(func(r *campaign.Record) error {
				for i, share := range shares {
					// A player may have withdrawn an item meanwhile.
					if item := r.ItemNamed(opened.Record.Items[i].Name); item >= 0 {
						r.Items[item].Share = share
					}
				}
				return nil
			})
			if err == nil {
				c, err = record.MergeMission(opened, c, number, m)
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
	f.Ask(fmt.Sprint("End mission ", number), missionWidth, kit.Answer{Label: "Only end it", Do: end}, kit.Answer{Label: "End, save and hand out", Do: func() error {
		err := end()
		if err == nil {
			// These may need dialogs of their own.
			fyne.Do(rec.shell.Callback(func() {
				// This stays if the saving is cancelled.
				rec.shell.Desk().Tell(fmt.Sprintf("Mission %d has ended, but is not saved or handed out yet.", number))
				rec.files.Save(func() { rec.handOut(number) })
			}))
		}
		return err
	}})
}

// askSummary asks for the paragraph on the phase that a mission closes.
func askSummary(shell kit.Shell, number int) {
	missions, f := shell.Desk().Campaign().Record.Missions[number-campaign.PhaseLength:number], kit.NewForm(shell)
	var titles []string
	for _, m := range missions {
		if m.Title != "" {
			titles = append(titles, m.Title)
		}
	}
	var summary string
	if len(titles) > 0 {
		f.AddRow("Missions", kit.WrappedTo(missionWidth-90, strings.Join(titles, " · ")))
	}
	f.AddRow("Summary", f.Text("one paragraph for a new player", "", kit.StoreIn(&summary)).WithRows(6))
	f.Ask(fmt.Sprintf("Sum up missions %d to %d", number-campaign.PhaseLength+1, number), missionWidth, kit.Answer{Label: "Save", Do: f.IfValid(func() error {
		return kit.Try(shell, "sum up a phase", func(c *campaign.Campaign) (*campaign.Campaign, error) {
			return record.ChangeMission(c, number, func(m *campaign.Mission) { m.Summary = summary })
		})
	})})
}
