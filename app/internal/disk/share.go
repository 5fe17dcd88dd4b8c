package disk

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// MakeSharedFolder makes a folder, unless it is there, and lets in whoever may change the folder that it is in.
// Left to the umask, it would be closed to everyone but the user who happened to make it.
func MakeSharedFolder(path string) error {
	err := os.Mkdir(path, 0o777)
	if info, missing := os.Stat(path); missing != nil || !info.IsDir() {
		return fmt.Errorf("the folder %s cannot be made (%w): move away whatever has its name, or check the permissions", path, cause(err))
	}
	own, errOwn := os.Lstat(path)
	parent, errParent := os.Stat(filepath.Dir(path))
	// A link leads to a place of the GM's choosing. In a sticky folder, such as /tmp, users keep their files from each other.
	if errOwn == nil && errParent == nil && own.IsDir() && parent.Mode()&fs.ModeSticky == 0 {
		share(path, own, parent, err == nil)
	}
	return nil
}

// share opens a folder to the users who may write to its parent. Only its owner can do that, so for anyone else it does
// nothing.
func share(path string, own, parent fs.FileInfo, isNew bool) {
	const groupWrites, othersWrite = 0o020, 0o002
	var shared fs.FileMode
	if parent.Mode()&groupWrites != 0 {
		shared |= 0o070
	}
	if parent.Mode()&othersWrite != 0 {
		shared |= 0o007
	}
	if shared == 0 && !isNew {
		return
	}
	if !copyOwnership(path, parent) {
		shared &^= 0o070 // it would go to another group than the parent's
	}
	if own.Mode()&shared != shared {
		_ = os.Chmod(path, own.Mode()|shared)
	}
}
