package handout_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"golang.org/x/net/html"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/handout"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/markup"
	"pathcrawl/app/internal/zones"
	"pathcrawl/geo/atlas"
	"pathcrawl/render/backdrop"
)

// withKey writes the key of a named feature of the open map.
func withKey(c *campaign.Campaign, name, notes, gmNotes string) *campaign.Campaign {
	k := keys.Of(c, campaign.FeaturePlace(c.Open, ct.Named(c, name).ID))
	k.Notes, k.GMNotes = notes, gmNotes
	return ct.Must(keys.Put(c, k))
}

// portrait is a small PNG of one shade.
func portrait(shade uint8) campaign.Picture {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewPaletted(image.Rect(0, 0, 90, 60), color.Palette{color.Gray{Y: shade}})); err != nil {
		panic(err)
	}
	picture, err := backdrop.New(file.Bytes())
	if err != nil {
		panic(err)
	}
	return picture
}

func withPictures(c *campaign.Campaign, pictures ...campaign.Picture) *campaign.Campaign {
	return recorded(c, func(r *campaign.Record) { r.Pictures = slices.Concat(pictures, r.Pictures) })
}

// written is the played campaign with a crypt, a zone, tables, and keys in every kind of Markdown.
func written() *campaign.Campaign {
	sign, wyrm := portrait(40), portrait(200)
	c := ct.WithCrypt(played()).WithOpen(0)
	c = ct.Must(c.PutTables(
		campaign.RandomTable{Name: "Rumours", Text: "The well is dry\nA stranger sells [Wares]"},
		campaign.RandomTable{Name: "Wares", Text: "eels\nrope"}, campaign.RandomTable{Name: "Unused", Text: "this\nthat"}))
	c = indexed(zones.Put(c, campaign.Zone{Name: "The Moor", Area: ct.Box(10, 50, 30, 70), Encounters: "2 wights\nA pedlar with [Wares]", Die: 4}))
	c = withKey(c, "Oakford", "A **walled** town, un*like* [[Highkeep]]'s rock.\n\n## Trades\n- eels, from [[Old Meg]]\n  1. smoked\n- rope\n\n> Toll is due.\n\n"+
		"| Ware | Price |\n|---|---|\n| `a\\|b` | see [[Wayside Inn\\|the inn]] |\n\n```\nAC  7\n```\n"+
		strings.Replace(markup.PictureMark(sign.Hash()), "[]", "[The sign]", 1)+"\nBeware [[Wyrm Lair|the north]]![[Highkeep]]",
		"The reeve feeds [[Wyrm Lair]]. Roll [[Rumours]].\n"+markup.PictureMark(wyrm.Hash()))
	c = withKey(c, "Wyrm Lair", "Bones.", "It lies under [[Mirk]], and a crack leads to [[Well]].")
	return recorded(withPictures(c, sign, wyrm), func(r *campaign.Record) {
		r.People[r.PersonNamed("Old Meg")].Haunt = &campaign.Spot{At: ct.Named(c, "Wyrm Lair").Point}
	})
}

func gazetteer(forGM bool) handout.Choices {
	return handout.Choices{Kind: handout.Gazetteer, ForGM: forGM}
}

// letters keeps only the letters of a text, since a PDF has page numbers after its links and each type has its own punctuation.
func letters(text string) string { return regexp.MustCompile(`\PL`).ReplaceAllString(text, "") }

func wantLetters(t *testing.T, seen string, phrases ...string) {
	t.Helper()
	for i := range phrases {
		phrases[i] = letters(phrases[i])
	}
	wantInOrder(t, letters(seen), phrases...)
}

func TestTheGMsGazetteerHasAllThatIsNeededToRunTheRegion(t *testing.T) {
	t.Parallel()
	inEachType(t, written(), gazetteer(true), func(t *testing.T, seen string) {
		wantLetters(t, seen, "This holds your secrets.", "Contents", "The Crypt", "Tables",
			"Oakford town hex", "A walled town, unlike Highkeep's rock.", "Trades", "eels, from Old Meg", "smoked", "Toll is due.", "see the inn", "AC", "The sign",
			"GM only: The reeve feeds Wyrm Lair. Roll Rumours.", "East King's Road to Wayside Inn: mi, days", "Zone The Moor",
			"Wayside Inn inn", "Good beds.", "Leads to The Crypt", "Linked from Oakford",
			"Wyrm Lair lair hex secret", "Bones.", "Found here Old Meg", "Mirk forest", "Linked from Wyrm Lair", "Reeds hide a boat.",
			"Reached from Wayside Inn", "Hall room", "North Panel to Vault (room) (secret)", "East Door to corridor, and on to Well", "It has no bottom.", "Linked from Wyrm Lair",
			"Old Meg", "sells eels", "Found at Wyrm Lair", "The Moor zone, checked on a d", "wights", "A pedlar with Wares", "Holds Hermit's Cell, Oakford",
			"Forest ground", "grey wolves", "Rumours", "The well is dry", "Wares", "rope", "Linked from The Moor, Rumours")
		wantNone(t, seen, "**", "[[", "##", "picture:", "Unused")
	})
}

