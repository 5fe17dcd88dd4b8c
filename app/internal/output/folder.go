package output

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/phrase"
)

// ledgerName is the hidden file that lists what Pathcrawl has written in a folder.
const ledgerName = ".pathcrawl-files"

// A ledger stands in for the seals of a folder's files, which would show in an editor of notes.
// A file that has been changed, moved or copied is not in it, and so is the user's.
type ledger struct {
	ForGM bool `json:"for_gm,omitempty"`
	// Files has each path's fingerprint. While a write is under way it has both the old and the new.
	Files map[string][]disk.Fingerprint `json:"files"`
}

// A Folder is where a set of files goes, among any of the user's own.
type Folder struct {
	Path string
	// Force lets it replace the user's files that are in the way, and write the players' files beside the GM's secrets.
	Force bool
}

// Contents are the files for a folder.
type Contents struct {
	// Files is by path within the folder, written with slashes.
	Files map[string][]byte
	ForGM bool
	// SecretMark is a text that every Markdown file of the GM's holds, so that it is known wherever it has been moved.
	SecretMark string
}

// An Outcome says what a write left alone. Its paths are within the folder.
type Outcome struct {
	// Kept are the files that were not replaced or removed, because the user made or changed them.
	Kept []string
	// Secrets are the GM's files that Force left among the players'.
	Secrets []string
	// Unchecked are the user's own files and folders, if the folder was the GM's and is now the players'.
	Unchecked []string
	// WasPlayers is set if the folder was the players' and is now the GM's.
	WasPlayers bool
}

// Warnings tells the outcome, a sentence for each thing that the user must know.
func (o Outcome) Warnings() (warnings []string) {
	if len(o.Secrets) > 0 {
		warnings = append(warnings, "the GM's secrets are still in "+someOf(o.Secrets)+": take them out before you share the folder")
	}
	if len(o.Unchecked) > 0 {
		warnings = append(warnings, "the folder was the GM's, and still has "+someOf(o.Unchecked)+", which may hold secrets or their names: look before you share it")
	}
	if o.WasPlayers {
		warnings = append(warnings, "the folder was the players', and now holds your secrets: make sure that it is no longer shared")
	}
	if len(o.Kept) > 0 {
		warnings = append(warnings, "what you have made or changed was left as it is, and may be out of date: "+someOf(o.Kept))
	}
	return warnings
}

func someOf(paths []string) string {
	const most = 8
	if len(paths) > most {
		paths = append(slices.Clone(paths[:most-1]), fmt.Sprint(len(paths)-most+1, " more"))
	}
	return phrase.Listed(paths)
}

// Holds reports whether Pathcrawl has written a set of files in the folder, and whether they were the GM's.
func (f Folder) Holds() (written, forGM bool) {
	l := f.readLedger()
	return len(l.Files) > 0, l.ForGM
}

func (f Folder) at(name string) string { return filepath.Join(f.Path, filepath.FromSlash(name)) }

// readLedger gives an empty one if it is missing or damaged, and all the files are then taken for the user's.
func (f Folder) readLedger() (l ledger) {
	data, err := disk.Read(f.at(ledgerName))
	if err != nil || json.Unmarshal(data, &l) != nil {
		return ledger{}
	}
	maps.DeleteFunc(l.Files, func(name string, _ []disk.Fingerprint) bool { return !filepath.IsLocal(filepath.FromSlash(name)) })
	return l
}

func (f Folder) writeLedger(l ledger) error {
	data, err := json.MarshalIndent(l, "", " ")
	if err != nil {
		return err
	}
	return disk.WriteBytes(f.at(ledgerName), data)
}

// fingerprint takes a link or a folder to be unreadable, so that it is never ours.
func (f Folder) fingerprint(name string) disk.Fingerprint {
	switch info, err := os.Lstat(f.at(name)); {
	case err != nil:
		return disk.NoFile
	case !info.Mode().IsRegular():
		return disk.Unreadable
	default:
		return disk.FingerprintAt(f.at(name))
	}
}

// mayReplace reports whether a file that holds something is ours, or is to be replaced by force.
func (f Folder) mayReplace(name string, now disk.Fingerprint, old ledger) bool {
	return slices.Contains(old.Files[name], now) || f.Force && now != disk.Unreadable && !isCampaign(f.at(name))
}

