package webmap

import (
	"cmp"
	"context"
	"runtime"
	"sync"

	"pathcrawl/app/internal/phones/tiles"
)

// quality is lower than a phone's, since a file must be small enough to send.
const quality = 65

// draw draws batches in turn, until the next would come to too many bytes.
func draw(ctx context.Context, batches []batch, mostBytes int, progress func(done, total int)) (map[tile][]byte, error) {
	total := 0
	for _, b := range batches {
		total += len(b.tiles)
	}
	press := &tiles.Press{Quality: quality}
	drawn, bytes := map[tile][]byte{}, 0
	for _, b := range batches {
		// The tiles so far show whether this batch is worth drawing. There are some, since those with no price come first.
		if b.price > 0 && bytes+bytes/len(drawn)*len(b.tiles) > mostBytes {
			break
		}
		pictures, err := drawBatch(ctx, press, b, func(begun int) {
			if progress != nil {
				progress(len(drawn)+begun, total)
			}
		})
		if err != nil {
			return nil, err
		}
		for _, picture := range pictures {
			bytes += len(picture)
		}
		if bytes > mostBytes && b.price > 0 {
			break
		}
		for i, t := range b.tiles {
			drawn[t] = pictures[i]
		}
	}
	return drawn, nil
}

// drawBatch draws on all cores, and tells on its own goroutine how many tiles it has begun.
func drawBatch(ctx context.Context, press *tiles.Press, b batch, tell func(begun int)) ([][]byte, error) {
	pictures, errs := make([][]byte, len(b.tiles)), make([]error, len(b.tiles))
	var workers sync.WaitGroup
	busy := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i, t := range b.tiles {
		if ctx.Err() != nil {
			break
		}
		busy <- struct{}{}
		workers.Go(func() {
			pictures[i], errs[i] = press.Tile(*t.of, t.Address)
			<-busy
		})
		tell(i + 1)
	}
	workers.Wait()
	return pictures, cmp.Or(ctx.Err(), cmp.Or(errs...))
}
