package store

import (
	"fmt"
	"path/filepath"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/exchange"
	"pathcrawl/geo/atlas"
)

// Import reads other programs' maps into a new campaign, with dice from seed. The summary says what was taken and what was left out.
func Import(paths []string, o exchange.Options, seed uint64) (c *campaign.Campaign, summary string, err error) {
	return importInto(paths, o, func(s atlas.Sheet) (*campaign.Campaign, error) { return campaign.New(s, seed) })
}

// ImportBeside is Import, into a new map of a campaign.
func ImportBeside(paths []string, o exchange.Options, c *campaign.Campaign) (*campaign.Campaign, string, error) {
	return importInto(paths, o, func(s atlas.Sheet) (*campaign.Campaign, error) {
		s.Name = c.FreshMapName(s.Name)
		return c.AddMap(s)
	})
}

// ImportOnto is Import, onto a campaign's open map.
func ImportOnto(paths []string, o exchange.Options, c *campaign.Campaign) (*campaign.Campaign, string, error) {
	o.Onto = new(c.Sheet())
	return importInto(paths, o, func(atlas.Sheet) (*campaign.Campaign, error) { return c, nil })
}

func importInto(paths []string, o exchange.Options, open func(atlas.Sheet) (*campaign.Campaign, error)) (*campaign.Campaign, string, error) {
	sources, err := ReadSources(paths)
	if err != nil {
		return nil, "", err
	}
	if o.Name = TitleOf(paths[0]); len(paths) > 1 {
		o.Name = TitleOf(filepath.Dir(paths[0]))
	}
	result, err := exchange.Import(sources, o)
	if err != nil {
		return nil, "", err
	}
	c, err := open(result.Sheet)
	if err == nil {
		c, _, err = c.Add(result.Features...)
	}
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", strings.Join(paths, ", "), err)
	}
	return c, result.Summary(), nil
}

// ReadSources reads the files of an import.
func ReadSources(paths []string) (sources []exchange.Source, err error) {
	sources = make([]exchange.Source, len(paths))
	for i, path := range paths {
		sources[i].Name = path
		if sources[i].Data, err = disk.Read(path); err != nil {
			return nil, err
		}
	}
	return sources, nil
}

// TitleOf makes a map's name from a file's: "grey-marches.pathcrawl" gives "Grey Marches".
func TitleOf(path string) string {
	path = strings.TrimSuffix(path, ".gz")
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	words := strings.Fields(strings.NewReplacer("-", " ", "_", " ").Replace(strings.ToValidUTF8(name, "")))
	for i, word := range words {
		first := []rune(word)[:1]
		words[i] = strings.ToUpper(string(first)) + word[len(string(first)):]
	}
	return strings.Join(words, " ")
}
