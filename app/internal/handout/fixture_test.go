package handout_test

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	markup "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/chronicle"
	"pathcrawl/app/internal/handout"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/play"
	"pathcrawl/app/internal/record"
	"pathcrawl/app/internal/roster"
	"pathcrawl/rules"
)

type change = func(*campaign.Campaign) *campaign.Campaign

func indexed[T int | record.Stowed | campaign.Zone](c *campaign.Campaign, _ T, err error) *campaign.Campaign {
	return ct.Must(c, err)
}

func keyed(c *campaign.Campaign, at orb.Point, notes, gmNotes string) *campaign.Campaign {
	n := keys.Of(c, keys.PlaceAt(c, campaign.Spot{Map: c.Open, At: at}))
	n.Marked = true
	n.Notes, n.GMNotes = strings.TrimSpace(n.Notes+" "+notes), gmNotes
	return ct.Must(keys.Put(c, n))
}

func recorded(c *campaign.Campaign, edit func(*campaign.Record)) *campaign.Campaign {
	return ct.Must(c.ChangeRecord(func(r *campaign.Record) error { edit(r); return nil }))
}

// evenings are the steps of two missions on the proving ground, with a line before them and one between.
func evenings() []change {
	line := func(words string) change {
		return func(c *campaign.Campaign) *campaign.Campaign { return ct.Must(record.AddEntry(c, words, false)) }
	}
	meet := func(words string) change {
		return func(c *campaign.Campaign) *campaign.Campaign { return indexed(record.MeetPerson(c, words, false)) }
	}
	start := func(m campaign.Mission) change {
		return func(c *campaign.Campaign) *campaign.Campaign { return ct.Must(record.StartMission(c, m, false)) }
	}
	end := func(c *campaign.Campaign) *campaign.Campaign { return ct.Must(record.EndMission(c)) }
	return []change{
		func(c *campaign.Campaign) *campaign.Campaign {
			return ct.Must(roster.WithCompany(ct.Must(ct.SetOut(c, "Wayside Inn", "south until river")), rules.Company{Rations: 90, Water: 90, Members: []rules.Member{
				{Name: "Anna", Role: rules.Character, Watch: 2}, {Name: "Bram", Role: rules.Character, Watch: 1},
			}}))
		},
		line("We met by the fire."),
		start(campaign.Mission{Title: "The ford", Came: []string{"Anna", "Bram"}, Roles: [4]string{"Anna", "Bram"}, Coin: 101}),
		meet("Old Meg: sells eels"),
		func(c *campaign.Campaign) *campaign.Campaign {
			c, _, err := play.Travel(c, 0, false)
			return ct.Must(c, err)
		},
		line("Bram fell in."),
		func(c *campaign.Campaign) *campaign.Campaign {
			entries := chronicle.Entries(c, 0, c.Log.Len(), true)
			last := entries[len(entries)-1]
			for _, e := range entries {
				if e.Text == "Bram fell in." {
					last = e
				}
			}
			last.LeftOut = true
			return chronicle.ChangeEntry(c, last, "")
		},
		func(c *campaign.Campaign) *campaign.Campaign {
			return keyed(indexed(record.AddItem(c, "3 torches: damp")), ct.Named(c, "Wayside Inn").Point, "Good beds.", "")
		},
		end,
		line("A quiet week."),
		start(campaign.Mission{Title: "Downstream", Came: []string{"Anna"}, Coin: 10, Spent: 6}),
		func(c *campaign.Campaign) *campaign.Campaign { return ct.Travelled(c, "", "downstream to @76,22", 0) },
		meet("Ferryman Odo: takes no coin"),
		func(c *campaign.Campaign) *campaign.Campaign {
			return keyed(c, orb.Point{76, 22}, "Reeds hide a boat.", "")
		},
		end,
		func(c *campaign.Campaign) *campaign.Campaign {
			return recorded(c, func(r *campaign.Record) { r.Items[0].Carrier, r.FoodCarrier = "Bram", "Anna" })
		},
	}
}

