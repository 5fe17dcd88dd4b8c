package exchange

import (
	"encoding/json"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A value is one well-formed JSON value. The empty value is one that is absent.
type value []byte

// String is the value as a message quotes it.
func (v value) String() string {
	if len(v) == 0 {
		return "missing"
	}
	return shorten(strings.Join(strings.Fields(string(v[:min(len(v), 1000)])), " "), 40)
}

func (v value) opensWith(c byte) bool { return len(v) > 0 && v[0] == c }

// blank reports whether the value says nothing, as an empty cell of a table does.
func (v value) blank() bool {
	if len(v) > 0 && v[0] != '"' {
		return string(v) == "null"
	}
	text, ok := v.text()
	return ok && strings.TrimSpace(text) == ""
}

// text reads a string, a number or a boolean. It fails for a list or an object.
func (v value) text() (string, bool) {
	switch {
	case v.opensWith('{'), v.opensWith('['):
		return "", false
	case v.opensWith('"'):
		if s, ok := v.unescaped(); ok {
			return s, true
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

// word is the value's text as plainWord gives it.
func (v value) word() string {
	text, _ := v.text()
	return plainWord(text)
}

// number reads a finite number, which may be in quotation marks, and there may have a decimal comma.
// It refuses "1,500", which could be either of two numbers.
func (v value) number() (float64, bool) {
	n, ok := v.decimal()
	return n, ok && (!v.opensWith('"') || !thousands.Match(v))
}

var thousands = regexp.MustCompile(`^"\s*[-+]?[1-9]\d{0,2},\d{3}\s*"$`)

// decimal is number, for where there can be no thousands.
func (v value) decimal() (float64, bool) {
	text, _ := v.text()
	n, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
}

var grouped = regexp.MustCompile(`^\d{1,3}([,.' \x{a0}\x{202f}]\d{3})+$`)

// count is number, for where there can be no fraction, and so "1,500" and "1.500" are both thousands.
func (v value) count() (float64, bool) {
	if text, _ := v.text(); v.opensWith('"') && grouped.MatchString(strings.TrimSpace(text)) {
		return value(plainWord(text)).decimal()
	}
	return v.decimal()
}

// truth reads true or false, in the spellings that leave no doubt.
func (v value) truth() (truth, ok bool) {
	if n, isNumber := v.number(); isNumber {
		return n == 1, n == 0 || n == 1
	}
	switch text, _ := v.text(); strings.ToLower(strings.TrimSpace(text)) {
	case "true", "t", "yes", "y":
		return true, true
	case "false", "f", "no", "n":
		return false, true
	default:
		return false, false
	}
}

func (v value) list() ([]value, bool) {
	if !v.opensWith('[') {
		return nil, false
	}
	return slices.Collect(v.parts()), true
}

// An object keeps its members in order, with any repeated keys, so that two
// that disagree can be refused.
type object []member

type member struct {
	// key is written as plainWord gives it.
	key, written string
	value        value
}

func (v value) object() (object, bool) {
	if !v.opensWith('{') {
		return nil, false
	}
	var members object
	var key value
	for part := range v.parts() {
		if key == nil {
			key = part
			continue
		}
		written, _ := key.text()
		members, key = append(members, member{plainWord(written), written, part}), nil
	}
	return members, true
}

// get returns the first value of a key that is not null.
func (o object) get(key string) value {
	for _, m := range o {
		if m.key == key && string(m.value) != "null" {
			return m.value
		}
	}
	return nil
}

func (o object) has(key string) bool { return !o.get(key).blank() }

// plainWord keeps only letters and digits, in lower case, so that "gm_notes",
// "GM Notes" and "gmNotes" are one word.
func plainWord(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}
