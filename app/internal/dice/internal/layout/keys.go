package layout

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Span is the rolls that a row answers.
type Span struct {
	First, Last int
	// OrLess and OrMore are set for "2 or less" and "12+".
	OrLess, OrMore bool
}

const (
	dash       = `(?: ?(?:[-‐‑‒–—―−﹣－ー~～〜]|--|\.\.) ?| to )`
	month      = `(?:jan|feb|f[eé]v|mar|m[äa]r|mrz|apr|avr|abr|ma[yi]|jun|jui|jul|aug|ao[uû]|ago|sep|o[ck]t|nov|de[cz]|déc|dic|ene)\pL{0,6}\.?`
	dashedDate = `\d{1,2}[-/]` + month + `(?:[-/]\d{2,4})?|` + month + `[-/]\d{1,4}|\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}|\d{4}/\d\d?/\d`
)

var (
	spanPattern   = regexp.MustCompile(`(?i)^(?:'|=")?(≤|<=|≥|>=)? ?(\d{1,6})(?:\.0+)?(?:` + dash + `(\d{1,6})|( ?\+| or (?:more|higher|above|over))|(-| or (?:less|lower|below|under)))?[.):"]?$`)
	weightCell    = regexp.MustCompile(`^[x×]?(\d{0,7})(?:([.,])(\d{1,20}))? ?([x×%]?)$`)
	datePattern   = regexp.MustCompile(`(?i)^(?:` + dashedDate + `|\d{1,2}\.? ` + month + `(?: \d{2,4})?|` + month + ` \d{1,2}(?:, \d{4})?|\d{1,2}/\d{1,4})(?:[ T]0?0:00.*)?$`)
	serialPattern = regexp.MustCompile(`^4\d{4}$`)
)

// SpanOf reads rolls such as "3", "01–05", "96-00" or "12+".
func SpanOf(key string) (Span, bool) {
	m := spanPattern.FindStringSubmatch(key)
	if m == nil || m[1] != "" && m[3]+m[4]+m[5] != "" {
		return Span{}, false
	}
	s := Span{face(m[2]), face(m[2]), m[5] != "" || m[1] == "≤" || m[1] == "<=", m[4] != "" || m[1] == "≥" || m[1] == ">="}
	if m[3] != "" {
		if s.Last = face(m[3]); strings.Trim(m[2], "0") == "" {
			s.First = 0
		}
	}
	return s, true
}

// spansOf reads the rolls of a column. It gives nil unless every cell has some.
func spansOf(keys []string) (spans []Span) {
	highest := 0
	for _, key := range keys {
		s, ok := SpanOf(key)
		if !ok {
			return nil
		}
		spans, highest = append(spans, s), max(highest, s.First, s.Last)
	}
	// A d10 shows 0 for 10, and a spreadsheet turns 00 into 0.
	top := 10
	for top <= highest {
		top *= 10
	}
	for i, s := range spans {
		switch {
		case s.Last != 0 || s.OrLess || len(spans) == 1 && s.First == 0:
		case s.First > 0:
			spans[i].Last = top
		case i > 0 && (i == len(spans)-1 || highest == top-1):
			spans[i].First, spans[i].Last = top, top
		}
	}
	return spans
}

// asRange writes a list of rolls that follow on, such as "11,12", as a range. It leaves any other key as it is.
func asRange(key string) string {
	rolls := strings.Split(strings.ReplaceAll(key, " ", ""), ",")
	if slices.ContainsFunc(rolls, isRange) || !(column{cells: rolls}).followsOn() {
		return key
	}
	return rolls[0] + "-" + rolls[len(rolls)-1]
}

// face reads 00 as 100, and 000 as 1,000.
func face(digits string) int {
	if len(digits) > 1 && strings.Trim(digits, "0") == "" {
		digits = "1" + digits
	}
	n, _ := strconv.Atoi(digits) // The patterns allow only a few digits.
	return n
}

func isSpan(cell string) bool {
	_, ok := SpanOf(cell)
	return ok
}

func isRange(cell string) bool {
	s, ok := SpanOf(cell)
	return ok && s != Span{First: s.First, Last: s.First}
}

func isWeight(cell string) bool {
	m := weightCell.FindStringSubmatch(cell)
	return m != nil && m[1]+m[3] != ""
}

