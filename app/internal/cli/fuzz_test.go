package cli

import (
	"io"
	"math"
	"slices"
	"strconv"
	"testing"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/fuzzseed"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/record"
	"pathcrawl/app/internal/roster"
	"pathcrawl/app/internal/textfile"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

func FuzzAFileOfChoices(f *testing.F) { fuzzseed.Fuzz(f, someChoices(), choicesAreRefusedOrPlay()) }

func TestGarbledChoicesAreRefusedOrPlay(t *testing.T) {
	fuzzseed.Run(t, someChoices(), choicesAreRefusedOrPlay())
}

func someChoices() []string {
	return []string{
		"# The first day\n1: Ansa: tactic Observant\n1: ansa: heal Brok: fatigued\n\n*: Ansa: search\n1: Brok: conceal\n2: Brok: track\n",
		"\ufeff1: Brok: effort 2\r\n1: Brok: gather 2\r\n*: Ansa: land fatigued\r\n1: Ansa: power\r\n1: Ansa: follow\r\n1: Brok: commune\r\n",
	}
}

func choicesAreRefusedOrPlay() func(*testing.T, []byte) {
	company := rules.Company{Rations: 4}
	for _, name := range []string{"Ansa", "Brok"} {
		member := rules.Member{Name: name, Role: rules.Character, HitPoints: 9, MostHitPoints: 9, Conditions: []rules.Condition{{Name: "fatigued", Level: 1}}}
		company.Members = append(company.Members, member)
	}
	c := ct.ProvingGround().WithRules(ct.Rules("isla-grande", "use.effort", "true"))
	c = ct.Must(play.WithDifficulty(ct.Must(roster.WithCompany(ct.Must(ct.SetOut(c, "Oakford", "to Highkeep")), company)), 0, 1))
	return func(t *testing.T, data []byte) {
		// Each choice plays the day again, so a long file would only pass for a hang.
		text, err := textfile.UTF8.Text(data[:min(len(data), 1000)])
		if err != nil {
			return
		}
		lines, err := parseChoices(text, company)
		if err != nil {
			fuzzseed.Readable(t, err)
			return
		}
		next, _, err := choiceFile{"choices.txt", lines}.play(c, play.Order{}, play.Manner{}, io.Discard)
		if err != nil {
			t.Fatalf("the day cannot be played: %v", err)
		}
		if party, _ := next.Party(); next.Days != 1 || party.Company.Check() != nil {
			t.Fatalf("after %d days the party is %+v", next.Days, party.Company)
		}
	}
}

func FuzzAShortText(f *testing.F) { fuzzseed.Fuzz(f, shortTexts(), textIsRefusedOrInRange()) }

func TestAGarbledShortTextIsRefusedOrInRange(t *testing.T) {
	fuzzseed.Run(t, shortTexts(), textIsRefusedOrInRange())
}

func shortTexts() []string {
	return []string{
		"300 ft", "2.5 hexes", "10,20,40,35", "0407", "1, 4; 2", "fatigued 2, sprained ankle", "3/10", "2,5 cm", `1"`, "100",
		"3 torches: damp", "120 gp", "Old Meg: sells eels", "observant=2", "heavy",
	}
}

// textIsRefusedOrInRange gives one text to each reader of a flag or a field.
func textIsRefusedOrInRange() func(*testing.T, []byte) {
	c := ct.Must(ct.ProvingGround().ChangeRecord(func(r *campaign.Record) error {
		r.Missions = []campaign.Mission{{}}
		return nil
	}))
	sheet := c.Sheet()
	return func(t *testing.T, data []byte) {
		text := string(data)
		want := func(what string, err error, sound func() bool) {
			t.Helper()
			if fuzzseed.Readable(t, err); err == nil && !sound() {
				t.Fatalf("%q is taken as %s, and gives one that is not", text, what)
			}
		}
		distance, err := parseDistance(text, sheet)
		want("a distance", err, func() bool { return distance > 0 && distance <= atlas.MaxCoordinate })
		box, err := parseBox(text)
		want("a box", err, func() bool {
			return box.Min[0] < box.Max[0] && box.Min[1] < box.Max[1] && !math.IsInf(box.Max[0]-box.Min[0], 0)
		})
		crop := exportFlags{crop: text}
		want("a crop", crop.readCrop(), func() bool { return crop.Part != export.InBox || !crop.Box.IsEmpty() })
		cell, err := sheet.Numbering().Parse(text)
		want("a hex", err, func() bool {
			again, err := sheet.Numbering().Parse(sheet.Numbering().Name(cell))
			return err == nil && again == cell && sheet.Frame.Pad(sheet.Grid.Size*2).Contains(sheet.Grid.Centre(cell))
		})
		size, err := export.ParseHexSize(text)
		want("a size on paper", err, func() bool { return size >= 1 && size <= 200 })
		pixels, err := export.ParseHexPixels(text)
		want("a hex's pixels", err, func() bool { return pixels >= 20 && pixels <= 4000 })
		width, err := export.ParseWidth(text)
		want("a width", err, func() bool { return width > 0 })
		part, whole, _, err := parseFraction(text)
		want("a share", err, func() bool {
			first, second, _, err := parseFraction(strconv.Itoa(part) + "/" + strconv.Itoa(whole))
			return err == nil && first == part && second == whole
		})
		missions, err := record.ParseMissions(text)
		want("missions", err, func() bool {
			again, err := record.ParseMissions(campaign.Person{Missions: missions}.MissionsText())
			return err == nil && slices.Equal(again, missions) && slices.IsSorted(missions) && !slices.Contains(missions, 0)
		})
		conditions, err := roster.ParseConditions(text)
		want("conditions", err, func() bool {
			return rules.Company{Members: []rules.Member{{Name: "Ansa", Role: rules.Character, Conditions: conditions}}}.Check() == nil
		})
		var member rules.Member
		fuzzseed.Readable(t, readTactics(&member, []string{text}))
		fuzzseed.Readable(t, readLoad(&member, text))
		stocked, stowed, err := record.AddItem(c, text)
		want("gear", err, func() bool {
			m := stocked.Record.Missions[0]
			return stocked.CheckRecord() == nil && (stowed.Item < 0 && m.Coin+m.Spent > 0 || stocked.Record.Items[stowed.Item].Count > 0)
		})
	}
}
