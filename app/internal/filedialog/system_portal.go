//go:build !ci && !windows && !darwin

package filedialog

// System returns the desktop portal's dialogs, or nil if there is no session bus to reach them by.
func System() Ask {
	if address := sessionBus(); address != "" {
		return portal{address}.ask
	}
	return nil
}
