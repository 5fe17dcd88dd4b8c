//go:build cgo

package app

import (
	_ "embed"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"
	"github.com/spf13/cobra"

	"pathcrawl/app/internal/filedialog"
	"pathcrawl/app/internal/generate"
	_ "pathcrawl/app/internal/locale" // mends the locale before Fyne reads it
	"pathcrawl/app/internal/phones"
	"pathcrawl/app/internal/ui"
)

//go:embed packaging/icon.png
var icon []byte

// A screen opens the program's window. Fyne can be started only once.
type screen struct {
	details
	started bool
}

func newScreen(d details) *screen {
	// Cobra would otherwise refuse to run after a double click on Windows.
	cobra.MousetrapHelpText = ""
	return &screen{details: d}
}

func (s *screen) open(file, sample, mapName string) error {
	first, err := ui.Load(file, sample, mapName, rand.Uint64)
	if err != nil {
		return err
	}
	if !hasDisplay() {
		return errors.New(`there is no display to open the window on: the commands need none, see "pathcrawl --help"`)
	}
	settings, err := os.UserConfigDir()
	if err != nil {
		return fmt.Errorf("there is nowhere to keep unsaved work safe: %w", err)
	}
	return ui.Run(s.start(), first, ui.Setup{
		MakeRegion: generate.Region,
		Seed:       rand.Uint64, Folder: filepath.Join(settings, "pathcrawl"), FileDialogs: filedialog.System(), Networks: phones.LocalHosts,
	})
}

// complain shows why the window did not open. One that did open has told of its own troubles.
func (s *screen) complain(message string) {
	if hasDisplay() && !s.started {
		ui.Complain(s.start(), message)
	}
}

func (s *screen) start() fyne.App {
	s.started = true
	// Given an ID, Fyne rewrites its preferences at exit, and can print an error on reading them half written.
	fyneapp.SetMetadata(fyne.AppMetadata{
		Name: s.Name, Version: s.Version, Icon: fyne.NewStaticResource("icon.png", icon), Migrations: map[string]bool{"fyneDo": true},
	})
	return fyneapp.NewWithID("")
}

// hasDisplay is false where Fyne's first window would panic.
func hasDisplay() bool {
	return runtime.GOOS == "darwin" || runtime.GOOS == "windows" || os.Getenv("DISPLAY") != ""
}
