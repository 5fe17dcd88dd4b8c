// Package jsonscan reads JSON in place, without decoding it into structs. Walk visits its tokens, so that
// a file can be held to limits before memory is spent on it. Parse and Value read JSON that people
// and other programs wrote, forgivingly. The package knows nothing of campaigns or of the file system.
package jsonscan

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

// MaxDepth is how deep lists and objects may be nested.
const MaxDepth = 64

// The errors of Walk. ErrTooDeep comes wrapped, with its line and column.
var (
	ErrMalformed = errors.New("it is not valid JSON")
	ErrTooDeep   = fmt.Errorf("its brackets are nested more than %d deep, which no map needs: look there for brackets that are never closed", MaxDepth)
)

// A Token is a string, a number, true, false, null or a bracket. The key of a member is not a token.
type Token struct {
	// Text is the token as it is written, and Offset is where it starts.
	Text   Value
	Offset int
	// Depth is the number of lists and objects around it. A bracket is outside the list or object that it bounds.
	Depth int

	levels [MaxDepth + 1]level
}

// A level is an open list or object, or at depth zero the whole text.
type level struct {
	isObject bool
	// values counts those that have begun in it.
	values int
	// key is that of the member being read, without its quotation marks. A list has the key that it lies under.
	key []byte
}

// Opens reports whether the token begins a list or an object.
func (t *Token) Opens() bool { return t.Text[0] == '[' || t.Text[0] == '{' }

// Closes reports whether the token ends a list or an object.
func (t *Token) Closes() bool { return t.Text[0] == ']' || t.Text[0] == '}' }

// InObject reports whether the token's value is a member of an object, and not an item of a list.
func (t *Token) InObject() bool { return t.levels[t.Depth].isObject }

// Position numbers the token's value among those beside it, from 1.
func (t *Token) Position() int { return t.levels[t.Depth].values }

// Under reports whether the token lies under a key, in any letter case, at a depth no greater than its own.
func (t *Token) Under(depth int, key string) bool {
	written := t.levels[depth].key
	return len(written) == len(key) && bytes.EqualFold(written, []byte(key))
}

// Walk calls visit with each token of a text, which may hold several values one after another. It reuses
// the token, and allocates nothing that grows with the text. It stops at the first error, its own or visit's.
func Walk(text []byte, visit func(*Token) error) error {
	decoder, t := newDecoder(text), new(Token)
	for end, keyIsNext := 0, false; ; {
		if _, err := decoder.ReadToken(); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return ErrMalformed
		}
		t.Offset, end = tokenStart(text, end), int(decoder.InputOffset())
		t.Text = text[t.Offset:end]
		switch at := &t.levels[t.Depth]; {
		case t.Closes():
			t.Depth--
		case keyIsNext:
			at.key, keyIsNext = t.Text[1:len(t.Text)-1], false
			continue
		case t.Opens() && t.Depth == MaxDepth:
			return fmt.Errorf("%s: %w", place(text, t.Offset), ErrTooDeep)
		default:
			at.values++
		}
		if err := visit(t); err != nil {
			return err
		}
		if t.Opens() {
			t.levels[t.Depth+1] = level{isObject: t.Text[0] == '{', key: t.levels[t.Depth].key}
			t.Depth++
		}
		keyIsNext = t.InObject()
	}
}

// newDecoder accepts what encoding/json does. It reads a bytes.Buffer in place, with no copy.
func newDecoder(text []byte) *jsontext.Decoder {
	return jsontext.NewDecoder(bytes.NewBuffer(text), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

// tokenStart finds where a token begins, from the end of the one before it. The decoder gives only ends.
func tokenStart(text []byte, offset int) int {
	for text[offset] <= ' ' || text[offset] == ',' || text[offset] == ':' {
		offset++
	}
	return offset
}

// place gives the line and column of an offset, for a message.
func place(text []byte, offset int) string {
	before := text[:offset]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return fmt.Sprintf("line %d, column %d", bytes.Count(before, []byte("\n"))+1, utf8.RuneCount(line)+1)
}
