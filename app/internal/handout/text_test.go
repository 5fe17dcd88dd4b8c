package handout_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	"pathcrawl/app/internal/handout"
)

func awkward() []string {
	return []string{
		"<b>Bob</b>", "=1+1", "a|b", `a\|b\`, "*x*", "[a](b)", "![a](b)", "# x #", "Ísafjörður", "Москва", "京都", "`c`", "~~d~~", "_e_", "&amp; &#35;",
		"1. one", "2) two", "- dash", "+ plus", "---", "===", ":-:", "> quote", "[ ] box", "[^1]", "[l]: /url", "www.example.com", "http://example.com",
		"meg@example.com", "<script>x</script>", "</title>", "{{.}}", "(50%)", `"quoted"`, "𝔊",
	}
}

// punctuation must be escaped in a key, which is Markdown.
var punctuation = regexp.MustCompile(`[[:punct:]]`)

// spoken puts each awkward text in a heading, a paragraph, a list and a table, alone and as one of several lines.
func spoken() *campaign.Campaign {
	c := played()
	for _, words := range awkward() {
		c = recorded(c, func(r *campaign.Record) {
			end, twice := c.Log.Len(), words+"\n"+words
			r.Missions = append(r.Missions, campaign.Mission{Title: words, Came: []string{words}, Summary: twice, From: end, To: end, Ended: true})
			r.Items = append(r.Items, campaign.Item{Name: fmt.Sprint(words, " ", len(r.Items)), Count: 1, Carrier: words, Share: campaign.Group, Notes: twice})
			r.Keys = append(r.Keys, campaign.Key{Place: campaign.Place{Spot: campaign.Spot{At: orb.Point{20 + float64(len(r.Keys))/100, 20}}}, Notes: punctuation.ReplaceAllString(twice, `\$0`), Marked: true})
		})
	}
	return c
}

func TestAwkwardTextShowsAsTyped(t *testing.T) {
	t.Parallel()
	inEachType(t, spoken(), handout.Choices{}, func(t *testing.T, seen string) {
		for i, words := range awkward() {
			twice := words + " " + words
			for _, want := range []string{
				fmt.Sprintf("to %d %s", i+3, twice), fmt.Sprintf("Mission %d: %s", i+3, twice), ": " + twice, fmt.Sprintf("%s %d 1 %s group %s", words, i+1, words, twice),
			} {
				if !strings.Contains(seen, want) {
					t.Errorf("%q is missing", want)
				}
			}
		}
	})
}

func TestAwkwardTextMakesNoElementOfItsOwn(t *testing.T) {
	t.Parallel()
	for extension, own := range map[string]string{
		".md":   "html head body h1 h2 h3 p em strong br ul li img table thead tbody tr th td",
		".html": "html head meta title style body main header nav ul li a h1 h2 h3 p span br dl dt dd figure img figcaption div table thead tbody tr th td",
	} {
		for n := range parsed(t, write(t, spoken(), handout.Choices{}, filepath.Join(t.TempDir(), "out"+extension))).Descendants() {
			if n.Type == html.ElementNode && !slices.Contains(strings.Fields(own), n.Data) {
				t.Errorf("the %s has a <%s>", extension, n.Data)
			}
		}
	}
}

func TestThePageFetchesNothingAndItsContentsLeadToItsHeadings(t *testing.T) {
	t.Parallel()
	path := write(t, played(), handout.Choices{}, filepath.Join(t.TempDir(), "out.html"))
	page, source := parsed(t, path), string(bytesOf(t, path))
	if pictures := attributes(page, "src"); len(pictures) != 1 || !strings.HasPrefix(pictures[0], "data:image/jpeg;base64,/9j/") {
		t.Errorf("there are %d sources, want one JPEG within the page", len(pictures))
	}
	if strings.Count(source, "url(") != 3 || strings.Count(source, "url(data:font/ttf;base64,AAEAAA") != 3 || !strings.Contains(source, "Open Font License") {
		t.Error("the style must hold three fonts with their licence's name, and refer to nothing else")
	}
	ids, links := attributes(page, "id"), attributes(page, "href")
	if len(ids) == 0 || "#"+strings.Join(ids, " #") != strings.Join(links, " ") {
		t.Errorf("the contents lead to %q, and the headings are %q", links, ids)
	}
}
