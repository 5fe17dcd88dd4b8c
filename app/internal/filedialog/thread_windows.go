//go:build !ci

package filedialog

import "golang.org/x/sys/windows"

// prepareThread starts COM on this thread, which the folder dialog needs, and returns the way to stop it.
func prepareThread() (undo func()) {
	if windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED) != nil {
		return func() {}
	}
	return windows.CoUninitialize
}
