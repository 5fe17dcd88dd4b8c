package store

import (
	"fmt"
	"io"
	"os"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	samples "pathcrawl/sample-maps"
)

// Open reads the campaign at a path. The error is a DamagedError if a backup could stand in for it.
func Open(path string) (*campaign.Campaign, error) {
	c, _, err := OpenToChange(path)
	return c, err
}

// OpenToChange is Open, and also gives the fingerprint of what was read, for SaveOver.
func OpenToChange(path string) (*campaign.Campaign, disk.Fingerprint, error) {
	c, contents, err := read(path, "")
	if err != nil {
		return nil, contents, withLastGood(path, contents, err)
	}
	return c, contents, nil
}

// OpenApart reads a campaign that SaveApart wrote. Its pictures are files in a folder, each named by its hash.
func OpenApart(path, folder string) (*campaign.Campaign, error) {
	c, _, err := read(path, folder)
	return c, err
}

// read returns a campaign and its file's fingerprint. It returns the fingerprint even if the file is damaged.
func read(path, folder string) (*campaign.Campaign, disk.Fingerprint, error) {
	data, err := disk.Read(path)
	if err != nil {
		return nil, disk.FingerprintAt(path), err
	}
	contents := disk.FingerprintOf(data)
	c, err := decode(data, folder)
	if err != nil {
		return nil, contents, fmt.Errorf("%s: %w", path, err)
	}
	return c, contents, nil
}

// An Earlier describes the file that a save will replace.
type Earlier struct {
	// Contents is what the caller last saw in it.
	Contents disk.Fingerprint
	// NeedsBackup is set if the save would destroy work that is in it, and so must not go on without a backup.
	NeedsBackup bool
	// SkipsBackup is set for a small addition that is not worth one of the few backups. A file that is not our last save is kept all the same.
	SkipsBackup bool
}

// A Receipt is the result of a successful save.
type Receipt struct {
	Contents disk.Fingerprint
	// NoBackup says why none could be kept, or is nil. The GM must be told.
	NoBackup error
}

// A ChangedError refuses a save over contents that the caller has not seen.
type ChangedError struct{ Found disk.Fingerprint }

func (ChangedError) Error() string {
	return "another program has changed the file meanwhile, so it was left as it is: try again"
}

// Save writes a campaign over whatever is at a path, provided that can be kept as a backup.
func Save(path string, c *campaign.Campaign) error {
	_, err := SaveOver(path, c, Earlier{Contents: disk.FingerprintAt(path), NeedsBackup: true})
	return err
}

// SaveOver writes a campaign to a path, and keeps what was there as a backup. If it fails, that is unchanged.
func SaveOver(path string, c *campaign.Campaign, earlier Earlier) (Receipt, error) {
	var (
		sum      disk.Fingerprinter
		kept     string
		noBackup error
	)
	err := disk.Write(path, func(w io.Writer) error {
		if err := write(io.MultiWriter(w, &sum), c, Pictures(c)); err != nil {
			return err
		}
		// Checking just before the rename gives another writer the least time to change the file unnoticed.
		found := disk.FingerprintAt(path)
		if found != earlier.Contents && found != disk.NoFile {
			return ChangedError{found}
		}
		if earlier.SkipsBackup && found == disk.FingerprintAt(lastSavePath(path)) {
			return nil
		}
		kept, noBackup = backUp(path, found)
		if noBackup != nil && earlier.NeedsBackup {
			return fmt.Errorf("nothing was changed, since what this would replace cannot be kept as a backup: %v", noBackup) //nolint:errorlint // disk would take it for a full disk
		}
		return nil
	})
	if err != nil {
		if kept != "" {
			// The backup is a hard link to the unchanged file, and would share any later damage to it.
			_ = os.Remove(kept)
		}
		return Receipt{}, err
	}
	if noBackup == nil {
		pruneBackups(path)
		noBackup = copyLastSave(path)
	}
	disk.RemoveStaleTemporaries(path)
	return Receipt{sum.Fingerprint(), noBackup}, nil
}

// SaveApart is Save with only the hashes of the pictures. The caller must have put each where OpenApart will look.
func SaveApart(path string, c *campaign.Campaign) error {
	return disk.Write(path, func(w io.Writer) error { return write(w, c, nil) })
}

// OpenSample reads one of the campaigns that come with the program, and gives it dice of its own.
func OpenSample(name string, seed uint64) (*campaign.Campaign, error) {
	data, err := samples.Read(name)
	if err != nil {
		return nil, err
	}
	c, err := Decode(data)
	if err != nil {
		return nil, fmt.Errorf("the sample %s: %w", name, err)
	}
	return c.WithSeed(seed), nil
}
