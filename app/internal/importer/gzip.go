package importer

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"

	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/importer/format"
)

// unpack takes a source out of its gzip, if it is in one. What it holds may be no larger than a file.
func unpack(s format.Source) (format.Source, error) {
	if s.Gzipped || !bytes.HasPrefix(s.Data, []byte("\x1f\x8b")) {
		return s, nil
	}
	// Counting first costs a second pass, but no memory for a file that is refused.
	size, err := gunzip(io.Discard, s.Data)
	if err != nil {
		return s, fmt.Errorf("it is gzipped, but damaged or cut off (%w): export or download it again", err)
	}
	if size > disk.MaxBytes {
		return s, fmt.Errorf("it unpacks to more than %d MB, which is too much for a map: export a smaller one", disk.MaxBytes>>20)
	}
	text := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := gunzip(text, s.Data); err != nil {
		return s, err
	}
	s.Data, s.Gzipped = text.Bytes(), true
	return s, nil
}

func gunzip(to io.Writer, data []byte) (int64, error) {
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return 0, err
	}
	return io.Copy(to, io.LimitReader(r, disk.MaxBytes+1))
}
