//go:build !unix

package disk

import "io/fs"

// copyOwnership has nothing to do where a new file inherits its folder's permissions.
func copyOwnership(string, fs.FileInfo) bool { return true }
