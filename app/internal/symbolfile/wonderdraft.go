package symbolfile

import (
	"encoding/json"
	"image"
	"path/filepath"
	"strings"

	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/textfile"
)

// A Wonderdraft pack keeps its symbols under spritesFolder, beside textures, fonts and themes. In each
// folder of symbols, settingsFile says how they are coloured: all alike, or each under its file's name.
const (
	spritesFolder = "sprites"
	settingsFile  = ".wonderdraft_symbols"
)

type wonderdraftSettings struct {
	DrawMode string `json:"draw_mode"`
}

// isColourMask reports whether Wonderdraft's settings say that a file's red, green and blue only mark where three chosen colours go.
func isColourMask(path string) bool {
	const maskMode = "custom_colors"
	text, err := disk.ReadText(filepath.Join(filepath.Dir(path), settingsFile), textfile.UTF8)
	if err != nil {
		return false
	}
	// The file has one of two shapes, so one of these readings is bound to fail.
	var all wonderdraftSettings
	var each map[string]wonderdraftSettings
	_, _ = json.Unmarshal([]byte(text), &all), json.Unmarshal([]byte(text), &each)
	return all.DrawMode == maskMode || each[strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))].DrawMode == maskMode
}

// greyFromMask paints a mask's first colour as dark line, its second as white, and its third as grey, so that it can be tinted.
func greyFromMask(picture *image.RGBA) {
	for i := 0; i < len(picture.Pix); i += 4 {
		pixel := picture.Pix[i : i+4]
		grey := uint8(min(int(pixel[3]), (20*int(pixel[0])+255*int(pixel[1])+165*int(pixel[2]))/255))
		pixel[0], pixel[1], pixel[2] = grey, grey, grey
	}
}
