//go:build !ci && cgo

package filedialog

// prepareThread has nothing to do, since the library moves to the main thread by itself.
func prepareThread() (undo func()) { return func() {} }
