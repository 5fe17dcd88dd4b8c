package jsonscan

import (
	"bytes"
	"encoding/json"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A Value is one well-formed JSON value. The empty value is one that is absent.
type Value []byte

// String is the value as a message quotes it.
func (v Value) String() string {
	if len(v) == 0 {
		return "missing"
	}
	return Shorten(strings.Join(strings.Fields(string(v[:min(len(v), 1000)])), " "), 40)
}

// OpensWith reports whether the value's first byte is c, which tells a list, an object or a string.
func (v Value) OpensWith(c byte) bool { return len(v) > 0 && v[0] == c }

// Blank reports whether the value says nothing, as an empty cell of a table does.
func (v Value) Blank() bool {
	if len(v) > 0 && v[0] != '"' {
		return string(v) == "null"
	}
	text, ok := v.Text()
	return ok && strings.TrimSpace(text) == ""
}

// Text reads a string, a number or a boolean. It fails for a list or an object.
func (v Value) Text() (string, bool) {
	switch {
	case v.OpensWith('{'), v.OpensWith('['):
		return "", false
	case v.OpensWith('"'):
		if bytes.IndexByte(v, '\\') < 0 {
			return string(v[1 : len(v)-1]), true
		}
		var s string
		err := json.Unmarshal(v, &s)
		return s, err == nil
	case string(v) == "null":
		return "", true
	default:
		return string(v), true
	}
}

// Word is the value's text as PlainWord gives it.
func (v Value) Word() string {
	text, _ := v.Text()
	return PlainWord(text)
}

// Number reads a finite number, which may be in quotation marks, and there may have a decimal comma.
// It refuses "1,500", which could be either of two numbers.
func (v Value) Number() (float64, bool) {
	n, ok := v.Decimal()
	return n, ok && (!v.OpensWith('"') || !thousands.Match(v))
}

var thousands = regexp.MustCompile(`^"\s*[-+]?[1-9]\d{0,2},\d{3}\s*"$`)

// Decimal is Number for a value that cannot be in the thousands, so "1,500" is one and a half.
func (v Value) Decimal() (float64, bool) {
	if !v.OpensWith('"') {
		// Nearly every coordinate is a bare number, which needs no copy. JSON has none that is not finite, and one too large is an error.
		n, err := strconv.ParseFloat(string(v), 64)
		return n, err == nil
	}
	text, _ := v.Text()
	n, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
}

var grouped = regexp.MustCompile(`^\d{1,3}([,.' \x{a0}\x{202f}]\d{3})+$`)

// Count is Number for a value that cannot have a fraction, so "1,500" and "1.500" are both thousands.
func (v Value) Count() (float64, bool) {
	if text, _ := v.Text(); v.OpensWith('"') && grouped.MatchString(strings.TrimSpace(text)) {
		return Value(PlainWord(text)).Decimal()
	}
	return v.Decimal()
}

// Bool reads true or false, in the spellings that leave no doubt.
func (v Value) Bool() (truth, ok bool) {
	if n, isNumber := v.Number(); isNumber {
		return n == 1, n == 0 || n == 1
	}
	switch text, _ := v.Text(); strings.ToLower(strings.TrimSpace(text)) {
	case "true", "t", "yes", "y":
		return true, true
	case "false", "f", "no", "n":
		return false, true
	default:
		return false, false
	}
}

// List gives the items of a list. It fails for any other value.
func (v Value) List() ([]Value, bool) {
	if !v.OpensWith('[') {
		return nil, false
	}
	return slices.Collect(v.Items()), true
}

// An Object keeps its members in order, with any repeated keys, so that two
// that disagree can be refused.
type Object []Member

// A Member is a key and its value.
type Member struct {
	// Key is as PlainWord gives it, and Written is as the file has it.
	Key, Written string
	Value        Value
}

// Object gives the members of an object. It fails for any other value.
func (v Value) Object() (Object, bool) {
	if !v.OpensWith('{') {
		return nil, false
	}
	_, members := NewReader(v).Object(Whole)
	return members, true
}

// Get returns the first value of a key that is not null.
func (o Object) Get(key string) Value {
	for _, m := range o {
		if m.Key == key && string(m.Value) != "null" {
			return m.Value
		}
	}
	return nil
}

// Has reports whether a key has a value that is not blank.
func (o Object) Has(key string) bool { return !o.Get(key).Blank() }

// PlainWord keeps only letters and digits, in lower case, so that "gm_notes",
// "GM Notes" and "gmNotes" are one word.
func PlainWord(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}