func TestThePlayersGazetteerHasWhatTheyKnowAndIsMeasuredOnTheirMap(t *testing.T) {
	t.Parallel()
	c := written()
	inEachType(t, c, gazetteer(false), func(t *testing.T, seen string) {
		wantLetters(t, seen, "Contents", "A walled town", "Beware the north", "Wayside Inn inn hex visited", "Good beds.", "Met here Old Meg", "Reeds hide a boat.", "sells eels")
		wantNone(t, seen, "Wyrm", "reeve", "Bones", "Crypt", "Moor", "Rumours", "Old Mill", "Smugglers", "GM", "Found")
	})
	days := regexp.MustCompile(`West: King's Road to Wayside Inn \(54 mi, (.+?) days`)
	theirs, truly := days.FindStringSubmatch(markdown(t, c, gazetteer(false))), days.FindStringSubmatch(markdown(t, slowed(c), gazetteer(true)))
	if unaware := days.FindStringSubmatch(markdown(t, slowed(c), gazetteer(false))); theirs == nil || truly == nil || !slices.Equal(unaware, theirs) || truly[1] == theirs[1] {
		t.Errorf("the players have %q, and once the road is slower %q, while the GM has %q", theirs, unaware, truly)
	}
}

// slowed halves the speed on the King's Road, which the players learn only by travelling it.
func slowed(c *campaign.Campaign) *campaign.Campaign {
	road := ct.Named(c, "King's Road")
	road.Speed = 0.5
	return ct.Must(c.Change(road))
}

func TestAGazetteerOfOneMapLeavesOutTheOthers(t *testing.T) {
	t.Parallel()
	seen := markdown(t, written().WithOpen(1), handout.Choices{Kind: handout.Gazetteer, ForGM: true, OneMap: true})
	wantInOrder(t, seen, "The Crypt", "It has no bottom.", "leads to Proving Ground In: Hall", "rats")
	wantNone(t, seen, "Oakford", "Old Meg", "Rumours")
}

func textOf(n *html.Node) (words string) {
	for d := range n.Descendants() {
		if d.Type == html.TextNode {
			words += d.Data
		}
	}
	return words
}

func TestEachLinkOfAGazetteerLeadsToItsHeading(t *testing.T) {
	t.Parallel()
	// A second Oakford, and a subheading of that name before both, must not take the town's links.
	c := withKey(written(), "Highkeep", "# Oakford\nSee [[Oakford @14,61|the town]].", "")
	c = ct.With(c, atlas.Feature{Kind: atlas.Ruin, Tier: atlas.Local, Name: "Oakford", Point: orb.Point{5, 5}})
	page := parsed(t, write(t, c, gazetteer(true), filepath.Join(t.TempDir(), "out.html")))
	headings, links := map[string]string{}, 0
	for n := range page.Descendants() {
		if n.Data == "h2" || n.Data == "h3" {
			for _, a := range n.Attr {
				headings["#"+a.Val] = textOf(n)
			}
		}
	}
	for n := range page.Descendants() {
		if n.Type != html.ElementNode || n.Data != "a" {
			continue
		}
		links++
		words := strings.NewReplacer("the town", "Oakford", "the inn", "Wayside Inn", "the north", "Wyrm Lair").Replace(textOf(n))
		if heading := headings[n.Attr[0].Val]; heading == "" || !strings.Contains(strings.ToLower(words), strings.ToLower(heading)) {
			t.Errorf("%q leads to %q", words, heading)
		}
	}
	if links < 60 {
		t.Errorf("there are only %d links", links)
	}
	source := string(bytesOf(t, write(t, c, gazetteer(true), filepath.Join(t.TempDir(), "out.md"))))
	wantInOrder(t, source, "[Oakford](#oakford-1) · [Oakford](#oakford-2)", "[the town](#oakford-2)", "### Oakford\n\n*ruin", "### Oakford\n\n*town", `\![Highkeep](#highkeep)`)
}

