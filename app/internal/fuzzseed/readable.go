package fuzzseed

import (
	"regexp"
	"strings"
	"testing"
)

var programmersWords = regexp.MustCompile(`%!\w?\(|strconv\.\w+: |runtime error: |Go (struct field|value of)`)

// Readable fails a test if an error is blank, or is worded for a programmer. A nil error passes.
func Readable(t *testing.T, err error) {
	t.Helper()
	if err == nil {
		return
	}
	// What is in quotation marks came from the input.
	ours := quotation.ReplaceAllString(err.Error(), "")
	if strings.TrimSpace(ours) == "" || programmersWords.MatchString(ours) {
		t.Fatalf("the message is not for a GM: %q", err)
	}
}

var quotation = regexp.MustCompile(`"(\\.|[^"\\])*"`)
