package jsonscan

import (
	"iter"

	"github.com/go-json-experiment/json/jsontext"
)

// A Reader steps through nested lists and objects in one pass. The values that it gives share the
// text's bytes. It reports no errors: where the text is malformed, its lists and objects end early.
type Reader struct {
	text    []byte
	decoder *jsontext.Decoder
}

// NewReader starts before the first value of a text.
func NewReader(text []byte) Reader { return Reader{text, newDecoder(text)} }

// At reports whether the next value opens with a bracket, which is '[' or '{'.
func (r Reader) At(bracket byte) bool { return r.decoder.PeekKind() == jsontext.Kind(bracket) }

// Next reads the next value whole. At the end of the text it gives the empty value.
func (r Reader) Next() Value {
	v, _ := r.decoder.ReadValue()
	return Value(v)
}

// EachItem reads the list that is next, and returns it whole. It calls read once for each
// item, which read must take from the reader, and stops at read's first error.
func (r Reader) EachItem(read func() error) (Value, error) {
	start := r.enter()
	for r.more() {
		if err := read(); err != nil {
			return nil, err
		}
	}
	return r.text[start:r.leave()], nil
}

// Keys yields the keys of the object that is next. After each, the caller must read the member's value, or stop.
func (r Reader) Keys() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		r.enter()
		for r.more() {
			if key := r.Next(); key == nil || !yield(key) {
				return
			}
		}
		r.leave()
	}
}

// Object reads the object that is next, and returns it whole and as members. For each member, read must
// set the value from the reader. It may step into the value as it does so, which saves a second pass.
func (r Reader) Object(read func(Reader, *Member)) (Value, Object) {
	// Few objects have more members, so the slice seldom grows.
	start, members := r.enter(), make(Object, 0, 4)
	for r.more() {
		key := r.Next()
		if key == nil {
			break
		}
		written, _ := key.Text()
		members = append(members, Member{Key: PlainWord(written), Written: written})
		read(r, &members[len(members)-1])
	}
	return r.text[start:r.leave()], members
}

// Whole is the read function for Reader.Object that takes each value as it stands.
func Whole(r Reader, m *Member) { m.Value = r.Next() }

// enter reads an opening bracket, and returns its offset.
func (r Reader) enter() int { return max(r.leave()-1, 0) }

// leave reads a closing bracket, and returns the offset after it.
func (r Reader) leave() int {
	_, _ = r.decoder.ReadToken()
	return int(r.decoder.InputOffset())
}

// more reports whether the open list or object has another value.
func (r Reader) more() bool {
	kind := r.decoder.PeekKind()
	return kind != ']' && kind != '}' && kind != jsontext.KindInvalid
}

// Items yields the items of a list. Any other value has none.
func (v Value) Items() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		if !v.OpensWith('[') {
			return
		}
		r := NewReader(v)
		r.enter()
		for r.more() {
			if item := r.Next(); item == nil || !yield(item) {
				return
			}
		}
	}
}

// Len counts the items of a list.
func (v Value) Len() (n int) {
	for range v.Items() {
		n++
	}
	return n
}
