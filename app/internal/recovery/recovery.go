// Package recovery keeps a copy of unsaved work, in the background, and finds the
// copies that a crash or a kill has left. It never touches the GM's own file.
//
// Each running program has a name in the folder: NAME.pathcrawl is the campaign but
// for its pictures, which are in the folder NAME.pictures. NAME.from holds the path that
// it belongs at, and NAME.base the fingerprint of what that file held when the work began.
// NAME.lock is locked for as long as the program lives, and the system releases it however the program ends.
package recovery

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/store"
	"pathcrawl/render/fault"
)

const fromFile, baseFile, lockFile, picturesFolder = ".from", ".base", ".lock", ".pictures"

// writePause is the pause after a write, so that a burst of changes causes few writes.
const writePause = 400 * time.Millisecond

// Work is an unsaved campaign and its path, which is empty if it has never had
// one. The zero Work is none: everything is saved.
type Work struct {
	Campaign *campaign.Campaign
	Path     string
	// Base is what the file at Path held when it was last read or written. A file that holds anything else has another writer's work.
	Base disk.Fingerprint
}

// A Keeper writes the latest work that it is given.
type Keeper struct {
	name string
	lock *flock.Flock
	// failed is called, on the keeper's goroutine, when a copy cannot be written.
	failed        func(error)
	changed, stop chan struct{}
	running       sync.WaitGroup

	mu     sync.Mutex
	latest Work

	writing sync.Mutex
	written Work
	// stale is set after a failed write, when the folder may no longer hold what was written.
	stale bool
}

// NewKeeper starts a keeper in a folder.
func NewKeeper(folder string, failed func(error)) *Keeper {
	k := &Keeper{name: filepath.Join(folder, rand.Text()[:12]), failed: failed, changed: make(chan struct{}, 1), stop: make(chan struct{})}
	k.lock = flock.New(k.name + lockFile)
	k.running.Go(k.run)
	return k
}

// Keep hands over the present work, and never waits.
func (k *Keeper) Keep(w Work) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if w != k.latest {
		k.latest = w
		select {
		case k.changed <- struct{}{}:
		default:
		}
	}
}

// run writes each change. It retries a failed write until it works, and reports the failure once for each change.
func (k *Keeper) run() {
	var retry <-chan time.Time
	for {
		var fresh bool
		select {
		case <-k.stop:
			return
		case _, fresh = <-k.changed:
		case <-retry:
		}
		retry = nil
		if err := k.Flush(); err != nil {
			retry = time.After(writePause)
			if fresh {
				k.failed(err)
			}
		}
		select {
		case <-k.stop:
			return
		case <-time.After(writePause):
		}
	}
}

// Flush returns once the latest work is on the disk.
func (k *Keeper) Flush() error {
	k.writing.Lock()
	defer k.writing.Unlock()
	k.mu.Lock()
	w := k.latest
	k.mu.Unlock()
	if w == k.written && !k.stale {
		return nil
	}
	err := fault.Try(func() error { return k.write(w) })
	k.stale = err != nil
	if k.stale {
		return fmt.Errorf("unsaved work cannot be kept safe, so save it soon: %w", err)
	}
	k.written = w
	return nil
}

func (k *Keeper) write(w Work) error {
	if w.Campaign == nil {
		// The pictures stay for the next change.
		return removeCopy(k.name)
	}
	if err := os.MkdirAll(filepath.Dir(k.name), 0o700); err != nil {
		return err
	}
	if _, err := k.lock.TryLock(); err != nil {
		return err
	}
	// A picture is written before the first copy that needs it, and removed only after the last.
	pictures := store.Pictures(w.Campaign)
	if err := keepPictures(k.name, pictures); err != nil {
		return err
	}
	// The old copy goes before its path or base changes, so that no crash pairs it with another file.
	if path, base := originOf(k.name); w.Path != path || w.Base != base {
		if err := removeCopy(k.name); err != nil {
			return err
		}
		if err := errors.Join(disk.WriteBytes(k.name+fromFile, []byte(w.Path)), disk.WriteBytes(k.name+baseFile, []byte(w.Base))); err != nil {
			return err
		}
	}
	if err := store.SaveApart(k.name+store.Extension, w.Campaign); err != nil {
		return err
	}
	dropOtherPictures(k.name, pictures)
	return nil
}

// originOf returns the path and the base fingerprint that are stored with a copy. One that is missing is empty.
func originOf(name string) (string, disk.Fingerprint) {
	path, _ := os.ReadFile(name + fromFile)
	base, _ := os.ReadFile(name + baseFile)
	return string(path), disk.Fingerprint(base)
}

func removeCopy(name string) error { return remove(name, store.Extension, fromFile, baseFile) }

func remove(name string, extensions ...string) error {
	for _, extension := range extensions {
		if err := os.Remove(name + extension); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// Close writes the latest work and stops. If there is any, the next start will find it.
func (k *Keeper) Close() error {
	close(k.stop)
	k.running.Wait()
	err := k.Flush()
	if k.lock.Locked() {
		err = errors.Join(err, dropStrayPictures(k.name), k.lock.Unlock(), remove(k.name, lockFile))
	}
	return err
}

// An Orphan is work whose program has died.
type Orphan struct {
	name string
	// Path is where the work belongs. It is empty if it has never been saved.
	Path string
	base disk.Fingerprint
	Kept time.Time
}

// Orphans lists the work left in a folder by programs that are not running, the latest first.
func Orphans(folder string) []Orphan {
	entries, _ := os.ReadDir(folder) // a folder that cannot be read has nothing to offer
	var found []Orphan
	for _, entry := range entries {
		extension := filepath.Ext(entry.Name())
		name := filepath.Join(folder, strings.TrimSuffix(entry.Name(), extension))
		if !slices.Contains([]string{lockFile, picturesFolder, store.Extension}, extension) || alive(name) {
			continue
		}
		_ = dropStrayPictures(name) // the next start tries again
		if info, err := entry.Info(); extension == store.Extension && err == nil {
			path, base := originOf(name)
			found = append(found, Orphan{name, path, base, info.ModTime()})
		}
	}
	slices.SortFunc(found, func(a, b Orphan) int { return b.Kept.Compare(a.Kept) })
	return found
}

// alive reports whether a name's program is running, and clears away its lock if not.
func alive(name string) bool {
	lock := flock.New(name + lockFile)
	if free, err := lock.TryLock(); err == nil && !free {
		return true
	}
	_ = errors.Join(lock.Unlock(), remove(name, lockFile)) // a lock left behind does no harm
	return false
}

// Open reads the work.
func (o Orphan) Open() (Work, error) {
	c, err := store.OpenApart(o.name+store.Extension, o.name+picturesFolder)
	return Work{c, o.Path, o.base}, err
}

// Discard deletes the work for good.
func (o Orphan) Discard() error {
	return errors.Join(removeCopy(o.name), dropStrayPictures(o.name))
}
