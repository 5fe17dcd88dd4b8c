package prefs

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"

	"pathcrawl/app/internal/disk"
)

// Prefs is what is remembered from one start to the next.
type Prefs struct {
	Choices
	Recent       []string `json:"recent"`
	Folder       string   `json:"folder"`
	ImportFolder string   `json:"import_folder"`
	Width        float32  `json:"width"`
	Height       float32  `json:"height"`
	Hexes        bool     `json:"hexes"`
	// SideWidth is the width to which the side panel was dragged, and StepsFolded folds the top of the Draw panel away.
	SideWidth   float32 `json:"side_width,omitempty"`
	StepsFolded bool    `json:"steps_folded,omitempty"`
	// SymbolPacks are the folders of the GM's packs, the newest first.
	SymbolPacks []string `json:"symbol_packs,omitempty"`
	// Showings is keyed by the campaign's path.
	Showings map[string]Showing `json:"showings,omitempty"`
	Phones   Phones             `json:"phones,omitzero"`
}

// A Showing is what is remembered of how one campaign file is shown to the players.
type Showing struct {
	// Picture is the path of the players' PNG.
	Picture string `json:"picture,omitempty"`
	// Unshown is set if the file holds tracing that the players had not been shown.
	Unshown bool `json:"unshown,omitempty"`
}

// A File keeps the preferences in a folder. Fyne's own are not used,
// because they are written in place and can be read back half written.
type File struct{ Folder string }

func (f File) path() string { return filepath.Join(f.Folder, "window.json") }

// Read reads the file afresh, since another window may have added to it. A damaged file counts as empty.
func (f File) Read() (p Prefs) {
	if data, err := os.ReadFile(f.path()); err != nil || json.Unmarshal(data, &p) != nil {
		return Prefs{}
	}
	return p
}

// Change rewrites the file. It is only a convenience, so a failure is not worth the GM's attention.
func (f File) Change(change func(*Prefs)) { _ = f.Write(change) }

// Write is Change, for what the GM must be told of if it is not kept.
func (f File) Write(change func(*Prefs)) error {
	p := f.Read()
	change(&p)
	if err := os.MkdirAll(f.Folder, 0o700); err != nil {
		return err
	}
	return disk.Write(f.path(), func(out io.Writer) error { return json.NewEncoder(out).Encode(p) })
}
