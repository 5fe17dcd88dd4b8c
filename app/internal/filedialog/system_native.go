//go:build !ci && (windows || (darwin && cgo))

package filedialog

import (
	"context"
	"errors"
	"runtime"
	"strings"

	"github.com/sqweek/dialog"
)

// System returns the dialogs of Windows or macOS.
func System() Ask { return askNative }

// askNative cannot close its dialog early, so it takes no notice of the context.
func askNative(_ context.Context, r Request) (path string, err error) {
	// Windows keeps a dialog's error with the thread that showed it.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	defer prepareThread()()

	var bare []string
	for _, extension := range r.Extensions {
		bare = append(bare, strings.TrimPrefix(extension, "."))
	}
	file := dialog.File().Title(r.Title).SetStartDir(r.Start).SetStartFile(r.Name).Filter(strings.Join(r.Extensions, ", "), bare...)
	switch r.Purpose {
	case Open:
		path, err = file.Filter("All files").Load()
	case Save:
		path, err = file.Save()
	case Folder:
		path, err = dialog.Directory().Title(r.Title).SetStartDir(r.Start).Browse()
	}
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}
