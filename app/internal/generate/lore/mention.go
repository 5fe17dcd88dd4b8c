package lore

import (
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/geo"
	"pathcrawl/geo/atlas"
	"pathcrawl/geo/route"
)

// A mention is how a place is spoken of in the middle of a sentence: in a key, and in a table, which has no links.
type mention struct{ inKey, inTable string }

func (p *place) mention(c *campaign.Campaign) mention {
	if p.link == nil {
		m := mentionOf(c, p.feature, p.at)
		p.link = &m
	}
	return *p.link
}

func mentionOf(c *campaign.Campaign, f atlas.Feature, at orb.Point) mention {
	name := phrase.OneLine(f.Name)
	if name != "" {
		if exact, ok := keys.NameOf(c, c.Open, keys.ToPlace(campaign.FeaturePlace(c.Open, f.ID))); ok {
			link := markup.Link{Name: lowerThe(exact)}
			if exact != name {
				link.Words = lowerThe(name)
			}
			return mention{articleOf(name) + link.String(), articleOf(name) + tableWords(lowerThe(name))}
		}
	} else {
		name = "the " + f.Word()
	}
	// No link can name it, so the link is to its cell.
	cell := cellMention(c, at)
	return mention{markup.Escaped(lowerThe(name)) + " at " + cell.inKey, tableWords(lowerThe(name)) + " at " + cell.inTable}
}

func lowerThe(name string) string {
	if rest, ok := strings.CutPrefix(name, "The "); ok {
		return "the " + rest
	}
	return name
}

// articleOf is "the " for a name such as "Duchy of Orm" or "Orm Khanate", which cannot stand without it.
func articleOf(name string) string {
	first, rest, _ := strings.Cut(name, " ")
	titled := slices.Contains([]string{"Khanate", "Empire", "Kingdom", "Duchy", "Sultanate", "Emirate", "Republic", "League", "Horde", "Clans", "Marches"}, rest)
	if (titled || strings.HasPrefix(rest, "of ")) && !strings.EqualFold(first, "the") {
		return "the "
	}
	return ""
}

// tableWords drops from a name the marks that mean something in a table's entry.
func tableWords(name string) string {
	return phrase.OneLine(strings.Map(func(r rune) rune {
		if strings.ContainsRune("[]{}()|#", r) {
			return ' '
		}
		return r
	}, name))
}

// wayTo is the distance and bearing as the crow flies: "16 miles north-east".
func wayTo(sheet atlas.Sheet, from, to orb.Point) string {
	one, many := "mile", "miles"
	if sheet.Unit != atlas.Miles {
		one, many = string(sheet.Unit), string(sheet.Unit)
	}
	distance, decimals := geo.Distance(from, to), 0
	if distance < 0.05 {
		return "close by"
	}
	if distance < 2 {
		decimals = 1
	}
	return phrase.Counted(distance, decimals, one, many) + " " + route.Bearing(from, to)
}

// cellMention speaks of a spot where there is no site.
func cellMention(c *campaign.Campaign, at orb.Point) *mention {
	cell, _ := campaign.CellOf(c.Sheet(), at)
	return &mention{markup.Link{Name: cell}.String(), cell}
}
