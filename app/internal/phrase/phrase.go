// Package phrase writes numbers, counts and lists in English. It knows nothing of campaigns.
package phrase

import (
	"fmt"
	"math"
	"strings"
)

// Figure writes a number with at most some decimals, and no trailing zeros.
func Figure(value float64, decimals int) string {
	text := fmt.Sprintf("%.*f", decimals, value)
	if decimals > 0 {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return text
}

// Counted writes a figure with its noun.
func Counted(value float64, decimals int, one, many string) string {
	figure := Figure(value, decimals)
	if figure == "1" {
		return "1 " + one
	}
	return figure + " " + many
}

// dayDecimals is two where one would hide that a further day is begun.
func dayDecimals(days float64) int {
	if days-math.Floor(days) < 0.1 {
		return 2
	}
	return 1
}

// DaysFigure writes a number of days with no noun.
func DaysFigure(days float64) string { return Figure(days, dayDecimals(days)) }

// Days writes a number of days with its noun.
func Days(days float64) string { return Counted(days, dayDecimals(days), "day", "days") }

// OneLine puts a name that has line breaks on one line.
func OneLine(name string) string { return strings.Join(strings.Fields(name), " ") }

// Listed writes "a, b and c".
func Listed(words []string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
	return strings.Join(words, "")
}

// WholeDays writes a count of days.
func WholeDays(days int) string {
	if days == 1 {
		return "1 day"
	}
	return fmt.Sprint(days, " days")
}

// Spelled writes a count from one to ninety-nine in words, and any other in figures.
func Spelled(count int) string {
	units := strings.Fields("one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tens := strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	switch {
	case count < 1 || count > 99:
		return fmt.Sprint(count)
	case count < 20:
		return units[count-1]
	case count%10 == 0:
		return tens[count/10-2]
	default:
		return tens[count/10-2] + "-" + units[count%10-1]
	}
}

// Sentence starts a text with a capital.
func Sentence(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
