package disk

import (
	"errors"
	"runtime"
	"syscall"
	"time"
)

// inUse reports whether an error may mean only that another program has the file open.
// Windows will not replace such a file, nor open one that is being replaced or removed.
func inUse(err error) bool {
	const accessDenied, sharingViolation = syscall.Errno(5), syscall.Errno(32)
	return runtime.GOOS == "windows" && (errors.Is(err, accessDenied) || errors.Is(err, sharingViolation))
}

// retryWhileInUse retries for about two seconds while a file is in use, which outlasts a reader or a virus scanner.
func retryWhileInUse(try func() error) error {
	err := try()
	for tries := 0; tries < 100 && inUse(err); tries++ {
		time.Sleep(20 * time.Millisecond)
		err = try()
	}
	return err
}
