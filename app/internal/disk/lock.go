package disk

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

// WithLock runs work while holding a lock on the file, against other callers in this program or another. It waits for the lock
// until the context ends. Where no lock can be made, as in a read-only folder, it runs work without one.
func WithLock(ctx context.Context, path string, work func() error) error {
	const retry, mostDenials = 5 * time.Millisecond, 10
	folder, name := filepath.Split(Resolved(path))
	lock := flock.New(filepath.Join(folder, "."+name+".lock"), flock.SetPermissions(0o666))
	for denials := 0; ; {
		err := retryWhileInUse(func() error { _, err := lock.TryLockContext(ctx, retry); return err })
		switch {
		case errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled):
			return fmt.Errorf("%s: another program is still changing this file: try again when it has finished", path)
		case errors.Is(err, fs.ErrPermission) && denials < mostDenials:
			// Another user may have just made it, and not yet opened it to the rest.
			denials++
			time.Sleep(retry)
		case err != nil:
			return work()
		case isInPlace(lock):
			defer release(lock)
			openToAll(lock.Path())
			return work()
		}
		// The last holder has removed this lock file, and someone else may hold a new one of the same name.
		_ = lock.Unlock()
	}
}

// openToAll lets other users wait for a lock, whatever the umask. Only an empty file is a lock.
func openToAll(path string) {
	if info, err := os.Lstat(path); err == nil && info.Mode().IsRegular() && info.Size() == 0 {
		_ = os.Chmod(path, 0o666) // this fails for another user's lock, which that user has opened to all
	}
}

// isInPlace reports whether the file that is locked is still the one at the lock's path.
func isInPlace(lock *flock.Flock) bool {
	held, errHeld := lock.Stat()
	named, errNamed := os.Stat(lock.Path())
	return errHeld == nil && errNamed == nil && os.SameFile(held, named)
}

// release removes the lock's file while it is still held. Windows removes no file that anybody has open, so there
// it is both necessary and safe to unlock first. A system that refuses leaves an empty file, which does no harm.
func release(lock *flock.Flock) {
	if runtime.GOOS == "windows" {
		_ = lock.Unlock()
	}
	_ = os.Remove(lock.Path())
	_ = lock.Unlock()
}
