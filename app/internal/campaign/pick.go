package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// Pick finds the feature that the GM names, or all the pieces of a line or area
// that has several. "river:Shannon" narrows by kind, and "@12.5,40" gives the site
// or the floor at a point. With sitesFirst, a site wins over other things of its name. Any other
// doubt is refused, because a wrong guess could show the players a secret.
func (c *Campaign) Pick(text string, sitesFirst bool) ([]atlas.Feature, error) {
	found, err := c.candidates(text)
	if err != nil {
		return nil, err
	}
	notSite := func(f atlas.Feature) bool { return !f.Kind.IsSite() }
	if sites := slices.DeleteFunc(slices.Clone(found), notSite); sitesFirst && len(sites) > 0 {
		found = sites
	}
	first := found[0]
	differs := func(f atlas.Feature) bool { return f.Kind != first.Kind || f.Kind.IsPlace() }
	if !slices.ContainsFunc(found[1:], differs) {
		// A secret piece is meant only if there is no other.
		if open := slices.DeleteFunc(slices.Clone(found), c.Tracing().Withholds); len(open) > 0 {
			return open, nil
		}
		return found, nil
	}
	var choices []string
	for _, f := range found {
		choice := fmt.Sprintf("%q", string(f.Kind)+":"+f.Name)
		if f.Kind.IsPlace() {
			choice = fmt.Sprintf("%s for the %s", route.Coordinates(f.Spot()), f.Kind)
		}
		if !slices.Contains(choices, choice) {
			choices = append(choices, choice)
		}
	}
	return nil, fmt.Errorf("%d features answer to %q: write %s", len(found), text, strings.Join(choices, ", or "))
}

func (c *Campaign) candidates(text string) ([]atlas.Feature, error) {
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
		sites := slices.DeleteFunc(a.Within(place.Point.Bound().Pad(reach)), func(f atlas.Feature) bool { return !f.Kind.IsSite() })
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
	if ofKind := slices.DeleteFunc(a.Named(name), func(f atlas.Feature) bool { return string(f.Kind) != word && f.Word() != word }); len(ofKind) > 0 {
		return ofKind, nil
	}
	return a.Find(text)
}
