package csvlist

import (
	"slices"

	"pathcrawl/app/internal/campaign"
)

// A match is a row, beside the card, item or note that the campaign has for it.
type match struct {
	row
	subject campaign.Subject
	// now has the campaign's value of each field, and says the row's value of those that it gives.
	now, says map[campaign.Field]string
}

// looksTyped reports whether a row lacks what an export would have filled in. Someone may then have
// added it to an older spreadsheet, so it does not show that the spreadsheet is as new as its entry.
func (m match) looksTyped() bool {
	filled := []campaign.Field{campaign.ShareField, campaign.DayField, campaign.MissionsField, campaign.AtField}
	return slices.ContainsFunc(filled, func(field campaign.Field) bool {
		cell, given := m.cells[string(field)]
		value, known := m.now[field]
		return given && cell == "" && (!known || value != "" && value != "0")
	})
}

// A step is a revision of one field, with its place among all the revisions, and the value that it led to.
type step struct {
	campaign.Revision
	index  int
	became string
}

// A history has the revisions of each subject, the oldest first.
type history map[campaign.Subject][]step

func newHistory(revisions []campaign.Revision) history {
	h := history{}
	for i, r := range revisions {
		r.Was = tidy(r.Was)
		h[r.Subject] = append(h[r.Subject], step{Revision: r, index: i})
	}
	return h
}

// steps are those that led to the present value of one of a match's fields.
func (h history) steps(m match, field campaign.Field) []step {
	steps := slices.DeleteFunc(slices.Clone(h[m.subject]), func(s step) bool { return s.Field != field && s.Field != campaign.Begun })
	value := m.now[field]
	for i := range slices.Backward(steps) {
		steps[i].became, value = value, steps[i].Was
	}
	return steps
}

// An age bounds how many of the revisions had been made when a spreadsheet was exported.
type age struct {
	least, most int
	// exact is set if an export's digest tells it, and it is not inferred from the cells.
	exact bool
}

// mayPredate reports whether the spreadsheet may have been exported before a step, and predates whether it surely was.
func (a age) mayPredate(s step) bool {
	return a.least <= s.index || s.Inferred && !a.exact && s.Field != campaign.CountField
}

func (a age) predates(s step) bool { return !s.Inferred && a.most <= s.index }

// date finds the moments at which the campaign agreed with the most cells of a spreadsheet, since most cells are not edited.
func (h history) date(matches []match, revisions int) age {
	// rises has, for each moment, how many more cells agree than at the one before.
	rises := make([]int, revisions+2)
	for _, m := range matches {
		for _, s := range h[m.subject] {
			if s.Field == campaign.Begun && !m.looksTyped() {
				rises[s.index+1]++
			}
		}
		for field, value := range m.says {
			steps := slices.DeleteFunc(h.steps(m, field), func(s step) bool { return s.Field == campaign.Begun || s.Inferred })
			for _, held := range whenHeld(value, steps, revisions) {
				rises[held.least]++
				rises[held.most+1]--
			}
		}
	}
	var best age
	agreeing, most := 0, -1
	for moment, rise := range rises[:revisions+1] {
		agreeing += rise
		if agreeing > most {
			best.least, most = moment, agreeing
		}
		if agreeing == most {
			best.most = moment
		}
	}
	return best
}

// whenHeld lists the spans in which a spreadsheet would have had a value. Imports do not bound a span:
// a value that one brought may have come from this very spreadsheet, and a later spreadsheet may take it back.
func whenHeld(value string, steps []step, revisions int) (spans []age) {
	add := func(least int, following []step) {
		span := age{least: least, most: revisions}
		if i := slices.IndexFunc(following, func(s step) bool { return !s.Imported }); i >= 0 {
			span.most = following[i].index
		}
		if n := len(spans); n > 0 {
			span.least = max(span.least, spans[n-1].most+1)
		}
		if span.least <= span.most {
			spans = append(spans, span)
		}
	}
	if len(steps) > 0 && steps[0].Was == value {
		add(0, steps)
	}
	for i, s := range steps {
		switch {
		case s.became != value:
		case s.Imported:
			add(0, steps[i+1:])
		default:
			add(s.index+1, steps[i+1:])
		}
	}
	return spans
}