// Write makes the folder if need be, refreshes our files in it, and removes those that are no longer wanted. Each file is
// written whole. It refuses to write the players' files if any of the GM's would stay among them. Progress may be nil.
func (f Folder) Write(ctx context.Context, contents Contents, progress func(done, total int)) (Outcome, error) {
	if err := f.makeFolder("."); err != nil {
		return Outcome{}, err
	}
	old := f.readLedger()
	outcome := Outcome{WasPlayers: contents.ForGM && !old.ForGM && len(old.Files) > 0}
	if !contents.ForGM {
		outcome.Secrets = f.secretsLeft(contents, old)
	}
	if len(outcome.Secrets) > 0 && !f.Force {
		return Outcome{}, fmt.Errorf("%s: the GM's secrets would stay among the players' notes, in files that you have changed or put there (%s): "+
			"use another folder, or take those out", f.Path, someOf(outcome.Secrets))
	}
	// If the write is cut short, this ledger still knows every file.
	during, after := ledger{old.ForGM || contents.ForGM, map[string][]disk.Fingerprint{}}, ledger{contents.ForGM, map[string][]disk.Fingerprint{}}
	maps.Copy(during.Files, old.Files)
	for name, data := range contents.Files {
		after.Files[name] = []disk.Fingerprint{disk.FingerprintOf(data)}
		during.Files[name] = slices.Concat(old.Files[name], after.Files[name])
	}
	if err := f.writeLedger(during); err != nil {
		return Outcome{}, err
	}
	// The stale files go first, since on some disks a name that differs only in case is the same file.
	kept, err := f.removeStale(contents, old)
	if err != nil {
		return Outcome{}, err
	}
	for _, name := range kept {
		// Its entry is how a changed file of the GM's is known later, but the players must not get its name.
		if contents.ForGM {
			after.Files[name] = old.Files[name]
		}
	}
	for i, name := range slices.Sorted(maps.Keys(contents.Files)) {
		if ctx.Err() != nil {
			return Outcome{}, fmt.Errorf("%s: the writing was stopped half way, so the folder has old notes among the new: write it again", f.Path)
		}
		switch now := f.fingerprint(name); {
		case now == after.Files[name][0]:
		case now == disk.NoFile || f.mayReplace(name, now, old):
			err = f.makeFolder(path.Dir(name))
			if err == nil {
				err = disk.WriteBytes(f.at(name), contents.Files[name])
			}
		default:
			kept = append(kept, name)
		}
		if err != nil {
			return Outcome{}, err
		}
		if progress != nil && i%16 == 0 {
			progress(i+1, len(contents.Files))
		}
	}
	outcome.Kept = slices.DeleteFunc(kept, func(name string) bool { return slices.Contains(outcome.Secrets, name) })
	if old.ForGM && !contents.ForGM {
		outcome.Unchecked = f.others(contents, outcome.Secrets)
	}
	return outcome, f.writeLedger(after)
}

func (f Folder) makeFolder(name string) error {
	err := os.Mkdir(f.at(name), 0o777)
	switch info, missing := os.Stat(f.at(name)); {
	case missing == nil && info.IsDir():
		return nil
	case missing == nil:
		return fmt.Errorf("%s: this is a file, where a folder is needed: choose another folder, or move the file", f.at(name))
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%s: the folder that it would be in does not exist", f.at(name))
	default:
		return fmt.Errorf("the folder cannot be made: %w", err)
	}
}

// removeStale removes our files that are no longer wanted, and the folders that this empties. It lists those that the user has changed.
func (f Folder) removeStale(contents Contents, old ledger) (kept []string, err error) {
	for _, name := range slices.Sorted(maps.Keys(old.Files)) {
		if _, wanted := contents.Files[name]; wanted {
			continue
		}
		switch now := f.fingerprint(name); {
		case now == disk.NoFile:
		case now == disk.Unreadable || !slices.Contains(old.Files[name], now):
			kept = append(kept, name)
		default:
			if err := os.Remove(f.at(name)); err != nil {
				return nil, fmt.Errorf("an earlier note is still there (%w): it may hold secrets, so delete it before you share the folder", err)
			}
			if info, err := os.Lstat(f.at(path.Dir(name))); err == nil && info.IsDir() && path.Dir(name) != "." {
				_ = os.Remove(f.at(path.Dir(name))) // fails, as it should, unless the folder is empty
			}
		}
	}
	return kept, nil
}

// secretsLeft lists the GM's files that writing the players' would neither replace nor remove.
func (f Folder) secretsLeft(contents Contents, old ledger) (names []string) {
	// A folder that cannot be read is passed over.
	_ = fs.WalkDir(os.DirFS(f.Path), ".", func(name string, entry fs.DirEntry, err error) error {
		_, listed := old.Files[name]
		if err != nil || entry.IsDir() || (!listed || !old.ForGM) && !f.isMarked(name, contents.SecretMark) {
			return nil //nolint:nilerr // see above
		}
		now := f.fingerprint(name)
		data, wanted := contents.Files[name]
		if goes := slices.Contains(old.Files[name], now) || wanted && (now == disk.FingerprintOf(data) || f.mayReplace(name, now, old)); !goes {
			names = append(names, name)
		}
		return nil
	})
	return names
}

func (f Folder) isMarked(name, mark string) bool {
	if !strings.EqualFold(path.Ext(name), ".md") {
		return false
	}
	data, err := disk.Read(f.at(name))
	return err == nil && bytes.Contains(data, []byte(mark))
}

// others lists what is in the folder but is not ours. A hidden folder, such as Obsidian's list of recent notes, counts as one thing.
func (f Folder) others(contents Contents, except []string) (names []string) {
	_ = fs.WalkDir(os.DirFS(f.Path), ".", func(name string, entry fs.DirEntry, err error) error {
		_, ours := contents.Files[name]
		switch {
		case ours || name == "." || name == ledgerName || slices.Contains(except, name):
		case entry.IsDir() && (err != nil || strings.HasPrefix(entry.Name(), ".")):
			names = append(names, name)
			return fs.SkipDir
		case !entry.IsDir():
			names = append(names, name)
		}
		return nil
	})
	return names
}
