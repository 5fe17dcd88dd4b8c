package store

import (
	"fmt"
	"io"
	"os"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	"pathcrawl/render/backdrop"
	samples "pathcrawl/sample-maps"
)

// Open reads the campaign at a path. The error is a DamagedError if a backup could stand in for it.
func Open(path string) (*campaign.Campaign, error) {
	c, err := OpenApart(path, "")
	if err != nil {
		return nil, withLastGood(path, err)
	}
	return c, nil
}

// OpenApart reads a campaign that SaveApart wrote. Its pictures are files in a folder, each named by its hash.
func OpenApart(path, folder string) (*campaign.Campaign, error) {
	data, err := disk.Read(path)
	if err != nil {
		return nil, err
	}
	c, err := decode(data, folder)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return c, nil
}

// Save writes a campaign to a path, and keeps what was there as a backup. If it fails, that is unchanged.
func Save(path string, c *campaign.Campaign) error {
	var kept string
	err := disk.Write(path, func(w io.Writer) error {
		kept = backUp(path)
		return write(w, c, Pictures(c))
	})
	if err == nil {
		thinBackups(path)
		keepTwin(path)
		disk.Sweep(path)
	} else if kept != "" {
		// It is the file itself under another name, and would share any later damage.
		_ = os.Remove(kept)
	}
	return err
}

// SaveApart is Save with only the hashes of the pictures. The caller must have put each where OpenApart will look.
func SaveApart(path string, c *campaign.Campaign) error {
	return disk.Write(path, func(w io.Writer) error { return write(w, c, nil) })
}

// ReadPicture reads a PNG, JPEG or WebP file and decodes it, so that a damaged one is refused at once.
func ReadPicture(path string) (*backdrop.Picture, error) {
	data, err := disk.Read(path)
	if err != nil {
		return nil, err
	}
	return LoadPicture(path, data)
}

// LoadPicture is ReadPicture for a file that has been read already.
func LoadPicture(path string, data []byte) (*backdrop.Picture, error) {
	picture, err := backdrop.New(data)
	if err == nil {
		err = picture.Load()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return picture, nil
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
