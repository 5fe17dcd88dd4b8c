package render

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/geo/atlas"
	"pathcrawl/geo/hex"
)

// proofPerMM is 127 pixels to the inch, which is no divisor of the PDF's own resolution.
const proofPerMM = 5

func onA4(hexSize float64) PrintOptions {
	return PrintOptions{PaperWidth: 210, PaperHeight: 297, HexSize: hexSize}
}

func pdfOf(t *testing.T, scene Scene, o PrintOptions) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := WritePDF(t.Context(), &file, scene, o); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// proofs is the pages as Poppler prints them.
func proofs(t *testing.T, scene Scene, o PrintOptions) (pages []*image.RGBA) {
	t.Helper()
	if _, err := exec.LookPath("pdftoppm"); err != nil {
		t.Skip("pdftoppm, from Poppler, is not installed")
	}
	folder := t.TempDir()
	cmd := exec.Command("pdftoppm", "-r", "127", "-png", "-", filepath.Join(folder, "page"))
	cmd.Stdin = bytes.NewReader(pdfOf(t, scene, o))
	// Poppler mends a broken file, but says so.
	if said, err := cmd.CombinedOutput(); err != nil || regexp.MustCompile(`(?i)xref|illegal|unknown operator|dictionary`).Match(said) {
		t.Fatalf("pdftoppm: %v: %s", err, said)
	}
	names, _ := filepath.Glob(filepath.Join(folder, "page*"))
	for _, name := range names {
		data, _ := os.ReadFile(name)
		page, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		pages = append(pages, rgba(page))
	}
	return pages
}

// flats finds where the level sides of flat-topped hexes cross a page, above its foot, in the column that has most of them.
func flats(page *image.RGBA) (ys []float64) {
	for x := page.Rect.Dx() * 2 / 5; x < page.Rect.Dx()*3/5; x++ {
		ink := func(y int) float64 {
			palest := uint8(0)
			for dx := -6; dx <= 6; dx++ {
				palest = max(palest, page.RGBAAt(x+dx, y).G)
			}
			return max(0, 235-float64(palest))
		}
		var column []float64
		for y := 0; y < page.Rect.Dy()-17*proofPerMM; y++ {
			if ink(y) > 0 {
				column, y = append(column, lineNear(float64(y+1), 2, ink)), y+4
			}
		}
		if len(column) > len(ys) {
			ys = column
		}
	}
	return ys
}

func TestAPrintedHexMeasuresWithinHalfAPercentOfItsStatedSize(t *testing.T) {
	t.Parallel()
	scene := Scene{Atlas: atlasOf(), Style: GridOnly, HideNumbers: true, Crop: orb.Bound{Min: orb.Point{3, 1}, Max: orb.Point{39, 53}}}
	for _, c := range []struct {
		PrintOptions
		page image.Point
	}{
		{onA4(25.4), image.Pt(1050, 1485)},
		{PrintOptions{PaperWidth: 215.9, PaperHeight: 279.4, HexSize: 17}, image.Pt(1397, 1080)},
		{PrintOptions{PaperWidth: 420, PaperHeight: 297, HexSize: 40}, image.Pt(1485, 2100)},
	} {
		if c.page.X > c.page.Y {
			scene.Crop.Max[0] = 80
		} else {
			scene.Crop.Max[0] = 39
		}
		pages := proofs(t, scene, c.PrintOptions)
		ys := flats(pages[0])
		if off := pages[0].Rect.Size().Sub(c.page); len(pages) != 1 || len(ys) < 8 || max(off.X, -off.X, off.Y, -off.Y) > 1 {
			t.Fatalf("%d pages of %v, with %d lines", len(pages), pages[0].Rect, len(ys))
		}
		measured := (ys[len(ys)-1] - ys[0]) / float64(len(ys)-1) / proofPerMM
		if t.Logf("%v mm measures %.3f mm", c.HexSize, measured); math.Abs(measured/c.HexSize-1) > 0.005 {
			t.Errorf("a hex of %v mm measures %.3f mm", c.HexSize, measured)
		}
	}
}

