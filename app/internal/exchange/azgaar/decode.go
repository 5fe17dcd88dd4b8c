package azgaar

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
)

func decode(data []byte) (*file, error) {
	f := new(file)
	err := json.Unmarshal(data, f)
	if _, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		f = new(file)
		err = json.Unmarshal(token.ReplaceAllFunc(data, plainNumber), f)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, fmt.Errorf("its %q holds the wrong kind of value (%s)", strings.ToLower(wrong.Field), wrong.Value)
	}
	f.foldCase()
	return f, err
}

var (
	// token matches a number, or a string with the colon after it if it is a key.
	token = regexp.MustCompile(`"(?:[^"\\]|\\.)*"(?:\s*:)?|[-\d][-+.\deE]*`)
	// dressedNumber matches a number that may be in quotation marks, and may end in ".0".
	dressedNumber = regexp.MustCompile(`^"?(-?(?:0|[1-9]\d*))(?:\.0+|(\.\d+))?"?$`)
)

// plainNumber undoes what a program that saved the file again may have done to a number.
func plainNumber(written []byte) []byte { return dressedNumber.ReplaceAll(written, []byte("$1$2")) }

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
