package artwork

import (
	"sync"

	"pathcrawl/geo/atlas"
)

// A Library keeps decoded pictures, up to a limit. Its zero value is ready, and safe for any number of goroutines.
type Library struct {
	mu      sync.Mutex
	decoded map[libraryKey]func() *Picture
	bytes   int
}

type libraryKey struct {
	hash   string
	finest int
}

const (
	mostBytes = 96 << 20
	// smallSide is the most pixels across that are kept of a picture that is only drawn small, as most are.
	smallSide = 256
)

// Picture returns a symbol, fit to be drawn with up to so many pixels to each of its own. It returns nil if the symbol is damaged.
func (l *Library) Picture(symbol *atlas.Symbol, scale float64) *Picture {
	size, finest := symbol.Size(), 0
	for max(size.X, size.Y)>>finest > smallSide {
		finest++
	}
	if levelFor(scale) < finest {
		finest = 0
	}
	key := libraryKey{symbol.Hash(), finest}
	l.mu.Lock()
	get := l.decoded[key]
	if get == nil {
		// The halvings add a third to the four bytes of a pixel.
		bytes := 16 * (size.X>>finest + 1) * (size.Y>>finest + 1) / 3
		if l.bytes += bytes; l.decoded == nil || l.bytes > mostBytes {
			l.decoded, l.bytes = map[libraryKey]func() *Picture{}, bytes
		}
		get = sync.OnceValue(func() *Picture { return decode(symbol.Data(), finest) })
		l.decoded[key] = get
	}
	l.mu.Unlock()
	return get()
}

// Glance returns a symbol for its palette and its measures, and not to be drawn. It returns nil if the symbol is damaged.
func (l *Library) Glance(symbol *atlas.Symbol) *Picture { return l.Picture(symbol, 0) }
