package csvlist

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/phrase"
)

// A Preference says which side wins where both a spreadsheet and play have changed something.
type Preference string

// With PreferNeither, a spreadsheet whose edit cannot be merged with play's is refused.
const (
	PreferNeither  Preference = ""
	PreferSheet    Preference = "sheet"
	PreferCampaign Preference = "campaign"
)

const (
	howToPreferSheet    = `--prefer sheet, or in the window "Take the sheet's"`
	howToPreferCampaign = `--prefer campaign, or "Keep the campaign's"`
)

// An outcome is what is done with a cell that differs from the campaign.
type outcome int

const (
	// edited is taken as it stands, and stale is left out.
	edited outcome = iota
	stale
	// mergeable is an edit to a text or a list that play has changed too, and clashing one to any other value.
	mergeable
	clashing
)

// An updater brings the rows of a spreadsheet up to date with what play has changed since it was exported.
type updater struct {
	history
	// inferred is when the spreadsheet was exported, as judged from its cells. It serves for any cell that its seal does not date.
	inferred age
	origin   origin
	prefer   Preference
}

// ageOf dates one cell, by the last time that its field held what was exported.
func (u updater) ageOf(m match, field campaign.Field) age {
	label := m.label()
	if u.origin.had(label, field, m.now[field]) {
		return age{math.MaxInt, math.MaxInt, true}
	}
	for _, s := range slices.Backward(u.steps(m, field)) {
		if s.Field == field && u.origin.had(label, field, s.Was) {
			return age{s.index, s.index, true}
		}
	}
	return u.inferred
}

// update rewrites or drops the cells that would undo play, and remarks on them.
func (s *spreadsheet) update(record *campaign.Record, matches []match) error {
	if s.prefer == PreferSheet {
		return nil
	}
	h := newHistory(record.Revisions)
	s.origin = originOf(matches, s.digests)
	u := updater{h, h.date(matches, len(record.Revisions)), s.origin, s.prefer}
	const mostRemarks = 20
	behind := 0
	for _, m := range matches {
		kept, err := u.updateRow(m)
		if err != nil {
			return err
		}
		if len(kept) == 0 {
			continue
		}
		behind++
		if behind <= mostRemarks {
			s.remark("Line %d, %s: kept what play has changed in %s.", m.line, m.name(), phrase.Listed(kept))
		}
	}
	if behind > mostRemarks {
		s.remark("The same goes for %d more rows.", behind-mostRemarks)
	}
	if behind > 0 {
		s.remark("The sheet seems to be older than that play. To take its cells all the same, use %s.", howToPreferSheet)
	}
	return nil
}

// updateRow returns the columns in which the campaign's changes were kept.
func (u updater) updateRow(m match) (kept []string, err error) {
	outcomes := map[campaign.Field]outcome{}
	for field, value := range m.says {
		if value != m.now[field] {
			outcomes[field] = u.judge(m, field)
		}
	}
	protectSecrets(m, outcomes)
	for _, field := range slices.Sorted(maps.Keys(outcomes)) {
		result := outcomes[field]
		if result == mergeable {
			cell, ok := u.merge(m, field)
			if ok && cell == m.says[field] {
				continue
			}
			if ok {
				m.cells[string(field)], kept = cell, append(kept, string(field))
				continue
			}
			result = clashing
		}
		if result == clashing && u.prefer == PreferNeither {
			return nil, m.refuse(string(field), u.errClash(m, field))
		}
		if result != edited {
			m.drop(field)
			kept = append(kept, string(field))
		}
	}
	return kept, nil
}

func (u updater) errClash(m match, field campaign.Field) error {
	cause := "play has changed this to"
	if !slices.ContainsFunc(u.unseen(m, field), func(s step) bool { return !s.Inferred }) {
		cause = "the campaign has"
	}
	return fmt.Errorf("%s %.60q, and the sheet may be older than that: say which is right, with %s, or with %s",
		cause, m.now[field], howToPreferSheet, howToPreferCampaign)
}

// unseen are the steps of a field that the spreadsheet may not have, up to the last that was made in play.
// A card's secrecy is guarded in the same way against other spreadsheets.
func (u updater) unseen(m match, field campaign.Field) []step {
	exported := u.ageOf(m, field)
	steps := slices.DeleteFunc(u.steps(m, field), func(s step) bool { return !exported.mayPredate(s) })
	for len(steps) > 0 && steps[len(steps)-1].Imported && field != campaign.SecretField {
		steps = steps[:len(steps)-1]
	}
	return steps
}

func (u updater) judge(m match, field campaign.Field) outcome {
	unseen, value := u.unseen(m, field), m.says[field]
	if u.origin.superseded && u.origin.had(m.label(), field, value) {
		return stale
	}
	if len(unseen) == 0 {
		return edited
	}
	if slices.ContainsFunc(unseen, func(s step) bool { return s.Was == value }) {
		return stale
	}
	last := unseen[len(unseen)-1]
	older := u.ageOf(m, field).predates(last)
	switch field {
	case campaign.NotesField, campaign.GMNotesField, campaign.StatsField, campaign.MissionsField:
		return mergeable
	case campaign.CountField:
		// Where play is not known to have set the count, or a spreadsheet has replaced play's since, only a lower one may lose something.
		if (last.Inferred || !older && last.became != m.now[field]) && !isLower(value, m.now[field]) {
			return edited
		}
		return clashing
	default:
		if older || field == campaign.SecretField {
			return clashing
		}
		return edited
	}
}

// protectSecrets decides for a row that calls a card secret, which is not so in the campaign. If the row is from
// before the players met them, nothing that it says may become theirs. Otherwise the card is to be hidden.
func protectSecrets(m match, outcomes map[campaign.Field]outcome) {
	result, differs := outcomes[campaign.SecretField]
	if !differs || !m.isSecret() {
		return
	}
	delete(outcomes, campaign.SecretField)
	if result != stale || !slices.Contains(slices.Collect(maps.Values(outcomes)), stale) {
		return
	}
	outcomes[campaign.SecretField] = stale
	for field := range outcomes {
		if field != campaign.GMNotesField && field != campaign.StatsField {
			outcomes[field] = stale
		}
	}
	m.drop(campaign.AtField)
}

// merge gives a cell with both the spreadsheet's edit and play's changes, or false if they changed the same line.
func (u updater) merge(m match, field campaign.Field) (string, bool) {
	played := slices.DeleteFunc(u.unseen(m, field), func(s step) bool { return s.Imported })
	if field == campaign.MissionsField {
		numbers := func(text string) []string { return strings.Fields(strings.ReplaceAll(text, ",", " ")) }
		added := without(numbers(m.now[field]), numbers(played[0].Was))
		missions := numbers(m.says[field])
		return strings.Join(append(missions, without(added, missions)...), ", "), true
	}
	return mergeLines(m.says[field], m.now[field], played, u.ageOf(m, field))
}

func isLower(count, than string) bool {
	a, _ := strconv.Atoi(count) // Both are an item's, in digits.
	b, _ := strconv.Atoi(than)
	return a < b
}

// drop takes out a field's cell, so that it changes nothing.
func (r row) drop(field campaign.Field) {
	delete(r.cells, string(field))
	if field == campaign.AtField {
		delete(r.cells, "where")
	}
}
