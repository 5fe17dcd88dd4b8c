package output

import (
	"bytes"
	"regexp"

	"pathcrawl/app/internal/disk"
)

// The first release sealed nothing. Its PNG and PDF files can still be told for certain,
// by habits of their writers that no other program keeps when it saves one.

// isUnsealedPNG looks for a first data chunk that holds only zlib's header, and a last that holds only zlib's end.
func isUnsealedPNG(path string) bool {
	const (
		firstChunk, firstAt    = "\x00\x00\x00\x02IDAT\x78\x01", 33
		lastChunk, lastFromEnd = "\x00\x00\x00\x09IDAT\x01\x00\x00\xff\xff", 33
	)
	head, tail := ends(path)
	return len(head) > firstAt && bytes.HasPrefix(head, []byte("\x89PNG")) &&
		bytes.HasPrefix(head[firstAt:], []byte(firstChunk)) && bytes.HasPrefix(tail[len(tail)-lastFromEnd:], []byte(lastChunk))
}

var (
	unsealedPDFEnd = regexp.MustCompile(`>>\nstartxref\n[0-9]+\n%%EOF\n$`)
	// A handout has its title between our name and the dates.
	unsealedPDFInfo = regexp.MustCompile(`(?s)/Producer \(Pathcrawl\)\n(/Title .*\n)? {32}\n {27}\n>>`)
)

// isUnsealedPDF looks for our name above two dates that were blanked out. A program that adds notes to a PDF adds a second ending.
func isUnsealedPDF(path string) bool {
	if _, tail := ends(path); !unsealedPDFEnd.Match(tail) {
		return false
	}
	data, err := disk.Read(path)
	return err == nil && unsealedPDFInfo.Match(data) && bytes.Count(data, []byte("startxref")) == 1
}
