package recovery

import (
	"os"
	"path/filepath"
	"slices"

	"pathcrawl/app/internal/campaign"

	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/store"
)

// keepPictures writes the pictures that are not yet in a name's folder.
func keepPictures(name string, pictures []campaign.Picture) error {
	for _, picture := range pictures {
		path := filepath.Join(name+picturesFolder, picture.Hash())
		if disk.Exists(path) {
			continue
		}
		if err := os.MkdirAll(name+picturesFolder, 0o700); err != nil {
			return err
		}
		if err := disk.WriteBytes(path, picture.Data()); err != nil {
			return err
		}
	}
	return nil
}

// dropOtherPictures deletes all else that is in a name's folder. What it cannot delete does no harm.
func dropOtherPictures(name string, pictures []campaign.Picture) {
	entries, _ := os.ReadDir(name + picturesFolder)
	for _, entry := range entries {
		if !slices.ContainsFunc(pictures, func(p campaign.Picture) bool { return p.Hash() == entry.Name() }) {
			_ = os.Remove(filepath.Join(name+picturesFolder, entry.Name()))
		}
	}
}

// dropStrayPictures deletes the pictures of a name that has no copy.
func dropStrayPictures(name string) error {
	if disk.Exists(name + store.Extension) {
		return nil
	}
	return os.RemoveAll(name + picturesFolder)
}
