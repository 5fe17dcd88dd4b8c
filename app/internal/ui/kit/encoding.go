package kit

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/textfile"
)

// An encodingChoice is an encoding, and the languages that it is used for.
type encodingChoice struct {
	encoding textfile.Encoding
	used     string
}

func (c encodingChoice) label() string { return fmt.Sprintf("%s (%s)", c.used, c.encoding) }

func encodingChoices() []encodingChoice {
	return []encodingChoice{
		{"windows-1252", "Western European"}, {"windows-1250", "Central European"}, {"windows-1251", "Cyrillic"}, {"macintosh", "Western, on a Mac"},
		{"windows-1253", "Greek"}, {"windows-1254", "Turkish"}, {"windows-1255", "Hebrew"}, {"windows-1256", "Arabic"}, {"windows-1257", "Baltic"},
		{"windows-1258", "Vietnamese"}, {"windows-874", "Thai"}, {"shift_jis", "Japanese"}, {"euc-kr", "Korean"}, {"gbk", "Simplified Chinese"},
		{"big5", "Traditional Chinese"}, {"koi8-r", "Russian, on Unix"}, {"utf-16le", "Unicode, little-endian"}, {"utf-16be", "Unicode, big-endian"},
	}
}

// ReadText reads a file and calls use with its text. If the file is not UTF-8,
// it returns at once, and calls use once the GM has chosen an encoding.
func (ds *Dialogs) ReadText(path string, use func(text string) error) error {
	data, err := disk.Read(path)
	if err != nil {
		return err
	}
	text, err := textfile.UTF8.Text(data)
	if _, unnamed := errors.AsType[textfile.EncodingError](err); unnamed {
		Later(ds.shell, func() { ds.AskEncoding(path, data, func(_ textfile.Encoding, text string) error { return use(text) }) })
		return nil
	}
	if err != nil {
		return fmt.Errorf("%s: %w", filepath.Base(path), err)
	}
	return use(text)
}

// AskEncoding shows a file that is not UTF-8 in one encoding after another, until the GM takes one.
func (ds *Dialogs) AskEncoding(path string, data []byte, use func(e textfile.Encoding, text string) error) {
	const width, height = 520, 150
	choices := encodingChoices()
	chosen, preview := choices[0], ClippedLabel()
	var list *DropDown[encodingChoice]
	pick := func(c encodingChoice) {
		chosen = c
		list.Set(choices, c)
		preview.SetText(previewIn(c.encoding, data))
		ds.shell.Canvas().Unfocus()
	}
	list = NewDropDown(encodingChoice.label, pick)
	pick(chosen)
	content := container.NewVBox(
		WrappedTo(width, "This file is not UTF-8, and does not say what it is. Choose the encoding in which these lines of it read rightly."),
		list.Select, widget.NewCard("", "", AtLeast(0, height, preview)))
	ds.Ask("How was "+KeepEnd(filepath.Base(path), 40)+" saved?", content, width, "Cancel", Answer{Label: "Read it so", Do: func() error {
		text, err := chosen.encoding.Text(data)
		if wrong, ok := errors.AsType[textfile.EncodingError](err); ok {
			return fmt.Errorf("line %d is not %s text: choose another encoding", wrong.Line, wrong.Encoding)
		}
		if err != nil {
			return err
		}
		return use(chosen.encoding, text)
	}})
}

// previewIn is the first few pieces of a file that would read differently in another encoding.
func previewIn(e textfile.Encoding, data []byte) string {
	const mostLines, lead, longest, enough = 7, 24, 90, 64 << 10
	telling := func(r rune) bool { return r > '~' }
	// An even offset keeps UTF-16 in step.
	start := max(0, bytes.IndexFunc(data, telling)-enough/2) &^ 1
	lines := strings.Split(e.Glimpse(data[start:min(len(data), start+enough)]), "\n")
	var shown []string
	for _, line := range lines {
		letters := []rune(line)
		if first := slices.IndexFunc(letters, telling); first >= 0 {
			letters = letters[max(0, first-lead):]
			shown = append(shown, string(letters[:min(len(letters), longest)]))
		}
	}
	if shown == nil {
		shown = lines
	}
	return strings.NewReplacer("\t", " ", "\x00", "␀").Replace(strings.Join(shown[:min(len(shown), mostLines)], "\n"))
}
