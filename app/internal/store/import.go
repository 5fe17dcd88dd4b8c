package store

import (
	"fmt"
	"path/filepath"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/exchange"
	"pathcrawl/app/internal/textfile"
	"pathcrawl/geo/atlas"
)

// Import reads other programs' maps into a new campaign, with dice from seed. The summary says what was taken and what was left out.
func Import(sources []exchange.Source, o exchange.Options, seed uint64) (c *campaign.Campaign, summary string, err error) {
	return importInto(sources, o, func(s atlas.Sheet) (*campaign.Campaign, error) { return campaign.New(s, seed) })
}

// ImportBeside is Import, into a new map of a campaign.
func ImportBeside(sources []exchange.Source, o exchange.Options, c *campaign.Campaign) (*campaign.Campaign, string, error) {
	return importInto(sources, o, func(s atlas.Sheet) (*campaign.Campaign, error) {
		s.Name = c.FreshMapName(s.Name)
		return c.AddMap(s)
	})
}

// ImportOnto is Import, onto a campaign's open map.
func ImportOnto(sources []exchange.Source, o exchange.Options, c *campaign.Campaign) (*campaign.Campaign, string, error) {
	o.Onto = new(c.Sheet())
	return importInto(sources, o, func(atlas.Sheet) (*campaign.Campaign, error) { return c, nil })
}

func importInto(sources []exchange.Source, o exchange.Options, open func(atlas.Sheet) (*campaign.Campaign, error)) (*campaign.Campaign, string, error) {
	paths := make([]string, len(sources))
	for i, source := range sources {
		paths[i] = source.Name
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
func ReadSources(paths []string, encoding textfile.Encoding) (sources []exchange.Source, err error) {
	sources = make([]exchange.Source, len(paths))
	for i, path := range paths {
		sources[i].Name, sources[i].Encoding = path, encoding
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