// pictureOn finds the picture on a page, by the warmth of the map's paper.
func pictureOn(page *image.RGBA) (box image.Rectangle) {
	for y := range page.Rect.Dy() {
		for x := range page.Rect.Dx() {
			if c := page.RGBAAt(x, y); c.R != c.B {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func TestNeighbouringPagesShareACentimetreOfTheMap(t *testing.T) {
	t.Parallel()
	// 260 by 182 mm, on paper that holds 150 by 141.
	pages := proofs(t, region(t, Watercolour), PrintOptions{PaperWidth: 170, PaperHeight: 170, HexSize: 13})
	if len(pages) != 4 {
		t.Fatalf("there are %d pages", len(pages))
	}
	const overlap = 51
	for _, seam := range []struct {
		first, second int
		toward        image.Point
	}{{0, 1, image.Pt(1, 0)}, {2, 3, image.Pt(1, 0)}, {0, 2, image.Pt(0, 1)}, {1, 3, image.Pt(0, 1)}} {
		a, b := pictureOn(pages[seam.first]), pictureOn(pages[seam.second])
		strip := a
		strip.Min = a.Min.Add(image.Pt((a.Dx()-overlap)*seam.toward.X, (a.Dy()-overlap)*seam.toward.Y))
		// The rasteriser rounds each page's place to its own pixels.
		best := func(off int) (least float64) {
			least = math.Inf(1)
			for step := -1; step <= 1; step++ {
				moved := b.Min.Sub(strip.Min).Add(seam.toward.Mul(off + step))
				least = min(least, meanDifference(pages[seam.first], pages[seam.second], strip.Inset(2), moved))
			}
			return least
		}
		if joined, slipped := best(0), best(6); joined > 6 || joined > slipped/2 {
			t.Errorf("pages %d and %d differ by %.1f where they overlap, and by %.1f if slipped a millimetre", seam.first+1, seam.second+1, joined, slipped)
		}
	}
	if width := pictureOn(pages[0]).Dx() + pictureOn(pages[1]).Dx() - overlap; math.Abs(float64(width)-260*proofPerMM) > 3 {
		t.Errorf("joined, they are %d pixels wide", width)
	}
}

func TestTheGridsPagesFitOverTheMapsPages(t *testing.T) {
	t.Parallel()
	crop := orb.Bound{Min: orb.Point{7, 5}, Max: orb.Point{45, 71}}
	options := PrintOptions{PaperWidth: 150, PaperHeight: 160, HexSize: 20, Turn: 2}
	film := proofs(t, Scene{Atlas: atlasOf(), Style: GridOnly, HideNumbers: true, Crop: crop}, options)
	bare := proofs(t, Scene{Atlas: atlasOf(), Style: Tracing, Furniture: true, Crop: crop}, options)
	ruled := proofs(t, Scene{Atlas: atlasOf(), Style: Tracing, Furniture: true, Crop: crop, Hexes: true, HideNumbers: true}, options)
	if len(film) != 2 || len(ruled) != 2 {
		t.Fatalf("%d pages of film, and %d of map", len(film), len(ruled))
	}
	for i := range film {
		lines, covered := 0, 0
		for at := 1; at < len(film[i].Pix); at += 4 {
			if int(bare[i].Pix[at])-int(ruled[i].Pix[at]) > 20 {
				if lines++; film[i].Pix[at] < 220 {
					covered++
				}
			}
		}
		if lines < 3000 || covered < lines*99/100 {
			t.Errorf("page %d: the film covers %d of the %d pixels of the map's hexes", i+1, covered, lines)
		}
	}
}

func TestAPDFIsTheSameEachTimeAndHasNoDate(t *testing.T) {
	t.Parallel()
	// Its six pages are of one size.
	scene := Scene{Atlas: atlasOf(), Style: GridOnly, Crop: orb.Bound{Max: orb.Point{1, 84}}}
	first := pdfOf(t, scene, onA4(100))
	for range 3 {
		if !bytes.Equal(first, pdfOf(t, scene, onA4(100))) {
			t.Fatal("the bytes changed")
		}
	}
	if !bytes.Contains(first, []byte("/Count 6")) || bytes.Contains(first, []byte("Date (")) || !bytes.Contains(first, []byte("/PrintScaling /None")) {
		t.Errorf("it ends:\n%s", first[len(first)-1200:])
	}
}

func TestThePaperLiesWhicheverWayTakesFewerPages(t *testing.T) {
	t.Parallel()
	// An A4 page holds 190 by 268 mm, or 277 by 181, and each further page 10 mm less.
	for _, c := range []struct {
		width, height, hexSize float64
		columns, rows          int
		landscape              bool
	}{
		{180, 260, 6, 1, 1, false}, {270, 180, 6, 1, 1, true}, {360, 260, 6, 2, 1, false}, {270, 340, 6, 1, 2, true},
		{372, 260, 6, 3, 1, false}, {5000, 3000, 0, 1, 1, true}, {30, 50, 0, 1, 1, false},
	} {
		sheet := atlas.NewSheet("", atlas.Miles, orb.Bound{Max: orb.Point{c.width, c.height}}, 6)
		l, err := onA4(c.hexSize).LayOut(Scene{Atlas: atlas.New(sheet)})
		if err != nil || len(l.Pages) != c.rows || len(l.Pages[0]) != c.columns || l.Landscape != c.landscape {
			t.Errorf("%+v: pages %v, landscape %v, error %v", c, l.Pages, l.Landscape, err)
		}
	}
}

func TestAContinentAtAnInchToAHexIsRefusedWithASizeThatWillDo(t *testing.T) {
	t.Parallel()
	scene := Scene{Atlas: atlas.New(atlas.NewSheet("", atlas.Miles, orb.Bound{Max: orb.Point{4800, 2700}}, 6))}
	var file bytes.Buffer
	err := WritePDF(t.Context(), &file, scene, onA4(25.4))
	if err == nil || file.Len() > 0 || !strings.Contains(err.Error(), "hexes of 4 mm or less") {
		t.Fatalf("wrote %d bytes, and the error is %v", file.Len(), err)
	}
	if _, err := onA4(4).LayOut(scene); err != nil {
		t.Error(err)
	}
	for _, o := range []PrintOptions{{}, onA4(-1), onA4(math.NaN()), onA4(math.Inf(1)), onA4(1e-9)} {
		if _, err := o.LayOut(scene); err == nil {
			t.Errorf("%+v was taken", o)
		}
	}
}

func TestAPrintedScaleNamesTheGridsCells(t *testing.T) {
	t.Parallel()
	for shape, want := range map[hex.Shape]string{
		hex.Hexes:   "A hex is 6 mi, and 1 in from flat to flat",
		hex.Squares: "A square is 6 mi, and 1 in a side",
		hex.None:    "6 mi is 1 in on the paper",
	} {
		if got := scaleWords(testSheet().WithShape(shape), 25.4); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
