//go:build unix

package disk

import (
	"io/fs"
	"os"
	"syscall"
)

// copyOwnership gives a file the group of another, and its user too if the system allows that, as it does to root.
// It reports whether the file has the group.
func copyOwnership(path string, like fs.FileInfo) bool {
	const unchanged = -1
	owners, ok := like.Sys().(*syscall.Stat_t)
	return ok && (os.Lchown(path, int(owners.Uid), int(owners.Gid)) == nil || os.Lchown(path, unchanged, int(owners.Gid)) == nil)
}
