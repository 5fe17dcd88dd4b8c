// Package lookup finds the features that the GM names, and refuses a name that could mean several. It changes nothing.
package lookup

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// Pick finds the feature that the GM names, or all the joined pieces of a line or an area.
// "river:Shannon" narrows by kind, "Avon @12.5,40" to the one at a point, and "all:Avon" takes every one.
// A point alone gives the site or the floor there. With sitesFirst, a site wins over other things of its name.
// Any other doubt is refused, because a wrong guess could show the players a secret.
func Pick(c *campaign.Campaign, text string, sitesFirst bool) ([]atlas.Feature, error) {
	a := c.Atlas()
	wanted := query{name: text}
	if len(a.NamesMeant(text)) == 0 {
		wanted = parseQuery(text)
	}
	found, err := candidates(c, wanted.name)
	if err != nil {
		return nil, err
	}
	notSite := func(f atlas.Feature) bool { return !f.IsSite() }
	if sites := slices.DeleteFunc(slices.Clone(found), notSite); sitesFirst && len(sites) > 0 {
		found = sites
	}
	switch things := wholes(a, found); {
	case wanted.point != "":
		if found, err = wholeAt(a, things, wanted.point); err != nil {
			return nil, err
		}
	case len(things) > 1 && !wanted.all:
		return nil, fmt.Errorf("%d features answer to %q: write %s", len(things), text, suggestions(things))
	}
	// A secret piece is meant only if there is no other.
	if open := slices.DeleteFunc(slices.Clone(found), c.Tracing().Withholds); len(open) > 0 {
		return open, nil
	}
	return found, nil
}

// A query is a name, with what was written around it to choose among the features that share it.
type query struct {
	name, point string
	all         bool
}

func parseQuery(text string) (words query) {
	words.name, words.all = strings.CutPrefix(text, "all:")
	if i := strings.LastIndex(words.name, "@"); i > 0 {
		words.name, words.point = words.name[:i], words.name[i:]
	}
	return words
}

// suggestions tells what to write for each of several things that share a name.
func suggestions(things []whole) string {
	const mostListed = 8
	ofKind := map[atlas.Kind]int{}
	for _, thing := range things {
		ofKind[thing[0].Kind]++
	}
	var choices, every []string
	for _, thing := range things[:min(len(things), mostListed)] {
		f := thing[0]
		name := string(f.Kind) + ":" + f.Name
		switch {
		case f.IsPlace():
			choices = append(choices, fmt.Sprintf("%s for the %s", route.Coordinates(f.Spot()), f.Kind))
		case ofKind[f.Kind] == 1:
			choices = append(choices, strconv.Quote(name))
		default:
			choices = append(choices, strconv.Quote(name+" "+route.Coordinates(thing.point())))
			if all := strconv.Quote("all:" + name); !slices.Contains(every, all) {
				every = append(every, all)
			}
		}
	}
	return strings.Join(append(choices, every...), ", or ")
}

func candidates(c *campaign.Campaign, text string) ([]atlas.Feature, error) {
	a := c.Atlas()
	if named := a.Named(text); len(named) > 0 {
		return named, nil
	}
	if strings.HasPrefix(text, "@") {
		place, err := route.Locate(a, text)
		if err != nil {
			return nil, err
		}
		reach := a.Sheet().Ranges.Join
		sites := slices.DeleteFunc(a.Within(place.Point.Bound().Pad(reach)), func(f atlas.Feature) bool { return !f.IsSite() })
		if floor, ok := a.FloorAt(place.Point); len(sites) == 0 && ok {
			return []atlas.Feature{floor}, nil
		} else if len(sites) == 0 {
			return nil, fmt.Errorf("there is no site at %s: check the point, or use a name", text)
		}
		return []atlas.Feature{slices.MinFunc(sites, func(x, y atlas.Feature) int {
			return cmp.Compare(geo.Distance(x.Point, place.Point), geo.Distance(y.Point, place.Point))
		})}, nil
	}
	word, name, _ := strings.Cut(text, ":")
	word = strings.ToLower(strings.TrimSpace(word))
	if ofKind := slices.DeleteFunc(a.Named(name), func(f atlas.Feature) bool { return !strings.EqualFold(string(f.Kind), word) && f.Word() != word }); len(ofKind) > 0 {
		return ofKind, nil
	}
	if len(a.NamesMeant(name)) > 1 {
		return a.Find(name)
	}
	return a.Find(text)
}
