package dice

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A row is a line of a table, with what its start could mean.
type row struct {
	line int
	text string
	// numbered is set if it starts with a roll or a range, first to last, and rest follows that.
	numbered, ranged bool
	first, last      int
	// marked is set if more than a space parts the number from the rest.
	marked bool
	rest   string
}

var (
	rollPattern = regexp.MustCompile(`^(\d{1,6})(?: ?[-–—−] ?(\d{1,6}))?([.):]\s+|[):]| *\t\s*| +[-–—=] +| +|[.):]?$)(.*)$`)
	bullet      = regexp.MustCompile(`^[-*•]\s+`)
	markdown    = regexp.MustCompile(`^\|.*\||^[\d\s–—-]+\|`)
	cellsAhead  = regexp.MustCompile(`^"?\d+( ?[-–—] ?\d+)?"?(;|,\D|,\d*d\d)|^".*"[,;]|^[,;]+$`)
	cellsBehind = regexp.MustCompile(`[,;\t]\s*\d+%?$`)
)

func readRows(text string) ([]row, error) {
	var rows []row
	for i, line := range strings.Split(strings.ReplaceAll(text, "\u00a0", " "), "\n") {
		line = bullet.ReplaceAllString(strings.TrimSpace(line), "")
		if line == "" || line[0] == '#' {
			continue
		}
		r := newRow(i+1, line)
		switch {
		case markdown.MatchString(line):
			return nil, r.unreadable("a Markdown table")
		case cellsAhead.MatchString(line) || strings.Contains(r.rest, "\t"):
			return nil, r.unreadable("a spreadsheet's columns")
		}
		rows = append(rows, r)
	}
	if len(rows) == 0 {
		return nil, errors.New("the table is empty: write one entry on each line, like \"2d6 wolves\"")
	}
	if body := rows[min(1, len(rows)-1):]; all(body, func(r row) bool { return cellsBehind.MatchString(r.text) && !r.marked && !r.ranged }) {
		return nil, body[0].unreadable("a spreadsheet's columns")
	}
	return rows, nil
}

func newRow(line int, text string) row {
	r := row{line: line, text: text}
	m := rollPattern.FindStringSubmatch(text)
	if m == nil {
		return r
	}
	r.numbered, r.ranged, r.marked, r.rest = true, m[2] != "", m[3] != " ", m[4]
	r.first, r.last = face(m[1]), face(m[1])
	if r.ranged {
		r.last = face(m[2])
	}
	return r
}

// face reads 00 as 100, and 000 as 1,000.
func face(digits string) int {
	if len(digits) > 1 && strings.Trim(digits, "0") == "" {
		digits = "1" + digits
	}
	n, _ := strconv.Atoi(digits) // The pattern allows only a few digits.
	return n
}

func (r row) unreadable(what string) error {
	return r.wrong("this looks like %s, and only plain lines can be read: write each like \"1-2 Wolves\"", what)
}

func (r row) wrong(format string, args ...any) error {
	return fmt.Errorf("line %d: %w", r.line, fmt.Errorf(format, args...))
}

func all(rows []row, test func(row) bool) bool {
	return !slices.ContainsFunc(rows, func(r row) bool { return !test(r) })
}
