// Package output writes the files that leave the program, and replaces none that Pathcrawl did not write.
// It knows its own by a seal: a fingerprint of the contents, which any edit breaks. The seal goes with
// the file, so it holds for any campaign, folder and user. The package knows nothing of maps.
package output

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pathcrawl/app/internal/disk"
)

// ErrNotOurs refuses a file that only Force may replace.
var ErrNotOurs = errors.New("the file exists already, and may be your own work or hold your changes: use another name, or --force to replace it")

var (
	errCampaign = errors.New("an export never replaces a campaign: use another name")
	errInput    = errors.New("this command reads the file, and writing over it would lose what Pathcrawl does not keep: use another name")
)

// A File is where an output goes.
type File struct {
	Path string
	// Force lets it replace any file but a campaign or one of the Inputs.
	Force bool
	// Inputs are the paths that the same call reads.
	Inputs []string
}

// Check refuses a path that holds something which is not to be replaced.
func (f File) Check() error {
	if err := f.refusal(); err != nil {
		return fmt.Errorf("%s: %w", f.Path, err)
	}
	return nil
}

func (f File) refusal() error {
	info, err := os.Stat(f.Path)
	// disk.Write has better words for a folder, a device or a path that cannot be reached.
	holdsSomething := err == nil && info.Mode().IsRegular() && info.Size() > 0
	isInput := slices.ContainsFunc(f.Inputs, func(input string) bool { return disk.Same(input, f.Path) })
	switch {
	case strings.EqualFold(filepath.Ext(f.Path), ".pathcrawl"), holdsSomething && isCampaign(f.Path):
		return errCampaign
	case !holdsSomething, f.Force && !isInput, isOurs(f.Path):
		return nil
	case isInput:
		return errInput
	default:
		return ErrNotOurs
	}
}

// Write saves the output whole and sealed, or else leaves the disk as it was.
func (f File) Write(format Format, fill func(io.Writer) error) error {
	return f.write(format, export{}, fill)
}

func (f File) write(format Format, written export, fill func(io.Writer) error) error {
	// A file that holds just what would be written loses nothing. A picture takes too long to draw only to find that out.
	refusal := f.refusal()
	if refusal != nil && (format.isPicture() || !errors.Is(refusal, ErrNotOurs)) {
		return fmt.Errorf("%s: %w", f.Path, refusal)
	}
	err := disk.Write(f.Path, func(w io.Writer) (err error) {
		written.Contents, err = writeSealed(w, format, fill)
		if err == nil && refusal != nil && written.Contents != disk.FingerprintAt(f.Path) {
			return refusal
		}
		return err
	})
	if err == nil && format == CSV {
		sealBeside(f.Path, written)
	}
	return err
}

func isOurs(path string) bool {
	return hasSeal(path) || hasSealBeside(path) || isUnsealedPNG(path) || isUnsealedPDF(path)
}

// isCampaign knows one under any name, however it is indented, and in UTF-16 too.
func isCampaign(path string) bool {
	head, _ := ends(path)
	packed := bytes.Join(bytes.Fields(bytes.ReplaceAll(head, []byte{0}, nil)), nil)
	return strings.EqualFold(filepath.Ext(disk.Resolved(path)), ".pathcrawl") || bytes.Contains(packed, []byte(`{"format":"pathcrawl"`))
}

// endSize is enough of a file's start or end to hold all that this package looks for there.
const endSize = 256

// ends gives the first and the last bytes of a file. Both are empty if it cannot be read.
func ends(path string) (head, tail []byte) {
	file, err := os.Open(path)
	if err != nil {
		return nil, nil
	}
	defer file.Close() //nolint:errcheck // it was only read
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return nil, nil
	}
	length := min(size, endSize)
	head, tail = make([]byte, length), make([]byte, length)
	_, errHead := file.ReadAt(head, 0)
	_, errTail := file.ReadAt(tail, size-length)
	if errHead != nil || errTail != nil {
		return nil, nil
	}
	return head, tail
}
