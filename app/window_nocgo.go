//go:build !cgo

package app

import (
	"errors"
	"runtime"
)

// A screen stands in for the window in a build that has only the commands.
type screen struct{}

func newScreen(details) screen { return screen{} }

func (screen) open(string, string, string) error {
	if runtime.GOOS == "windows" {
		return errors.New(`this build has no window: use the commands (see "pathcrawl --help"), or open pathcrawl-window.exe`)
	}
	return errors.New(`this build has no window: use the commands (see "pathcrawl --help"), or build with cgo, as "make run" does`)
}

func (screen) complain(string) {}
