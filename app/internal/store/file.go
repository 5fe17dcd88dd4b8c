package store

import (
	"fmt"
	"io"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	samples "pathcrawl/sample-maps"
)

// Open reads the campaign at a path.
func Open(path string) (*campaign.Campaign, error) {
	data, err := disk.Read(path)
	if err != nil {
		return nil, err
	}
	c, err := Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return c, nil
}

// Save writes a campaign to a path. If it fails, what was there is unchanged.
func Save(path string, c *campaign.Campaign) error {
	data, err := Encode(c)
	if err != nil {
		return fmt.Errorf("%s: the campaign cannot be written: %w", path, err)
	}
	return disk.Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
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
