package symbolfile_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"pathcrawl/app/internal/symbolfile"
)

func write(t testing.TB, folder, name, content string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func svgOf(body string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 100 100">` + body + `</svg>`
}

// pngOf is a picture that is clear but for one box.
func pngOf(size image.Point, box image.Rectangle, fill color.NRGBA) string {
	picture := image.NewNRGBA(image.Rectangle{Max: size})
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			picture.SetNRGBA(x, y, fill)
		}
	}
	var file bytes.Buffer
	_ = png.Encode(&file, picture)
	return file.String()
}

var red, blue = color.RGBA{R: 255, A: 255}, color.RGBA{B: 255, A: 255}

// Each file is a red frame 80 by 40, whose sides are 10 thick, as some program would save it.
func TestOneDrawingGivesTheSamePixelsHoweverItWasSaved(t *testing.T) {
	const frame = `d="M10 30h80v40H10z M20 40v20h60V40z"`
	plain := svgOf(`<path fill="red" ` + frame + `/>`)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(`<?xml version="1.0" encoding="UTF-16"?>` + plain)
	for name, file := range map[string]string{
		"plain":                plain,
		"with a mark":          "\ufeff<?xml version=\"1.0\"?>\r\n" + plain,
		"in UTF-16":            utf16,
		"by the even-odd rule": svgOf(`<path fill="#f00" fill-rule="evenodd" d="M10 30h80v40H10z M20 40h60v20H20z"/>`),
		"as a scaled stroke":   svgOf(`<g transform="scale(10)"><rect x="1.5" y="3.5" width="7" height="3" style="fill:none;stroke:red;stroke-width:1px"/></g>`),
		"with a style sheet":   svgOf(`<style>/* a */ .st0,.st1{fill:#FF0000;}</style><path class="x st1" fill="blue" ` + frame + `/>`),
		"in the text's colour": svgOf(`<g color="red"><path fill="currentColor" ` + frame + `/></g>`),
		"with hidden layers":   svgOf(`<g style="display:none"><rect width="100" height="100"/></g><clipPath id="c"><rect width="100" height="100"/></clipPath><path fill="red" ` + frame + `/>`),
		"used from a symbol":   svgOf(`<symbol id="s" viewBox="0 0 200 200"><path transform="scale(2)" ` + frame + `/></symbol><use xlink:href="#s" width="100" height="100" fill="red"/>`),
		"with a linked gradient": svgOf(`<defs><linearGradient id="a"><stop offset="0" style="stop-color:red"/><stop offset="1" stop-color="red"/></linearGradient>` +
			`<linearGradient id="b" xlink:href="#a" gradientUnits="userSpaceOnUse" x1="0" x2="100"/></defs><path fill="url(#b)" ` + frame + `/>`),
		"with a wide colour": svgOf(`<path style="fill:#f00;fill:color(display-p3 1 0 0);fill-opacity:100%" ` + frame + `/>`),
		"with an alpha":      svgOf(`<rect width="100" height="100" fill="#0000ff00"/><path fill="rgba(255, 0, 0, 1)" ` + frame + `/>`),
		"minified":           svgOf(`<path fill="red" d="M1e1 30h79.5.5v40H10zm10 10v20h60V40z"/>`),
		"off the origin":     `<svg viewBox="-200 50 200 200" width="10mm" height="10mm"><path fill="red" transform="translate(-200,50) scale(2)" ` + frame + `/></svg>`,
		"with no viewBox":    `<svg width="100px" height="100"><rect width="100%" height="100%" fill="transparent"/><path fill="red" ` + frame + `/></svg>`,
		"with entities":      `<!DOCTYPE svg [<!ENTITY ns_svg "http://www.w3.org/2000/svg">]><svg xmlns="&ns_svg;" viewBox="0 0 100 100"><path fill="red" ` + frame + `/></svg>`,
	} {
		picture, warning, err := symbolfile.Draw(write(t, t.TempDir(), "frame.svg", file), 100)
		if err != nil || warning != "" {
			t.Errorf("%s: %v %s", name, err, warning)
			continue
		}
		wrong := 0
		for y := range 40 {
			for x := range 80 {
				want := red
				if image.Pt(x, y).In(image.Rect(10, 10, 70, 30)) {
					want = color.RGBA{}
				}
				if picture.RGBAAt(x, y) != want {
					wrong++
				}
			}
		}
		if picture.Rect.Size() != image.Pt(80, 40) || wrong > 0 {
			t.Errorf("%s: it is %v, with %d wrong pixels", name, picture.Rect.Size(), wrong)
		}
	}
}

