package manual_test

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"pathcrawl/app/internal/manual"
	"pathcrawl/app/internal/markup"
	"pathcrawl/docs"
)

func read(t *testing.T, files fs.FS) manual.Manual {
	t.Helper()
	m, err := manual.Read(files)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestEveryLinkAndPictureOfTheManualIsInTheProgram(t *testing.T) {
	m, links, pictures := read(t, docs.Files), 0, 0
	for _, topic := range m {
		for _, b := range topic.Blocks {
			if b.Picture != "" {
				pictures++
				if _, err := fs.Stat(docs.Files, b.Picture); err != nil {
					t.Errorf("%s: %v", topic.Page, err)
				}
			}
			for _, span := range slices.Concat(append(slices.Concat(b.Rows...), b.Spans)...) {
				if span.Address == "" || strings.HasPrefix(span.Address, "../") || strings.HasPrefix(span.Address, "https:") {
					continue
				}
				links++
				if m.Follow(topic.Page, span.Address) < 0 {
					t.Errorf("%s: %s leads nowhere", topic.Page, span.Address)
				}
			}
		}
	}
	if links == 0 || pictures == 0 || m[0].Page != "first-map.md" {
		t.Errorf("found %d links and %d pictures, and %s first", links, pictures, m[0].Page)
	}
}

func TestAPageIsCutAtItsHeadingsAndKeepsItsWords(t *testing.T) {
	const page = "# Play\n\n## The players' `map`\n\n2. A **b**\n[c](#x) \\*\n\n   ![no](p.jpg)\n\n| k |\n|---|\n| `a\\|b` |\n\n```sh\nls *\n```\n"
	want := manual.Manual{
		{Page: "play.md", Anchor: "play", Title: "Play", PageTitle: "Play", Level: 1},
		{Page: "play.md", Anchor: "the-players-map", Title: "The players' map", PageTitle: "Play", Level: 2},
	}
	m := read(t, fstest.MapFS{"play.md": {Data: []byte(page)}})
	var blocks []string
	for _, b := range m[1].Blocks {
		blocks = append(blocks, strings.Repeat(">", b.Depth)+b.Picture+markup.Plain([]markup.Block{b}))
	}
	m[1].Blocks = nil
	if diff := cmp.Diff(want, m) + cmp.Diff([]string{">2. A b c *", ">p.jpgno", "k\na|b", "ls *"}, blocks); diff != "" {
		t.Error(diff)
	}
}

func TestASearchWantsEveryWordAndPutsTitlesFirst(t *testing.T) {
	m := read(t, fstest.MapFS{"a.md": {Data: []byte("# A\nboat river river\n## Rivers\nboat\n## Roads\nriver\n## Fords\n| River | BOAT |\n|-|-|\n")}})
	for query, want := range map[string][]int{"River  boat": {1, 0, 3}, "dragon": nil, " ": nil} {
		if got := m.Search(query); !slices.Equal(got, want) {
			t.Errorf("%q finds %v, want %v", query, got, want)
		}
	}
}
