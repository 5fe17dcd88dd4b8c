//go:build cgo

package app

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	_ "pathcrawl/app/internal/locale" // mends the locale before Fyne reads it
	"pathcrawl/app/internal/ui"
)

func openWindow(d details, file, sample, mapName string) error {
	first, err := ui.Load(file, sample, mapName, rand.Uint64)
	if err != nil {
		return err
	}
	// With no display, Fyne's first window would panic.
	if runtime.GOOS != "darwin" && runtime.GOOS != "windows" && os.Getenv("DISPLAY") == "" {
		return errors.New(`there is no display to open the window on: the commands need none, see "pathcrawl --help"`)
	}
	// Given an ID, Fyne rewrites its preferences at exit, and can print an error on reading them half written.
	fyneapp.SetMetadata(fyne.AppMetadata{Name: d.Name, Version: d.Version, Migrations: map[string]bool{"fyneDo": true}})
	settings, err := os.UserConfigDir()
	if err != nil {
		return fmt.Errorf("there is nowhere to keep unsaved work safe: %w", err)
	}
	return ui.Run(fyneapp.NewWithID(""), first, ui.Setup{Seed: rand.Uint64, Folder: filepath.Join(settings, "pathcrawl")})
}
