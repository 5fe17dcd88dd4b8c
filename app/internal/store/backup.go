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

// A campaign keeps its latestBackups most recent saves, and before those the last save of each of dailyBackups days.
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

// Describe gives the backup's number of features and days played, or "damaged" if it cannot be opened.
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

// lastSavePath is where a copy of the file's last save is kept, so that the save survives damage to the file itself.
func lastSavePath(path string) string { return filepath.Join(backupFolder(path), "latest"+Extension) }

// Backups lists a file's backups, the latest first. The copy of the last save is included only if the file now differs from it.
func Backups(path string) []Backup {
	backups, _ := earlierSaves(path) // a folder that is not there has none
	if info, err := os.Stat(lastSavePath(path)); err == nil && disk.FingerprintAt(path) != disk.FingerprintAt(lastSavePath(path)) {
		return slices.Insert(backups, 0, Backup{Path: lastSavePath(path), Saved: info.ModTime()})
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
	if contents == disk.NoFile && !disk.Exists(lastSavePath(path)) {
		return "", nil
	}
	if err := disk.MakeSharedFolder(folder); err != nil {
		return "", err
	}
	earlier, err := earlierSaves(path)
	if err != nil {
		return "", folderError(folder, err)
	}
	serial := 1
	if len(earlier) > 0 {
		serial = earlier[0].serial + 1
	}
	// If something else has written or deleted the file, our last save survives only in its copy.
	if last := disk.FingerprintAt(lastSavePath(path)); last != disk.NoFile && last != contents {
		if err := os.Rename(lastSavePath(path), filepath.Join(folder, backupName(serial))); err != nil {
			return "", folderError(folder, err)
		}
		serial++
	}
	if contents == disk.NoFile {
		return "", nil
	}
	kept := filepath.Join(folder, backupName(serial))
	// A save makes a new file, so a hard link to the old one is a copy that takes no time and no space.
	if os.Link(disk.Resolved(path), kept) != nil {
		if err := disk.Copy(path, kept); err != nil {
			return "", folderError(folder, err)
		}
	}
	return kept, nil
}

// folderError explains a failure to put a backup in its folder.
func folderError(folder string, err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return fmt.Errorf("the folder %s cannot be written to (%w): check its permissions and the free space, or move it away", folder, err)
}

// copyLastSave copies a file that has just been saved. On failure it removes the older copy, which would be mistaken for the
// last save.
func copyLastSave(path string) error {
	if err := disk.MakeSharedFolder(backupFolder(path)); err != nil {
		return err
	}
	disk.RemoveStaleTemporaries(lastSavePath(path))
	if err := disk.Copy(path, lastSavePath(path)); err != nil {
		_ = os.Remove(lastSavePath(path))
		return folderError(backupFolder(path), err)
	}
	return nil
}

// pruneBackups removes the backups that are no longer kept. One that cannot be removed is tried again at the next save.
func pruneBackups(path string) {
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

// A DamagedError reports a file that cannot be opened, but has a backup that can.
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

// withLastGood wraps cause in a DamagedError if one of the file's backups can be opened.
func withLastGood(path string, contents disk.Fingerprint, cause error) error {
	for i, b := range Backups(path) {
		if _, err := b.Open(); err == nil {
			return DamagedError{cause, i + 1, b, contents, path}
		}
	}
	return cause
}
