package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/roster"
	"pathcrawl/app/internal/textfile"
	"pathcrawl/geo/atlas"
	"pathcrawl/rules"
)

// A choiceFile is what characters mean to do on the days of the Isla Grande procedure.
type choiceFile struct {
	path  string
	lines []choiceLine
}

// A choiceLine is a tactic, an effort, or else something to buy.
type choiceLine struct {
	number int
	// day is zero for every day.
	day    int
	choice rules.Choice
	tactic *rules.Tactic
	effort int
}

func readChoices(path string, encoding textfile.Encoding, company rules.Company) (choiceFile, error) {
	file := choiceFile{path: path}
	if path == "" {
		return file, nil
	}
	text, err := disk.ReadText(path, encoding)
	if err != nil {
		return file, err
	}
	file.lines, err = parseChoices(text, company)
	return file, inFile(path, err)
}

func parseChoices(text string, company rules.Company) (lines []choiceLine, err error) {
	for i, written := range strings.Split(text, "\n") {
		written = strings.TrimSpace(written)
		if written == "" || written[0] == '#' || lines == nil && isTitle(written, company) {
			continue
		}
		line, err := parseChoice(written, company)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		line.number = i + 1
		lines = append(lines, line)
	}
	return lines, nil
}

// isTitle reports whether a first line is a heading to skip. It is false for any line that could be a choice with a mistake in
// it.
func isTitle(text string, company rules.Company) bool {
	named := func(m rules.Member) bool { return strings.Contains(atlas.Fold(text), atlas.Fold(m.Name)) }
	return !startsWithDay.MatchString(text) && strings.Count(text, ":") < 2 && !slices.ContainsFunc(company.Members, named)
}

var startsWithDay = regexp.MustCompile(`(?i)^(day\s*)?[0-9*]`)

func parseChoice(text string, company rules.Company) (line choiceLine, err error) {
	parts := strings.SplitN(text, ":", 3)
	if len(parts) < 3 {
		return line, fmt.Errorf("%q is not a choice: write the day, the character and what they do, like \"3: Anna: gather 2\"", text)
	}
	if day := strings.TrimSpace(strings.TrimPrefix(strings.ToLower(parts[0]), "day")); day != "*" {
		if line.day, err = strconv.Atoi(day); err != nil || line.day < 1 {
			return line, fmt.Errorf("%q is not a day: write its number, or * for every day", strings.TrimSpace(parts[0]))
		}
	}
	who := company.Index(parts[1])
	if who < 0 || company.Members[who].Role != rules.Character {
		return line, fmt.Errorf("the party has no character named %q", strings.TrimSpace(parts[1]))
	}
	verb, rest, _ := strings.Cut(strings.Join(strings.Fields(parts[2]), " "), " ")
	line.choice = rules.Choice{Who: company.Members[who].Name, Act: rules.Act(strings.ToLower(verb))}
	return line, line.readDetail(rest, company)
}

func (l *choiceLine) readDetail(detail string, company rules.Company) (err error) {
	count := func() (int, error) {
		n, err := strconv.Atoi(cmp.Or(detail, "1"))
		if err != nil || n < 1 || n > 1000 {
			return 0, fmt.Errorf("%q is not a number from 1 to 1000", detail)
		}
		return n, nil
	}
	switch act := l.choice.Act; {
	case act == "tactic":
		tactic, err := rules.ParseTacticChoice(detail)
		l.tactic = &tactic
		return err
	case act == "effort":
		l.effort, err = count()
	case act == rules.Gather:
		l.choice.Rations, err = count()
	case act == rules.Heal:
		on, condition, _ := strings.Cut(detail, ":")
		l.choice.On, l.choice.Condition = strings.TrimSpace(on), strings.TrimSpace(condition)
		if company.Index(on) < 0 || l.choice.Condition == "" {
			err = errors.New(`heal needs a member of the party and a condition, like "heal Bob: fatigued"`)
		}
	case act == rules.Land:
		l.choice.Condition = detail
		if detail == "" {
			err = errors.New(`land needs a condition, like "land hungry"`)
		}
	case !slices.Contains(rules.Acts(), act):
		err = fmt.Errorf("%q is nothing that a character can do: use tactic, effort or one of %v", act, rules.Acts())
	case detail != "":
		err = fmt.Errorf("%s takes nothing after it, and here has %q", act, detail)
	}
	return err
}

// play plays an order with the day's choices. The file is written before the dice
// are rolled, so a choice that turns out not to be legal is left out, with a warning.
func (f choiceFile) play(c *campaign.Campaign, o play.Order, m play.Manner, warnings io.Writer) (*campaign.Campaign, play.Report, error) {
	today := slices.DeleteFunc(slices.Clone(f.lines), func(l choiceLine) bool { return l.day != 0 && l.day != c.Day() })
	if party, _ := c.Party(); len(today) > 0 && !party.Today.Begun() {
		company := party.Company
		company.Members = slices.Clone(company.Members)
		for _, line := range today {
			member := &company.Members[company.Index(line.choice.Who)]
			member.Effort = cmp.Or(line.effort, member.Effort)
			if line.tactic != nil {
				member.Tactic = *line.tactic
			}
		}
		var err error
		if c, err = roster.WithCompany(c, company); err != nil {
			return nil, play.Report{}, err
		}
	}
	next, report, err := play.Play(c, o, m)
	for _, line := range today {
		if err != nil || line.tactic != nil || line.effort > 0 {
			continue
		}
		with := m
		with.Choices = append(slices.Clip(m.Choices), line.choice)
		if after, told, refusal := play.Play(c, o, with); refusal != nil {
			fmt.Fprintf(warnings, "pathcrawl: warning: %s: line %d is left out: %v\n", f.path, line.number, refusal)
		} else {
			m, next, report = with, after, told
		}
	}
	return next, report, err
}
