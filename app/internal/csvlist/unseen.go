package csvlist

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/record"
)

// restoreUnseen puts back into a row's notes what the players' spreadsheet could not show: the links of each line
// that is as it was exported, and all the words of a key that they do not have yet.
func restoreUnseen(c *campaign.Campaign, k campaign.Key, r row, forGM bool) {
	cell, given := r.cells["notes"]
	if !given || k.Notes == "" {
		return
	}
	players := keys.For(c, false)
	if theirs, _ := players.Entry(k.Place); theirs.Notes == "" && !forGM {
		r.cells["notes"] = tidy(record.AddLines(k.Notes, cell))
		return
	}
	lines, restored := strings.Split(cell, "\n"), map[int]bool{}
	for written := range strings.SplitSeq(tidy(k.Notes), "\n") {
		if !markup.MayLink(written) || slices.Contains(lines, written) {
			continue
		}
		once := asEverShown(written)
		for i, line := range lines {
			// In the GM's own sheet, another name in a link is an edit.
			if !restored[i] && (line == players.Shown(k.Map, written) || !forGM && once.MatchString(line)) {
				lines[i], restored[i] = written, true
				break
			}
		}
	}
	r.cells["notes"] = strings.Join(lines, "\n")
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

// keepLostLinks moves to the GM's part each line with a link that the players have changed, since they may not have seen all of it.
func keepLostLinks(old, k campaign.Key) campaign.Key {
	for _, line := range without(linesOf(old.Notes), linesOf(k.Notes)) {
		if markup.MayLink(line) {
			k.GMNotes = record.AddLines(k.GMNotes, line)
		}
	}
	return k
}
