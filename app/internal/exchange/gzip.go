package exchange

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"

	"pathcrawl/app/internal/disk"
)

// unpack returns what is in gzipped data, and any other data as it is. What it holds may be no larger than a file.
func unpack(data []byte) ([]byte, error) {
	if !isGzipped(data) {
		return data, nil
	}
	// Counting first costs a second pass, but no memory for a file that is refused.
	size, err := gunzip(io.Discard, data)
	if err != nil {
		return nil, fmt.Errorf("it is gzipped, but damaged or cut off (%w): export or download it again", err)
	}
	if size > disk.MostBytes {
		return nil, fmt.Errorf("it unpacks to more than %d MB, which is too much for a map: export a smaller one", disk.MostBytes>>20)
	}
	text := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err = gunzip(text, data)
	return text.Bytes(), err
}

func gunzip(to io.Writer, data []byte) (int64, error) {
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return 0, err
	}
	return io.Copy(to, io.LimitReader(r, disk.MostBytes+1))
}

func isGzipped(data []byte) bool { return bytes.HasPrefix(data, []byte("\x1f\x8b")) }
