package csvlist

import (
	"cmp"
	"regexp"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/record"
)

// restoreUnseen puts back into a row's notes what the players' spreadsheet could not show:
// the links of a key, and all the words of one that they do not have yet.
func (g *gazetteer) restoreUnseen(k campaign.Key, r row) {
	cell, given := r.cells["notes"]
	if given && !g.forGM && !keys.PlayersHaveWhole(g.c, k) {
		theirs, _ := keys.For(g.c, false).Entry(k.Place)
		r.cells["notes"] = tidy(record.AddLines(k.Notes, strings.Join(without(linesOf(cell), linesOf(theirs.Notes)), "\n")))
	} else {
		g.restoreLinks(k.Map, k.Notes, r)
	}
}

// restoreLinks gives each line of a row's notes that is as it was exported the links that were written in it.
// In the other lines of the players' spreadsheet, links go by the players' names and numbers, and are given the GM's.
func (g *gazetteer) restoreLinks(from campaign.MapID, notes string, r row) {
	cell, given := r.cells["notes"]
	if !given || !markup.MayLink(notes+cell) {
		return
	}
	lines, restored := strings.Split(cell, "\n"), map[int]bool{}
	for written := range strings.SplitSeq(tidy(notes), "\n") {
		if !markup.MayLink(written) {
			continue
		}
		shown, once := keys.For(g.c, false).Shown(from, written), asEverShown(written)
		for i, line := range lines {
			// In the GM's own sheet, another name in a link is an edit.
			if !restored[i] && (line == written || line == shown || !g.forGM && once.MatchString(line)) {
				lines[i], restored[i] = written, true
				break
			}
		}
	}
	for i, line := range lines {
		if !restored[i] && !g.forGM {
			lines[i] = g.withGMsNames(from, line)
		}
	}
	r.cells["notes"] = strings.Join(lines, "\n")
}

func (g *gazetteer) withGMsNames(from campaign.MapID, line string) string {
	return markup.ReplaceLinks(line, func(link markup.Link, written string) string {
		found, err := g.locate(from, link.Name)
		if err != nil || found.feature == 0 {
			return written
		}
		if name, named := keys.NameOf(g.c, from, keys.ToPlace(found.keyed(g.c))); named {
			return markup.Link{Name: name, Words: link.Words}.String()
		}
		return written
	})
}

// asEverShown matches a line as the players may have had it at any time, whatever they then knew of its links.
func asEverShown(line string) *regexp.Regexp {
	var links []markup.Link
	// A tidy line has no NUL of its own.
	pattern := regexp.QuoteMeta(markup.ReplaceLinks(strings.ToValidUTF8(line, ""), func(link markup.Link, _ string) string {
		links = append(links, link)
		return "\x00"
	}))
	for _, link := range links {
		pattern = strings.Replace(pattern, "\x00", `(\[\[.*?\]\]|`+regexp.QuoteMeta(cmp.Or(link.Words, keys.Unknown))+")", 1)
	}
	return regexp.MustCompile("^" + pattern + "$")
}

// keepLostLinks adds to the GM's notes each line with a link that the players have changed, since they may not have seen all of it.
func keepLostLinks(before, after, gmNotes string) string {
	for _, line := range without(linesOf(before), linesOf(after)) {
		if markup.MayLink(line) {
			gmNotes = record.AddLines(gmNotes, line)
		}
	}
	return gmNotes
}
