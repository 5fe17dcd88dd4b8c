//go:build ci || (darwin && !cgo)

package filedialog

// System returns nil: this build has no desktop to show a dialog on.
func System() Ask { return nil }
