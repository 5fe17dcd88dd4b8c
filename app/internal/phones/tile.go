package phones

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"path"
	"strconv"

	"pathcrawl/app/internal/phones/tiles"
	"pathcrawl/app/internal/pocket"
)

const cacheForGood = "private, max-age=31536000, immutable"

// findTile takes the parts of MAP/EDITION/LEVEL/X/Y, and points to an address that is named by the tile's bytes.
// A new edition leaves most tiles as they were, and so a phone finds those in its cache.
func (a *api) findTile(w http.ResponseWriter, r *http.Request, parts []string) error {
	if len(parts) != 5 {
		return notFound()
	}
	m, found := a.showing.Load().copy.Map(pocket.MapID(parts[0]))
	if !found || m.Edition != parts[1] {
		return notFound()
	}
	picture, err := a.draw(r.Context(), m, parts[2], parts[3], parts[4])
	if err != nil {
		return err
	}
	w.Header().Set("Cache-Control", cacheForGood)
	w.Header().Set("Location", path.Join("../../../../../drawn", parts[0], parts[2], parts[3], parts[4], tiles.Tag(picture)))
	w.WriteHeader(http.StatusFound)
	return nil
}

// sendTile takes the parts of MAP/LEVEL/X/Y/TAG. It sends only what the present edition shows.
func (a *api) sendTile(w http.ResponseWriter, r *http.Request, parts []string) error {
	m, found := a.showing.Load().copy.Map(pocket.MapID(parts[0]))
	if !found || len(parts) != 5 {
		return notFound()
	}
	picture, err := a.draw(r.Context(), m, parts[1], parts[2], parts[3])
	if err != nil {
		return err
	}
	if tiles.Tag(picture) != parts[4] {
		return notFound()
	}
	w.Header().Set("Cache-Control", cacheForGood)
	send(w, http.StatusOK, tiles.MediaType, picture)
	return nil
}

func (a *api) draw(ctx context.Context, m pocket.Map, level, column, row string) (picture []byte, err error) {
	z, errZ := strconv.ParseInt(level, 10, 8)
	x, errX := strconv.ParseInt(column, 10, 32)
	y, errY := strconv.ParseInt(row, 10, 32)
	if cmp.Or(errZ, errX, errY) != nil {
		return nil, notFound()
	}
	err = a.drawing.do(ctx, func(ctx context.Context) (err error) {
		picture, err = a.tiles.Tile(ctx, m, tiles.Address{Level: int(z), X: int(x), Y: int(y)})
		return err
	})
	if errors.Is(err, tiles.ErrNoTile) {
		return nil, notFound()
	}
	return picture, err
}
