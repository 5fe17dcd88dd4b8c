package store

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/exchange"
)

// Import reads other programs' files into a campaign, or into a new one with dice
// from seed if onto is nil. The summary says what was taken and what was left out.
func Import(paths []string, onto *campaign.Campaign, o exchange.Options, seed uint64) (c *campaign.Campaign, summary string, err error) {
	sources, err := ReadSources(paths)
	if err != nil {
		return nil, "", err
	}
	o.Name = cmp.Or(o.Name, TitleOf(paths[0]))
	if onto != nil {
		o.Onto = new(onto.Sheet())
	}
	result, err := exchange.Import(sources, o)
	if err != nil {
		return nil, "", err
	}
	if c = onto; c == nil {
		c, err = campaign.New(result.Sheet, seed)
	}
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
