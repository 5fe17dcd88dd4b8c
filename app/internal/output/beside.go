package output

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pathcrawl/app/internal/disk"
)

const sealSuffix = ".pathcrawl-seal"

// An export is one writing of a CSV file. The seal beside the file lists them, the latest first.
type export struct {
	Contents disk.Fingerprint `json:"contents"`
	// Digest is the writer's own summary of the cells. Only the latest few exports keep theirs.
	Digest []byte `json:"digest,omitempty"`
	ForGM  bool   `json:"for_gm,omitempty"`
}

// WriteCSV is Write for a CSV file that may be edited and read back. Digests gives the digest back then.
func (f File) WriteCSV(digest []byte, forGM bool, fill func(io.Writer) error) error {
	return f.write(CSV, export{Digest: digest, ForGM: forGM}, fill)
}

// Digests gives those of the exports that the spreadsheet at a path may have come from, the path's latest first. The rest are
// earlier ones and those of the spreadsheets beside it, since any of them may have been copied over it.
// It gives none if the path has no seal, or if it holds an export whose digest is no longer kept.
func Digests(path string) (digests [][]byte) {
	own := sealFile(path)
	exports := readSeal(own)
	if len(exports) == 0 || exports[0].Digest == nil {
		return nil
	}
	neighbours, _ := os.ReadDir(filepath.Dir(own)) // A folder that cannot be listed has none to offer.
	for _, entry := range neighbours {
		if name := entry.Name(); strings.HasSuffix(name, sealSuffix) && name != filepath.Base(own) {
			exports = append(exports, readSeal(filepath.Join(filepath.Dir(own), name))...)
		}
	}
	contents := disk.FingerprintAt(path)
	if i := slices.IndexFunc(exports, func(e export) bool { return e.Contents == contents }); i >= 0 && exports[i].Digest == nil {
		return nil
	}
	for _, e := range exports {
		if e.Digest != nil {
			digests = append(digests, e.Digest)
		}
	}
	return digests
}

// sealFile is the hidden file that holds the seal of one that cannot carry it.
func sealFile(path string) string {
	folder, name := filepath.Split(disk.Resolved(path))
	return filepath.Join(folder, "."+name+sealSuffix)
}

// readSeal gives nothing for a seal that is missing or damaged.
func readSeal(seal string) (exports []export) {
	data, err := disk.Read(seal)
	if err != nil || json.Unmarshal(data, &exports) != nil {
		return nil
	}
	return exports
}

// sealBeside may fail at no cost but that the file is taken for the GM's own, and is dated by its cells alone.
func sealBeside(path string, latest export) {
	const mostExports, mostDigests = 500, 10
	exports := []export{latest}
	for _, e := range readSeal(sealFile(path)) {
		// A guess at a secret could be checked against a digest, so the GM's does not stay beside the players' spreadsheet.
		if len(exports) >= mostDigests || e.ForGM && !latest.ForGM {
			e = export{Contents: e.Contents}
		}
		if e.Contents != latest.Contents && len(exports) < mostExports {
			exports = append(exports, e)
		}
	}
	if data, err := json.Marshal(exports); err == nil {
		_ = disk.WriteBytes(sealFile(path), data)
	}
}

func hasSealBeside(path string) bool {
	exports := readSeal(sealFile(path))
	return len(exports) > 0 && exports[0].Contents == disk.FingerprintAt(path)
}
