//go:build !cgo

package app

import "errors"

func openWindow(details, string, string, string) error {
	return errors.New(`this build has no window: use the commands (see "pathcrawl --help"), or build with cgo, as "make run" does`)
}
