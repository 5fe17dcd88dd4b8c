// Package symbolfile turns SVG and PNG files into symbols, and lists those of a pack. A symbol is only the file's pixels,
// so nothing else in it can reach a campaign or the players. The package knows nothing of campaigns.
package symbolfile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"

	"golang.org/x/image/draw"

	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/phrase"
	"pathcrawl/app/internal/symbolfile/internal/svg"
	"pathcrawl/geo/atlas"
)

// A Side is the most pixels that a picture is given each way.
type Side int

// An ornament may be stamped large. A kind's symbols are drawn small, and a terrain may have dozens.
const (
	ForKind     Side = 320
	ForOrnament Side = atlas.MaxSymbolSide
)

// The limits of a file.
const (
	maxPNGBytes = 16 << 20
	maxSVGBytes = 2 << 20
	maxPNGSide  = 4096
)

// Extensions lists those of the files that can be symbols.
func Extensions() []string { return []string{".svg", ".png"} }

// Read makes a symbol of a file. The warning, which may be empty, names what in the file could not be drawn. It and the error name the file.
func Read(path string, side Side) (symbol *atlas.Symbol, warning string, err error) {
	picture, warning, err := Draw(path, side)
	if err != nil {
		return nil, "", err
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return nil, "", fmt.Errorf("%s: %w", path, err)
	}
	symbol, err = atlas.NewSymbol(file.Bytes())
	return symbol, warning, err
}

// Draw is Read for a picture that is only to be looked at. It is cut down to what is not clear.
func Draw(path string, side Side) (picture *image.RGBA, warning string, err error) {
	if info, err := os.Stat(path); err == nil && info.Size() > maxPNGBytes {
		return nil, "", fmt.Errorf("%s: it is over %d MB, which is too large for a symbol: use a smaller picture", path, maxPNGBytes>>20)
	}
	data, err := disk.Read(path)
	if err != nil {
		return nil, "", err
	}
	picture, leftOut, err := decode(data, side)
	if len(leftOut) > 0 {
		warning = fmt.Sprintf("%s: its %s cannot be drawn: to keep all of it, save it as a PNG", path, phrase.Listed(leftOut))
	}
	switch {
	case err != nil:
		return nil, "", fmt.Errorf("%s: %w", path, err)
	case inked(picture).Empty() && warning != "":
		return nil, "", errors.New(warning)
	case inked(picture).Empty():
		return nil, "", fmt.Errorf("%s: it is blank", path)
	}
	picture = fitted(picture, inked(picture), side)
	if isColourMask(path) {
		greyFromMask(picture)
	}
	return picture, warning, nil
}

func decode(data []byte, side Side) (picture *image.RGBA, leftOut []string, err error) {
	switch config, format, err := image.DecodeConfig(bytes.NewReader(data)); {
	case len(data) == 0:
		return nil, nil, errors.New("the file is empty")
	case format == "" && len(data) > maxSVGBytes:
		return nil, nil, fmt.Errorf("it is over %d MB, which is too large for an SVG symbol: simplify it, or save it as a PNG", maxSVGBytes>>20)
	case format == "":
		return svg.Draw(data, int(side))
	case err == nil && max(config.Width, config.Height) > maxPNGSide:
		return nil, nil, fmt.Errorf("it is %d by %d pixels, which is too large for a symbol: make it at most %d each way", config.Width, config.Height, maxPNGSide)
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, nil, fmt.Errorf("it is damaged (%w): save it again", err)
	}
	picture = image.NewRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, picture.Rect.Min, draw.Src)
	return picture, nil, nil
}

// inked is the smallest box that holds all that can be seen of a picture.
func inked(picture *image.RGBA) (box image.Rectangle) {
	const faintest = 4
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		first, last := picture.Rect.Min.X, picture.Rect.Max.X-1
		for first <= last && picture.RGBAAt(first, y).A < faintest {
			first++
		}
		for last > first && picture.RGBAAt(last, y).A < faintest {
			last--
		}
		if first <= last {
			box = box.Union(image.Rect(first, y, last+1, y+1))
		}
	}
	return box
}

// fitted copies a part of a picture, and shrinks it if it is too large.
func fitted(picture *image.RGBA, part image.Rectangle, side Side) *image.RGBA {
	size := part.Size()
	if longest := max(size.X, size.Y); longest > int(side) {
		size = image.Pt(max(1, size.X*int(side)/longest), max(1, size.Y*int(side)/longest))
	}
	out := image.NewRGBA(image.Rectangle{Max: size})
	if size == part.Size() {
		draw.Copy(out, image.Point{}, picture, part, draw.Src, nil)
	} else {
		draw.BiLinear.Scale(out, out.Rect, picture, part, draw.Src, nil)
	}
	return out
}

// ReadAll is Read for the symbols of one kind. The error names each file that is refused, and the symbols are those of the rest.
func ReadAll(paths []string, side Side) (symbols []*atlas.Symbol, warnings []string, err error) {
	if len(paths) > atlas.MaxKindSymbols {
		return nil, nil, fmt.Errorf("that is %d symbols, and a terrain may have %d: choose fewer", len(paths), atlas.MaxKindSymbols)
	}
	var refusals []error
	for _, path := range paths {
		symbol, warning, err := Read(path, side)
		if refusals = append(refusals, err); err == nil {
			symbols = append(symbols, symbol)
		}
		if warning != "" {
			warnings = append(warnings, warning)
		}
	}
	return symbols, warnings, errors.Join(refusals...)
}