// isKey is true of whatever may stand in a column of rolls or of weights.
func isKey(cell string) bool {
	return len(cell) < 32 && (isSpan(cell) || isWeight(cell) || datePattern.MatchString(cell))
}

// Spans reads the rolls of each row.
func (d Draft) Spans() ([]Span, error) {
	keys := make([]string, len(d.Rows))
	for i, r := range d.Rows {
		keys[i] = asRange(r.Key)
		switch {
		case datePattern.MatchString(r.Key) || serialPattern.MatchString(r.Key) && len(d.Rows) < 1000:
			return nil, dateFault(r.Line, r.Key)
		case r.Key == "":
			return nil, Wrong(r.Line, "the other lines start with a roll, and this one does not: give it one, or join it to the line above")
		case !isSpan(keys[i]):
			return nil, Wrong(r.Line, "%.30q is not a roll: write one like 3, 1-2 or 12+", r.Key)
		}
	}
	spans := spansOf(keys)
	for i, s := range spans {
		if s.Last < s.First {
			return nil, Wrong(d.Rows[i].Line, "the rolls %d-%d run backwards: put the lower one first", s.First, s.Last)
		}
	}
	return spans, nil
}

func dateFault(line int, key string) error {
	return Wrong(line, "%q is a date, which a spreadsheet makes of rolls such as 1-2: format that column as text, and type the rolls again", key)
}

// mostPlaces is how many decimals of a weight count.
const mostPlaces = 6

// Weights reads the weight of each row, scaled to whole numbers. A row whose weight is 0 never comes up.
func (d Draft) Weights() ([]int, error) {
	const most = 2_000_000_000
	values, places, percentages, sum := make([]float64, len(d.Rows)), 0, 0, 0.0
	// doubtful is the first row like "1,000", unless another shows that its mark is a decimal one.
	doubtful, decimal := map[string]Row{}, map[string]bool{}
	for i, r := range d.Rows {
		m := weightCell.FindStringSubmatch(r.Key)
		switch {
		case datePattern.MatchString(r.Key) && !strings.Contains(r.Key, "/"):
			return nil, Wrong(r.Line, "%q is a date, which a spreadsheet may make of a number such as 1.5: format that column as text, and type it again", r.Key)
		case r.Key == "":
			return nil, Wrong(r.Line, "the other lines have a weight, and this one does not: give it one")
		case !isWeight(r.Key):
			return nil, Wrong(r.Line, "%.30q is not a weight: write one like 3, 0.5 or 40%%", r.Key)
		case len(m[3]) == 3 && len(m[1]) <= 3 && strings.Trim(m[1], "0") != "" && m[4] != "%":
			if _, seen := doubtful[m[2]]; !seen {
				doubtful[m[2]] = r
			}
		default:
			decimal[m[2]] = true
		}
		values[i], _ = strconv.ParseFloat("0"+m[1]+"."+m[3], 64) // The pattern allows only digits.
		places, sum = max(places, min(mostPlaces, len(strings.TrimRight(m[3], "0")))), sum+values[i]
		if m[4] == "%" {
			percentages++
		}
	}
	for _, mark := range []string{",", "."} {
		if r, ok := doubtful[mark]; ok && !decimal[mark] {
			return nil, Wrong(r.Line, "the weight %s could be thousands or a decimal: write it without the %q, or with another number of decimals", r.Key, mark)
		}
	}
	weights, total, scale := make([]int, len(values)), 0, math.Pow10(places)
	for i, r := range d.Rows {
		if percentages > 0 && !strings.HasSuffix(r.Key, "%") {
			return nil, Wrong(r.Line, "the other lines start with a percentage, and this one does not: give it one")
		}
		scaled := math.Round(values[i] * scale)
		if scaled == 0 && (values[i] > 0 || sum == 0) || float64(total)+scaled > most {
			return nil, Wrong(r.Line, "a weight of %s cannot be used: use a small number above 0, or take the line out", strings.Trim(r.Key, "x×"))
		}
		weights[i], total = int(scaled), total+int(scaled)
	}
	// Thirds, and figures with decimals, have been rounded.
	slack := 1e-9
	if places > 0 || all(values, func(v float64) bool { return v == values[0] }) {
		slack += min(2, float64(len(values))/2/scale)
	}
	if percentages > 0 && math.Abs(sum-100) > slack {
		return nil, Wrong(d.Rows[len(d.Rows)-1].Line, "the percentages add up to %.*f: make them 100", places, sum)
	}
	return weights, nil
}