func TestThePageNumbersOfAPDFAreThoseOfItsHeadings(t *testing.T) {
	t.Parallel()
	path := write(t, written(), gazetteer(true), filepath.Join(t.TempDir(), "out.pdf"))
	seen := read(t, path)
	for before, heading := range map[string]string{`Wyrm Lair ([0-9]+) `: "Bones.", `Roll Rumours ?([0-9]+)`: "The well is dry", `Well ([0-9]+) `: "It has no bottom."} {
		// The numbers are written last, so only the layout puts them beside their words.
		laidOut, err := exec.CommandContext(t.Context(), "pdftotext", "-layout", path, "-").Output()
		found := regexp.MustCompile(before).FindStringSubmatch(strings.Join(strings.Fields(string(laidOut)), " "))
		if err != nil || found == nil {
			t.Fatalf("%q is not in %s: %v", before, seen, err)
		}
		if number, _ := strconv.Atoi(found[1]); number < 1 || !strings.Contains(strings.Split(string(laidOut), "\f")[number-1], heading) {
			t.Errorf("%q is not on page %s", heading, found[1])
		}
	}
}

func TestEveryHandoutShowsAKeysMarkdownAndPictures(t *testing.T) {
	t.Parallel()
	c := written()
	c = ct.Must(keys.AddLine(c, campaign.FeaturePlace(0, ct.Named(c, "Oakford").ID), "Marked.", false))
	c = withKey(c, "Highkeep", "A *bare* rock.", "- **two** ways in, says [[Old Meg]]")
	for pictures, choices := range map[int]handout.Choices{2: {}, 3: {Kind: handout.CheatSheet, ForGM: true}} {
		inEachType(t, c, choices, func(t *testing.T, seen string) {
			wantLetters(t, seen, "Oakford: A walled town, unlike Highkeep's rock.", "eels, from Old Meg", "Ware Price", "The sign")
			wantNone(t, seen, "*", "[[", "##", "picture:")
		})
		for _, extension := range []string{".html", ".md"} {
			if shown := attributes(parsed(t, write(t, c, choices, filepath.Join(t.TempDir(), "out"+extension))), "src"); len(shown) != pictures {
				t.Errorf("the %s of %+v has %d pictures, want %d", extension, choices, len(shown), pictures)
			}
		}
	}
	wantLetters(t, markdown(t, c, handout.Choices{Kind: handout.CheatSheet, ForGM: true}), "Sites", "A bare rock. GM only: two ways in, says Old Meg", "Oakford", "under Keys")
}

func TestHTMLAndAddressesInAKeyStayText(t *testing.T) {
	t.Parallel()
	typed := []string{"<script>x</script>", "<img src=x onerror=y>", "<!-- c -->", "</main>", "{{.}}", "&amp;", "www.example.com", "<http://example.com>"}
	c := withKey(played(), "Oakford", strings.Join(typed, "\n\n")+"\n\n[a](javascript:x) ![b](http://example.com/b.png)\n\n```\n</pre><script>\n```\n`</span><b>`", "")
	inEachType(t, c, gazetteer(false), func(t *testing.T, seen string) {
		wantInOrder(t, seen, append(slices.Clone(typed), "a (javascript:x) b (http://example.com/b.png)", "</pre><script>", "</span><b>")...)
	})
	for _, extension := range []string{".html", ".md"} {
		page := parsed(t, write(t, c, gazetteer(false), filepath.Join(t.TempDir(), "out"+extension)))
		if sources := attributes(page, "src"); len(sources) != 1 {
			t.Errorf("the %s has %d sources, want only the map", extension, len(sources))
		}
		if links := slices.DeleteFunc(attributes(page, "href"), func(link string) bool { return strings.HasPrefix(link, "#") }); len(links) > 0 {
			t.Errorf("the %s leads out to %q", extension, links)
		}
	}
}