func TestArcsWhoseFlagsAreRunTogetherAreTheSameArcs(t *testing.T) {
	draw := func(outline string) *image.RGBA {
		picture, _, err := symbolfile.Draw(write(t, t.TempDir(), "disc.svg", svgOf(`<path d="`+outline+`"/>`)), 100)
		if err != nil {
			t.Fatal(err)
		}
		return picture
	}
	minified := draw("M10 50a40 40 0 1180 0 40 40 0 01-80 0z")
	if minified.Rect.Size() != image.Pt(80, 80) || !bytes.Equal(minified.Pix, draw("M 10,50 a 40,40 0 1 1 80,0 a 40,40 0 0 1 -80,0 z").Pix) {
		t.Errorf("it is %v, and not the disc that the spaced outline is", minified.Rect.Size())
	}
}

func TestASymbolIsOnlyPixelsAndNothingInItIsFetched(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("%s was fetched", r.URL) }))
	defer server.Close()
	folder := t.TempDir()
	beside := write(t, folder, "beside.svg", svgOf(`<rect id="r" width="100" height="100"/>`))
	const square = `<rect x="10" y="10" width="20" height="20" fill="blue"/>`
	plain, _, err := symbolfile.Read(write(t, folder, "plain.svg", svgOf(square)), 100)
	if err != nil {
		t.Fatal(err)
	}
	got, warning, err := symbolfile.Read(write(t, folder, "lich.svg", svgOf(fmt.Sprintf(
		`<title>The lich's tomb</title><script>fetch("%[1]s/a")</script><style>@import url(%[1]s/b);</style><image href="%[1]s/c" width="9" height="9"/>`+
			`<use href="%[2]s#r"/><foreignObject><iframe src="%[1]s/d"/></foreignObject><text>Tomb</text>`, server.URL, beside)+square)), 100)
	if err != nil || !got.Equal(plain) {
		t.Fatalf("it is not the same file as the plain square: %v", err)
	}
	for _, want := range []string{"lich.svg", "pictures", "links to other files", "text"} {
		if !strings.Contains(warning, want) {
			t.Errorf("the warning %q does not name %s", warning, want)
		}
	}
}

func TestADamagedOrHugeFileIsRefusedByName(t *testing.T) {
	whole := pngOf(image.Pt(64, 64), image.Rect(0, 0, 64, 64), color.NRGBA(red))
	doubling := `<defs><rect id="u0" width="9" height="9"/>`
	for i := range 30 {
		doubling += fmt.Sprintf(`<g id="u%d"><use href="#u%d"/><use href="#u%[2]d"/></g>`, i+1, i)
	}
	for name, c := range map[string]struct{ file, want string }{
		"empty.png":    {"", "empty"},
		"half.png":     {whole[:len(whole)/2], "damaged"},
		"wide.png":     {pngOf(image.Pt(5000, 2), image.Rect(0, 0, 9, 2), color.NRGBA(red)), "5000 by 2 pixels"},
		"clear.png":    {pngOf(image.Pt(9, 9), image.Rectangle{}, color.NRGBA(red)), "blank"},
		"prose.svg":    {"Dear Tom,", "neither"},
		"page.svg":     {"<html><body/></html>", "neither"},
		"cut.svg":      {svgOf(`<rect width="9" height="9"/>`)[:120], "damaged"},
		"outline.svg":  {svgOf(`<path d="M0 0 L9 C"/>`), "line 1"},
		"sizeless.svg": {`<svg><rect width="9" height="9"/></svg>`, "no size"},
		"words.svg":    {svgOf(`<text>Inn</text>`), "text"},
		"long.svg":     {svgOf(strings.Repeat(" ", 3<<20)), "over 2 MB"},
		"itself.svg":   {svgOf(`<g id="g"><rect width="9" height="9"/><use href="#g"/></g>`), "too intricate"},
		"doubling.svg": {svgOf(doubling + `</defs><use href="#u30"/>`), "too intricate"},
		"far.svg":      {svgOf(strings.Repeat(`<path stroke="red" stroke-dasharray="0.01" d="M0 0L90000 90000L-90000 90000"/>`, 50)), "too intricate"},
		"entity.svg":   {`<!DOCTYPE svg [<!ENTITY e SYSTEM "beside.svg">]>` + svgOf(`<text>&e;</text>`), "damaged"},
	} {
		_, _, err := symbolfile.Read(write(t, t.TempDir(), name, c.file), symbolfile.ForKind)
		if err == nil || !strings.Contains(err.Error(), name) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gave %v, want its name and %q", name, err, c.want)
		}
	}
}

