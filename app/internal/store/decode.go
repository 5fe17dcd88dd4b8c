package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/textfile"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/backdrop"
)

const restoreAdvice = "open a backup or an earlier copy of it"

// Decode reads a campaign. An error says where the file is wrong, and what to try.
func Decode(data []byte) (*campaign.Campaign, error) { return decode(data, "") }

// decode looks in a folder, if one is named, for the pictures that are not in the file.
func decode(data []byte, folder string) (*campaign.Campaign, error) {
	// An editor may have added a byte-order mark, or saved the file as UTF-16. Bytes that are not UTF-8 are refused below, as damage.
	data, err := textfile.UTF8.Convert(data)
	if err != nil {
		return nil, fmt.Errorf("the text cannot be read: %w", err)
	}
	pictures := &pictureLoader{folder: folder, encoded: map[string][]byte{}, loaded: map[string]*backdrop.Picture{}, symbols: map[string]*atlas.Symbol{}}
	data = pictures.extract(data)
	checked := precheckOf(data)
	if checked.tooLarge != nil {
		return nil, checked.tooLarge
	}
	if err := checkHeader(data, checked); err != nil {
		return nil, err
	}
	var file fileCampaign
	decoder := json.NewDecoder(bytes.NewReader(data))
	// A field that is not understood would be lost at the next save.
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&file); err != nil {
		return nil, damageError(data, err)
	}
	pictures.add(file.Pictures)
	var c *campaign.Campaign
	if err = file.checkRanges(); err == nil {
		c, err = file.migrateAndBuild(pictures)
	}
	if err != nil {
		return nil, fmt.Errorf("the file is damaged: %w; mend that, or %s", err, restoreAdvice)
	}
	return c, nil
}

// checkHeader accepts only a whole campaign file of a version that can be read.
func checkHeader(data []byte, checked precheck) error {
	if len(bytes.TrimSpace(data)) == 0 {
		return errors.New("the file is empty: " + restoreAdvice + ", or start a new campaign")
	}
	head := checked.head
	var err error
	if head == (fileHead{}) {
		// The file is damaged or foreign, and the decoder says how.
		err = json.Unmarshal(data, &head)
	}
	opening := strings.Join(strings.Fields(string(data[:min(len(data), 300)])), "")
	const signature = `{"format":"pathcrawl"`
	switch ours := strings.Contains(opening, signature) || strings.HasPrefix(signature, opening); {
	case (ours || head.Format == formatName) && checked.tooDeep != nil:
		return fmt.Errorf("the file is damaged: %w, or %s", checked.tooDeep, restoreAdvice)
	case err != nil && ours:
		return damageError(data, err)
	case backdrop.Is(data):
		return errors.New("this is a picture, not a Pathcrawl campaign: import it instead")
	case head.Format != formatName && bytes.Contains(data, []byte(`"Feature`)):
		return errors.New("this is GeoJSON, not a Pathcrawl campaign: import it instead")
	case head.Format != formatName:
		return errors.New("this is not a Pathcrawl campaign: choose a " + Extension + " file, or import a map")
	case head.Version > version:
		return fmt.Errorf("a newer Pathcrawl saved this file, in format %d, and this one reads up to format %d: update Pathcrawl", head.Version, version)
	case head.Version < 1:
		return errors.New("the file is damaged: it has no format version; " + restoreAdvice)
	}
	number := 0
	for line := range bytes.Lines(data) {
		number++
		if !utf8.Valid(line) {
			return fmt.Errorf("line %d is not UTF-8 text: save the file as UTF-8, or %s", number, restoreAdvice)
		}
	}
	return nil
}

func lineAt(data []byte, offset int64) int {
	return 1 + bytes.Count(data[:min(int64(len(data)), offset)], []byte("\n"))
}

// damageError rewords an error of the JSON decoder for the GM, with the line that it is on.
func damageError(data []byte, err error) error {
	cause := strings.TrimPrefix(err.Error(), "json: ")
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		if errors.Is(json.NewDecoder(bytes.NewReader(data)).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF) {
			return fmt.Errorf("the file is cut off at line %d: copy it again, or %s", lineAt(data, syntax.Offset-1), restoreAdvice)
		}
		cause = fmt.Sprintf("line %d: %s", lineAt(data, syntax.Offset-1), cause)
	} else if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
		cause = fmt.Sprintf("line %d: %q cannot be a %s", lineAt(data, wrong.Offset), field, wrong.Value)
	} else if bad, ok := errors.AsType[pointError](err); ok {
		cause = fmt.Sprintf("line %d: %s", lineAt(data, int64(bytes.Index(data, bad.text))), cause)
	} else if name, ok := strings.CutPrefix(cause, "unknown field "); ok {
		cause = fmt.Sprintf("line %d: %s", lineAt(data, int64(max(0, bytes.Index(data, []byte(name))))), cause)
	}
	return fmt.Errorf("the file is damaged: %s; mend that, or %s", cause, restoreAdvice)
}
