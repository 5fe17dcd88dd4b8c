package render_test

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/font/sfnt"

	"pathcrawl/render"
)

func said(words string) render.Text { return render.Text{{{Words: words}}} }

func onA4(t *testing.T, d render.Document) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := d.WritePDF(&file, 210, 297); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// throughPoppler is what one of its programs makes of a document.
func throughPoppler(t *testing.T, d render.Document, program string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skip("reading a PDF needs poppler-utils")
	}
	var out, complaints strings.Builder
	cmd := exec.CommandContext(t.Context(), program, args...)
	if cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(onA4(t, d)), &out, &complaints; cmd.Run() != nil || complaints.Len() > 0 {
		t.Fatalf("the PDF cannot be read: %s", &complaints)
	}
	return out.String()
}

func TestATableRunsOverNumberedPagesUnderItsHeadsAndWithinTheMargins(t *testing.T) {
	t.Parallel()
	d := render.Document{Title: "Folk"}
	rows := [][]render.Text{{said(strings.Repeat("W", 300)), said(strings.Repeat("eels ", 3000))}}
	for i := range 200 {
		rows = append(rows, []render.Text{said(fmt.Sprint("Meg", i, ".")), said("sells pike")})
	}
	d.Table([]string{"Name", "Notes"}, rows)
	text := throughPoppler(t, d, "pdftotext", "-raw", "-", "-")
	pages := strings.Split(strings.TrimSuffix(text, "\f"), "\f")
	for i, page := range pages {
		if !strings.Contains(page, "Name Notes") || !strings.Contains(page, fmt.Sprint("Folk ", i+1)) {
			t.Errorf("page %d lacks its heads or its number", i+1)
		}
	}
	if len(pages) < 5 || strings.Count(text, "W") != 300 || strings.Count(text, "eels") != 3000 || strings.Count(text, ". sells pike") != 200 {
		t.Errorf("some of the text is missing from the %d pages", len(pages))
	}
	for _, box := range regexp.MustCompile(`xMax="(.*?)" yMax="(.*?)"`).FindAllStringSubmatch(throughPoppler(t, d, "pdftotext", "-bbox", "-", "-"), -1) {
		right, _ := strconv.ParseFloat(box[1], 64)
		if bottom, _ := strconv.ParseFloat(box[2], 64); right > 595-50 || bottom > 842-30 {
			t.Fatalf("a word reaches to %v, %v points", right, bottom)
		}
	}
}

func TestAHeadingStaysWithWhatFollowsIt(t *testing.T) {
	t.Parallel()
	var d render.Document
	for i := range 150 {
		d.Heading(render.Heading{Level: 1 + min(1, i%5), Words: "Heading"})
		d.Paragraph(said(strings.Repeat("word ", 1+i*7%60)))
	}
	for i, page := range strings.Split(throughPoppler(t, d, "pdftotext", "-raw", "-", "-"), "\f") {
		if strings.HasSuffix(strings.TrimSpace(page), "Heading") {
			t.Errorf("page %d ends with a heading", i+1)
		}
	}
}

func TestAScriptThatTheLetteringLacksIsInkedAndCanBeCopied(t *testing.T) {
	t.Parallel()
	var d render.Document
	d.Paragraph(said("京都"))
	if text := throughPoppler(t, d, "pdftotext", "-raw", "-enc", "UTF-8", "-", "-"); !strings.Contains(text, "京都") || strings.Contains(text, "x") {
		t.Errorf("the text is %q", text)
	}
	margin := []string{"-png", "-gray", "-r", "72", "-W", "120", "-H", "400", "-"}
	if throughPoppler(t, d, "pdftoppm", margin...) == throughPoppler(t, render.Document{}, "pdftoppm", margin...) {
		t.Error("nothing is inked")
	}
}

func TestADocumentGivesTheSameBytesEachTimeAndHasNoDate(t *testing.T) {
	t.Parallel()
	d := render.Document{Title: "Ísafjörður 🐉"}
	for i := range 6 {
		var file bytes.Buffer
		if err := jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 64, 20+i)), nil); err != nil {
			t.Fatal(err)
		}
		d.Picture(file.Bytes(), "Москва, 京都", false)
	}
	first := onA4(t, d)
	for range 4 {
		if !bytes.Equal(onA4(t, d), first) || bytes.Contains(first, []byte("Date (")) {
			t.Fatal("the bytes differ, or have a date in them")
		}
	}
}

func TestASpansFontHasItsCharactersAndItsLicenceAndLittleElse(t *testing.T) {
	t.Parallel()
	file := render.Span{Words: "Íж京", Bold: true}.Font()
	font, err := sfnt.Parse(file)
	if err != nil {
		t.Fatal(err)
	}
	for r, want := range map[rune]bool{'Í': true, 'ж': true, 'q': false, '京': false} {
		if glyph, _ := font.GlyphIndex(nil, r); (glyph != 0) != want {
			t.Errorf("%c has glyph %d", r, glyph)
		}
	}
	if licence, _ := font.Name(nil, sfnt.NameIDLicense); !strings.Contains(licence, "Open Font License") || len(file) > 20_000 {
		t.Errorf("the file is of %d bytes, and its licence is %q", len(file), licence)
	}
}

func TestAPlateShowsItsPictureFromEndToEnd(t *testing.T) {
	t.Parallel()
	// The picture is grey, with a black tenth at each end.
	picture := image.NewGray(image.Rect(0, 0, 300, 200))
	for i := range picture.Pix {
		if x := i % 300; x >= 30 && x < 270 {
			picture.Pix[i] = 128
		}
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, nil); err != nil {
		t.Fatal(err)
	}
	var d render.Document
	d.Plate(file.Bytes())
	page, err := png.Decode(strings.NewReader(throughPoppler(t, d, "pdftoppm", "-png", "-gray", "-r", "72", "-f", "2", "-")))
	if err != nil {
		t.Fatal(err)
	}
	var black [2]int
	grey := 0
	for y, size := 0, page.Bounds().Size(); y < size.Y; y++ {
		if shade, _, _, _ := page.At(size.X/2, y).RGBA(); shade < 0x4000 {
			black[2*y/size.Y]++
		} else if shade < 0xc000 {
			grey++
		}
	}
	if tenth := grey / 8; tenth < 60 || min(black[0], black[1]) < tenth-3 || max(black[0], black[1]) > tenth+3 {
		t.Errorf("the ends are %v points long, and the middle %d", black, grey)
	}
}

func TestOnlyWhatNoFontHasIsAMissingLetter(t *testing.T) {
	t.Parallel()
	// Unicode will never give U+FDD0 or U+FDD1 a meaning, so no font has them.
	if got := string(render.MissingLetters("Í\ufdd1ж e\u0301\u200d\n\ufdd0\ufdd1")); got != "\ufdd0\ufdd1" {
		t.Errorf("the missing letters are %+q", got)
	}
}