func TestAPNGLosesItsClearMarginsAndShrinksToFit(t *testing.T) {
	path := write(t, t.TempDir(), "keep.PNG", pngOf(image.Pt(900, 900), image.Rect(100, 200, 740, 520), color.NRGBA(blue)))
	for side, want := range map[symbolfile.Side]image.Point{symbolfile.ForKind: {320, 160}, symbolfile.ForOrnament: {640, 320}} {
		if picture, _, err := symbolfile.Draw(path, side); err != nil || picture.Rect.Size() != want || picture.RGBAAt(0, 0) != blue {
			t.Errorf("for a side of %d: %v", side, err)
		}
	}
}

func TestAWonderdraftPackGivesItsSpritesWithColourMasksInGrey(t *testing.T) {
	folder, green := t.TempDir(), pngOf(image.Pt(4, 4), image.Rect(0, 0, 4, 4), color.NRGBA{G: 255, A: 255})
	for _, name := range []string{
		"Old World/preview.png", "Old World/textures/ground/grass.png", "Old World/sprites/trees/tall_pines/pine_1.png", "Old World/sprites/trees/tall_pines/._pine_1.png",
		"Old World/sprites/symbols/towns/keep.png", "Old World/sprites/symbols/towns/mill.png", "__MACOSX/a.png", "loose.SVG", "notes.txt",
	} {
		write(t, folder, name, green)
	}
	write(t, folder, "Old World/sprites/trees/tall_pines/.wonderdraft_symbols", `{"name": "Pines", "radius": 20, "draw_mode": "custom_colors"}`)
	write(t, folder, "Old World/sprites/symbols/towns/.wonderdraft_symbols", "\ufeff"+`{"keep": {"draw_mode": "custom_colors"}, "mill": {"draw_mode": "normal"}}`)
	entries, err := symbolfile.List(folder)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, e := range entries {
		picture, _, err := symbolfile.Draw(e.Path, symbolfile.ForKind)
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, fmt.Sprintf("%s: %s, red %d", e.Set, e.Name, picture.RGBAAt(1, 1).R))
	}
	want := []string{"Old World / symbols / towns: keep, red 255", "Old World / symbols / towns: mill, red 0", "Old World / trees / tall pines: pine 1, red 255", ": loose, red 0"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if _, err := symbolfile.List(filepath.Dir(write(t, t.TempDir(), "pack.zip", ""))); err == nil || !strings.Contains(err.Error(), "unpack") {
		t.Errorf("a folder with no pictures gave %v", err)
	}
}

func FuzzSymbol(f *testing.F) {
	f.Add(svgOf(`<style>.a{fill:url(#g)}</style><radialGradient id="g"><stop offset="0"/></radialGradient><g id="p" transform="rotate(9)"><path class="a" stroke="red" d="M9 9a5 5 0 0 1 40 40z"/></g><use href="#p"/>`))
	f.Add(pngOf(image.Pt(4, 4), image.Rect(0, 0, 2, 2), color.NRGBA(red)))
	f.Fuzz(func(t *testing.T, file string) {
		if symbol, _, err := symbolfile.Read(write(t, t.TempDir(), "a.svg", file), 64); err == nil && max(symbol.Size().X, symbol.Size().Y) > 64 {
			t.Errorf("it is %v", symbol.Size())
		}
	})
}
