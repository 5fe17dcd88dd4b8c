package exchange

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"pathcrawl/geo/atlas"
)

// A report gathers what the GM should hear of an import.
type report struct {
	omitted, guessed tallies
	chained          []chaining
	// unused holds the keys that features with a kind have and the format has not.
	unused  []string
	remarks []string
	// generated is set for a map from Azgaar's generator or Text Mapper, whose remarks say what was left out.
	generated bool
}

// A chaining is one river that was made of pieces.
type chaining struct {
	name           string
	pieces, turned int
}

// A tally counts the records that share a fate, and names the first.
type tally struct {
	why, first string
	count      int
}

type tallies []tally

// mostListed keeps a summary of a large, untidy file short enough to read.
const mostListed = 12

func (ts *tallies) add(why string, l *layer, d draft) {
	i := slices.IndexFunc(*ts, func(t tally) bool { return t.why == why })
	if i < 0 && len(*ts) >= mostListed {
		i = mostListed
		why = "other reasons"
	}
	if i < 0 || i == len(*ts) {
		i, *ts = len(*ts), append(*ts, tally{why: why, first: fmt.Sprintf("%s, %s", l.file, d.record)})
	}
	(*ts)[i].count++
}

func (t tally) String() string {
	if t.count == 1 {
		return fmt.Sprintf("1: %s (%s)", t.why, t.first)
	}
	return fmt.Sprintf("%d: %s (the first is %s)", t.count, t.why, t.first)
}

func (r *report) leaveOut(why string, l *layer, d draft) { r.omitted.add(why, l, d) }

func (r *report) guess(why string, l *layer, d draft) { r.guessed.add(why, l, d) }

func (r *report) noteUnused(properties object, kind atlas.Kind) {
	for _, m := range properties {
		key := strconv.Quote(shorten(m.written, 40))
		if !isOwnProperty(m.key) && !isKeying(m.key, kind) && len(r.unused) <= mostListed && !slices.Contains(r.unused, key) {
			r.unused = append(r.unused, key)
		}
	}
}

func (r *report) remarkOnGround(layers []*layer, s atlas.Sheet) {
	for _, l := range layers {
		if h := l.header; h != nil && !l.degrees && h.Unit != "" && h.Unit != s.Unit {
			r.remarks = append(r.remarks, fmt.Sprintf("Converted %s from %s to %s.", l.file, h.Unit, s.Unit))
		}
	}
	if !slices.ContainsFunc(layers, func(l *layer) bool { return l.degrees }) {
		return
	}
	f := s.Frame
	r.remarks = append(r.remarks, fmt.Sprintf(
		"Read as degrees about longitude %.2f, latitude %.2f: the frame is %.0f by %.0f %s. For map units, use --planar.",
		s.Globe.Lon, s.Globe.Lat, f.Max[0]-f.Min[0], f.Max[1]-f.Min[1], s.Unit))
	limit := atlas.Metres.To(s.Unit, trueWithin)
	if math.Hypot(max(f.Max[0], -f.Min[0]), max(f.Max[1], -f.Min[1])) > limit {
		r.remarks = append(r.remarks, fmt.Sprintf(
			"The Earth is not flat at this size: distances are true to 1%% only within %.0f %s of that centre.", limit, s.Unit))
	}
}

// remarkOnUnframed counts the features that are added where the map does not show them. It widens by itself only for secrets.
func (r *report) remarkOnUnframed(features []atlas.Feature, s atlas.Sheet) {
	count := 0
	for _, f := range features {
		if !f.Secret && !s.Public().Frame.Intersects(f.Bound()) {
			count++
		}
	}
	if count > 0 {
		r.remarks = append(r.remarks, fmt.Sprintf("Features outside the map's frame: %d. To see them, grow it with maps --grow, or Map > Name and frame.", count))
	}
}

func (r *report) nothingUsable() error {
	if len(r.omitted) == 0 {
		return errors.New("there are no features to import: export it again with some features selected")
	}
	reasons := make([]string, len(r.omitted))
	for i, t := range r.omitted {
		reasons[i] = "left out " + t.String()
	}
	return fmt.Errorf(`nothing can be put on a map; %s: give each feature a geometry, `+
		`and a "kind" such as land, forest, river, path or town`, strings.Join(reasons, "; "))
}

// Summary says, a line each, what the import took, by kind, what it mended or
// guessed, and what it left out and why. Every line ends with a newline.
func (r Result) Summary() string {
	var b strings.Builder
	fmt.Fprintf(&b, "Took %s.\n", r.taken())
	for i, c := range r.report.chained {
		if i == mostListed {
			fmt.Fprintf(&b, "Chained the pieces of %d more rivers.\n", len(r.report.chained)-i)
			break
		}
		fmt.Fprintf(&b, "Chained %d pieces of %s", c.pieces, c.name)
		if c.turned > 0 {
			fmt.Fprintf(&b, ", turning %d", c.turned)
		}
		b.WriteString(".\n")
	}
	for _, t := range r.report.guessed {
		fmt.Fprintf(&b, "Guessed %s.\n", t)
	}
	for _, t := range r.report.omitted {
		fmt.Fprintf(&b, "Left out %s.\n", t)
	}
	if len(r.report.omitted) == 0 && !r.report.generated {
		b.WriteString("Left out no features.\n")
	}
	if keys := r.report.unused; len(keys) > 0 {
		if len(keys) > mostListed {
			keys = append(keys[:mostListed:mostListed], "and more")
		}
		fmt.Fprintf(&b, "Properties not used: %s.\n", strings.Join(keys, ", "))
	}
	for _, remark := range r.report.remarks {
		fmt.Fprintln(&b, remark)
	}
	b.WriteString(r.secretsPastTheEdge())
	return b.String()
}

// secretsPastTheEdge says, in whole lines, what becomes of the secrets that the frame does not hold.
func (r Result) secretsPastTheEdge() string {
	var lines strings.Builder
	sheet, tooFar := r.Sheet, 0
	for _, f := range r.Features {
		var reached bool
		if sheet, reached = sheet.Reaching(f); !reached {
			tooFar++
		}
	}
	if sheet != r.Sheet {
		lines.WriteString("Your map reaches past the frame to hold its secrets. The players' grows only when they go there, or you reveal one.\n")
	}
	if tooFar > 0 {
		fmt.Fprintf(&lines, "Secrets too far off for the map to reach: %d. Look for a stray coordinate, or use larger hexes.\n", tooFar)
	}
	return lines.String()
}

func (r Result) taken() string {
	counts, secrets := map[atlas.Kind]int{}, 0
	for _, f := range r.Features {
		counts[f.Kind]++
		if f.Secret {
			secrets++
		}
	}
	var byKind []string
	for _, kind := range atlas.Kinds() {
		if counts[kind] > 0 {
			byKind = append(byKind, fmt.Sprintf("%d %s", counts[kind], kind))
		}
	}
	total := fmt.Sprintf("%d features", len(r.Features))
	switch len(r.Features) {
	case 0:
		return "a blank map"
	case 1:
		total = "1 feature"
	}
	if secrets > 0 {
		total += fmt.Sprintf(" (%d secret)", secrets)
	}
	return total + ": " + strings.Join(byKind, ", ")
}
