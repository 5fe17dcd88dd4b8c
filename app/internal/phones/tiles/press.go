package tiles

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"image"
	"image/jpeg"

	"pathcrawl/app/internal/export"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/render"
	"pathcrawl/render/fault"
)

// MediaType is that of every tile.
const MediaType = "image/jpeg"

// density is a picture's pixels to one of the page's.
const density = 2

// Tag names a tile by its bytes, so a tile that a showing leaves alone keeps its tag. It is safe in a path.
func Tag(picture []byte) string {
	sum := sha256.Sum256(picture)
	return hex.EncodeToString(sum[:12])
}

// A Press draws tiles on its callers' goroutines, and keeps none. The zero value is ready for any number of them.
type Press struct {
	// Quality is that of a JPEG, from 1 to 100. Zero stands for one whose faults do not show.
	Quality int

	easel render.Easel
}

// A proof is a tile's picture, and what that depends on.
type proof struct {
	picture []byte
	basis   render.Basis
	// pixels is a hash of those that were packed. Half of the tiles near a change come out as they were.
	pixels [sha256.Size]byte
}

// Tile draws a tile.
func (p *Press) Tile(m pocket.Map, at Address) ([]byte, error) {
	drawn, err := p.revise(m, at, proof{})
	return drawn.picture, err
}

// revise brings a tile up to date. It draws only if the old picture no longer matches the map.
func (p *Press) revise(m pocket.Map, at Address, old proof) (proof, error) {
	const side, usualQuality = Size * density, 80
	zoom := render.Zoom{Scale: GridOf(m).ScaleAt(at.Level) * density, Ink: density}
	square := image.Rect(0, 0, side, side).Add(image.Pt(at.X, at.Y).Mul(side))
	var img *image.RGBA
	var basis render.Basis
	if err := fault.Catch(func() { img, basis = p.easel.Draw(export.PlayersScene(m.View, m.Hexes), zoom, square, old.basis) }); err != nil {
		return proof{}, fmt.Errorf("drawing the map: %w", err)
	}
	if img == nil {
		return proof{old.picture, basis, old.pixels}, nil
	}
	pixels := sha256.Sum256(img.Pix)
	if pixels == old.pixels {
		return proof{old.picture, basis, pixels}, nil
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, &jpeg.Options{Quality: cmp.Or(p.Quality, usualQuality)}); err != nil {
		return proof{}, fmt.Errorf("packing the map's picture: %w", err)
	}
	return proof{bytes.Clone(file.Bytes()), basis, pixels}, nil
}