func played() *campaign.Campaign {
	c := ct.ProvingGround()
	for _, step := range evenings() {
		c = step(c)
	}
	return c
}

// withPhase plays empty missions up to the tenth, and sums them up.
func withPhase(c *campaign.Campaign) *campaign.Campaign {
	for len(c.Record.Missions) < campaign.PhaseLength {
		c = ct.Must(record.EndMission(ct.Must(record.StartMission(c, campaign.Mission{}, false))))
	}
	return ct.Must(record.ChangeMission(c, campaign.PhaseLength, func(m *campaign.Mission) { m.Summary = "We went south." }))
}

func write(tb testing.TB, c *campaign.Campaign, choices handout.Choices, path string) string {
	tb.Helper()
	job, err := handout.Prepare(c, choices)
	if err == nil {
		err = job.Write(tb.Context(), path, nil)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return path
}

// filesIn has the bytes of every file under a folder.
func filesIn(t *testing.T, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = string(bytesOf(t, filepath.Join(folder, name)))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func bytesOf(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// parsed is an HTML or Markdown file as a browser would have it.
func parsed(t *testing.T, path string) *html.Node {
	t.Helper()
	data := bytesOf(t, path)
	if filepath.Ext(path) == ".md" {
		var page bytes.Buffer
		parser := goldmark.New(goldmark.WithExtensions(extension.GFM, extension.Footnote), goldmark.WithRendererOptions(markup.WithUnsafe()))
		if err := parser.Convert(data, &page); err != nil {
			t.Fatal(err)
		}
		data = page.Bytes()
	}
	root, err := html.Parse(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return root
}

// attributes lists the values of one, in the order of the page.
func attributes(root *html.Node, key string) (values []string) {
	for n := range root.Descendants() {
		for _, a := range n.Attr {
			if a.Key == key {
				values = append(values, a.Val)
			}
		}
	}
	return values
}

// read is what a reader sees in a file of any type, on one line.
func read(t *testing.T, path string) string {
	t.Helper()
	var seen strings.Builder
	if filepath.Ext(path) == ".pdf" {
		if _, err := exec.LookPath("pdftotext"); err != nil {
			t.Skip("reading a PDF needs pdftotext, of poppler-utils")
		}
		cmd := exec.CommandContext(t.Context(), "pdftotext", "-raw", "-enc", "UTF-8", path, "-")
		var complaints bytes.Buffer
		if cmd.Stdout, cmd.Stderr = &seen, &complaints; cmd.Run() != nil || complaints.Len() > 0 {
			t.Fatalf("the PDF cannot be read: %s", &complaints)
		}
		return phrase.OneLine(seen.String())
	}
	for n := range parsed(t, path).Descendants() {
		if n.Type != html.TextNode {
			seen.WriteString(" ")
		} else if n.Parent.Data != "style" {
			seen.WriteString(n.Data)
		}
	}
	return phrase.OneLine(seen.String())
}

// wantInOrder fails unless a text has some phrases, one after another.
func wantInOrder(t *testing.T, text string, phrases ...string) {
	t.Helper()
	rest := text
	for _, phrase := range phrases {
		var found bool
		if _, rest, found = strings.Cut(rest, phrase); !found {
			t.Fatalf("%q is missing or out of order in:\n%s", phrase, text)
		}
	}
}

func wantNone(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) {
			t.Errorf("%q is in:\n%s", phrase, text)
		}
	}
}

// inEachType runs a test on what a reader sees of a handout.
func inEachType(t *testing.T, c *campaign.Campaign, choices handout.Choices, test func(t *testing.T, seen string)) {
	t.Helper()
	for _, extension := range handout.Extensions() {
		t.Run(extension, func(t *testing.T) {
			test(t, read(t, write(t, c, choices, filepath.Join(t.TempDir(), "out"+extension))))
		})
	}
}
