//go:build !unix

package disk

import "io/fs"

// takeOwners has nothing to do where a new file inherits its folder's permissions.
func takeOwners(string, fs.FileInfo) bool { return true }
