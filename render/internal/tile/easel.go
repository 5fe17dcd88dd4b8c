package tile

import (
	"image"
	"slices"
	"sync"

	"pathcrawl/render/internal/paint"
	"pathcrawl/render/internal/plane"
	"pathcrawl/render/internal/stage"
)

// An Easel draws squares on its callers' goroutines, and keeps no pictures. Its zero value is ready for any number of them.
type Easel struct {
	kit paint.Cache

	mu sync.Mutex
	// sheets are the scenes and zooms drawn lately, the latest first.
	sheets []*sheet
}

// A sheet is a scene at one zoom, with its names as they have been placed so far.
type sheet struct {
	painter *paint.Painter
	zoom    plane.Zoom
	version *version

	mu      sync.Mutex
	damages damages
}

// A Basis is all that the picture of a square depended on. The zero Basis is that of no picture.
type Basis struct {
	key
	// picture has no pixels.
	picture paint.Picture
	version *version
}

// Draw draws a square, unless the picture that was drawn on an old basis is still just the same: then the image is nil.
func (e *Easel) Draw(scene stage.Scene, zoom plane.Zoom, square image.Rectangle, old Basis) (*image.RGBA, Basis) {
	s := e.sheetFor(scene, zoom)
	j := job{key: key{zoom: zoom, square: square}, version: s.version, painter: s.painter}
	var picture paint.Picture
	switch s.check(old, j.key) {
	case current:
		picture = old.picture
	case doubtful:
		j.doubtful = &old.picture
		picture = j.picture()
	case stale:
		picture = j.picture()
	}
	img := picture.Image
	picture.Image = nil
	return img, Basis{j.key, picture, s.version}
}

func (s *sheet) check(old Basis, wanted key) condition {
	if old.key != wanted || old.version.Style != s.version.Style || old.version.GridOnly != s.version.GridOnly {
		return stale
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.damages.check(old.picture, old.version, s.version, s.zoom)
}

func (e *Easel) sheetFor(scene stage.Scene, zoom plane.Zoom) *sheet {
	const mostSheets = 8
	e.mu.Lock()
	defer e.mu.Unlock()
	var v *version
	for i, s := range e.sheets {
		if !s.version.is(scene) || s.version.Style != scene.Style || s.version.GridOnly != scene.GridOnly {
			continue
		}
		if s.zoom == zoom {
			e.sheets = slices.Insert(slices.Delete(e.sheets, i, i+1), 0, s)
			return s
		}
		v = s.version
	}
	if v == nil {
		v = newVersion(scene)
	}
	s := &sheet{painter: e.kit.Painter(stage.New(v.Scene, zoom)), zoom: zoom, version: v, damages: damages{}}
	e.sheets = slices.Insert(e.sheets[:min(len(e.sheets), mostSheets-1)], 0, s)
	return s
}
