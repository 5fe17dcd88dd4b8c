package handout

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"pathcrawl/app/internal/disk"
)

// PictureFolder is where the pictures of a Markdown file go.
func PictureFolder(path string) string {
	return strings.TrimSuffix(path, filepath.Ext(path)) + "-pictures"
}

// fileName follows from the picture alone, so a new one never replaces one that the old text still shows.
func (p picture) fileName() string {
	sum := sha256.Sum256(p.JPEG)
	return fmt.Sprintf("map-%x.jpg", sum[:6])
}

var pictureName = regexp.MustCompile(`^map-[0-9a-f]{12}\.jpg$`)

// saveMarkdown writes the pictures, then the text, and then takes away the pictures of earlier handouts.
// It leaves alone any other file in their folder.
func (d document) saveMarkdown(path string) error {
	folder := PictureFolder(path)
	old, existed := picturesIn(folder), disk.Exists(folder)
	var shown []string
	err := disk.Write(path, func(w io.Writer) error {
		for _, b := range d.Blocks {
			if b.Picture == nil {
				continue
			}
			shown = append(shown, b.Picture.fileName())
			if err := b.Picture.save(folder); err != nil {
				return err
			}
		}
		_, err := w.Write(d.markdown(filepath.Base(folder)))
		return err
	})
	if err == nil {
		return keepOnly(folder, shown)
	}
	// The failure to write is the one to tell of.
	if _ = keepOnly(folder, old); !existed {
		_ = os.Remove(folder)
	}
	return err
}

func (p picture) save(folder string) error {
	err := os.Mkdir(folder, 0o777)
	if info, missing := os.Stat(folder); missing != nil || !info.IsDir() {
		return fmt.Errorf("the folder for its pictures cannot be made (%v): choose another name", err) //nolint:errorlint // disk would take it for a full disk
	}
	return disk.Write(filepath.Join(folder, p.fileName()), func(w io.Writer) error {
		_, err := w.Write(p.JPEG)
		return err
	})
}

func picturesIn(folder string) (names []string) {
	// A folder that is not there has none.
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		if pictureName.MatchString(file.Name()) {
			names = append(names, file.Name())
		}
	}
	return names
}

func keepOnly(folder string, kept []string) error {
	for _, name := range picturesIn(folder) {
		if slices.Contains(kept, name) {
			continue
		}
		if err := os.Remove(filepath.Join(folder, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("an earlier handout's picture is still there (%w): it may hold secrets, so delete it before you share the folder", err)
		}
	}
	return nil
}
