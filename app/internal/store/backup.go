package store

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
)

// So many of the latest saves are kept, and of those before them, the last of each of so many days.
const latestBackups, dailyBackups = 10, 10

// A Backup is a campaign's file as an earlier save left it.
type Backup struct {
	Path  string
	Saved time.Time
	// serial rises with each save, whatever the clock does.
	serial int
}

// When is the time of the save, in words.
func (b Backup) When() string { return b.Saved.Format("2 January 2006, 15:04:05") }

// Open reads the backup.
func (b Backup) Open() (*campaign.Campaign, error) { return OpenApart(b.Path, "") }

// Describe tells one backup from another, or says that it cannot be opened.
func (b Backup) Describe() string {
	c, err := b.Open()
	if err != nil {
		return "damaged"
	}
	features := 0
	for _, m := range c.Maps {
		features += m.Tracing.GM().Len()
	}
	return campaign.Counted(float64(features), 0, "feature", "features") + ", " + campaign.WholeDays(c.Days) + " played"
}

func backupFolder(path string) string { return disk.Resolved(path) + ".backups" }

// twinOf is the copy of a file's last save, which is what damage to the file would otherwise take with it.
func twinOf(path string) string { return filepath.Join(backupFolder(path), "latest"+Extension) }

// Backups lists those of a file, the latest first. The copy of the last save is among them only if the file is no longer the same.
func Backups(path string) []Backup {
	backups := earlierSaves(path)
	if info, err := os.Stat(twinOf(path)); err == nil && !sameBytes(path, twinOf(path)) {
		return slices.Insert(backups, 0, Backup{Path: twinOf(path), Saved: info.ModTime()})
	}
	return backups
}

func sameBytes(a, b string) bool {
	first, errA := disk.Read(a)
	second, errB := disk.Read(b)
	return errA == nil && errB == nil && bytes.Equal(first, second)
}

func earlierSaves(path string) (backups []Backup) {
	folder := backupFolder(path)
	// A folder that is not there has none.
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		number, ours := strings.CutSuffix(file.Name(), Extension)
		serial, notNumber := strconv.Atoi(number)
		if info, err := file.Info(); ours && notNumber == nil && err == nil && backupName(serial) == file.Name() {
			backups = append(backups, Backup{filepath.Join(folder, file.Name()), info.ModTime(), serial})
		}
	}
	slices.SortFunc(backups, func(a, b Backup) int { return b.serial - a.serial })
	return backups
}

func backupName(serial int) string { return fmt.Sprintf("%06d%s", serial, Extension) }

// backUp keeps the file that is about to be replaced, and returns the backup's path. That is empty if there is
// no file, or if none could be kept: the new work matters more, so the save goes on.
func backUp(path string) string {
	next := func() string {
		serial := 1
		if earlier := earlierSaves(path); len(earlier) > 0 {
			serial = earlier[0].serial + 1
		}
		return filepath.Join(backupFolder(path), backupName(serial))
	}
	old, err := os.Stat(path)
	// If something else has written or deleted the file, our last save is in its twin alone.
	if twin, missing := os.Stat(twinOf(path)); missing == nil && (err != nil || !twin.ModTime().Equal(old.ModTime()) && !sameBytes(path, twinOf(path))) {
		_ = os.Rename(twinOf(path), next())
	}
	if err != nil || !old.Mode().IsRegular() {
		return ""
	}
	_ = os.Mkdir(backupFolder(path), 0o777) // if it is not there, what follows fails
	kept := next()
	// A save makes a new file, so a second name for the old one is a copy that takes no time and no room.
	if os.Link(disk.Resolved(path), kept) != nil && copyFile(path, kept, old) != nil {
		return ""
	}
	return kept
}

// keepTwin copies a file that has just been saved. Where it cannot, it leaves no twin, which would pass for the last save.
func keepTwin(path string) {
	_ = os.Mkdir(backupFolder(path), 0o777) // if it is not there, what follows fails
	if info, err := os.Stat(path); err != nil || copyFile(path, twinOf(path), info) != nil {
		_ = os.Remove(twinOf(path))
	}
	disk.Sweep(twinOf(path))
}

func copyFile(from, to string, info os.FileInfo) error {
	data, err := disk.Read(from)
	if err == nil {
		err = disk.Write(to, func(w io.Writer) error {
			_, err := w.Write(data)
			return err
		})
	}
	if err == nil {
		// Some file systems keep neither.
		_, _ = os.Chtimes(to, time.Time{}, info.ModTime()), os.Chmod(to, info.Mode().Perm())
	}
	return err
}

// thinBackups removes those that are no longer kept. One that cannot be removed is tried again at the next save.
func thinBackups(path string) {
	backups, days := earlierSaves(path), map[string]bool{}
	for _, b := range backups[min(latestBackups, len(backups)):] {
		day := b.Saved.Format(time.DateOnly)
		if days[day] || len(days) == dailyBackups {
			_ = os.Remove(b.Path)
		} else {
			days[day] = true
		}
	}
}

// A DamagedError is of a file that cannot be opened, and has a backup that can.
type DamagedError struct {
	Cause error
	// Number is the place of LastGood among the backups, from 1.
	Number   int
	LastGood Backup
	path     string
}

func (e DamagedError) Error() string {
	return fmt.Sprintf("%v. The last good copy was saved on %s: to have it back, run pathcrawl backups %q --restore %d", e.Cause, e.LastGood.When(), e.path, e.Number)
}

func (e DamagedError) Unwrap() error { return e.Cause }

// withLastGood adds to the error of opening a file the offer of a backup, if there is a good one.
func withLastGood(path string, cause error) error {
	for i, b := range Backups(path) {
		if _, err := b.Open(); err == nil {
			return DamagedError{cause, i + 1, b, path}
		}
	}
	return cause
}
