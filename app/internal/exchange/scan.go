package exchange

import (
	"bytes"
	"iter"
)

// endOfString is the offset just after the string that opens at start, or the end of the data.
func endOfString(data []byte, start int) int {
	for i := start + 1; i < len(data); i++ {
		switch data[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return len(data)
}

// endOfValue is the offset just after the JSON value that opens at start. If that is not well formed, it is some later offset.
func endOfValue(data []byte, start int) int {
	switch data[start] {
	case '"':
		return endOfString(data, start)
	case '[', '{':
	default:
		end := start + 1
		for end < len(data) && !isGap(data[end]) && data[end] != ']' && data[end] != '}' {
			end++
		}
		return end
	}
	for i, depth := start, 0; i < len(data); i++ {
		switch data[i] {
		case '"':
			i = endOfString(data, i) - 1
		case '[', '{':
			depth++
		case ']', '}':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return len(data)
}

func isGap(c byte) bool { return c <= ' ' || c == ',' || c == ':' }

// parts yields the items of a list, or the keys and values of an object by turns.
// They share the value's bytes, so a large file is never copied.
func (v value) parts() iter.Seq[value] {
	return func(yield func(value) bool) {
		for i := 1; i < len(v)-1; {
			if isGap(v[i]) {
				i++
				continue
			}
			end := endOfValue(v, i)
			if !yield(v[i:end]) {
				return
			}
			i = end
		}
	}
}

// length counts the items of a list. Anything else has none.
func (v value) length() (n int) {
	if v.opensWith('[') {
		for range v.parts() {
			n++
		}
	}
	return n
}

// unescaped is the inside of a string that needs no decoding, as nearly all do not.
func (v value) unescaped() (string, bool) {
	if bytes.IndexByte(v, '\\') >= 0 {
		return "", false
	}
	return string(v[1 : len(v)-1]), true
}
