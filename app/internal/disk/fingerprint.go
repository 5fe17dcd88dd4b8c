package disk

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
)

// A Fingerprint tells the contents of one file from those of another, whatever their times and sizes.
// It guards against accidents, and not against forgery.
type Fingerprint string

// These are the fingerprints of a missing file and of one that cannot be read.
const (
	NoFile     Fingerprint = ""
	Unreadable Fingerprint = "unreadable"
)

// A Fingerprinter takes the fingerprint of all that is written to it. It joins the two checksums
// that processors compute in hardware, which is many times as fast as a cryptographic hash.
type Fingerprinter struct{ ieee, castagnoli uint32 }

// Write never fails.
func (f *Fingerprinter) Write(data []byte) (int, error) {
	f.ieee = crc32.Update(f.ieee, crc32.IEEETable, data)
	f.castagnoli = crc32.Update(f.castagnoli, crc32.MakeTable(crc32.Castagnoli), data)
	return len(data), nil
}

// Fingerprint is that of what has been written so far: 16 hexadecimal digits.
func (f *Fingerprinter) Fingerprint() Fingerprint {
	return Fingerprint(fmt.Sprintf("%08x%08x", f.ieee, f.castagnoli))
}

// FingerprintOf is the fingerprint of some bytes.
func FingerprintOf(data []byte) Fingerprint {
	var f Fingerprinter
	_, _ = f.Write(data)
	return f.Fingerprint()
}

// FingerprintAt is the fingerprint of what a file holds now.
func FingerprintAt(path string) Fingerprint {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return NoFile
	}
	// Opening a pipe would wait for its writer.
	if err != nil || !info.Mode().IsRegular() {
		return Unreadable
	}
	var f Fingerprinter
	if copyTo(&f, path) != nil {
		return Unreadable
	}
	return f.Fingerprint()
}

// copyTo writes the contents of a file to w, without holding them all in memory.
func copyTo(w io.Writer, path string) error {
	file, err := open(path)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // it was only read
	_, err = io.Copy(w, file)
	return err
}
