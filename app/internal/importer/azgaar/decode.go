package azgaar

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"pathcrawl/app/internal/jsonscan"
)

func decode(data []byte) (*file, error) {
	f := new(file)
	err := json.Unmarshal(data, f)
	if _, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		f = new(file)
		err = json.Unmarshal(withPlainNumbers(data), f)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, fmt.Errorf("its %q holds the wrong kind of value (%s)", strings.ToLower(wrong.Field), wrong.Value)
	}
	f.foldCase()
	return f, err
}

// rewrittenNumber matches a number that may be in quotation marks, and may end in ".0".
var rewrittenNumber = regexp.MustCompile(`^"?(-?(?:0|[1-9]\d*))(?:\.0+|(\.\d+))?"?$`)

// withPlainNumbers undoes what a program that saved the file again may have done to its numbers.
func withPlainNumbers(data []byte) []byte {
	mended, copied := make([]byte, 0, len(data)), 0
	// The text has been parsed already, so the walk cannot fail.
	_ = jsonscan.Walk(data, func(t *jsonscan.Token) error {
		if match := rewrittenNumber.FindSubmatchIndex(t.Text); match != nil {
			mended = rewrittenNumber.Expand(append(mended, data[copied:t.Offset]...), []byte("$1$2"), t.Text, match)
			copied = t.Offset + len(t.Text)
		}
		return nil
	})
	return append(mended, data[copied:]...)
}

// foldCase puts the words that are compared into lower case, as the generator writes them.
func (f *file) foldCase() {
	fold := func(t *text) { *t = text(strings.ToLower(string(*t))) }
	for _, b := range items(f.Pack.Features) {
		fold(&b.Type)
	}
	for _, b := range items(f.Pack.Burgs) {
		fold(&b.Group)
	}
	for _, r := range items(f.Pack.Routes) {
		fold(&r.Group)
	}
	for _, m := range items(f.Pack.Markers) {
		fold(&m.Type)
	}
}