func TestAnyJumbleOfMarkdownIsSetWithoutLosingWhatFollowsIt(t *testing.T) {
	t.Parallel()
	pieces := []string{
		"\n", "\n", "\n\n", "- ", "  - ", "1. ", "> ", "# ", "***", "**", "*", "`", "```", "|", "\n|a|b|\n|-|-|\n", "word", " ", "!", "\\", "[[Oakford]]", "[[Nowhere]]", "[[",
		"2d6", "<b>", "京都", "\x00", "\t", "\u00a0", strings.Repeat("W", 150), strings.Repeat("- ", 40), markup.PictureMark(portrait(40).Hash()), "![x](picture:000000000000)",
	}
	random, c := rand.New(rand.NewPCG(1, 2)), withPictures(played(), portrait(40))
	var sites []atlas.Feature
	var ends []string
	for i := range 200 {
		var jumble strings.Builder
		for range 1 + random.IntN(25) {
			jumble.WriteString(pieces[random.IntN(len(pieces))])
		}
		ends = append(ends, fmt.Sprintf("End%03d", i))
		sites = append(sites, atlas.Feature{
			Kind: atlas.Ruin, Tier: atlas.Local, Name: fmt.Sprintf("Ruin %03d", i), Point: orb.Point{float64(i) / 2, 5}, Notes: jumble.String(), GMNotes: ends[i],
		})
	}
	inEachType(t, ct.With(c, sites...), gazetteer(true), func(t *testing.T, seen string) {
		// If a jumble's code or quotation ran on, the marks of the GM's part after it would show.
		wantInOrder(t, seen, ends...)
		wantNone(t, seen, "*GM only", "### Ruin")
	})
}

func BenchmarkGazetteerOfAContinent(b *testing.B) {
	c := ct.Continent()
	for _, extension := range handout.Extensions() {
		b.Run(extension[1:], func(b *testing.B) {
			for path := filepath.Join(b.TempDir(), "book"+extension); b.Loop(); {
				write(b, c, gazetteer(true), path)
			}
		})
	}
}

func TestAGazetteerSaysWhereANamelessSiteIsAndWhichWaysAreTaken(t *testing.T) {
	t.Parallel()
	cave, isle := orb.Point{14, 67}, orb.Point{116, 16}
	c := ct.With(ct.ProvingGround(),
		atlas.Feature{Kind: atlas.Cave, Tier: atlas.Major, Name: "Den", PlayerName: "cave", Point: cave},
		atlas.Feature{Kind: atlas.Inn, Tier: atlas.Major, Point: isle},
		atlas.Feature{Kind: atlas.Ruin, Tier: atlas.Major, Name: "..", Point: orb.Point{5, 5}})
	theirs := string(bytesOf(t, write(t, c, gazetteer(false), filepath.Join(t.TempDir(), "out.md"))))
	wantInOrder(t, theirs, " · .. · ", "### A cave in "+c.Sheet().CellName(cave), "### An inn in "+c.Sheet().CellName(isle),
		"Straight over land and water to [Saltmouth](#saltmouth) (10 mi, needs a boat)")
	wantNone(t, theirs, "(#)", "Den")
	wantInOrder(t, markdown(t, c, gazetteer(true)), "Tower Sight, then King's Road, to Wayside Inn (34 mi, 1½ days)",
		"Drovers' Trail, then King's Road, to Highkeep (64 mi, 3½ days)")
}

// withTallPortraits has some ruins whose keys are of different lengths, each with a picture of 300 by 600 pixels.
func withTallPortraits(t *testing.T) *campaign.Campaign {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 300, 600))); err != nil {
		t.Fatal(err)
	}
	tall, err := backdrop.NewIllustration(file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	c := keys.AddPicture(ct.ProvingGround(), tall)
	for i := range 8 {
		notes := strings.Repeat("Stones.\n", 1+i%3) + markup.PictureMark(tall.Hash()) + "\nThe end."
		c = ct.With(c, atlas.Feature{Kind: atlas.Ruin, Tier: atlas.Local, Name: fmt.Sprint("Ruin ", i), Point: orb.Point{5 + float64(i), 5}, Notes: notes})
	}
	return c
}

func TestAShortArticleStaysOnThePageOfItsPicture(t *testing.T) {
	t.Parallel()
	path := write(t, withTallPortraits(t), gazetteer(true), filepath.Join(t.TempDir(), "out.pdf"))
	wantInOrder(t, read(t, path), "Ruin 7", "Stones.", "The end.")
	laidOut, err := exec.CommandContext(t.Context(), "pdftotext", "-layout", path, "-").Output()
	if err != nil {
		t.Fatal(err)
	}
	for i, page := range strings.Split(string(laidOut), "\f") {
		if begun, ended := strings.Count(page, "ruin ·"), strings.Count(page, "The end."); begun != ended {
			t.Errorf("page %d begins %d articles, and ends %d", i+1, begun, ended)
		}
	}
}
