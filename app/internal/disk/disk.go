// Package disk reads files, and writes them whole or not at all, with errors in
// the GM's words. It knows nothing of what is in them.
package disk

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"pathcrawl/app/internal/textfile"

	"github.com/natefinch/atomic"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 256 << 20

var errTooLarge = fmt.Errorf("the file is over the limit of %d MB: use a smaller one", MaxBytes>>20)

// Read returns the content of a file.
func Read(path string) ([]byte, error) {
	data, err := readUpToLimit(path)
	switch {
	case err == nil:
		return data, nil
	case errors.Is(err, errTooLarge):
		return nil, fmt.Errorf("%s: %w", path, err)
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: there is no such file: check the name and the folder", path)
	case errors.Is(err, syscall.EISDIR):
		return nil, fmt.Errorf("%s: this is a folder: name a file in it", path)
	default:
		return nil, fmt.Errorf("%s: the file cannot be read (%w): check its name and permissions", path, cause(err))
	}
}

func open(path string) (file *os.File, err error) {
	err = retryWhileInUse(func() error { file, err = os.Open(path); return err })
	return file, err
}

func readUpToLimit(path string) ([]byte, error) {
	file, err := open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // it was only read
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return nil, syscall.EISDIR // Windows would say "Incorrect function"
	}
	if info.Size() > MaxBytes {
		return nil, errTooLarge
	}
	// A pipe has no size until it has been read.
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err = data.ReadFrom(io.LimitReader(file, MaxBytes+1)); data.Len() > MaxBytes {
		return nil, errTooLarge
	}
	return data.Bytes(), err
}

// ReadText returns the text of a file, with every line ended by "\n".
func ReadText(path string, encoding textfile.Encoding) (string, error) {
	data, err := Read(path)
	if err != nil {
		return "", err
	}
	text, err := encoding.Text(data)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return text, nil
}

// cause strips the operation and path from an error, which may name a temporary file.
func cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}

// Write fills a temporary file beside path, syncs it, and renames it into place.
// A file that was there keeps its permissions and its group, and a link to one stays a link.
func Write(path string, fill func(io.Writer) error) error { return writeLike(path, path, fill) }

// WriteBytes is Write for contents that are at hand.
func WriteBytes(path string, data []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Copy is Write for a copy of a file, which gets that file's permissions, group and time.
func Copy(from, to string) error {
	source, err := os.Stat(from)
	if err == nil {
		err = writeLike(to, from, func(w io.Writer) error { return copyTo(w, from) })
	}
	if err == nil {
		_ = os.Chtimes(to, time.Time{}, source.ModTime()) // some file systems cannot
	}
	return err
}

// writeLike is Write, but takes the permissions and the group from the file at model, if there is one.
func writeLike(path, model string, fill func(io.Writer) error) error {
	target := Resolved(path)
	old, err := os.Stat(target)
	switch {
	case err != nil:
	case !old.Mode().IsRegular():
		return fmt.Errorf("%s: this is a folder or a device: name a file", path)
	case old.Mode().Perm()&0o200 == 0:
		return fmt.Errorf("%s: the file is read-only: make it writable, or use another name", path)
	}
	folder := filepath.Dir(target)
	temporary, err := os.OpenFile(filepath.Join(folder, strings.Replace(temporaryName, "????????", rand.Text()[:8], 1)), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if _, missing := os.Stat(folder); errors.Is(missing, fs.ErrNotExist) {
		return fmt.Errorf("%s: the folder %s does not exist: make it, or choose another", path, folder)
	} else if err != nil {
		return fmt.Errorf("%s: the folder %s cannot be written to (%w): choose another folder", path, folder, cause(err))
	}
	defer os.Remove(temporary.Name()) //nolint:errcheck // gone already, unless the write failed
	if like, err := os.Stat(model); err == nil {
		copyOwnership(temporary.Name(), like)
		_ = temporary.Chmod(like.Mode().Perm()) // some file systems have no permissions
	}
	if err = fillAndClose(temporary, fill); err == nil {
		err = retryWhileInUse(func() error { return atomic.ReplaceFile(temporary.Name(), target) })
	}
	if inUse(err) {
		return fmt.Errorf("%s: the file cannot be replaced (%w): close any other program that has it open, or use another name", path, cause(err))
	} else if _, onDisk := errors.AsType[syscall.Errno](err); onDisk {
		return fmt.Errorf("%s: the file cannot be written (%w): free some space, or choose another folder", path, cause(err))
	} else if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	syncFolder(folder)
	return nil
}

const temporaryName = ".pathcrawl-????????.tmp"

// RemoveStaleTemporaries removes the temporary files that a killed Write has left beside a path. It leaves recent ones, which
// may still be in use.
func RemoveStaleTemporaries(path string) {
	const stale = time.Hour
	folder := filepath.Dir(Resolved(path))
	names, _ := fs.Glob(os.DirFS(folder), temporaryName) // the pattern is valid
	for _, name := range names {
		if info, err := os.Lstat(filepath.Join(folder, name)); err == nil && time.Since(info.ModTime()) > stale {
			_ = os.Remove(filepath.Join(folder, name)) // the next call tries again
		}
	}
}

func fillAndClose(file *os.File, fill func(io.Writer) error) error {
	buffered := bufio.NewWriterSize(file, 1<<16)
	err := fill(buffered)
	if err == nil {
		err = buffered.Flush()
	}
	if err == nil {
		err = file.Sync()
	}
	if closing := file.Close(); err == nil {
		err = closing
	}
	return err
}

// syncFolder makes a rename last through a power cut, on the systems that allow it.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// Same reports whether two paths name one existing file.
func Same(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// Exists reports whether anything is at a path.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Resolved is the file that a path names, through any links.
func Resolved(path string) string {
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		return linked
	}
	return path
}
