package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/phrase"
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
	for _, m := range c.Maps() {
		features += m.Tracing.GM().Len()
	}
	return phrase.Counted(float64(features), 0, "feature", "features") + ", " + phrase.WholeDays(c.Days) + " played"
}

func backupFolder(path string) string { return disk.Resolved(path) + ".backups" }

// twinOf is the copy of a file's last save, which is what damage to the file would otherwise take with it.
func twinOf(path string) string { return filepath.Join(backupFolder(path), "latest"+Extension) }

// Backups lists those of a file, the latest first. The copy of the last save is among them only if the file is no longer the same.
func Backups(path string) []Backup {
	backups, _ := earlierSaves(path) // a folder that is not there has none
	if info, err := os.Stat(twinOf(path)); err == nil && disk.FingerprintAt(path) != disk.FingerprintAt(twinOf(path)) {
		return slices.Insert(backups, 0, Backup{Path: twinOf(path), Saved: info.ModTime()})
	}
	return backups
}

func earlierSaves(path string) (backups []Backup, err error) {
	folder := backupFolder(path)
	files, err := os.ReadDir(folder)
	for _, file := range files {
		number, ours := strings.CutSuffix(file.Name(), Extension)
		serial, notNumber := strconv.Atoi(number)
		if info, err := file.Info(); ours && notNumber == nil && err == nil && backupName(serial) == file.Name() {
			backups = append(backups, Backup{filepath.Join(folder, file.Name()), info.ModTime(), serial})
		}
	}
	slices.SortFunc(backups, func(a, b Backup) int { return b.serial - a.serial })
	return backups, err
}

func backupName(serial int) string { return fmt.Sprintf("%06d%s", serial, Extension) }

// backUp keeps the file that is about to be replaced, given its fingerprint. It returns the backup's path, which is empty if there is no file.
func backUp(path string, contents disk.Fingerprint) (string, error) {
	folder := backupFolder(path)
	if contents == disk.NoFile && !disk.Exists(twinOf(path)) {
		return "", nil
	}
	if err := disk.MakeSharedFolder(folder); err != nil {
		return "", err
	}
	earlier, err := earlierSaves(path)
	if err != nil {
		return "", closedFolder(folder, err)
	}
	serial := 1
	if len(earlier) > 0 {
		serial = earlier[0].serial + 1
	}
	// If something else has written or deleted the file, our last save is in its twin alone.
	if twin := disk.FingerprintAt(twinOf(path)); twin != disk.NoFile && twin != contents {
		if err := os.Rename(twinOf(path), filepath.Join(folder, backupName(serial))); err != nil {
			return "", closedFolder(folder, err)
		}
		serial++
	}
	if contents == disk.NoFile {
		return "", nil
	}
	kept := filepath.Join(folder, backupName(serial))
	// A save makes a new file, so a second name for the old one is a copy that takes no time and no room.
	if os.Link(disk.Resolved(path), kept) != nil {
		if err := disk.Copy(path, kept); err != nil {
			return "", closedFolder(folder, err)
		}
	}
	return kept, nil
}

// closedFolder words a failure to put a backup in its folder.
func closedFolder(folder string, err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return fmt.Errorf("the folder %s cannot be written to (%w): check its permissions and the free space, or move it away", folder, err)
}

// keepTwin copies a file that has just been saved. Where it cannot, it leaves no twin, which would pass for the last save.
func keepTwin(path string) error {
	if err := disk.MakeSharedFolder(backupFolder(path)); err != nil {
		return err
	}
	disk.Sweep(twinOf(path))
	if err := disk.Copy(path, twinOf(path)); err != nil {
		_ = os.Remove(twinOf(path))
		return closedFolder(backupFolder(path), err)
	}
	return nil
}

// thinBackups removes those that are no longer kept. One that cannot be removed is tried again at the next save.
func thinBackups(path string) {
	backups, _ := earlierSaves(path)
	days := map[string]bool{}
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
	// Contents is the fingerprint of the damaged file.
	Contents disk.Fingerprint
	path     string
}

func (e DamagedError) Error() string {
	return fmt.Sprintf("%v. The last good copy was saved on %s: to have it back, run pathcrawl backups %q --restore %d", e.Cause, e.LastGood.When(), e.path, e.Number)
}

func (e DamagedError) Unwrap() error { return e.Cause }

// withLastGood adds to the error of opening a file the offer of a backup, if there is a good one.
func withLastGood(path string, contents disk.Fingerprint, cause error) error {
	for i, b := range Backups(path) {
		if _, err := b.Open(); err == nil {
			return DamagedError{cause, i + 1, b, contents, path}
		}
	}
	return cause
}
